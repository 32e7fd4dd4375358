"""Who plays a character: choosing, lending and retiring it."""

from bot.game import cast, journal, naming, rights, staging
from bot.game.characters import approving
from bot.game.characters.register import Register
from bot.game.reply import Reply, say
from bot.game.table import Table
from bot.store.documents import Button
from bot.store.rows import CharacterRow, Kind, Status
from rules.text import Refusal, Text


def use(table: Table, character: str) -> Reply:
    """Choose which of the caller's characters their commands are for."""
    row, member = naming.anywhere(table, character), table.member
    if member.id not in (row.owner, row.borrower):
        raise Refusal("character-use-narrator" if member.narrator else "not-yours", name=row.who)
    rights.require_active(row)
    member.playing = row.id
    here = [other.id for other in table.cast(table.scene_here) if member.id in (other.owner, other.borrower)]
    if here and row.id not in here:  # Another of theirs is in this scene, and would still come first.
        cast.enter(table, journal.scene_here(table), row)
        journal.announce(table, Text("enters", names=row.who, count=1))
    return say(Text("character-in-use", name=row.who))


def lend(table: Table, user: int | None, character: str | None = None, for_good: bool = False) -> Reply:
    """Let someone else play a character, where it stands. With nobody named, end the loan."""
    row = naming.named_or_own(table, character)
    rights.require_control(table, row)
    if user is None:
        news = _end_loan(row)
    else:
        rights.require_ownership(table, row)
        news = _give(table, row, user) if for_good else _start_loan(table, row, user)
    journal.announce(table, news, kind=Kind.NOTICE, scene=staging.scene_of(table, row))
    return say(news)


def _start_loan(table: Table, row: CharacterRow, user: int) -> Text:
    borrower = table.member_for(user)
    if borrower.id == row.owner:
        return _end_loan(row)
    if row.hidden:
        raise Refusal("lend-hidden", name=row.who)
    if not table.member.narrator and approving.must_knock(table, borrower):
        raise Refusal("lend-newcomer")
    row.borrower = borrower.id
    return Text("lend-done", name=row.who, user=user)


def _end_loan(row: CharacterRow) -> Text:
    if row.borrower is None:
        raise Refusal("lend-to-whom", name=row.who)
    row.borrower = None
    return Text("lend-ended", name=row.who)


def _give(table: Table, row: CharacterRow, user: int) -> Text:
    rights.require_narrator(table)
    if row.npc:
        raise Refusal("lend-npc-for-good", name=row.who)
    owner = table.member_for(user)
    row.owner, row.borrower, owner.playing = owner.id, None, row.id
    return Text("lend-given", name=row.who, user=user)


def retire(table: Table, character: str | None = None) -> Reply:
    """Take a character out of the campaign. A player cannot save one from a fight that way."""
    row = naming.named_or_own(table, character)
    rights.require_ownership(table, row)
    scene = staging.scene_of(table, row)
    if not table.member.narrator and table.system.alive(row.character) and scene:
        state = table.state(scene)
        if state.fight and not state.has_left(row.id):
            raise Refusal("retire-in-fight", name=row.who)
    news = Text("retire-done", name=row.who)
    cast.leave(table, row)
    if scene:
        journal.announce(table, news, scene=scene)
    row.status, row.borrower, row.proposed = Status.RETIRED, None, None
    return say(news, controls=[Button(Text("retire-button-undo"), "unretire", (row.id,))])


def bring_back(table: Table, character: str) -> Reply:
    """Undo a retirement. A player's character then waits for the narrator."""
    row = table.character(character)
    if row is None or row.status != Status.RETIRED or not rights.sees(table, row):
        raise Refusal("retire-not-retired")
    rights.require_ownership(table, row)
    register = Register(table)
    register.require_room(1)
    register.rename(row, row.name)
    if table.member.narrator:
        approving.admit(table, row)
        return say(Text("character-joins", name=row.who))
    row.status = Status.PENDING
    approving.ask(table, row, [Text("approval-returning")])
    return say(Text("approval-sheet", name=row.who))
