"""Changing a list without retyping it: `+Climb 40, -Swim`, `+2 potions -rope`."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rules.language.folding import fold
from rules.language.lexicon import stems
from rules.language.names import NAME_LIMIT, one_line
from rules.sheet import Entry, Section
from rules.text import Refusal, listed
from rules.typed.entries import BONUS, COUNT_LIMIT, DAMAGE, distinct, entry_like, read_entries, show_entry
from rules.typed.lists import QUOTED, means_nothing, split_list
from rules.typed.money import as_money, coin_of

_PLAIN_SIGNS = str.maketrans("−‐‑＋", "---+")
_SIGN = "[-–—+]"
# After a mere space, a sign must touch a name: `Sword +2` has a score, and `1d8 +db` a bonus.
_STEP = re.compile(
    rf'{QUOTED.pattern}|\([^()]*+\)|(?P<sign>(?:^|[,;\n]) ?{_SIGN}| {_SIGN}(?=[^\W\d]|")(?!{BONUS}))',
    re.IGNORECASE,
)
_BULLETED = re.compile(r"(?P<bullet>[-–—]|\+ )[^\n]*+(?:\n(?P=bullet)[^\n]*+)++|- [^,;\n]+ - [^,;\n]++")
"""Lines that begin alike or, once pasted into an option, one line that has their dashes."""
_NUMBERED = re.compile(rf"{_SIGN}\d{{1,9}} (?P<word>[^\W\d]+)")

Entries = tuple[Entry, ...]


def edited(entries: Entries, typed: str, section: Section) -> Entries:
    """Return a list as a text leaves it. One that begins with a sign adds and removes; any other replaces."""
    pieces = split_list(typed)
    text = "\n".join(filter(None, map(one_line, typed.translate(_PLAIN_SIGNS).splitlines())))
    if pieces and not re.match(_SIGN, text) and (signed := _signed_name(text)):
        raise Refusal("list-mixed", first=pieces[0][:NAME_LIMIT], signed=signed[:NAME_LIMIT])
    if means_nothing(text) or not re.match(_SIGN, text) or _BULLETED.fullmatch(text):
        return read_entries(typed, section)
    steps = list(_steps(text))
    # `+1 sword, shield` is a whole list, whose first name has a sign.
    if len(pieces) > len(steps) and _is_a_name(entries, *steps[0]):
        return read_entries(typed, section)
    for sign, words in steps:
        if _is_a_name(entries, sign, words):
            raise Refusal("list-sign-unclear", sign=sign, typed=words[:NAME_LIMIT])
        if not (named := read_entries(words, section)):
            raise Refusal("list-sign-alone")
        for entry in named:
            if section is Section.GEAR and (cash := as_money(entry)):
                entries = _paid(entries, cash, sign)
            else:
                entries = _added(entries, entry, section) if sign == "+" else _removed(entries, entry)
    if any(entry.count > COUNT_LIMIT for entry in entries):
        raise Refusal("list-count-too-high", limit=COUNT_LIMIT)
    return entries


def _signed_name(text: str) -> str:
    """Return the `+Swim` of `Ride, +Swim`. At the start of a line, a sign is only a bullet."""
    rests = (text[one.end() - 1 :] for one in _STEP.finditer(text) if one[0].startswith((",", ";")))
    return next((re.split("[,;\n]", rest)[0] for rest in rests if rest[1:2].isalpha()), "")


def _steps(text: str) -> Iterator[tuple[str, str]]:
    """Yield each sign, with the words up to the next one."""
    signs = [found for found in _STEP.finditer(text) if found["sign"]]
    for found, end in zip(signs, [*(one.start() for one in signs[1:]), len(text)], strict=True):
        yield "+" if found[0].endswith("+") else "-", text[found.end() : end]


def _is_a_name(entries: Entries, sign: str, words: str) -> bool:
    """Say whether a sign and a number may begin a name, as in `+1 sword` but not `+2 potions`."""
    if not (found := _NUMBERED.match(sign + words)):
        return False
    if any((sign + words).startswith(one.name) for one in entries if _NUMBERED.match(one.name)):
        return True
    first = read_entries(split_list(words)[0])[0]
    if sign == "-" or as_money(first) or stems(found["word"]) != (fold(found["word"]),):
        return False
    held = entry_like(entries, first.name)
    return not (held and held.count > 1)


def _held(entries: Entries, entry: Entry) -> Entry | None:
    """A line's first tag may have become part of its name: `Language (Latin)`."""
    in_full = entry.tags and entry_like(entries, f"{entry.name} ({entry.tags[0]})")
    held = in_full or entry_like(entries, entry.name)
    if held and not in_full and held.tags and entry.tags and not DAMAGE.fullmatch(entry.tags[0]):
        return held if fold(held.tags[0]) == fold(entry.tags[0]) else None
    return held


def _added(entries: Entries, entry: Entry, section: Section) -> Entries:
    """A new score or note replaces the old one. Without either, gear that is already there goes up."""
    if (held := _held(entries, entry)) is None:
        return distinct([*entries, entry])
    new = held if entry.score is None else replace(held, score=entry.score, sign=entry.sign)
    new = replace(new, tags=entry.tags) if entry.tags and "(" not in held.name else new
    if section is Section.GEAR and (new == held or entry.count > 1):
        new = replace(new, count=held.count + entry.count)
    return tuple(new if one is held else one for one in entries)


def _removed(entries: Entries, entry: Entry) -> Entries:
    held = _held(entries, entry)
    if held is None or entry.score not in (None, held.score):
        names = listed(map(show_entry, entries))
        raise Refusal("list-lacks", typed=show_entry(entry), entries=names, count=len(entries))
    if entry.count > held.count:
        raise Refusal("list-short", name=held.name, held=held.count, count=entry.count)
    counted = (replace(one, count=one.count - entry.count) if one is held else one for one in entries)
    return tuple(one for one in counted if one.count)


def _paid(entries: Entries, cash: Entry, sign: str) -> Entries:
    """Leave one line of a coin, however its lines were written."""
    coins = {
        line: one for line in entries if (one := as_money(line)) and coin_of(one.name) == coin_of(cash.name)
    }
    held = sum(one.count for one in coins.values())
    total = held + cash.count if sign == "+" else held - cash.count
    if total < 0:
        raise Refusal("list-short-of-money", name=cash.name, held=held, count=cash.count)
    purse = replace(next(iter(coins.values()), cash), count=total)
    return distinct([*(line for line in entries if line not in coins), *([purse] if total else [])])
