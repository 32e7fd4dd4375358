"""Keeping a user out of a campaign."""

from bot.game.characters import ownership
from bot.game.core import boards, journal, rights, staging
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Reply, say
from bot.store.documents import Button, Tone
from bot.store.rows import CharacterRow, MemberRow, Status
from rules.text import Refusal, Text, listed


def ban(ctx: CampaignContext, user: int, undo: bool = False, manages_server: bool = False) -> Reply:
    """Keep a user out and offer to retire their characters, or let them back in."""
    rights.require_steward(ctx)
    member = ctx.member_for(user)
    if undo and not member.banned:
        raise Refusal("ban-not-banned", user=user)
    if not undo and (member.narrator or member is ctx.member):
        raise Refusal("ban-narrator", user=user)
    if not undo and manages_server:
        raise Refusal("ban-manager", user=user)
    member.banned, member.wants_dm = not undo, False
    for row in ctx.owned(member):
        if scene := staging.scene_of(ctx, row):
            boards.redraw(scene)  # They are no longer awaited, or are awaited again.
        if row.borrower == member.id:
            row.borrower = None
    if undo:
        return say(Text("ban-lifted", user=user))
    if not (theirs := _characters(ctx, member)):
        return say(Text("ban-done", user=user))
    return say(
        Text("ban-done", user=user),
        Text("ban-characters", names=listed(row.who for row in theirs)),
        controls=[
            Button(Text("ban-button-retire", count=len(theirs)), "retire-banned", (member.id,), Tone.DANGER)
        ],
    )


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
