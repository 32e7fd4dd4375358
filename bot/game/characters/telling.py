"""Telling each scene what was done to those who are in it."""

from collections.abc import Iterable

from bot.game.core import boards, journal, viewer
from bot.game.core.context import CampaignContext
from bot.game.turns import queue
from bot.store.rows import CharacterRow
from rules.events import Event
from rules.text import Text, Wording


def tell_scenes(
    ctx: CampaignContext, news: Iterable[tuple[CharacterRow, Event]], *, on_board: bool = False
) -> None:
    """Tell each event where its character is, and send back the lines now illegal.

    It makes one post a scene or, for what is only bookkeeping, lines `on_board`.
    """
    by_scene: dict[str | None, list[Event]] = {}
    for row, event in news:
        by_scene.setdefault(row.scene_id, []).append(event)
    for scene_id, events in by_scene.items():
        scene = ctx.scene_by_id(scene_id) if scene_id else None
        for event in events if on_board else ():
            if event.is_public:
                boards.tell(ctx, event.outcome, scene)
        if rest := [event for event in events if not on_board or not event.is_public]:
            journal.tell(ctx, rest, scene=scene)
        if scene:
            queue.recheck(ctx, scene)


def tell_of_sheets(
    ctx: CampaignContext, news: Iterable[tuple[CharacterRow, Wording]], *, on_board: bool = False
) -> None:
    """Do the same for lines about what characters have. Those of a secret sheet are for the narrators."""
    events = [
        (row, Event(line, privy=None if viewer.has_open_scores(ctx, row) else ())) for row, line in news
    ]
    tell_scenes(ctx, events, on_board=on_board)


def because(change: Wording, reason: str) -> Wording:
    """Add the reason for a change, if one was given."""
    return Text("adjust-because", change=change, reason=reason) if reason else change
