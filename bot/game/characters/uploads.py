"""What members upload: portraits, and drafts that wait for a tap."""

from bot.game.table import Table, new_id
from bot.store import queries
from bot.store.rows import CharacterRow, DraftRow, PortraitRow
from rules.text import Refusal


def set_portrait(table: Table, row: CharacterRow, png: bytes) -> None:
    """Give a character a portrait, in place of any other."""
    stored = queries.portrait(table.ledger, table.campaign.id, row.id)
    (stored or table.ledger.add(PortraitRow(table.campaign.id, row.id, png))).png = png
    row.has_portrait = True


def drop_portrait(table: Table, row: CharacterRow) -> None:
    """Delete a character's portrait, if it has one."""
    if stored := queries.portrait(table.ledger, table.campaign.id, row.id):
        table.ledger.delete(stored)
    row.has_portrait = False


def keep_draft(table: Table, purpose: str, data: bytes) -> str:
    """Keep something for the caller, in place of their last draft, and return the token that finds it."""
    stored = queries.draft(table.ledger, table.campaign.id, table.member.id)
    draft = stored or table.ledger.add(DraftRow(table.campaign.id, table.member.id, "", b""))
    token = new_id()
    draft.token, draft.data = f"{purpose}/{token}", data
    return token


def draft(table: Table, purpose: str, token: str) -> DraftRow:
    """Return the caller's draft, or refuse a token that has been used or replaced."""
    stored = queries.draft(table.ledger, table.campaign.id, table.member.id)
    if stored is None or stored.token != f"{purpose}/{token}":
        raise Refusal("character-draft-gone")
    return stored
