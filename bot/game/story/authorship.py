"""Whose words are which, in a note that several have written, so that each can take theirs back."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import groupby
from operator import itemgetter

from bot.game.core.journal import ERASED
from bot.store.documents import Runs
from bot.store.rows import EntryRow

_WORD = re.compile(r"\s+|\S+\s*")


def after_edit(entry: EntryRow, prose: str, editor: str) -> Runs:
    """Return who wrote each part of an entry's new prose. A word that is kept stays its writer's."""
    writers = [writer for writer, text in _parts(entry) for _ in text]
    old, new = [*_WORD.finditer(entry.prose)], _WORD.findall(prose)
    words = [(editor, word) for word in new]
    matcher = SequenceMatcher(None, [word[0].strip() for word in old], [word.strip() for word in new])
    for was_at, is_at, count in matcher.get_matching_blocks():
        for step in range(count):
            words[is_at + step] = writers[old[was_at + step].start()], new[is_at + step]
    runs = tuple((one, sum(len(word) for _, word in run)) for one, run in groupby(words, itemgetter(0)))
    return () if all(writer == entry.member_id for writer, _ in runs) else runs


def words_of(entry: EntryRow, member: str) -> str:
    """Return what a member wrote of an entry's prose."""
    return f"{ERASED} ".join(text for writer, text in _parts(entry) if writer == member)


def without(entry: EntryRow, member: str) -> tuple[str, Runs]:
    """Return an entry's prose with a member's words erased, and who wrote what is left."""
    parts = [
        (writer, ERASED + text[len(text.rstrip()) :] if writer == member and text.strip() else text)
        for writer, text in _parts(entry)
    ]
    return "".join(text for _, text in parts), tuple((writer, len(text)) for writer, text in parts)


def _parts(entry: EntryRow) -> Iterator[tuple[str, str]]:
    """Whatever no run covers is its author's."""
    rest = entry.prose
    for writer, length in entry.post.written_by:
        part, rest = rest[:length], rest[length:]
        if part:
            yield writer, part
    if rest:
        yield entry.member_id or "", rest
