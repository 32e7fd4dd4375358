"""Who may be pinged, and each member's own choice about it."""

from collections.abc import Iterable

from bot.game.core.context import CampaignContext
from bot.game.core.reply import Reply, say
from bot.game.core.settings import PAUSED, TURN_PING
from bot.store.documents import Button
from rules.text import Text


def reachable(ctx: CampaignContext, members: Iterable[str | None]) -> tuple[str, ...]:
    """Return those of some members who take pings. Nobody is pinged for their own doing, or while away."""
    if ctx.campaign.ending:
        return ()
    rows = filter(None, (ctx.members.get(member or "") for member in dict.fromkeys(members)))
    return tuple(
        row.id
        for row in rows
        if row.user_id not in (None, ctx.caller.user_id)
        and not (row.muted or row.unseen or row.banned or ctx.is_away(row.id))
    )


def for_turn(ctx: CampaignContext, members: Iterable[str | None]) -> tuple[str, ...]:
    """Return those to ping because something now waits on them, if the campaign has such pings."""
    house = ctx.campaign.house
    return reachable(ctx, members) if house.on(TURN_PING) and not house.on(PAUSED) else ()


def toggle(ctx: CampaignContext) -> Button:
    """Return the button that mutes the caller's pings, or brings them back."""
    if ctx.member.muted:
        return Button(Text("button-pings-on"), "pings", ("on",))
    return Button(Text("button-pings-off"), "pings", ("off",))


def choose(ctx: CampaignContext, state: str) -> Reply:
    """Turn the caller's pings `on` or `off`, in this campaign."""
    ctx.member.muted = state == "off"
    return say(Text("pings-off" if ctx.member.muted else "pings-on"), controls=[toggle(ctx)])
