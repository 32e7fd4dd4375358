"""So that heavy play holds up no other table, it leaves the transaction, and what it tells is bounded.

The write stops and is rolled back, the work runs in a thread, and the write starts again. It takes the
result only if its inputs are still the same, so nothing stale is ever stored.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self, TypeAlias, TypeVar, cast

from rules.character import Character
from rules.dice.source import Band, Dice
from rules.events import Event
from rules.text import Refusal, Text, Wording, nodes

T = TypeVar("T")
Counted: TypeAlias = Callable[[Dice], Dice]
"""Returns the same dice, held to a limit that all those it is given share."""

LIGHT_WEIGHT, LIGHT_DICE = 64, 300
"""Play within both takes less time than a second transaction would."""
DICE_LIMIT = 2_500_000
"""Above the most that a scene's effects can roll. Only pools as large as a foe's stats can reach it."""
_CHARACTERS_A_PART = 40


class Room(NamedTuple):
    """How many parts of wordings a post may hold. Each is read back and reworded on the event loop."""

    lines: int
    working: int


POST_ROOM, REPORT_ROOM, BATCH_ROOM = Room(2_000, 2_000), Room(5_000, 12_000), Room(5_000, 25_000)
"""A post shows its working in the channel, and a report keeps it behind a button."""


@dataclass(eq=False)
class SlowWork(Exception):
    """Raised by a write that needs a result."""

    work: Callable[[], Any]
    inputs: object
    """All that the result depends on."""
    result: Any = None

    def run(self) -> Self:
        """Work out the result."""
        self.result = self.work()
        return self.with_traceback(None)


def weight(cast: Iterable[Character], targets: int = 0) -> int:
    """Count the things that play must go through."""
    return targets + sum(1 + len(character.effects) for character in cast)


def play(work: Callable[[Counted], T], inputs: object, done: SlowWork | None, *, light: bool) -> T:
    """Do light work at once. Step out of the transaction for any other, or once it rolls many dice."""
    if light and done is None:
        with suppress(_RanOut):
            return work(_Meter(LIGHT_DICE).counted)

    def slowly() -> T:
        try:
            return work(_Meter(DICE_LIMIT).counted)
        except _RanOut:
            raise Refusal("too-many-dice-at-once", limit=DICE_LIMIT) from None

    if done is None or done.inputs != inputs:
        raise SlowWork(slowly, inputs)
    return cast(T, done.result)


class _RanOut(Exception):
    pass


@dataclass(slots=True)
class _Meter:
    left: int

    def counted(self, dice: Dice) -> Dice:
        return _CountedDice(dice, self)


@dataclass(frozen=True, slots=True)
class _CountedDice:
    dice: Dice
    meter: _Meter

    def roll(self, labels: Sequence[str], sides: int, band: Band | None = None) -> tuple[int, ...]:
        self.meter.left -= len(labels)
        if self.meter.left < 0:
            raise _RanOut
        return self.dice.roll(labels, sides, band)


def abridged(events: Sequence[Event], room: Room) -> list[Event]:
    """Leave out what does not fit in a post, and say so. The last line stays, as it may end the fight.

    Each audience has room of its own, so that nobody can tell how much was kept from them.
    """
    audiences: dict[tuple[str, ...] | None, list[int]] = {}
    for rank, event in enumerate(events):
        audiences.setdefault(event.privy, []).append(rank)
    kept: dict[int, Event] = {}
    notices = []
    for privy, ranks in audiences.items():
        told = {*_fitting(ranks, lambda rank: [events[rank].outcome], room.lines), ranks[-1]}
        worked = set(_fitting(ranks, lambda rank: events[rank].details, room.working))
        for rank in told:
            event = events[rank] if rank in worked else replace(events[rank], details=())
            if event.outcome != "" or event.details:
                kept[rank] = event
        if len(worked) < len(ranks):
            notices.append(Event("", (Text("working-abridged"),), privy))
        if cut := sum(events[rank].outcome != "" for rank in ranks if rank not in told):
            notices.append(Event(Text("lines-abridged", count=cut), (), privy))
    return [*(kept[rank] for rank in sorted(kept)), *notices]


def _fitting(ranks: Sequence[int], wordings: Callable[[int], Iterable[Wording]], room: int) -> Sequence[int]:
    for count, rank in enumerate(ranks):
        parts = (part for wording in wordings(rank) for part in nodes(wording))
        room -= sum(1 + (len(part) // _CHARACTERS_A_PART if isinstance(part, str) else 0) for part in parts)
        if room < 0:
            return ranks[:count]
    return ranks
