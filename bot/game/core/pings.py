"""Who may be pinged, and each member's own choice about it."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta

from bot.game.core.context import CampaignContext
from bot.game.core.reply import Reply, say
from bot.game.core.settings import PAUSED, TURN_PING
from bot.store.documents import Attendance, Button
from bot.store.rows import MemberRow, SceneRow
from rules.text import Text

LEFT_ALONE = timedelta(hours=1)
"""How long after their own post someone is taken to be following the talk."""


def reachable(ctx: CampaignContext, members: Iterable[str | None]) -> tuple[str, ...]:
    """Return those of some members who take pings. Nobody is pinged for their own doing, or while away."""
    if ctx.campaign.ending:
        return ()
    rows = filter(None, (ctx.members.get(member or "") for member in dict.fromkeys(members)))
    return tuple(
        row.id
        for row in rows
        if row.user_id not in (None, ctx.caller.user_id)
        and not (row.muted or row.unseen or ctx.is_excused(row.id))
    )


def for_turn(ctx: CampaignContext, members: Iterable[str | None]) -> tuple[str, ...]:
    """Return those to ping because something now waits on them, if the campaign has such pings."""
    house = ctx.campaign.house
    return reachable(ctx, members) if house.on(TURN_PING) and not house.on(PAUSED) else ()


def ring(ctx: CampaignContext, scene: SceneRow, members: Iterable[str]) -> tuple[str, ...]:
    """Return those of some members whom a scene may ping now, and note that it does.

    While it is calm, it spares whoever has not played since their last ping, or has only just posted.
    """
    rung, is_calm = [], ctx.state(scene).fight is None
    for member in (ctx.members[one] for one in members):
        before = member.attendance
        if not (is_calm and (before.is_pinged or left_alone_until(ctx, member))):
            member.attendance = replace(before, is_pinged=True)
            rung.append(member.id)
        elif before.is_pinged and scene.id not in before.next_in:
            scenes = (*before.next_in, scene.id)[-Attendance.SCENES_LIMIT :]
            member.attendance = replace(before, next_in=scenes)
    return tuple(rung)


def ask(ctx: CampaignContext, scene: SceneRow, members: Iterable[str | None]) -> tuple[str, ...]:
    """Ring for something that is not talk and that needs these members, such as a check or a vote."""
    wanted = for_turn(ctx, members)
    renew(ctx, wanted)
    return ring(ctx, scene, wanted)


def renew(ctx: CampaignContext, members: Iterable[str]) -> None:
    """Let some members be pinged again, though they have not played since the last time."""
    for member in (ctx.members[one] for one in members):
        member.attendance = replace(member.attendance, is_pinged=False)


def left_alone_until(ctx: CampaignContext, member: MemberRow) -> datetime | None:
    """Return when the hour after a member's last post ends, unless it has."""
    posted = member.attendance.posted_at
    return posted + LEFT_ALONE if posted and posted + LEFT_ALONE > ctx.now else None


def toggle(ctx: CampaignContext) -> Button:
    """Return the button that mutes the caller's pings, or brings them back."""
    if ctx.member.muted:
        return Button(Text("button-pings-on"), "pings", ("on",))
    return Button(Text("button-pings-off"), "pings", ("off",))


def choose(ctx: CampaignContext, state: str) -> Reply:
    """Turn the caller's pings `on` or `off`, in this campaign."""
    ctx.member.muted = state == "off"
    return say(Text("pings-off" if ctx.member.muted else "pings-on"), controls=[toggle(ctx)])
