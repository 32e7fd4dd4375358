"""What a character keeps count of, and handing over gear or part of a counter."""

import re
from dataclasses import dataclass, replace

from rules.character import Character, Counter
from rules.language.catalog import Catalog
from rules.language.names import NAME_LIMIT, Option, clean_name, fold, one_line, pick
from rules.sheet import Entry, Section
from rules.text import Refusal, Text
from rules.typed.lists import COUNT_LIMIT, ENTRY_LIMIT, read_number

COUNTER_LIMIT = 20
"""On one character."""
VALUE_LIMIT = 999_999_999

_NUMBER = r"\d{1,3}(?: \d{3}){1,2}|\d{1,9}"
_VALUE = re.compile(rf"([+\-−–]?) ?({_NUMBER})(?: ?/ ?({_NUMBER}))?")


@dataclass(frozen=True, slots=True)
class Gift:
    """Both characters once something has changed hands, and what it was."""

    giver: Character
    receiver: Character
    name: str
    count: int


def counter_named(character: Character, name: str) -> Counter | None:
    """Return a character's counter of that name, whatever its case and accents."""
    return next((counter for counter in character.counters if fold(counter.name) == fold(name)), None)


def counter_text(counter: Counter) -> Text:
    """Put a counter into words: `Gold 30`, `Arrows 3/10`."""
    if counter.maximum is None:
        return Text("counter-value", name=counter.name, value=counter.value)
    return Text("counter-of", name=counter.name, value=counter.value, maximum=counter.maximum)


def set_counter(character: Character, name: str, typed: str) -> Character:
    """Apply `30`, `+5`, `-3` or `3/10` to a counter, made if need be. What would not fit is refused whole."""
    found = _VALUE.fullmatch(one_line(typed[:100]))
    if not found or (found[1] and found[3]):
        raise Refusal("counter-invalid", typed=typed[:NAME_LIMIT])
    sign, number = found[1], int(found[2].replace(" ", ""))
    known = counter_named(character, name)
    if known is None and sign not in ("", "+"):
        raise Refusal("counter-unknown", target=character.who, name=name[:NAME_LIMIT])
    counter = known or Counter(clean_name(name))
    if sign:
        return _add(character, counter, number if sign == "+" else -number)
    maximum = int(found[3].replace(" ", "")) if found[3] else counter.maximum
    return _keep(character, Counter(counter.name, number, maximum))


def only_spends(before: Character, after: Character) -> bool:
    """Say whether a change does nothing but lower counters, which is all that a player may do."""
    return len(before.counters) == len(after.counters) and all(
        (new.name, new.maximum) == (old.name, old.maximum) and new.value <= old.value
        for old, new in zip(before.counters, after.counters, strict=True)
    )


def remove_counter(character: Character, name: str) -> Character:
    """Take a counter off a character."""
    gone = counter_named(character, name)
    if gone is None:
        raise Refusal("counter-unknown", target=character.who, name=name[:NAME_LIMIT])
    return replace(character, counters=tuple(c for c in character.counters if c is not gone))


def belongings(character: Character) -> list[Option]:
    """Return what a character could hand over: their gear, then their counters."""
    held = [(entry.name, entry.count) for entry in character.sheet.gear]
    held += [(counter.name, counter.value) for counter in character.counters]
    return [Option(fold(name), name, note=count) for name, count in held]


def has_room(character: Character, item: Entry, count: int) -> bool:
    """Say whether a sheet can hold so many more of a piece of gear."""
    held = character.sheet.entry(Section.GEAR, item.name)
    return held.count + count <= COUNT_LIMIT if held else len(character.sheet.gear) < ENTRY_LIMIT


def hand_over(giver: Character, receiver: Character, what: str, count: int, catalog: Catalog) -> Gift:
    """Move some gear, or part of a counter, from one character to another: all of it, or nothing."""
    if giver.id == receiver.id:
        raise Refusal("give-self", actor=giver.who)
    read_number(str(count), Text("what-give-count"), 1, VALUE_LIMIT)
    key = pick(what, belongings(giver), catalog, Text("what-to-give")).key
    entry, counter = giver.sheet.entry(Section.GEAR, key), counter_named(giver, key)
    if entry and counter:
        raise Refusal("give-unclear", actor=giver.who, name=entry.name)
    if entry:
        return _hand_gear(giver, receiver, entry, count)
    [counter] = (counter for counter in giver.counters if fold(counter.name) == key)
    theirs = counter_named(receiver, counter.name) or Counter(counter.name)
    return Gift(_add(giver, counter, -count), _add(receiver, theirs, count), counter.name, count)


def _hand_gear(giver: Character, receiver: Character, entry: Entry, count: int) -> Gift:
    if count > entry.count:
        raise Refusal("give-short", actor=giver.who, name=entry.name, held=entry.count, count=count)
    theirs = receiver.sheet.entry(Section.GEAR, entry.name)
    if theirs and (theirs.score, theirs.tags) != (entry.score, entry.tags):
        raise Refusal("give-differs", target=receiver.who, name=theirs.name)
    if not has_room(receiver, entry, count):
        raise Refusal("give-bag-full", target=receiver.who)
    return Gift(giver.gaining(entry, -count), receiver.gaining(entry, count), entry.name, count)


def _add(character: Character, counter: Counter, change: int) -> Character:
    if counter.value + change < 0:
        raise Refusal(
            "counter-short", target=character.who, name=counter.name, value=counter.value, count=-change
        )
    return _keep(character, replace(counter, value=counter.value + change))


def _keep(character: Character, new: Counter) -> Character:
    most = VALUE_LIMIT if new.maximum is None else new.maximum
    if new.value > most:
        raise Refusal("counter-over", target=character.who, name=new.name, value=new.value, maximum=most)
    by_name = {fold(counter.name): counter for counter in (*character.counters, new)}
    if len(by_name) > max(COUNTER_LIMIT, len(character.counters)):
        raise Refusal("counter-limit", target=character.who, limit=COUNTER_LIMIT)
    return replace(character, counters=tuple(by_name.values()))
