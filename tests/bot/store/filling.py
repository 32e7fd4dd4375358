"""A database with rows in every table, and a way to read it back that shares nothing with the copying."""

from datetime import UTC, datetime

from sqlalchemy.orm import Session

from bot.store import rows, tables
from bot.store.adventures import Adventure, Bookmark, Prepared, Progress, Way
from bot.store.database import Database
from bot.store.documents import Post
from rules.character import PlayState
from rules.sheet import Sheet
from tests import blank

NOW = datetime(2026, 3, 29, 1, 30, 0, 123456, tzinfo=UTC)
CAMPAIGN, GUILD, CHANNEL = 2**62 + 1, 2**62 + 2, 2**62 + 3
# A locale would sort these otherwise than their bytes do.
NAMES = ["Zoé", "élan", "_x", "Bran", "a b", "🐺"]


def add_campaign(connection, campaign=CAMPAIGN, channel=CHANNEL, entries=3):
    session = Session(connection)
    session.add(rows.CampaignRow(campaign, GUILD, "L’Été « 🐺 »", "forum", "fr", NOW))
    session.add(rows.PlaceRow(channel, campaign))
    session.add(rows.MemberRow(campaign, "m", 7, narrator=True))
    session.add(
        rows.SceneRow(campaign, "s", channel, "00" * 32, "11" * 32, due_at=NOW, bookmark=Bookmark("gue", "v"))
    )
    ford = Prepared("gue", "Le gué", ("Il pleut.\r\n🐺",), "Un piège.", ways=(Way("Nager", "gue"),))
    adventure = Adventure("L’Été", (ford,), sheets={"loup": Sheet({"physique": 4})})
    session.add(rows.AdventureRow(campaign, "m", adventure, Progress(("gue",))))
    for number, name in enumerate(NAMES):
        sheet = Sheet({"physique": number})
        session.add(
            rows.CharacterRow(
                campaign, name, number, name, sheet, PlayState(tracks={"wound": 2, "Éclat": -1})
            )
        )
    session.add(rows.PortraitRow(campaign, "Bran", bytes(range(256))))
    session.add(rows.DraftRow(campaign, "m", "token", b""))
    for number in range(1, entries + 1):
        session.add(rows.EntryRow(campaign, number, rows.Kind.PROSE, NOW, Post("Title"), f"Line\r\n{number}"))
    session.add(rows.VoiceRow(campaign, "v", "L’aubergiste", NOW, bytes(range(256))))
    session.add(rows.IllustrationRow(campaign, 1, bytes(range(256))))
    session.add(rows.OutboxRow(campaign, 1, 1, channel, False, "nonce", NOW))
    session.flush()
    connection.execute(tables.facts.insert().values(name=str(campaign), value="remembered"))


async def change(url, work):
    database = Database(url)
    try:
        return await database.write(work)
    finally:
        await database.close()


async def execute(url, statement):
    await change(url, lambda connection: connection.exec_driver_sql(statement))


async def fill(url, **options):
    await blank.prepare(url)
    await change(url, lambda connection: add_campaign(connection, **options))
    return await contents(url)


async def contents(url):
    def read(connection):
        everything = tables.metadata.tables.items()
        return {name: sorted(map(repr, connection.execute(table.select()))) for name, table in everything}

    return await change(url, read)
