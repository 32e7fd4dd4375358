"""Keeping what is typed or played in a closed place there, as characters come and go."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import TypeAlias

from bot.game.core import viewer
from bot.game.core.clearance import Clearance
from bot.game.core.context import CampaignContext, Question
from bot.game.core.sight import sift
from bot.game.core.viewer import Viewer
from bot.store import sessions
from bot.store.documents import Sighting
from bot.store.rows import CharacterRow, EntryRow, SceneRow
from rules.character import FOES, HEROES
from rules.effects import visible
from rules.language.catalog import Voice
from rules.language.folding import fold
from rules.sheet import Section
from rules.text import Text, listed, mentions

Edits: TypeAlias = Sequence[tuple[CharacterRow, CharacterRow]]
"""Each character that a command has changed: as it is stored, and as it now is."""


def is_apart(ctx: CampaignContext, place: int | None) -> bool:
    """Say whether a place is closed to someone who can view another of the campaign's."""
    return not all(Viewer(ctx, None, None, other).views(place) for other in ctx.bound)


def ask_before_telling(ctx: CampaignContext, scenes: Iterable[str | None]) -> None:
    """Ask before words typed here reach a scene that has other readers."""
    caller = ctx.caller
    if not caller.user_id:
        return
    places = dict.fromkeys(filter(None, map(ctx.place_of, filter(None, scenes))))
    if wider := sift(places, lambda place: not Viewer(ctx, None, None, place).views(caller.channel_id)):
        channels = listed(Text("mention-channel", id=place) for place in wider)
        Question("outside-ask", Text("outside-confirm"), channels=channels).put_to(ctx.caller)


def ask_before_sharing(ctx: CampaignContext) -> None:
    """The party's goods are the same for the whole table, so nothing about them can be kept to one place."""
    if is_apart(ctx, ctx.caller.channel_id):
        Question("party-ask", Text("party-confirm")).put_to(ctx.caller)


def ask_before_renaming(ctx: CampaignContext, row: CharacterRow) -> None:
    """A character's name, side, portrait and background are the same wherever it has been seen."""
    if not row.hidden:
        ask_before_telling(ctx, [row.home, *(sighting.scene for sighting in row.sightings)])


def arrive(ctx: CampaignContext, row: CharacterRow, scene: SceneRow) -> None:
    """Make a scene a character's home. Those who cannot read it go on seeing the character as it left."""
    if row.home != scene.id and not row.hidden:
        _ask_before_showing_side(ctx, row, scene)
    left, row.home = row.home, scene.id
    if left == scene.id:
        return
    _note_seen(ctx, row, scene.id, row.concealed.keys() - viewer.at(ctx, scene).unseen(row))
    if row.hidden:
        return
    seen = [Sighting(left, row.sheet, row.play)]
    seen += (older for older in row.sightings if left and not _all_read(ctx, older.scene, left))
    row.sightings = tuple(one for one in seen if one.scene != scene.id)[: Sighting.LIMIT]


def _ask_before_showing_side(ctx: CampaignContext, row: CharacterRow, scene: SceneRow) -> None:
    """The board names any side but the usual two."""
    shown = {
        HEROES,
        FOES,
        *(other.side for other in ctx.cast(scene) if other is not row and not other.hidden),
    }
    if row.side not in shown and not viewer.at(ctx, scene).knows(row):
        Question("side-ask", Text("side-confirm"), name=row.who, side=row.side).put_to(ctx.caller)


def ask_before_rolling(ctx: CampaignContext, row: CharacterRow) -> None:
    """A roll names the effects that count in it, which those here may not know if their bearer is away."""
    table = viewer.at(ctx)
    unseen = () if table.opens(row.home) else table.unseen(row)
    if named := [one.name for one in visible(row.play.effects) if one.modifier and fold(one.name) in unseen]:
        Question("roll-ask", Text("roll-confirm"), name=row.who, effects=listed(named)).put_to(ctx.caller)


def _all_read(ctx: CampaignContext, scene: str | None, other: str) -> bool:
    return scene is not None and Viewer(ctx, None, scene, ctx.place_of(scene)).opens(other)


def follow(ctx: CampaignContext, edits: Edits) -> None:
    """After any command: conceal what was gained in a closed place, until a post names it in the open."""
    for old, row in edits:
        if row.campaign_id == ctx.campaign.id and not row.is_party:
            _conceal_gains(ctx, old, row)
    if bearers := [row for row in ctx.characters_read() if row.concealed]:
        for entry in (*sessions.added(ctx.session, EntryRow), *sessions.modified(ctx.session, EntryRow)):
            if entry.campaign_id == ctx.campaign.id and entry.scene_id:
                _notice(ctx, bearers, entry, entry.scene_id)


def _conceal_gains(ctx: CampaignContext, old: CharacterRow, row: CharacterRow) -> None:
    borne = {*_borne(row)}
    concealed = {name: row.concealed[name] for name, _ in borne if name in row.concealed}
    if gained := borne - {*_borne(old)}:
        scenes = filter(None, (ctx.scene_here.id if ctx.scene_here else None, row.home))
        if origin := next((scene for scene in scenes if is_apart(ctx, ctx.place_of(scene))), None):
            unseen = Viewer(ctx, None, origin, ctx.place_of(origin)).unseen(row)
            concealed |= {name: (origin,) for name, _ in gained if name not in unseen}
    if concealed != row.concealed:
        row.concealed = concealed


def _borne(row: CharacterRow) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yield the words on a sheet that other players read, or will once approved: each name, with its tags."""
    for sheet in (row.sheet, *([row.proposed.applied_to(row.sheet)] if row.proposed else ())):
        yield from ((entry.key, entry.tags) for section in Section for entry in sheet.entries(section))
    yield from ((fold(effect.name), ()) for effect in row.play.effects)
    yield from ((total_of(counter.name), (str(counter.value),)) for counter in row.play.counters)


def total_of(counter: str) -> str:
    """Return what a counter's total is concealed under. Naming the counter does not give its total away."""
    return f"total:{fold(counter)}"


def _notice(ctx: CampaignContext, bearers: Iterable[CharacterRow], entry: EntryRow, scene: str) -> None:
    """Let the readers of a post about a character know of what it names."""
    news = [(row, [name for name, seen in row.concealed.items() if scene not in seen]) for row in bearers]
    if not any(names for _, names in news) or (told := Clearance().entry(entry)) is None:
        return
    lines = (line for event in told.post.events for line in (event.outcome, *event.details))
    said = listed([told.post.speaker or "", told.prose, *lines], " ")
    words = f" {' '.join(fold(word) for word in Voice(ctx.catalog, ctx.campaign.language)(said).split())} "
    about = {*mentions(said)}
    for row, names in news:
        if row.id in about:
            _note_seen(ctx, row, scene, [name for name in names if f" {name} " in words])


def _note_seen(ctx: CampaignContext, row: CharacterRow, scene: str, names: Collection[str]) -> None:
    """Add a scene to those that know of some things. Once the whole table does, that is the end of it."""
    if not names:
        return
    concealed = {name: seen for name, seen in row.concealed.items() if name not in names}
    if is_apart(ctx, ctx.place_of(scene)):
        for name in names:
            concealed[name] = (*(one for one in row.concealed[name] if not _all_read(ctx, one, scene)), scene)
    row.concealed = concealed
