"""Members who have asked not to be awaited."""

from datetime import UTC, datetime

from bot.game.clock import time_zones
from bot.game.clock.moments import Moment
from bot.game.core import boards, staging
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Field, Form, Reply, say
from bot.store.documents import Button
from rules.language.names import fold
from rules.text import Refusal, Text

UNTIL_BACK = datetime(9000, 1, 1, tzinfo=UTC)
_BACK = {"off", "back", "non", "retour", "de retour", "fin"}
_COME_BACK = Button(Text("button-back"), "away", ("back",))


def away(ctx: CampaignContext, until: str | None = None) -> Reply:
    """Stop being awaited, until a date or until back. With no date, someone who is away is back."""
    if until and fold(until) not in _BACK:
        return away_until(ctx, time_zones.Request(time_zones.AWAY, until, ctx.now))
    if until or ctx.is_away(ctx.member.id):
        _set_return(ctx, None)
        return say(Text("away-over"))
    _set_return(ctx, UNTIL_BACK)
    return say(Text("away-open"), controls=[_COME_BACK])


def form(_ctx: CampaignContext) -> Reply:
    """Ask for how long."""
    box = Field("until", Text("field-away"), hint=Text("field-away-hint"))
    return Reply(form=Form(Text("button-away"), "away", (), [box]))


def away_until(ctx: CampaignContext, request: time_zones.Request) -> Reply:
    """Stop being awaited until a time that the caller has typed."""

    def leave(moment: Moment) -> Reply:
        if not ctx.now < moment.at < UNTIL_BACK:
            raise Refusal("away-past", typed=request.typed[:60])
        _set_return(ctx, moment.at)
        return say(Text("away-until", at=int(moment.at.timestamp())), *moment.notes, controls=[_COME_BACK])

    return time_zones.with_moment(ctx, request, leave)


def _set_return(ctx: CampaignContext, at: datetime | None) -> None:
    ctx.member.away_until = at
    for row in ctx.owned(ctx.member):
        if scene := staging.scene_of(ctx, row):
            boards.redraw(scene)
