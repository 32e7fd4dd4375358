"""Telling people that the round waits on them. The board carries the ping, so no message is left behind."""

from collections.abc import Iterable
from dataclasses import replace

from bot.game.core import boards, pings
from bot.game.core.context import CampaignContext
from bot.game.core.settings import TURN_PING
from bot.game.turns import awaiting
from bot.store import sessions
from bot.store.rows import EntryRow, SceneRow


def ping(scene: SceneRow, members: Iterable[str]) -> None:
    """Have the board ping some members. An edit pings nobody, so it is posted anew."""
    if members := tuple(members):
        boards.repost(scene)
        so_far = boards.bulletin(scene)
        scene.bulletin = replace(so_far, pings={**so_far.pings, **dict.fromkeys(members, scene.board_epoch)})


def pending(scene: SceneRow) -> list[str]:
    """Return the members whose ping has yet to go out."""
    return [member for member, epoch in boards.bulletin(scene).pings.items() if epoch > scene.drawn_epoch]


def call_players(ctx: CampaignContext, scene: SceneRow) -> None:
    """Ping those who were not awaited before this command and now are, unless one of its posts does."""
    if not ctx.campaign.house.on(TURN_PING):
        return
    before = boards.bulletin(scene)
    awaited = tuple(dict.fromkeys(row.player for row in awaiting.awaited(ctx, scene) if row.player))
    scene.bulletin = replace(before, awaited=awaited)
    told = {member for entry in sessions.added(ctx.session, EntryRow) for member in entry.post.pings}
    ping(scene, pings.for_turn(ctx, (one for one in awaited if one not in {*before.awaited, *told})))


def call_narrators(ctx: CampaignContext, scene: SceneRow) -> None:
    """Ping the narrators, once a round."""
    narrators = pings.reachable(ctx, (member.id for member in ctx.narrators))
    if narrators and not scene.pace.called:
        scene.pace = replace(scene.pace, called=True)
        ping(scene, narrators)
