"""Reading and writing the lists of a sheet: `Physique 7, Action 7`, `Épée large 85 %, Potion ×3`.

Patterns run on text whose spaces are collapsed, and their repeats are bounded or stop at the next
opening mark, so that time grows in step with length.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from rules.catalog import Catalog
from rules.names import NAME_LIMIT, clean_name, fold, one_line, pick
from rules.sheet import SCORE_LIMIT, Entry, Section, Stat
from rules.text import Refusal, Text, Wording

ENTRY_LIMIT = 100
COUNT_LIMIT = 999_999
TAGS_LIMIT = 150
LENGTH_LIMIT = 30_000
"""Room for the longest list that can be written, and less than a spreadsheet's cell holds."""

QUOTED = re.compile(r'"(?:[^"\n]|""){1,200}+"')
BULLET = re.compile(r"(?:[-–—+*>]|\d{1,2}[.)]) |[•◦▪●►→·] ?|[-–—](?=[^\W\d])")

_NOTHING = re.compile(r"[-–—/∅.]*|(?:aucune?s?|rien|n[ée]ant|none|nothing|n/a)\.?", re.IGNORECASE)
_BBCODE = re.compile(
    r"\[/?(?:[bius]|h[1-6r]|color|size|font|url|center|left|right|justify|list|[uo]l|li|quote|spoiler|code)"
    r"(?:[= ][^\[\]]{0,200})?\]",
    re.IGNORECASE,
)
_MARKDOWN = re.compile(r"\*\*++|__++|`|(?<![\w*])[*_](?=[^\W\d])|(?<=[^\s*_])[*_](?![\w*])")
_ITEM = re.compile(rf"(?: *+(?:- )?{QUOTED.pattern})?(?:\([^()]*+\)|(?<=\d),(?=\d)|[^,;\n])*+")
_PAUSE = r"\([^()]*+\)|(?P<cut> / |(?<=[\d%])/(?=[^\W\d])|(?<=%\)) (?!x ?\d)(?=[^\W\d])|[|•]| · "
_PAUSES, _PAUSES_IN_BULLETS = re.compile(_PAUSE + ")"), re.compile(_PAUSE + r"| [-*] (?!\d+ ?%?(?:$| [-*])))")
_LEAD = re.compile(rf"(?:{BULLET.pattern}|et |and |& )*+")
_TRAIL = " :=.…-–—→"

_DIGITS = r"(?:\d{1,3}(?: \d{3}){1,2}(?!\d)|\d{1,9})"
_NUMBER = re.compile(rf"([+-]?{_DIGITS})(?:[.,](?!000(?!0))0+)? ?%?")
_FIGURE = r"[+−-]?\d[\d.,]{0,20}+(?: ?%)?"
_STAT_FIGURE = re.compile(rf"((?:(?<!\w)[+−-])?{_DIGITS}(?:[.,/dD]?\d){{0,20}}+(?: ?%)?)")
_LINKS = re.compile(r"^(?:points? |pts? )?(?:(?:en|in|de) |d['’])| (?:et|and)$", re.IGNORECASE)
_SCORE = re.compile(rf"(?:[ :=]|(?<=[a-zà-ÿ]{{2}})(?=[\d+])|(?<=[^\W\d])(?=\d{{1,3}} ?%))({_FIGURE})$")
_SCORE_FIRST = re.compile(r"(\d{1,9} ?%|\d{1,9}(?= (?:en|in) )) (?:en |in )?")
_COUNT = re.compile(rf"(?:(?:^| )[x*]|×) ?({_DIGITS})$", re.IGNORECASE)
_COUNT_FIRST = re.compile(rf"(?:[x×](?=\d))?({_DIGITS})(?: ?x | ?× ?| )(?=\D)", re.IGNORECASE)
_DICE = re.compile(r" (\d{0,3}d\d{1,3}(?: ?[+-] ?\d{1,3})?)$", re.IGNORECASE)
_TAGS = re.compile(r"\(([^()]*+)\)")
_INNER_SCORE = re.compile(rf"\([^()]*+\)|(?<=[ :=])(?P<score>{_FIGURE}) (?:[-–—] )?(?=[^\W\d])")
# A number is part of the name in `Épée à 2 mains`, `Anneau des 7 mers` and `10 m de corde`.
_BEFORE_NAMED_NUMBER = re.compile(r"\b(?:[àa]|aux|des?|les|pour|avec|of|the|for|with) $", re.IGNORECASE)
_UNIT = re.compile(
    r"(?:mains?|hand(?:s|ed)?|c?m|m[èe]t(?:re|er)s?|pieds?|ft|feet|foot|kg|lbs?|jours?|days?|p[oav]|gp)\b",
    re.IGNORECASE,
)


