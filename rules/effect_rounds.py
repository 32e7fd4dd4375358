"""What effects do to gauges: for one round, or for all those that some story time holds."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from rules.character import Change, Character, Effect, Gauge
from rules.events import Event
from rules.stage import Stage
from rules.system import System
from rules.text import Text, Veiled, Wording, for_owner, listed, public_side

ROLLED_ROUNDS = 10
"""Later rounds go on at the pace of these: an hour holds 600."""

_SAID_EACH_ROUND = ("event-effect-acts", "event-unseen")


def play(system: System, stage: Stage, character: str, rounds: Mapping[Effect, int]) -> None:
    """Let each of a character's effects act for so many rounds, and tell each in one line."""
    first = len(stage.events)
    changes = [(effect, effect.each_round) for effect in rounds if effect.each_round]
    steps: dict[Effect, list[int]] = {}
    for number in range(min(max(rounds.values(), default=0), ROLLED_ROUNDS)):
        for effect, change in changes:
            if number < rounds[effect] and (gauge := _movable(system, stage, character, change)):
                steps.setdefault(effect, []).append(_roll(system, stage, character, effect, change, gauge))
    paces = {effect: Fraction(sum(rolled), len(rolled)) for effect, rolled in steps.items()}
    for start, end in pairwise(sorted({ROLLED_ROUNDS, *(n for n in rounds.values() if n > ROLLED_ROUNDS)})):
        _go_on(
            system, stage, character, {e: pace for e, pace in paces.items() if rounds[e] >= end}, end - start
        )
    stage.events[first:] = _once_each(stage.events[first:])


def tell_unseen(system: System, stage: Stage, before: Character) -> None:
    """Tell what a secret cause did to a character, if players can see any difference."""
    was, now = (system.condition(one, stage.house) for one in (before, stage[before.id]))
    if public_side(was) != public_side(now) if before.npc else was != now:
        stage.tell(Text("event-unseen", target=before.who, state=now))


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


def _roll(system: System, stage: Stage, character: str, effect: Effect, change: Change, gauge: Gauge) -> int:
    """Act for one round, and return by how much."""
    with discreetly(stage, effect):
        # Hidden effects count their dice apart, or they would shift the labels of the open ones.
        amount = stage.roll_amount(character, "hidden-effect" if effect.hidden else "effect", change.amount)
    step = max(0, amount.total) * (-1 if change.lowers else 1)
    _move(system, stage, character, effect, gauge, step, replace(change, amount=amount.working).signed)
    return step


def _go_on(
    system: System, stage: Stage, character: str, paces: Mapping[Effect, Fraction], rounds: int
) -> None:
    """Act for many rounds at once. A poison and a cure on one gauge offset each other."""
    by_gauge: dict[str, dict[Effect, Fraction]] = {}
    for effect, pace in paces.items():
        if effect.each_round:
            by_gauge.setdefault(effect.each_round.gauge, {})[effect] = pace
    for rivals in by_gauge.values():
        step = round(rounds * sum(rivals.values()))
        winner = max(rivals, key=lambda effect: rivals[effect] * step)
        if step and winner.each_round and (gauge := _movable(system, stage, character, winner.each_round)):
            _move(system, stage, character, winner, gauge, step, Text("effect-goes-on", count=rounds))


def _move(
    system: System, stage: Stage, character: str, effect: Effect, gauge: Gauge, step: int, amount: Wording
) -> None:
    before, first = stage[character], len(stage.events)
    with discreetly(stage, effect):
        value = min(max(gauge.value + step, gauge.low), gauge.high)
        system.adjust(stage, character, gauge.key, value)
        values = Text("effect-values", **_levels(gauge, value))
        working = Text(
            "effect-working",
            track=gauge.label,
            amount=amount,
            values=for_owner(character, values) if gauge.private else Veiled((character,), values),
        )
        state = system.condition(stage[character], stage.house)
        stage.tell(Text("event-effect-acts", target=before.who, effect=effect.name, state=state), working)
        # The cause is read before whatever the system told of its consequences.
        stage.events.insert(first, stage.events.pop())
    if effect.hidden:
        tell_unseen(system, stage, before)


def _levels(gauge: Gauge, after: int) -> dict[str, Wording]:
    named = {gauge.low + rank: level.label for rank, level in enumerate(gauge.levels)}
    return {"before": named.get(gauge.value, gauge.value), "after": named.get(after, after)}


def _once_each(events: Sequence[Event]) -> list[Event]:
    """Fold the lines that come back each round into their last, with the working of them all on one line."""
    folded: dict[object, Event] = {}
    for rank, event in enumerate(events):
        key: object = rank
        if isinstance(line := event.outcome, Text) and line.key in _SAID_EACH_ROUND:
            key = line.key, line.args.get("effect"), event.privy
        earlier = folded.pop(key, event)
        workings = listed((*earlier.details, *event.details), " · ")
        folded[key] = event if earlier is event or not workings else replace(event, details=(workings,))
    return list(folded.values())
