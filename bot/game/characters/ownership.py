"""Who plays a character: choosing, lending and retiring it."""

from bot.game.characters import approving
from bot.game.characters.roster import Roster
from bot.game.core import boards, journal, naming, rights, staging, viewer
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Reply, say
from bot.game.scenes import cast
from bot.store.documents import Button, Role
from bot.store.rows import CharacterRow, Kind, Status
from rules.text import Refusal, Text


def use(ctx: CampaignContext, character: str) -> Reply:
    """Choose which of the caller's characters their commands are for."""
    row, member = naming.anywhere(ctx, character), ctx.member
    if member.id not in (row.owner, row.borrower):
        raise Refusal("character-use-narrator" if member.narrator else "not-yours", name=row.who)
    rights.require_active(row)
    member.playing = row.id
    here = [other.id for other in ctx.cast(ctx.scene_here) if member.id in (other.owner, other.borrower)]
    if here and row.id not in here:  # Another of theirs is in this scene, and would still come first.
        cast.enter(ctx, journal.scene_here(ctx), row)
        boards.tell(ctx, Text("enters", names=row.who, count=1), role=Role.ARRIVAL)
    return say(Text("character-in-use", name=row.who))


def lend(
    ctx: CampaignContext, user: int | None, character: str | None = None, for_good: bool = False
) -> Reply:
    """Let someone else play a character, where it stands. With nobody named, end the loan."""
    row = naming.named_or_own(ctx, character)
    rights.require_control(ctx, row)
    if user is None:
        news = _end_loan(row)
    else:
        rights.require_ownership(ctx, row)
        if ctx.is_banned(user):
            raise Refusal("ban-in-force", user=user)
        news = _give(ctx, row, user) if for_good else _start_loan(ctx, row, user)
    journal.announce(ctx, news, kind=Kind.NOTICE, scene=staging.scene_of(ctx, row))
    return say(news)


def _start_loan(ctx: CampaignContext, row: CharacterRow, user: int) -> Text:
    borrower = ctx.member_for(user)
    if borrower.id == row.owner:
        return _end_loan(row)
    if row.hidden:
        raise Refusal("lend-hidden", name=row.who)
    if not ctx.member.narrator and approving.must_knock(ctx, borrower):
        raise Refusal("lend-newcomer")
    row.borrower = borrower.id
    if borrower.narrator and borrower.playing == row.id:  # It was chosen during an earlier loan.
        borrower.playing = None
    return Text("lend-done", name=row.who, user=user)


def _end_loan(row: CharacterRow) -> Text:
    if row.borrower is None:
        raise Refusal("lend-to-whom", name=row.who)
    row.borrower = None
    return Text("lend-ended", name=row.who)


def _give(ctx: CampaignContext, row: CharacterRow, user: int) -> Text:
    rights.require_narrator(ctx)
    if row.npc:
        raise Refusal("lend-npc-for-good", name=row.who)
    owner = ctx.member_for(user)
    row.owner, row.borrower, owner.playing = owner.id, None, row.id
    return Text("lend-given", name=row.who, user=user)


def retire(ctx: CampaignContext, character: str | None) -> Reply:
    """Take a character out of the campaign. A player cannot save one from a fight that way."""
    row = naming.editable(ctx, character)
    scene = staging.scene_of(ctx, row)
    if not ctx.member.narrator and ctx.system.alive(row.character) and cast.is_fighting(ctx, row):
        raise Refusal("retire-in-fight", name=row.who)
    news = Text("retire-done", name=row.who)
    take_out_of_play(ctx, row)
    if scene:
        journal.announce(ctx, news, scene=scene)
    return say(news, controls=[Button(Text("retire-button-undo"), "unretire", (row.id,))])


def take_out_of_play(ctx: CampaignContext, row: CharacterRow) -> None:
    """Retire a character without a word."""
    cast.leave(ctx, row)
    row.status, row.borrower, row.proposed = Status.RETIRED, None, None


def bring_back(ctx: CampaignContext, character: str) -> Reply:
    """Undo a retirement. A player's character then waits for the narrator."""
    row = ctx.character(character)
    if row is None or row.status != Status.RETIRED or not viewer.of(ctx).knows(row):
        raise Refusal("retire-not-retired")
    rights.require_ownership(ctx, row)
    roster = Roster(ctx)
    roster.require_room(1, returning=True)
    roster.rename(row, row.name)
    if ctx.member.narrator:
        approving.admit(ctx, row)
        return say(Text("character-joins", name=row.who))
    row.status = Status.PENDING
    approving.ask(ctx, row, [Text("approval-returning")])
    return say(Text("approval-sheet", name=row.who))
