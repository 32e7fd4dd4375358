"""Opening a prepared scene, with the use cases that a narrator would otherwise call one by one."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from bot.formats.adventure import NIGHT
from bot.game.adventures import goods
from bot.game.characters import npcs, ownership
from bot.game.characters.roster import Roster
from bot.game.core import boards, journal
from bot.game.core.context import CampaignContext, new_id
from bot.game.scenes import cast, directing, fights
from bot.game.story import notes, votes, writing
from bot.store.adventures import Bookmark, Extras, Handout, Outcome, Part, Prepared
from bot.store.documents import Post, Role, SavedNpc
from bot.store.rows import AdventureRow, CharacterRow, EntryRow, Kind, SceneRow, Status
from rules.character import FOES, HEROES
from rules.language.folding import fold
from rules.text import Refusal, Text


def loaded(ctx: CampaignContext) -> AdventureRow:
    """Return the campaign's adventure, or refuse."""
    if ctx.prep is None:
        raise Refusal("adventure-none")
    return ctx.prep


def open_in(ctx: CampaignContext, scene: SceneRow | None) -> Prepared | None:
    """Return the prepared scene that a place is playing."""
    mark = scene and scene.bookmark
    return ctx.prep.adventure.by_key.get(mark.scene) if mark and ctx.prep else None


def mark(scene: SceneRow, /, **changes: object) -> None:
    """Change some fields of a scene's bookmark."""
    scene.bookmark = scene.bookmark and replace(scene.bookmark, **changes)  # type: ignore[arg-type]


def open_scene(ctx: CampaignContext, scene: SceneRow, key: str) -> None:
    """Open a scene in the caller's place. What can be kept, and a fight that was won, come only once."""
    prep, former = loaded(ctx), scene.bookmark
    if (prepared := prep.adventure.by_key.get(key)) is None:
        raise Refusal("adventure-scene-gone")
    is_new, is_won = key not in prep.progress.visited, key in prep.progress.won
    withdraw_vote(ctx, scene)
    _narrate(ctx, scene, prepared)
    _retire(ctx, former.extras if former else ())
    scene.places = prepared.places
    if prepared.time == NIGHT:
        directing.night(ctx)
    elif prepared.time:
        directing.pass_time(ctx, prepared.time)
    gain, lose = (
        [thing for thing in things if is_new or goods.is_gauge(ctx, scene, thing)]
        for things in (prepared.gain, prepared.lose)
    )
    goods.apply(ctx, scene, gain=gain, lose=lose)
    if ctx.is_on_autopilot and prepared.ways:
        goods.bring_round(ctx, scene)
    extras = _bring_on(ctx, scene, [one for one in prepared.cast if not is_won or one.part is Part.ALLY])
    has_foes = any(row.side == FOES for row in extras)
    if any(row.side == FOES and not row.hidden for row in extras):
        fights.start(ctx)
    outcome = Outcome.WON if is_won else Outcome.PENDING if has_foes else Outcome.NONE
    came_from = "" if former is None else former.came_from if former.scene == key else former.scene
    scene.bookmark = Bookmark(key, new_id(), came_from, tuple(row.id for row in extras), outcome)
    if is_new:
        prep.progress = replace(prep.progress, visited=(*prep.progress.visited, key))


def close(ctx: CampaignContext, scene: SceneRow, former: Bookmark) -> None:
    """Leave the adventure. Its NPCs go now, since no later scene would know them for its own."""
    if scene.fight:
        fights.stop(ctx, scene)
    cast.dismiss(ctx, scene, former.extras)
    _retire(ctx, former.extras)
    scene.bookmark = None


def withdraw_vote(ctx: CampaignContext, scene: SceneRow) -> None:
    """Take down the vote on the ways on, if there is one."""
    if vote := scene.vote_on_ways:
        votes.drop(ctx, scene, vote)
        mark(scene, vote="")


