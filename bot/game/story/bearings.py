"""The story so far, for someone who joins it: the table's notes, who is who, the scenes and the decisions."""

from collections.abc import Iterator, Mapping, Sequence

from bot.game.core import boards, viewer
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Menu, Panel, Prose, Reply, first_of, link
from bot.game.story import notes, telling
from bot.game.story.excerpts import excerpt
from bot.store import bulk, history, story
from bot.store.documents import Role
from bot.store.limits import CHOICES_LIMIT
from bot.store.rows import CharacterRow, EntryRow, Kind, SceneRow, Status
from rules.language.names import Option
from rules.text import Text, Wording, listed

_NOTES_SHOWN, _NOTES_ROOM = 10, 6000
"""The notes that are shown, and the characters for showing them whole. The others are in a menu."""
_LINES_LIMIT = CHOICES_LIMIT


def gather(ctx: CampaignContext) -> Reply:
    """Say what someone must know before they read the latest posts, with menus that lead further back."""
    view = viewer.of(ctx)
    scenes = {scene.id: scene for scene in view.scenes(ctx.scenes())}
    clearance = view.clearance(ctx.scene_places)
    marks = story.in_order(ctx.session, ctx.campaign.id, [story.landmarks()])
    landmarks = [*filter(None, (clearance.entry(bulk.decode(one)) for one in marks))]
    chapters = _chapters(ctx, scenes, landmarks)
    decided = [one for one in landmarks if one.post.role is Role.DECISION]
    shared = [note for note in reversed(notes.readable(ctx)) if note.entry.member_id != ctx.member.id]
    known = view.among(row for row in ctx.roster() if row.status == Status.ACTIVE)
    contents = [_chapter_line(ctx, scenes, one) for one in chapters]
    decisions = [line for one in decided for line in telling.lines(one)]
    panels = [
        *_notes(ctx, shared),
        *_people(ctx, known),
        Panel(Text("so-far-scenes"), telling.latest(contents, _LINES_LIMIT)),
        Panel(Text("so-far-decided"), telling.latest(decisions, _LINES_LIMIT)),
        Panel(Text("so-far-now"), [*_where(ctx, scenes, known)]),
    ]
    # The first scene is always on offer, since Read on leads from it to any other of its place.
    offered = [*chapters[:1], *chapters[1:][1 - CHOICES_LIMIT :]]
    options = [Option(str(one.number), _title(ctx, one), note=f"{one.at:%Y-%m-%d}") for one in offered]
    menus = [
        *notes.menu(ctx, shared),
        *([Menu(Text("so-far-menu"), "recap-from", (), options)] if options else []),
    ]
    return Reply([Text("so-far-book")], Text("so-far-title"), panels, menus)


def _notes(ctx: CampaignContext, shared: Sequence[notes.Note]) -> Iterator[Panel]:
    room = _NOTES_ROOM
    for entry in history.entries(
        ctx.session, ctx.campaign.id, [n.entry.number for n in shared[:_NOTES_SHOWN]]
    ):
        room -= len(entry.prose)
        picture = Text("recap-aside", line=Text("recap-picture")) if entry.post.illustrated else ""
        text = Prose(entry.prose) if room >= 0 else excerpt(entry.prose)
        yield Panel(telling.heading(entry, None, None), [text, picture])
    if others := shared[_NOTES_SHOWN:]:
        titles = first_of((note.title for note in others), _LINES_LIMIT, "so-far-more")
        yield Panel("", [Text("so-far-other-notes", titles=listed(titles, " · "))])


def _people(ctx: CampaignContext, known: Sequence[CharacterRow]) -> Iterator[Panel]:
    """The reader's own heroes come first, with their whole background."""
    view, lines = viewer.of(ctx), list[Wording | Prose]()
    heroes = sorted((row for row in known if not row.npc), key=lambda row: not view.plays(row))
    for row in heroes[:_LINES_LIMIT]:
        player = ctx.members.get(row.player or "")
        user = Text("mention-user", id=player.user_id) if player and player.user_id else ""
        lines.append(listed([Text("recap-name", name=row.who), user], " · "))
        lines.append(Prose(row.background) if view.plays(row) else excerpt(row.background))
    if npcs := [row.who for row in reversed(known) if row.npc]:
        lines.append(Text("so-far-met", names=listed(first_of(npcs, _LINES_LIMIT, "so-far-more"), " · ")))
    yield Panel(Text("so-far-people"), lines)


def _chapters(
    ctx: CampaignContext, scenes: Mapping[str, SceneRow], marks: Sequence[EntryRow]
) -> list[EntryRow]:
    """Return where each place's story starts, which in a thread may be a mere post, and each new scene."""
    starts = [
        first for scene, first in story.beginnings(ctx.session, ctx.campaign.id).items() if scene in scenes
    ]
    told = (one for one in marks if not one.post.retracted)
    openings = [one for one in told if one.kind == Kind.SCENE and not _only_opens_the_table(one)]
    found = {one.number: one for one in (*history.entries(ctx.session, ctx.campaign.id, starts), *openings)}
    return [found[number] for number in sorted(found)]


def _only_opens_the_table(entry: EntryRow) -> bool:
    return entry.post.seal is not None


def _title(ctx: CampaignContext, entry: EntryRow) -> Wording:
    """A place's first post bears its thread's name, or else the campaign's, which is no title."""
    is_titled = entry.kind == Kind.SCENE and entry.post.title != ctx.campaign.name
    return entry.post.title if is_titled else Text("so-far-opening")


def _chapter_line(ctx: CampaignContext, scenes: Mapping[str, SceneRow], entry: EntryRow) -> Wording:
    channel = scenes[entry.scene_id or ""].channel_id
    place = Text("mention-channel", id=channel) if channel and len(scenes) > 1 else ""
    title = link(_title(ctx, entry), ctx.campaign.guild_id, channel, entry.message_id)
    return listed([title, Text("recap-date", at=int(entry.at.timestamp())), place], " · ")


def _where(
    ctx: CampaignContext, scenes: Mapping[str, SceneRow], known: Sequence[CharacterRow]
) -> Iterator[Wording]:
    """Say who is in each scene that has heroes, with a link to its board."""
    played = dict.fromkeys(row.scene_id or "" for row in known if not row.npc)
    for scene in [scenes[one] for one in played if one in scenes][:_LINES_LIMIT]:
        title = boards.title(scene, ctx.stored_state(scene))
        cast = first_of((row.who for row in known if row.scene_id == scene.id), _LINES_LIMIT, "so-far-more")
        yield listed(
            [link(title, ctx.campaign.guild_id, scene.channel_id, scene.board_id), listed(cast)], " · "
        )
