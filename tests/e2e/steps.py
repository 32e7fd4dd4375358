"""What the tests of several features have in common."""

import re

from sqlalchemy import select

from bot.store import tables

NAME = "Zxqvar"
PROSE = "Wqjrune"
STRONG_STATS = "Physique 7, Action 7, Sensoriel 6, Mental 6"
FULL_EDITION = {"en": "With dice and bookkeeping", "fr": "Avec les dés et les comptes"}
WEAK_STATS = "Physique 5, Action 5, Sensoriel 5, Mental 5"


async def stored(table):
    return [await table.rows(select(each)) for each in tables.metadata.sorted_tables]


async def open_solo(table):
    await table.narrator.do("campaign create", name="The Toll Bridge", system="loup-ardent")
    await table.narrator.do("character create", name="Wolf")


async def transcript(user, **options):
    """Return the full edition, as Markdown."""
    answer = await user.do("campaign transcript", format="markdown", **options)
    [data] = (await (await answer.tap(FULL_EDITION[user.table.locales[user.id][:2]])).files()).values()
    return data.decode()


async def book(user, **options):
    """Return the story alone, as Markdown."""
    [data] = (await (await user.do("campaign transcript", format="markdown", **options)).files()).values()
    return data.decode()


def as_fact(story):
    """Return a transcript without what it folds away."""
    while (shorter := re.sub(r"(?s)<details>(?:(?!<details>).)*?</details>", "", story)) != story:
        story = shorter
    return story


async def correct_after_a_fix(table, character="Aëlis"):
    """Have the last report posted again, after a fix to a sheet that has no bearing on it. Return it."""
    await table.narrator.do("item give", character=character, item="plume")
    return await table.narrator.posting("round correct")
