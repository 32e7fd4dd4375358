"""Reading and writing the lists of a sheet: `Physique 7, Action 7`, `Épée large 85 %, Potion ×3`."""

import re
from collections.abc import Iterable, Sequence

from rules.catalog import Catalog
from rules.names import clean_name, one_line, pick
from rules.sheet import SCORE_LIMIT, Entry, Stat
from rules.text import Refusal, Text, Wording

ENTRY_LIMIT = 100
_ITEM = re.compile(r"(?:\([^()]*\)|(?<=\d),(?=\d)|[^,;\n])+")
_NUMBER = re.compile(r"([+-]?\d{1,9})(?:[.,]0+)?\s*%?")
_SCORE = re.compile(r"(?:\s*[:=]\s*|\s+)([+-]?\d[\d.,]*\s*%?)$")
_COUNT = re.compile(r"(?:\s+x|\s*×)\s*(\d{1,9})$", re.IGNORECASE)
_TAGS = re.compile(r"\(([^()]*)\)")


def split_list(typed: str) -> list[str]:
    """Cut a list at its commas, semicolons and line ends, but not inside brackets or numbers."""
    items = [item for found in _ITEM.findall(typed) if (item := one_line(found))]
    if len(items) > ENTRY_LIMIT:
        raise Refusal("list-too-long", limit=ENTRY_LIMIT)
    return items


def read_number(typed: str, what: Wording, low: int = 0, high: int = SCORE_LIMIT) -> int:
    """Read a whole number as people and spreadsheets write it: `8`, `8,0`, `85 %`."""
    found = _NUMBER.fullmatch(typed.strip().replace("−", "-"))
    if not found or not low <= int(found[1]) <= high:
        raise Refusal("number-invalid", typed=typed[:60], what=what, low=low, high=high)
    return int(found[1])


def read_entries(typed: str) -> tuple[Entry, ...]:
    """Read a list of skills, gear or spells."""
    return tuple(_read_entry(item) for item in split_list(typed))


def read_stats(typed: str, stats: Sequence[Stat], catalog: Catalog) -> dict[str, int]:
    """Read `Physique 7, Action 7` into scores by stat key. Stats may be left out."""
    by_key = {stat.key: stat for stat in stats}
    scores: dict[str, int] = {}
    for item in split_list(typed):
        found = _SCORE.search(item)
        if not found:
            raise Refusal("stat-without-score", typed=item[:60], example=stats[0].label)
        stat = by_key[pick(item[: found.start()], stats, catalog, Text("what-stat")).key]
        if stat.key in scores:
            raise Refusal("list-repeats", name=stat.label)
        scores[stat.key] = read_number(found[1], stat.label, high=stat.maximum)
    return scores


def write_entries(entries: Iterable[Entry]) -> str:
    """Write a list so that `read_entries` gives it back."""
    return ", ".join(map(write_entry, entries))


def write_entry(entry: Entry) -> str:
    """Write one entry as it would be typed."""
    tags = f" ({', '.join(entry.tags)})" if entry.tags else ""
    score = "" if entry.score is None else f" {entry.score}"
    count = f" ×{entry.count}" if entry.count != 1 else ""
    return f"{entry.name}{tags}{score}{count}"


def _read_entry(item: str) -> Entry:
    tags = tuple(tag for group in _TAGS.findall(item) for tag in split_list(group))
    rest = one_line(_TAGS.sub(" ", item))
    count, score = 1, None
    if found := _COUNT.search(rest):
        rest, count = rest[: found.start()], read_number(found[1], item, low=1)
    if found := _SCORE.search(rest):
        rest, score = rest[: found.start()], read_number(found[1], item)
    return Entry(clean_name(rest), score, tags, count)