def strip_markup(typed: str) -> str:
    """Put text on one line, without its BBCode and Markdown."""
    return one_line(_MARKDOWN.sub("", _BBCODE.sub("", typed.replace("[*]", " • "))))


def quote(name: str) -> str:
    """Write a name so that it is read to the letter."""
    return '"' + name.replace('"', '""') + '"'


def unquote(quoted: str) -> str:
    """Undo `quote`."""
    return quoted[1:-1].replace('""', '"')


def means_nothing(typed: str) -> bool:
    """Say whether a text stands for an empty list or cell: `aucun`, `none`, `-`."""
    return bool(_NOTHING.fullmatch(typed.strip()))


def split_list(typed: str) -> list[str]:
    """Cut a list at commas, semicolons, bullets and line ends, but not in brackets, quotes or numbers."""
    if len(typed) > LENGTH_LIMIT:
        raise Refusal("text-too-long", length=len(typed), limit=LENGTH_LIMIT)
    items = [item for item in _split(typed) if not means_nothing(item)]
    _check_count(len(items))
    return items


def read_number(typed: str, what: Wording, low: int = 0, high: int = SCORE_LIMIT) -> int:
    """Read a whole number as people and spreadsheets write it: `8`, `8,0`, `85 %`, but not `1,000`."""
    found = _NUMBER.fullmatch(one_line(typed).replace("−", "-"))
    if not found or not low <= (number := int(found[1].replace(" ", ""))) <= high:
        raise Refusal("number-invalid", typed=typed[:NAME_LIMIT], what=what, low=low, high=high)
    return number


def read_entries(typed: str, section: Section | None = None) -> tuple[Entry, ...]:
    """Read a list of skills, gear or spells. In gear, `Flèches (20)` is refused: it has two meanings."""
    return distinct([entry for item in split_list(typed) for entry in _read_item(item, section)])


def distinct(entries: Sequence[Entry]) -> tuple[Entry, ...]:
    """Return entries as a sheet's list, or refuse too many of them, or the same one twice."""
    _check_count(len(entries))
    seen = set()
    for entry in entries:
        if entry.key in seen:
            raise Refusal("list-entry-repeats", name=entry.name)
        seen.add(entry.key)
    return tuple(entries)


def read_stats(typed: str, stats: Sequence[Stat], catalog: Catalog) -> dict[str, int]:
    """Read `Physique 7, Action 7` into scores by stat key. Stats may be left out."""
    by_key = {stat.key: stat for stat in stats}
    scores: dict[str, int] = {}
    for item in split_list(typed):
        for label, number in _pair_up(item, stats):
            stat = by_key[pick(label, stats, catalog, Text("what-stat")).key]
            if stat.key in scores:
                raise Refusal("list-repeats", name=stat.label)
            scores[stat.key] = read_number(number, stat.label, high=stat.maximum)
    return scores


def write_entries(entries: Iterable[Entry]) -> str:
    """Write a list so that `read_entries` gives it back."""
    return ", ".join(map(write_entry, entries))


@lru_cache(maxsize=4096)
def write_entry(entry: Entry) -> str:
    """Write one entry as it would be typed, with its name in quotes if it could be read otherwise."""
    tags = f" ({', '.join(entry.tags)})" if entry.tags else ""
    score = "" if entry.score is None else f" {entry.score}"
    count = f" ×{entry.count}" if entry.count != 1 else ""
    plain = f"{entry.name}{tags}{score}{count}"
    with suppress(Refusal):
        if not {'"', ":"} & set(entry.name) and read_entries(plain) == (entry,):
            return plain
    return f"{quote(entry.name)}{tags}{score}{count}"


def _check_count(count: int) -> None:
    if count > ENTRY_LIMIT:
        raise Refusal("list-too-long", limit=ENTRY_LIMIT)


def _split(typed: str) -> list[str]:
    lines = "\n".join(one_line(line) for line in typed.splitlines())
    return [item for found in _ITEM.findall(lines) if found for item in _split_item(found.strip())]


def _split_item(item: str) -> list[str]:
    if QUOTED.match(item.removeprefix("- ")):
        return [item.removeprefix("- ")]
    item = strip_markup(item).replace("[", "(").replace("]", ")")
    pauses = _PAUSES_IN_BULLETS if item.startswith(("- ", "* ")) else _PAUSES
    pieces = pauses.sub(lambda found: "\n" if found["cut"] else found[0], item).split("\n")
    return [bare for piece in pieces if (bare := _drop_lead(piece))]


def _drop_lead(piece: str) -> str:
    return _LEAD.sub("", piece.strip(), count=1).strip()


