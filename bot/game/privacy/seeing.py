"""What the bot keeps about the caller."""

from collections.abc import Iterator

from bot.game.reply import Panel, Reply, say
from bot.game.table import Table, Visit
from bot.store import removal, users
from bot.store.documents import Button, Tone
from bot.store.rows import CharacterRow, MemberRow
from rules.text import Text, Wording, listed


def tables(visit: Visit) -> list[Table]:
    """Return every campaign where the caller has a seat."""
    seats = users.campaigns_of(visit.ledger.connection, visit.caller.user_id)
    return [table for campaign in seats if (table := visit.table_of(campaign))]


def own_characters(table: Table, member: MemberRow) -> list[CharacterRow]:
    """Return the characters that are a member's own. NPCs are the campaign's."""
    return [row for row in table.owned(member) if row.owner == member.id and not row.npc]


def successors(table: Table, member: MemberRow) -> list[MemberRow]:
    """Return the others who still have a seat."""
    return [other for other in table.members.values() if other.user_id and other is not member]


def see(visit: Visit) -> Reply:
    """List the caller's data by campaign, and offer to export or erase it."""
    policy = [Text("privacy-policy"), Text("privacy-retention", days=removal.KEPT_FOR.days)]
    if not (seated := tables(visit)):
        return Reply([*policy, Text("privacy-nothing")], Text("privacy-title"))
    panels = [Panel(table.campaign.name, list(_holdings(table))) for table in seated]
    export = Button(Text("privacy-export"), "privacy-export")
    erase = Button(Text("privacy-erase"), "privacy-ask", tone=Tone.DANGER)
    return Reply(policy, Text("privacy-title"), panels, [export, erase])


def _holdings(table: Table) -> Iterator[Wording]:
    member = table.member
    yield Text("privacy-narrator" if member.narrator else "privacy-player")
    if rows := own_characters(table, member):
        yield Text("privacy-characters", names=listed(row.who for row in rows))
    yield Text(
        "privacy-entries", count=users.entry_count(table.ledger.connection, table.campaign.id, member.id)
    )


def ask_erasure(visit: Visit) -> Reply:
    """Say what erasing would do, campaign by campaign, and ask for a confirming tap."""
    if not (seated := tables(visit)):
        return say(Text("privacy-nothing"))
    warnings = [warning for table in seated for warning in _warnings(table)]
    confirm = Button(Text("privacy-confirm"), "privacy-erase", (str(visit.caller.user_id),), Tone.DANGER)
    return say(Text("privacy-ask"), Text("privacy-ask-kept"), *warnings, controls=[confirm])


def _warnings(table: Table) -> Iterator[Text]:
    member, name = table.member, table.campaign.name
    if member.narrator and not successors(table, member):
        yield Text("privacy-ask-alone", name=name)
    elif [narrator for narrator in table.narrators if narrator.user_id] == [member]:
        yield Text("privacy-ask-last-narrator", name=name)
    if lent := [row.who for row in own_characters(table, member) if row.borrower]:
        yield Text("privacy-ask-lent", names=listed(lent), count=len(lent))
