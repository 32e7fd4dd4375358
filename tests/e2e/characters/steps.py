"""What the tests of characters have in common."""

from sqlalchemy import select

from bot.store import tables
from tests.e2e.table import controls

STATS = "Physique 7, Action 7, Sensoriel 6, Mental 6"
OVER_BUDGET = "Physique 10, Action 10, Sensoriel 10, Mental 10"
CONAN_STATS = "STR 15, CON 14, SIZ 13, DEX 13, INT 11, POW 10, APP 12"


async def stored(table, name):
    """Return the row of the last character of that name."""
    query = select(tables.characters).filter_by(name=name).order_by(tables.characters.c.number)
    return (await table.rows(query))[-1]


async def names(table):
    """Return the names of the characters that are not retired."""
    characters = tables.characters.c
    query = select(characters.name).where(characters.status != "retired").order_by(characters.number)
    return [name for (name,) in await table.rows(query)]


def request(table):
    """Return the last public post that asks for approval."""
    return [m for m in table.posts() if any(c.get("label") == "Approve" for c in controls(m))][-1]