def _pair_up(item: str, stats: Sequence[Stat]) -> list[tuple[str, str]]:
    """Pair each label with its number, whether numbers all come after their label or all before."""
    label, _, number = item.rpartition(" ")
    if any(isinstance(stat.label, str) and fold(stat.label) == fold(label) for stat in stats):
        return [(label, number)]  # A table's own stat may have a digit in its name.
    parts = _STAT_FIGURE.split(item)
    words = [_drop_lead(part.lstrip(_TRAIL + "/)")).rstrip(_TRAIL + "(") for part in parts[::2]]
    labels = words[:-1] if words[0] else [_LINKS.sub("", word) for word in words[1:]]
    if not labels or not all(labels) or (words[0] and words[-1]):
        raise Refusal("stat-without-score", typed=item[:NAME_LIMIT], example=stats[0].label)
    return list(zip(labels, parts[1::2], strict=True))


@lru_cache(maxsize=4096)
def _read_item(item: str, section: Section | None) -> tuple[Entry, ...]:
    if quoted := QUOTED.match(item):
        entry = _read_entry("…?" + item[quoted.end() :], item, section)
        if entry.name == "…?":
            return (replace(entry, name=clean_name(unquote(quoted[0]))),)
    return tuple(_read_entry(piece, piece, section) for piece in _split_at_scores(item))


def _split_at_scores(item: str) -> Iterator[str]:
    """Cut `Épée 85 Esquive 60` in two. Without the 60 it could be one name, and is refused."""
    ends_scored = _SCORE.search(one_line(_TAGS.sub(" ", item)).rstrip("."))
    start = 0
    for found in _INNER_SCORE.finditer(item):
        before, after = item[max(0, found.start() - 6) : found.start()], item[found.end() : found.end() + 8]
        if not found["score"] or _BEFORE_NAMED_NUMBER.search(before) or _UNIT.match(after):
            continue
        if re.match(r"[xX] ?\d|\d*[dD]\d", after) or re.search(r"(?: x|×|[dD]\d+ ?[+-]) ?$", before):
            continue
        if ends_scored or "%" in found["score"]:
            yield _drop_lead(item[start : found.end("score")])
            start = found.end()
        elif after[0].isupper():
            raise Refusal("list-entry-unclear", typed=item[:NAME_LIMIT])
    yield _drop_lead(item[start:])


def _read_entry(text: str, typed: str, section: Section | None) -> Entry:
    shown = typed[:NAME_LIMIT]
    name = one_line(_TAGS.sub(" ", text)).rstrip(".")
    if "(" in name or ")" in name:
        raise Refusal("list-brackets", typed=shown)
    name, counts = _take(name, _COUNT)
    name, dice = _take(name, _DICE)
    name, scores = _take(name, _SCORE)
    if not counts:
        name, counts = _take(name, _COUNT)
    if not dice:
        name, dice = _take(name, _DICE)
    name = _take_leading(name, scores, counts)
    tags = (*_sort_brackets(text, scores, counts, section), *dice)
    if len(scores) > 1 or len(counts) > 1 or (scores and _SCORE.search(name)) or _NUMBER.fullmatch(name):
        raise Refusal("list-entry-unclear", typed=shown)
    if len(", ".join(tags)) > TAGS_LIMIT:
        raise Refusal("list-tags-too-long", typed=shown, limit=TAGS_LIMIT)
    score = read_number(scores[0], shown) if scores else None
    count = read_number(counts[0], shown, 1, COUNT_LIMIT) if counts else 1
    return Entry(clean_name(name.rstrip(_TRAIL)), score, tags, count)


def _take(name: str, ending: re.Pattern[str]) -> tuple[str, list[str]]:
    found = ending.search(name)
    return (name[: found.start()].rstrip(_TRAIL), [found[1]]) if found else (name, [])


def _take_leading(name: str, scores: list[str], counts: list[str]) -> str:
    """Move the number of `85 % Épée` to the scores, or that of `3 potions` to the counts."""
    for pattern, numbers in ((_SCORE_FIRST, scores), (_COUNT_FIRST, counts)):
        if (found := pattern.match(name)) and not _UNIT.match(name, found.end()):
            numbers.append(found[1])
            return name[found.end() :]
    return name


def _sort_brackets(text: str, scores: list[str], counts: list[str], section: Section | None) -> Iterator[str]:
    """Yield the tags, and move `(85 %)`, `(+2)` and `(×3)` to the scores and counts."""
    tags = [tag for group in _TAGS.findall(text) for tag in _split(group)]
    for tag in tags:
        if found := _COUNT.fullmatch(tag):
            counts.append(found[1])
        elif not _NUMBER.fullmatch(tag) or tag[0] == "-" or (len(tags) > 1 and "%" not in tag):
            yield tag
        elif section is Section.GEAR and tag.isdigit():
            raise Refusal("list-score-or-count", typed=text[:NAME_LIMIT], number=tag)
        else:
            scores.append(tag)
