"""Telling people that the round waits on them. The board carries the ping, so no message is left behind."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from bot.game.core import boards, pings
from bot.game.core.context import CampaignContext
from bot.game.core.settings import TURN_PING
from bot.game.turns import awaiting
from bot.store import sessions
from bot.store.rows import EntryRow, SceneRow


def ping(ctx: CampaignContext, scene: SceneRow, members: Iterable[str | None]) -> None:
    """Have the board ping some members, unless a post of this command does. An edit pings nobody."""
    told = {member for entry in sessions.added(ctx.session, EntryRow) for member in entry.post.pings}
    wanted = [member for member in pings.reachable(ctx, members) if member not in told]
    if rung := pings.ring(ctx, scene, wanted):
        boards.repost(scene)
    so_far = boards.bulletin(scene)
    scene.bulletin = replace(
        so_far,
        pings={**so_far.pings, **dict.fromkeys(rung, scene.board_epoch)},
        put_off=tuple(one for one in dict.fromkeys([*so_far.put_off, *wanted]) if one not in {*rung, *told}),
    )


def pending(scene: SceneRow) -> list[str]:
    """Return the members whose ping has yet to go out."""
    return [member for member, epoch in boards.bulletin(scene).pings.items() if epoch > scene.drawn_epoch]


def call_players(ctx: CampaignContext, scene: SceneRow) -> None:
    """Ping those who were not awaited before this command and now are and, if a fight has begun, the rest."""
    before, is_calm = boards.bulletin(scene), ctx.state(scene).fight is None
    awaited = tuple(dict.fromkeys(row.player for row in awaiting.awaited(ctx, scene) if row.player))
    rouses = not is_calm and is_fight_news(scene)
    scene.bulletin = replace(
        before, awaited=awaited, was_calm=is_calm, has_roused=before.has_roused or rouses
    )
    # Between its fights, the autopilot waits on votes alone, and their cards do the calling.
    if ctx.campaign.house.on(TURN_PING) and not (is_calm and ctx.is_on_autopilot and scene.bookmark):
        newly = (one for one in awaited if one not in before.awaited)
        ping(ctx, scene, (row.player for row in awaiting.wanted(ctx, scene)) if rouses else newly)


def is_fight_news(scene: SceneRow) -> bool:
    """Say whether a fight would now be news. It is once a round, since a blow can be withdrawn at will."""
    before = boards.bulletin(scene)
    return before.was_calm and not before.has_roused


def call_again(ctx: CampaignContext, scene: SceneRow) -> None:
    """Have all who are awaited pinged after this command, as if the round had just opened."""
    pings.renew(ctx, (row.player for row in ctx.cast(scene) if row.player))
    scene.bulletin = replace(boards.bulletin(scene), awaited=())


def call_narrators(ctx: CampaignContext, scene: SceneRow) -> None:
    """Ping the narrators, once a round."""
    narrators = pings.reachable(ctx, (member.id for member in ctx.narrators_on_duty))
    if narrators and not scene.pace.called:
        scene.pace = replace(scene.pace, called=True)
        ping(ctx, scene, narrators)


def catch_up(ctx: CampaignContext, scene: SceneRow) -> datetime | None:
    """Try the pings that were put off, if the round still waits on those people. Return when to try again."""
    if not (put_off := scene.bulletin.put_off):
        return None
    waited_on = {*scene.bulletin.awaited}
    if scene.pace.lapsed or scene.pace.dormant or awaiting.all_in(ctx, scene):
        waited_on |= {member.id for member in ctx.narrators}
    scene.bulletin = replace(scene.bulletin, put_off=tuple(one for one in put_off if one in waited_on))
    ping(ctx, scene, scene.bulletin.put_off)
    hours = (pings.left_alone_until(ctx, ctx.members[one]) for one in scene.bulletin.put_off)
    return min(filter(None, hours), default=None)
