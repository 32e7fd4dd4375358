"""What effects do to gauges: for one round, or for all those that some story time holds."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise
from math import ceil

from rules.character import Change, Character, Effect, Gauge
from rules.events import Role, Told
from rules.stage import Stage
from rules.system import System
from rules.text import Text, Veiled, Wording, for_owner, public_side

ROLLED_ROUNDS = 10
"""Later rounds go on at the pace of these: an hour holds 600."""


@dataclass(slots=True)
class _Tally:
    """What one effect has done so far."""

    start: int
    """Where it found its gauge."""
    end: int
    """Where it last left it."""
    total: int = 0
    rounds: int = 0
    alone: bool = True
    """Nothing else has moved the gauge in between."""

    def add(self, amount: int, rounds: int) -> None:
        self.total += amount
        self.rounds += rounds


def play(system: System, stage: Stage, character: str, rounds: Mapping[Effect, int]) -> None:
    """Let each of a character's effects act for so many rounds, and tell each in one line."""
    first = len(stage.events)
    changes = [(effect, effect.each_round) for effect in rounds if effect.each_round]
    tallies: dict[Effect, _Tally] = {}
    for number in range(min(max(rounds.values(), default=0), ROLLED_ROUNDS)):
        for effect, change in changes:
            if number < rounds[effect] and (gauge := _movable(system, stage, character, change)):
                step, working = _roll(stage, character, effect, change)
                tally = tallies.setdefault(effect, _Tally(gauge.value, gauge.value))
                tally.add(step, 1)
                _move(system, stage, character, effect, gauge, step, tally, working)
    paces = {effect: Fraction(tally.total, tally.rounds) for effect, tally in tallies.items()}
    for start, end in pairwise(sorted({ROLLED_ROUNDS, *(n for n in rounds.values() if n > ROLLED_ROUNDS)})):
        going = {effect: pace for effect, pace in paces.items() if rounds[effect] >= end}
        _go_on(system, stage, character, going, end - start, tallies)
    stage.events[first:] = _once_each(stage.events[first:])


def tell_unseen(system: System, stage: Stage, before: Character) -> None:
    """Tell what a secret cause did to a character, if players can see any difference."""
    was, now = (system.condition(one, stage.house) for one in (before, stage[before.id]))
    if public_side(was) != public_side(now) if before.npc else was != now:
        stage.tell(Text("event-unseen", target=before.who, state=now), role=Role.EFFECT_ACTS)


def discreetly(stage: Stage, effect: Effect) -> AbstractContextManager[None]:
    """Keep to the narrators what is told of an effect, if it is hidden."""
    return stage.secretly() if effect.hidden else nullcontext()


def _movable(system: System, stage: Stage, character: str, change: Change) -> Gauge | None:
    """Return the gauge that a change acts on, unless there is nothing to tell of it."""
    bearer = stage[character]
    gauge = next((g for g in system.gauges(bearer, stage.house) if g.key == change.gauge), None)
    if gauge is None or not system.alive(bearer):
        return None
    # To say nothing of a private gauge would tell the table that it is full, or empty.
    return gauge if gauge.private or gauge.value != (gauge.low if change.lowers else gauge.high) else None


def _roll(stage: Stage, character: str, effect: Effect, change: Change) -> tuple[int, str]:
    """Return one round's step, and its working."""
    with discreetly(stage, effect):
        # Hidden effects count their dice apart, or they would shift the labels of the open ones.
        amount = stage.roll_amount(character, "hidden-effect" if effect.hidden else "effect", change.amount)
    return max(0, amount.total) * (-1 if change.lowers else 1), replace(change, amount=amount.working).signed


def _go_on(
    system: System,
    stage: Stage,
    character: str,
    paces: Mapping[Effect, Fraction],
    rounds: int,
    tallies: Mapping[Effect, _Tally],
) -> None:
    """Act for many rounds at once. A poison and a cure on one gauge offset each other."""
    by_gauge: dict[str, dict[Effect, Fraction]] = {}
    for effect, pace in paces.items():
        if effect.each_round:
            by_gauge.setdefault(effect.each_round.gauge, {})[effect] = pace
    for rivals in by_gauge.values():
        net = sum(rivals.values())
        *others, winner = sorted(rivals, key=lambda effect: rivals[effect] * net)
        if winner.each_round and (gauge := _movable(system, stage, character, winner.each_round)):
            room = (gauge.high if net > 0 else gauge.low) - gauge.value
            played = min(rounds, ceil(room / net)) if net and not gauge.private else rounds
            for effect, step in (*((other, 0) for other in others), (winner, round(played * net))):
                tallies[effect].add(round(played * rivals[effect]), played)
                _move(system, stage, character, effect, gauge, step, tallies[effect])


def _move(
    system: System,
    stage: Stage,
    character: str,
    effect: Effect,
    gauge: Gauge,
    step: int,
    tally: _Tally,
    rolled: str = "",
) -> None:
    """Move a gauge, and tell all that the effect has done so far."""
    before, first = stage[character], len(stage.events)
    tally.alone &= tally.end == gauge.value
    tally.end = min(max(gauge.value + step, gauge.low), gauge.high)
    with discreetly(stage, effect):
        system.adjust(stage, character, gauge.key, tally.end)
        if len(stage.events) > first and not system.alive(stage[character]):
            # The system tells of the death next, which this line must not forestall.
            line = Text("event-effect-fells", target=before.who, effect=effect.name)
        else:
            state = system.condition(stage[character], stage.house)
            line = Text("event-effect-acts", target=before.who, effect=effect.name, state=state)
        stage.tell(line, _working(character, gauge, tally, rolled), role=Role.EFFECT_ACTS, effect=effect)
    if effect.hidden:
        tell_unseen(system, stage, before)


def _working(character: str, gauge: Gauge, tally: _Tally, rolled: str) -> Text:
    total = Text("effect-total", amount=f"{tally.total:+}".replace("-", "−"), count=tally.rounds)
    named = {gauge.low + rank: level.label for rank, level in enumerate(gauge.levels)}
    span = Text(
        "effect-values", before=named.get(tally.start, tally.start), after=named.get(tally.end, tally.end)
    )
    values = for_owner(character, span) if gauge.private else Veiled((character,), span)
    amount: Wording = total if tally.rounds > 1 else rolled
    return Text("effect-working", track=gauge.label, amount=amount, values=values if tally.alone else "")


def _once_each(events: Sequence[Told]) -> list[Told]:
    """Keep the last of each line that comes back each round, and put these before their consequences."""
    causes: dict[object, Told] = {}
    for event in events:
        if event.role is Role.EFFECT_ACTS:
            causes.pop((event.effect, event.privy), None)
            causes[event.effect, event.privy] = event
    return [*causes.values(), *(event for event in events if event.role is not Role.EFFECT_ACTS)]
