"""Going through a campaign's journal for some words, with no index. Decoding is slow, so a sieve is first."""

import re
from collections.abc import AsyncIterator, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from sqlalchemy import Connection, Text, case, select, type_coerce

from bot.store.bulk import Stored
from bot.store.database import Database
from bot.store.rows import Kind
from bot.store.tables import journal
from rules.language.folding import fold_prose

Texts: TypeAlias = tuple[int, str, str]
"""An entry's number, its prose, and its post as JSON."""

_PAGE = 2000
_IS_REPORT, _JSON = journal.c.kind == Kind.REPORT, type_coerce(journal.c.post, Text)
_POST = case((_IS_REPORT, "{}"), else_=_JSON).label("post")
"""A report is searched by its narration alone. Its blows are most of a journal, and repeat the turns."""
_NOT_TYPED = r"""(?<=":) | [\w-]*+"(?::|,"args") | (?<=")[0-9a-f]{10}["/]"""
"""In JSON: a number or a flag, a field's name or a message's key, and an id. Every post has these."""


@dataclass(frozen=True, slots=True)
class Word:
    """A folded word, and what finds it in folded text."""

    text: str
    in_text: re.Pattern[str]
    in_json: re.Pattern[str]


def words_of(typed: str) -> list[Word]:
    """Return the words of a search, the longest first, as the likeliest to be rare."""
    return [*map(_word, sorted(re.findall(r'[^][{}\s"\\,:]+', fold_prose(typed)), key=len, reverse=True))]


def _word(text: str) -> Word:
    """Have "orc" find "orcs" and not "force". Only in Latin letters: other scripts join their words.

    What comes before a word is checked after it, since a pattern that starts with plain text is far quicker.
    """
    word, start = re.escape(text), "(?<![a-z0-9])" if text[0].isascii() and text[0].isalnum() else ""
    in_json = f"{word}(?<={start}(?!(?x:{_NOT_TYPED})){word})"
    return Word(text, re.compile(f"{word}(?<={start}{word})"), re.compile(in_json))


async def pages(database: Database, campaign: int, *, backward: bool) -> AsyncIterator[Sequence[Texts]]:
    """Yield the texts of the story and of the secrets. Each page is a transaction of its own."""
    number = journal.c.number
    whole = select(number, journal.c.prose, _POST).order_by(number.desc() if backward else number)
    whole = whole.where(journal.c.campaign_id == campaign, journal.c.kind.not_in((Kind.AUDIT, Kind.NOTICE)))
    rest = whole

    def read(connection: Connection) -> Sequence[Texts]:
        return [*map(tuple, connection.execute(rest.limit(_PAGE)).all())]

    while page := await database.read(read):
        yield page
        rest = whole.where(number < page[-1][0] if backward else number > page[-1][0])


def sift(page: Iterable[Texts], words: Sequence[Word]) -> list[int]:
    """Return the entries that may hold every word. Some do not, and some are secret."""
    likely = []
    for number, prose, post in page:
        folded, stored = fold_prose(prose), fold_prose(post)
        for word in words:
            if not (word.in_text.search(folded) or (word.text in stored and word.in_json.search(stored))):
                break
        else:
            likely.append(number)
    return likely


def entries(connection: Connection, campaign: int, numbers: Collection[int]) -> list[Stored]:
    """Return some entries, oldest first, but for the reports that were undone."""
    plain = journal.c["campaign_id", "number", "kind", "at", "prose", "scene_id", "round", "message_id"]
    query = select(*plain, _POST, type_coerce(journal.c.readers, Text).label("readers"))
    query = query.where(journal.c.campaign_id == campaign, journal.c.number.in_(numbers))
    query = query.where(~_IS_REPORT | ~_JSON.contains('"void":true')).order_by(journal.c.number)
    return [dict(row) for row in connection.execute(query).mappings()]
