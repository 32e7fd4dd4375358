"""Tests against a difficulty, and the actions that are built on one."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from rules.action import Action
from rules.character import Character, On
from rules.language.names import Option, fold
from rules.sheet import Entry, Stat
from rules.stage import WAIVED, Merit, Stage
from rules.state import Declaration, Slot, State
from rules.systems.forum.stats import potentials
from rules.systems.forum.throws import SIDES, Throw, prepare
from rules.text import Refusal, Text, Veiled, Wording
from rules.typed.lists import read_number

SUCCESS = Text("forum-success")
FAILURE = Text("forum-failure")
MODERATE = 12

_THRESHOLDS = {"easy": 10, "moderate": MODERATE, "hard": 16, "exceptional": 18}
_SPELLINGS = {
    "easy": ("facile",),
    "moderate": ("moderee", "modere", "moyenne", "medium"),
    "hard": ("difficile", "difficult"),
    "exceptional": ("exceptionnelle", "exceptionnel"),
}
DIFFICULTIES = tuple(
    Option(key, Text(f"forum-difficulty-{key}"), _SPELLINGS[key], threshold)
    for key, threshold in _THRESHOLDS.items()
)


@dataclass(frozen=True, slots=True)
class Trial:
    """A throw, the number it must reach, and whether it has to be made at all."""

    actor: Character
    throw: Throw
    threshold: int
    threatened: bool
    waived: bool

    @property
    def exemption(self) -> Text | None:
        """Why there is no roll, if there is none."""
        if self.waived:
            return Text("forum-waived")
        return Text("forum-unthreatened") if self.throw.skill and not self.threatened else None

    @property
    def formula(self) -> Wording:
        """The test, as its author reads it."""
        return self.exemption or Text("forum-against", roll=self.throw.formula(), threshold=self.threshold)

    def attempt(self, stage: Stage, purpose: str) -> tuple[bool, Wording]:
        """Make the test. Return whether it succeeds, and the line of arithmetic."""
        who = self.actor.who
        if self.exemption and (self.waived or not stage.opposed):
            stage.merit = WAIVED
            stage.settle(SUCCESS)
            return True, Text("forum-detail", actor=who, working=self.exemption)
        needed = self.threshold - self.throw.bonus
        roll = stage.roll(who.id, purpose, self.throw.dice, SIDES, lambda total: total >= needed)
        stage.merit = Merit(roll.total >= needed, margin=roll.total - needed)
        stage.settle(SUCCESS if roll.total >= needed else FAILURE)
        working = self.throw.working(roll)
        full = working if stage.opposed else Text("forum-against", roll=working, threshold=self.threshold)
        return roll.total >= needed, Text(
            "forum-detail", actor=who, working=Veiled((who.id,), full, roll.text)
        )


def set_trial(
    state: State,
    declaration: Declaration,
    skill: Entry | None,
    usual: Stat,
    threshold: int = MODERATE,
    on: On = On.CHECKS,
) -> Trial:
    """Build a declaration's test. A fight is a threat, and so is a difficulty that someone named."""
    return Trial(
        state.cast[declaration.actor],
        prepare(state, declaration, skill, usual, on),
        read_difficulty(declaration.difficulty) if declaration.difficulty else threshold,
        threatened=state.fight is not None or bool(declaration.difficulty),
        waived=declaration.waived,
    )


def read_difficulty(typed: str) -> int:
    """Read a difficulty's name, or any number."""
    for option in DIFFICULTIES:
        if fold(typed) in (option.key, *option.aliases):
            return _THRESHOLDS[option.key]
    if not any(character.isdigit() for character in typed):
        raise Refusal("forum-difficulty-unknown", typed=typed[:60])
    return read_number(typed, Text("forum-rule-difficulty"), low=1)


class Tested(Action):
    """An action that stands or falls on one test."""

    free_text: tuple[Slot, ...] = (Slot.DIFFICULTY,)

    @abstractmethod
    def trial(self, state: State, declaration: Declaration) -> Trial:
        """Return the test, or refuse the declaration."""

    def means(self, state: State, actor: Character) -> Sequence[Option]:
        """Return what can go in `using`."""
        return ()

    def options(self, state: State, actor: Character, slot: Slot) -> Sequence[Option]:
        if slot is Slot.USING:
            return self.means(state, actor)
        return {Slot.STAT: potentials(state.house), Slot.DIFFICULTY: DIFFICULTIES}.get(slot, ())

    def check(self, state: State, declaration: Declaration) -> None:
        self.trial(state, declaration)

    def formula(self, state: State, declaration: Declaration) -> Wording:
        return self.trial(state, declaration).formula
