"""Pools as people read them, and what a night gives back."""

from contextlib import nullcontext

from rules.character import Gauge
from rules.stage import Stage
from rules.systems.custom.names import Formula, Kind
from rules.systems.custom.rulebook import Rulebook
from rules.systems.custom.scores import Scores, change_pool, on_stage
from rules.text import Text, Veiled, Wording, listed
from rules.typed.duration import DAY

_NIGHTS_ROLLED = 7
"""A longer rest goes on at the pace of these."""


def gauges(scores: Scores) -> list[Gauge]:
    """Return each pool. The board shows only those that can put a character down."""
    return [
        Gauge(
            key,
            pool.name,
            value=scores.get(Kind.POOL, key),
            high=scores.get(Kind.MAX, key),
            private=not pool.rule.down,
        )
        for key, pool in scores.book.pools.items()
    ]


def condition(scores: Scores) -> Wording:
    """Show the pools that can put a character down. Any other could give a secret action's cost away."""
    vital = [gauge for gauge in gauges(scores) if not gauge.private]
    if not vital:
        return Text("custom-state-ready")
    figures = [Text("custom-pool", pool=gauge.label, value=gauge.value, most=gauge.high) for gauge in vital]
    if scores.is_down():
        down = Text("custom-state-down")
        return Veiled((scores.character.id,), listed([down, *figures]), down)
    if all(gauge.value == gauge.high for gauge in vital):
        look = "unhurt"
    else:
        look = "badly-hurt" if any(2 * gauge.value <= gauge.high for gauge in vital) else "hurt"
    return Veiled((scores.character.id,), listed(figures), Text(f"custom-state-{look}"))


def rest(book: Rulebook, stage: Stage, character: str, minutes: int, night: bool) -> None:
    """Give back what the nights do. The table is told only of the pools that the board shows."""
    nights, before = max(int(night), minutes // DAY), condition(on_stage(book, stage, character))
    lines: list[Wording] = []
    for key, (name, rule) in book.pools.items() if nights else ():
        scores = on_stage(book, stage, character)
        gain = lost = scores.get(Kind.MAX, key) - scores.get(Kind.POOL, key)
        if not (lost and rule.night):
            continue
        if isinstance(rule.night, Formula):
            with nullcontext() if rule.down else stage.secretly(character):
                gain, sums = _roll_nights(stage, scores, rule.night, nights, lost)
            if rule.down:
                lines.append(Text("custom-gains", whom=scores.character.who, pool=name, sum=sums))
        change_pool(book, stage, character, key, gain)
    if (after := condition(on_stage(book, stage, character))) != before:
        told = (Veiled((character,), line) for line in lines)
        stage.tell(Text("custom-recovers", actor=stage[character].who, state=after), *told)


def _roll_nights(
    stage: Stage, scores: Scores, formula: Formula, nights: int, lost: int
) -> tuple[int, Wording]:
    gain, sums = 0, list[Wording]()
    while len(sums) < min(nights, _NIGHTS_ROLLED) and gain < lost:
        rolled, working = scores.roll(stage, "night", formula)
        gain += max(0, rolled)
        sums.append(working)
    return gain * nights // len(sums), listed([*sums, "…" if gain < lost and nights > len(sums) else ""])
