"""Taking back a scene that a narrator opened by mistake. What it changed is kept as her draft."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from bot.game.adventures import opening
from bot.game.characters import ownership
from bot.game.core import boards, drafts, journal, rights
from bot.game.core.context import CampaignContext
from bot.game.scenes import cast
from bot.game.turns import queue
from bot.store import queries, sessions
from bot.store.adventures import Bookmark, Progress
from bot.store.rows import CharacterRow, DraftRow, SceneRow, Status
from rules.character import Character, PlayState
from rules.sheet import Sheet
from rules.state import Fight
from rules.text import Refusal

_DRAFT, _GONE = "adventure", "take-back-gone"


@dataclass(frozen=True, slots=True)
class _Stage:
    """A scene, less its cast."""

    bookmark: Bookmark | None
    title: str
    places: tuple[str, ...]
    map_entry: int | None
    fight: Fight | None
    last_report: int | None


@dataclass(frozen=True, slots=True)
class _Change:
    """A character before and after. It has no `before` if it was made."""

    before: Character | None
    after: Character
    scene: str | None = None
    status: str = Status.RETIRED


@dataclass(frozen=True, slots=True)
class _Opening:
    stage: _Stage
    progress: Progress
    round: int
    entries: tuple[int, int]
    changes: Mapping[str, _Change]


_OPENING = TypeAdapter(_Opening)


@contextmanager
def noted(ctx: CampaignContext, scene: SceneRow) -> Iterator[None]:
    """Keep what it takes to undo the opening of a scene."""
    former = scene.bookmark and replace(scene.bookmark, vote="", chosen="")
    stage = _Stage(former, scene.title, scene.places, scene.map_entry, scene.fight, scene.last_report)
    progress, first = opening.loaded(ctx).progress, ctx.last_entry + 1
    yield
    if scene.bookmark is None or (former and former.visit == scene.bookmark.visit):  # A check has failed.
        return
    changes = {row.id: _Change(None, row.character) for row in sessions.added(ctx.session, CharacterRow)}
    for row in sessions.modified(ctx.session, CharacterRow):
        old = row.as_stored()
        changes[row.id] = _Change(old.character, row.character, old.scene_id, old.status)
    kept = _Opening(stage, progress, scene.round, (first, ctx.last_entry), changes)
    opening.mark(scene, visit=drafts.keep(ctx, _DRAFT, _OPENING.dump_json(kept)))


def is_kept_in(draft: DraftRow) -> bool:
    """Say whether a draft is such a record. It holds the table's secrets, and none of its member's words."""
    return draft.token.startswith(f"{_DRAFT}/")


def is_possible(ctx: CampaignContext, scene: SceneRow, mark: Bookmark) -> bool:
    """Say whether the caller opened this scene, and no round has been played in it."""
    draft = queries.draft(ctx.session, ctx.campaign.id, ctx.member.id)
    is_theirs = draft is not None and draft.token == f"{_DRAFT}/{mark.visit}"
    return is_theirs and scene.last_report is None


def take_back(ctx: CampaignContext, visit: str) -> None:
    """Delete the scene's posts, and put everything back, unless someone has changed since."""
    rights.require_narrator(ctx)
    scene = ctx.scene_here
    if not (scene and scene.bookmark and scene.bookmark.visit == visit):
        raise Refusal(_GONE)
    kept = _OPENING.validate_json(drafts.take(ctx, _DRAFT, visit, _GONE))
    rows = ctx.characters([*kept.changes])
    if scene.round != kept.round:
        raise Refusal("take-back-played")
    if changed := next((row for row in rows if row.character != kept.changes[row.id].after), None):
        raise Refusal("take-back-changed", name=changed.who)
    opening.withdraw_vote(ctx, scene)
    scene.fight = None
    for row in sorted(rows, key=lambda row: kept.changes[row.id].before is not None):
        _restore(ctx, scene, row, kept.changes[row.id])
    for number in range(kept.entries[0], kept.entries[1] + 1):
        if (entry := ctx.entry(number)) and entry.readers is None:
            journal.retract(ctx, entry)
    for name in _Stage.__slots__:
        setattr(scene, name, getattr(kept.stage, name))
    if opening.open_in(ctx, scene) is None:  # The file has been loaded again, without that scene.
        scene.bookmark = None
    prep = opening.loaded(ctx)
    prep.progress = replace(kept.progress, shared=prep.progress.shared)
    boards.drop_news(scene)
    boards.repost(scene)
    queue.recheck(ctx, scene)


def _restore(ctx: CampaignContext, scene: SceneRow, row: CharacterRow, change: _Change) -> None:
    if change.before is None and row.is_party:
        row.sheet, row.play = Sheet(), PlayState()
    elif change.before is None:
        ownership.take_out_of_play(ctx, row)
    else:
        if change.scene == scene.id:
            cast.enter(ctx, scene, row, by_narrator=True)
        elif row.scene_id == scene.id:
            cast.leave(ctx, row)
        row.status, row.side = change.status, change.before.side
        row.absorb(change.before)
