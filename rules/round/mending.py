"""Playing a round again under what has happened since.

A character ends as the new result leaves it, plus whatever differs between the old result and today.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from rules.character import Character, Counter, Effect
from rules.common.counters import counter_named, with_purses
from rules.language.names import by_key, merged
from rules.lasting import EFFECT_LIMIT
from rules.sheet import Entry, Section, Sheet
from rules.text import Refusal
from rules.typed.entries import COUNT_LIMIT
from rules.typed.lists import ENTRY_LIMIT


@dataclass(frozen=True, slots=True)
class Course:
    """A character before a round, after it, and today."""

    before: Character
    after: Character
    now: Character
    handed: Collection[str] = ()
    """The keys of the gear that has changed hands since."""

    @property
    def opening(self) -> Character:
        """The character to play the round with again. A fix to its sheet counts, but no gift or new order."""
        then, sheet = self.before.sheet, self.now.sheet.rewound(self.before.sheet, self.after.sheet)
        for item in _gear(then, sheet):
            if item.key in self.handed:
                sheet = _holding(sheet, item, then.held(item))
        if any(sheet.held(item) and not self.now.sheet.held(item) for item in then.gear):
            # What is put back takes its old rank, since an action that names no item uses the first.
            ranks = {item.key: rank for rank, item in enumerate(then.gear)}
            sheet = replace(sheet, gear=tuple(sorted(sheet.gear, key=lambda e: ranks.get(e.key, len(ranks)))))
        return replace(self.now, sheet=sheet, orders=self.before.orders).with_play(self.before.play)

    def ending(self, mended: Character) -> Character:
        """Return today's character, had the round left it as `mended`. Refuse if that cannot add up."""
        after, now = self.after, self.now
        play = replace(
            mended.play,
            position=mended.position if now.position == after.position else now.position,
            hidden=mended.hidden and (now.hidden or not after.hidden),
            effects=self._effects(mended),
            counters=tuple(self._counters(mended)),
        )
        return replace(now, sheet=self._sheet(mended)).with_play(play)

    def losses(self, moved: Collection[str]) -> list[Entry]:
        """Return what its counters have lost since the round, and its gear among the keys that `moved`."""
        after, now = with_purses(self.after), with_purses(self.now)
        lost = [(e.name, e.count - now.sheet.held(e)) for e in after.sheet.gear if e.key in moved]
        lost += [(one.name, one.value - _value(now, one)) for one in after.counters]
        return [Entry(name, count=count) for name, count in lost if count > 0]

    def gains(self) -> set[str]:
        """Return the keys of the gear that it has more of than the round left it."""
        return {item.key for item in self.now.sheet.gear if item.count > self.after.sheet.held(item)}

    def _sheet(self, mended: Character) -> Sheet:
        before, after, now, opening = (one.sheet for one in (self.before, self.after, self.now, self.opening))
        sheet = mended.sheet
        for item in _gear(now, sheet, before, after):
            was_gained, is_gained = (
                after.held(item) - before.held(item),
                sheet.held(item) - opening.held(item),
            )
            count = now.held(item) - was_gained + is_gained
            if count < 0:
                raise Refusal("mend-spent", name=self.now.who, item=item.name)
            if count > max(COUNT_LIMIT, now.held(item)):
                raise Refusal("mend-full", name=self.now.who)
            sheet = _holding(sheet, item, count)
        if len(sheet.gear) > max(ENTRY_LIMIT, len(now.gear)):
            raise Refusal("mend-full", name=self.now.who)
        return sheet

    def _counters(self, mended: Character) -> Iterator[Counter]:
        for counter in merged(mended.counters, self.after.counters, self.now.counters):
            if counter in self.now.counters and (
                shift := _value(mended, counter) - _value(self.after, counter)
            ):
                counter = replace(counter, value=counter.value + shift)
            if counter.value < 0:
                raise Refusal("mend-spent", name=self.now.who, item=counter.name)
            yield counter

    def _effects(self, mended: Character) -> tuple[Effect, ...]:
        left, borne = by_key(self.after.effects), by_key(mended.effects)
        # An effect that is undone does not come back for having grown older.
        now = by_key(self.now.effects).items()
        kept = [one for key, one in now if key in borne or not (key in left and _has_aged(left[key], one))]
        effects = merged(mended.effects, self.after.effects, kept)
        if len(effects) > EFFECT_LIMIT:
            raise Refusal("mend-full", name=self.now.who)
        return effects


def _has_aged(old: Effect, new: Effect) -> bool:
    def nature(effect: Effect) -> tuple[object, ...]:
        return effect.modifier, effect.on, effect.each_round, effect.stuns, effect.hidden

    clocks = (old.rounds, new.rounds), (old.minutes, new.minutes)
    return nature(old) == nature(new) and all(
        was == now or 0 < (now or 0) < (was or 0) for was, now in clocks
    )


def _value(character: Character, counter: Counter) -> int:
    theirs = counter_named(character, counter.name)
    return theirs.value if theirs else 0


def _gear(*sheets: Sheet) -> list[Entry]:
    """Return each item that some sheets have, as the first of them writes it."""
    found: dict[str, Entry] = {}
    for item in (item for sheet in sheets for item in sheet.gear):
        found.setdefault(item.key, item)
    return list(found.values())


def _holding(sheet: Sheet, item: Entry, count: int) -> Sheet:
    more = count - sheet.held(item)
    return sheet.gaining(Section.GEAR, item, more) if more else sheet
