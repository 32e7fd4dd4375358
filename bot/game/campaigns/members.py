"""A member's standing in a campaign: narrator, away for a while, or banned."""

from datetime import UTC, datetime

from bot.game.campaigns import absences
from bot.game.characters import ownership
from bot.game.clock import time_zones
from bot.game.clock.moments import Moment
from bot.game.core import journal, rights
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Field, Form, Reply, say
from bot.game.core.settings import AUTOPILOT
from bot.game.turns import attendance
from bot.store.documents import Button, Tone
from bot.store.rows import CharacterRow, MemberRow, Status
from rules.language.folding import fold
from rules.text import Refusal, Text, listed

UNTIL_BACK = datetime(9000, 1, 1, tzinfo=UTC)
_BACK = {"off", "back", "non", "retour", "de retour", "fin"}
COME_BACK = Button(Text("button-back"), "away", ("back",))


def set_narrator(ctx: CampaignContext, user_id: int, remove: bool = False) -> Reply:
    """Make someone a narrator, or no longer one."""
    rights.require_steward(ctx)
    member = ctx.member_for(user_id)
    if remove and ctx.narrators == [member]:
        raise Refusal("last-narrator")
    if member.banned and not remove:
        raise Refusal("ban-in-force", user=user_id)
    member.narrator, member.seat_kept = not remove, False
    return say(Text("narrator-removed" if remove else "narrator-added", user=user_id))


def take_seat(ctx: CampaignContext) -> Reply:
    """Narrate again, after leaving the seat to play."""
    if not ctx.member.may_narrate:
        raise Refusal("narrator-only")
    ctx.member.narrator, ctx.member.seat_kept = True, False
    over = Button(Text("adventure-button-autopilot-off"), "setting", (AUTOPILOT.key, "off"))
    controls = [Button(Text("button-adventure"), "adventure"), *([over] if ctx.is_on_autopilot else [])]
    return say(Text("seat-taken"), controls=controls)


def leave_seat(ctx: CampaignContext) -> Reply:
    """Only play, while the bot narrates."""
    rights.require_narrator(ctx)
    if not ctx.is_on_autopilot:
        raise Refusal("seat-needed")
    ctx.member.narrator, ctx.member.seat_kept = False, True
    return say(Text("seat-left"))


def away(ctx: CampaignContext, until: str | None = None) -> Reply:
    """Stop being awaited, until a date or until back. With no date, someone who is away is back."""
    if until and fold(until) not in _BACK:
        return away_until(ctx, time_zones.Request(time_zones.AWAY, until, ctx.now))
    # Someone who has vanished may not know it, and then means to say that they are away.
    if until or (ctx.is_away(ctx.member.id) and not ctx.member.absence):
        _set_return(ctx, None)
        return say(Text("away-over"))
    _set_return(ctx, UNTIL_BACK)
    return say(Text("away-open"), controls=[COME_BACK])


def away_form(_ctx: CampaignContext) -> Reply:
    """Ask for how long."""
    box = Field("until", Text("field-away"), hint=Text("field-away-hint"))
    return Reply(form=Form(Text("button-away"), "away", (), [box]))


def away_until(ctx: CampaignContext, request: time_zones.Request) -> Reply:
    """Stop being awaited until a time that the caller has typed."""

    def leave(moment: Moment) -> Reply:
        if not ctx.now < moment.at < UNTIL_BACK:
            raise Refusal("away-past", typed=request.typed[:60])
        _set_return(ctx, moment.at)
        return say(Text("away-until", at=int(moment.at.timestamp())), *moment.notes, controls=[COME_BACK])

    return time_zones.with_moment(ctx, request, leave)


def _set_return(ctx: CampaignContext, at: datetime | None) -> None:
    ctx.member.away_until = at
    if at:
        absences.forget(ctx)
    else:
        absences.come_back(ctx)


def ban(ctx: CampaignContext, user: int, undo: bool = False, manages_server: bool = False) -> Reply:
    """Keep a user out and offer to retire their characters, or let them back in."""
    rights.require_steward(ctx)
    member = ctx.member_for(user)
    if undo and not member.banned:
        raise Refusal("ban-not-banned", user=user)
    if not undo and (member.may_narrate or member is ctx.member):
        raise Refusal("ban-narrator", user=user)
    if not undo and manages_server:
        raise Refusal("ban-manager", user=user)
    member.banned, member.wants_dm = not undo, False
    attendance.redraw_boards(ctx, member)
    for row in ctx.owned(member):
        if row.borrower == member.id:
            row.borrower = None
    if undo:
        return say(Text("ban-lifted", user=user))
    if not (theirs := _characters(ctx, member)):
        return say(Text("ban-done", user=user))
    names = listed(row.who for row in theirs)
    retire = Button(Text("ban-button-retire", count=len(theirs)), "retire-banned", (member.id,), Tone.DANGER)
    return say(Text("ban-done", user=user), Text("ban-characters", names=names), controls=[retire])


def retire_characters(ctx: CampaignContext, seat: str) -> Reply:
    """Retire all of a banned user's characters, with one line in each scene."""
    rights.require_steward(ctx)
    member = ctx.members.get(seat)
    if not (member and member.banned and (theirs := _characters(ctx, member))):
        raise Refusal("ban-nothing-to-retire")
    for scene in dict.fromkeys(row.scene_id for row in theirs if row.scene_id):
        leaving = [row for row in theirs if row.scene_id == scene]
        journal.announce(ctx, _farewell(leaving), scene=ctx.scene_by_id(scene))
    for row in theirs:
        ownership.take_out_of_play(ctx, row)
    return say(_farewell(theirs))


def _characters(ctx: CampaignContext, member: MemberRow) -> list[CharacterRow]:
    return [row for row in ctx.owned(member) if row.owner == member.id and row.status != Status.RETIRED]


def _farewell(rows: list[CharacterRow]) -> Text:
    return Text("ban-retired", names=listed(row.who for row in rows), count=len(rows))
