"""Who strikes first: rolled once a fight, and kept in tracks."""

from collections import defaultdict
from collections.abc import Iterator

from rules.character import Character
from rules.stage import Stage
from rules.state import State
from rules.systems.loup_ardent import tracks
from rules.systems.loup_ardent.stats import CHANCE, COURAGE, RAPIDITE, score
from rules.systems.loup_ardent.working import roll_line
from rules.systems.shared import alive
from rules.text import Text, Wording, listed

_ROLL_LIMIT = 12
"""Those still tied after this many rolls keep their order of arrival."""


def turn_order(state: State) -> list[str]:
    """Return the cast in order. No two act together."""
    groups = state.ranked(lambda c: (c.track(tracks.INITIATIVE), -c.track(tracks.TIE_RANK)))
    return [one for equals in groups for one in equals]


def fighters(state: State) -> list[Character]:
    """Return those who live and have not left the fight, in order of arrival."""
    return [c for c in state.cast.values() if alive(c) and not state.has_left(c.id)]


def roll_order(stage: Stage) -> None:
    """Roll for the fighters who have no place yet."""
    named = stage.state.named_first
    waiting = [c for c in fighters(stage.state) if not c.track(tracks.INITIATIVE) and c.id not in named]
    # The hidden roll apart: a tie with one would have a player roll again against nobody.
    for hidden in (False, True):
        if batch := [character for character in waiting if character.hidden == hidden]:
            lines: list[Wording] = []
            for character, total in _rank(stage, batch, lines):
                _place(stage, character.id, total)
            _announce(stage, lines, hidden)


def _rank(
    stage: Stage, rivals: list[Character], lines: list[Wording], attempt: int = 1
) -> Iterator[tuple[Character, int]]:
    """Yield each rival with their total, the first to act first. Ties roll again among themselves."""
    by_total: dict[int, list[Character]] = defaultdict(list)
    for rival in rivals:
        total, line = _roll(stage, rival, attempt)
        by_total[total].append(rival)
        lines.append(line)
    for total, tied in sorted(by_total.items(), reverse=True):
        if len(tied) > 1 and attempt < _ROLL_LIMIT:
            tied = [rival for rival, _ in _rank(stage, tied, lines, attempt + 1)]
        yield from ((rival, total) for rival in tied)


def _roll(stage: Stage, character: Character, attempt: int) -> tuple[int, Wording]:
    roll = stage.roll(character.id, "order", 2, 6)
    bonus = sum(score(character, stat) for stat in (RAPIDITE, COURAGE, CHANCE))
    working = Text("loup-ardent-order-working", roll=roll.text, bonus=bonus, total=roll.total + bonus)
    what = Text("loup-ardent-order-roll" if attempt == 1 else "loup-ardent-order-tie")
    return roll.total + bonus, roll_line(character, what, roll, working)


def _place(stage: Stage, character: str, total: int) -> None:
    """Put a character after those already placed with the same total."""
    equals = (c.track(tracks.TIE_RANK) for c in stage.cast.values() if c.track(tracks.INITIATIVE) == total)
    stage.mark(character, {tracks.INITIATIVE: total, tracks.TIE_RANK: max(equals, default=-1) + 1})


def _announce(stage: Stage, lines: list[Wording], with_hidden: bool) -> None:
    shown = {c.id for c in fighters(stage.state) if with_hidden or not c.hidden}
    order = listed(stage[one].who for one in turn_order(stage.state) if one in shown)
    # With no outcome it is only in the working: the report's own lines come in that order.
    stage.tell("", Text("loup-ardent-order", order=order), *lines)