def _narrate(ctx: CampaignContext, scene: SceneRow, prepared: Prepared) -> None:
    prep = loaded(ctx)
    title, (first, *rest) = prepared.title if prep.adventure.shows_titles else "", prepared.narration or [""]
    # A gamebook is a whole adventure. Another file may be only next week's part of one.
    is_afresh = prep.adventure.is_gamebook and not prep.progress.visited
    _credit(ctx, directing.begin(ctx, scene, title, Post(keeps_asides=True), is_afresh, first))
    for piece in rest:
        post = Post(writing.NARRATION, role=Role.NARRATION, keeps_asides=True)
        _credit(ctx, journal.publish(ctx, scene, Kind.PROSE, post, piece))


def _credit(ctx: CampaignContext, entry: EntryRow) -> None:
    """The words are those of whoever brought the file, so they go if that user is erased."""
    entry.member_id = loaded(ctx).member_id


def _retire(ctx: CampaignContext, extras: Sequence[str]) -> None:
    """Free the names of the last scene's NPCs, but for those that a narrator has made her own."""
    for row in ctx.characters(extras):
        is_kept = row.scene_id or row.player or row.has_portrait or row.background
        if row.npc and row.status == Status.ACTIVE and not is_kept:
            ownership.take_out_of_play(ctx, row)


def _bring_on(ctx: CampaignContext, scene: SceneRow, groups: Sequence[Extras]) -> list[CharacterRow]:
    if not groups:
        return []
    roster, rows = Roster(ctx), list[CharacterRow]()
    party = max(1, len(goods.able(ctx, scene)))
    for group in sorted(groups, key=lambda one: one.part is Part.HIDDEN):
        npc = SavedNpc(group.name, loaded(ctx).adventure.sheets[group.sheet])
        number = group.count * (party if group.per_hero else 1)
        side = HEROES if group.part is Part.ALLY else FOES
        if number == 1 and group.part is not Part.HIDDEN and (known := _waiting(ctx, roster, npc)):
            known.side = side
            cast.enter(ctx, scene, known, by_narrator=True)
            rows.append(known)
        else:
            rows += npcs.bring_on(ctx, roster, npc, number, side, hidden=group.part is Part.HIDDEN)
    directing.announce_arrival(ctx, rows)
    return rows


def _waiting(ctx: CampaignContext, roster: Roster, npc: SavedNpc) -> CharacterRow | None:
    """Return the campaign's own NPC of that name, if it is free to come on."""
    named = (row for row in roster.rows if row.npc and fold(row.name) == fold(npc.name))
    free = (row for row in named if not (row.scene_id or row.hidden) and ctx.system.can_act(row.character))
    return next(free, None)


def unshared(ctx: CampaignContext, prepared: Prepared) -> list[Handout]:
    """Return a scene's handouts that the table has not had."""
    return [one for one in prepared.handouts if (prepared.key, one.title) not in loaded(ctx).progress.shared]


def share(ctx: CampaignContext, scene: SceneRow, prepared: Prepared, handout: Handout) -> None:
    """Post a handout, as a note for everyone. It takes no other note's title, and is not kept twice."""
    prep, public = loaded(ctx), [note for note in notes.readable(ctx) if note.entry.readers is None]
    namesakes = (note for note in public if note.title == handout.title)
    if same := next((note for note in namesakes if notes.whole(ctx, note).prose == handout.text), None):
        _credit(ctx, journal.publish(ctx, scene, Kind.NOTICE, Post(same.entry.post.title), handout.text))
    else:
        taken = {fold(note.title) for note in public}
        titles = (f"{handout.title[:55]} {number}" if number > 1 else handout.title for number in count(1))
        post = Post(Text("note-title", title=next(one for one in titles if fold(one) not in taken)))
        _credit(ctx, journal.publish(ctx, scene, Kind.NOTE, post, handout.text))
    prep.progress = replace(prep.progress, shared=(*prep.progress.shared, (prepared.key, handout.title)))
    boards.repost(scene)
