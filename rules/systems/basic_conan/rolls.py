"""The game's rolls: the d100 test, and the dice of damage or healing."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from itertools import groupby
from typing import Self

from rules.character import Character, On
from rules.dice.amount import roll_amount
from rules.effects import Modifiers, modifiers, unseen
from rules.house import House
from rules.language.names import Option
from rules.stage import WAIVED, Merit, Roll, Stage
from rules.state import Declaration
from rules.systems.basic_conan.experience import note_success
from rules.systems.basic_conan.gear import worn_armour
from rules.systems.basic_conan.skills import Skill
from rules.systems.basic_conan.stats import halve
from rules.systems.basic_conan.vocabulary import say
from rules.text import Text, Veiled, Who, Wording, listed

EASY = "easy"
NORMAL = "normal"
DIFFICULT = "difficult"
DIFFICULTIES = (
    Option(EASY, say("easy"), note=say("easy.about")),
    Option(NORMAL, say("normal")),
    Option(DIFFICULT, say("difficult"), ("hard",), say("difficult.about")),
)

_ALWAYS_FAILS = 96
_FUMBLES = ((10, 96), (30, 97), (50, 98), (70, 99))


class Grade(StrEnum):
    """How a test went."""

    CRITICAL = "critical"
    SUCCESS = "success"
    FAILURE = "failure"
    FUMBLE = "fumble"

    @property
    def passed(self) -> bool:
        """Whether the test succeeded."""
        return self in (Grade.CRITICAL, Grade.SUCCESS)

    @property
    def label(self) -> Text:
        """The grade's name."""
        return say(f"grade-{self}")


def grade(face: int, score: int) -> Grade:
    """Read a d100 against a score."""
    if face <= score and face < _ALWAYS_FAILS:
        return Grade.CRITICAL if face <= max(1, score // 5) else Grade.SUCCESS
    fumble = next((start for limit, start in _FUMBLES if score <= limit), 100)
    return Grade.FUMBLE if face >= fumble else Grade.FAILURE


@dataclass(frozen=True, slots=True)
class Score:
    """A number to roll under, and how it came about."""

    label: Wording
    total: int
    steps: tuple[Wording, ...]
    skill: Skill | None = None
    """The skill that a success exercises."""
    hidden: int = 0
    """What hidden effects add. It is in neither `total` nor the working."""

    @classmethod
    def of_skill(cls, character: Character, skill: Skill, house: House, difficulty: str = "") -> Self:
        """Double or halve a skill, and only then take off what armour costs it."""
        score = cls(skill.label, skill.score, (skill.score,), skill).scaled(difficulty)
        armour = worn_armour(character, house) if skill.row.physical else None
        return score.plus(-armour.row.penalty, say("why-armour")) if armour else score

    def scaled(self, difficulty: str) -> Self:
        """Double an easy score, and halve a difficult one."""
        if difficulty not in (EASY, DIFFICULT):
            return self
        total = self.total * 2 if difficulty == EASY else halve(self.total)
        return replace(self, total=total, steps=(*self.steps, say(f"step-{difficulty}")))

    def plus(self, points: int, why: Wording) -> Self:
        """Add or take off some points."""
        if not points:
            return self
        step = say("step-plus" if points > 0 else "step-minus", points=abs(points), why=why)
        return replace(self, total=self.total + points, steps=(*self.steps, step))

    def modified(self, declaration: Declaration, actor: Character, on: On = On.CHECKS) -> Self:
        """Apply the narrator's modifier, and the actor's effects."""
        return self.with_modifiers(modifiers(actor, on, declaration.modifier))

    def with_modifiers(self, found: Modifiers) -> Self:
        """Add each modifier as a step of its own."""
        score = replace(self, hidden=self.hidden + found.hidden) if found.hidden else self
        for why, points in found.terms(say("why-modifier")):
            score = score.plus(points, why)
        return score

    @property
    def working(self) -> Text:
        """The total, with its arithmetic if it has any."""
        if self.steps == (self.total,):
            return say("score", total=self.total)
        return say("score-worked", total=self.total, steps=listed(self.steps, " "))

    @property
    def formula(self) -> Text:
        """The test to come."""
        return say("formula", skill=self.label, score=self.working)


@dataclass(frozen=True, slots=True)
class Attempt:
    """A test that was made. It has no roll if the narrator waived it."""

    who: Who
    score: Score
    roll: Roll | None
    grade: Grade

    @property
    def detail(self) -> Wording:
        """The line of arithmetic."""
        if self.roll is None:
            return say("test-waived", actor=self.who, skill=self.score.label)
        seen = say("test-seen", actor=self.who, skill=self.score.label, roll=self.roll.text)
        overruled = _ALWAYS_FAILS <= self.roll.total <= self.score.total
        verdict = say("always-fails", grade=self.grade.label) if overruled else self.grade.label
        full = say("test-full", seen=seen, score=self.score.working, grade=verdict)
        differs = grade(self.roll.total, self.score.total) is not self.grade
        return Veiled((self.who.id,), unseen(full, differs), seen)


def attempt(stage: Stage, actor: str, purpose: str, score: Score, waived: bool = False) -> Attempt:
    """Roll a test, and note a skill's success for experience."""
    if waived:
        stage.merit = WAIVED
        return Attempt(stage[actor].who, score, None, Grade.SUCCESS)
    needed = score.total + score.hidden
    roll = stage.roll(actor, purpose, 1, 100, lambda face: grade(face, needed))
    result = grade(roll.total, needed)
    stage.merit = Merit(
        result.passed, (result is Grade.CRITICAL) - (result is Grade.FUMBLE), needed - roll.total
    )
    if result.passed and score.skill:
        note_success(stage, actor, score.skill)
    return Attempt(stage[actor].who, score, roll, result)


def resistance(label: Wording, active: int, passive: int) -> Score:
    """Return the chance that an active score overcomes a passive one."""
    step = say("step-resistance", active=active, passive=passive)
    return Score(label, 50 + 5 * (active - passive), (step,))


@dataclass(frozen=True, slots=True)
class Throw:
    """A rolled amount. Anyone may see its dice, but its working can give a score away."""

    total: int
    working: str
    dice: Wording


def throw(stage: Stage, actor: str, purpose: str, formula: str) -> Throw:
    """Roll `3` or `1d8+1`."""
    rolls: list[Roll] = []

    def draw(sides: int) -> int:
        rolls.append(stage.roll(actor, purpose, 1, sides))
        return rolls[-1].total

    amount = roll_amount(formula, draw)
    alike = groupby(rolls, lambda roll: roll.sides)
    dice = listed(Roll(sides, tuple(roll.total for roll in same)).text for sides, same in alike)
    return Throw(amount.total, amount.working, dice)


@lru_cache(maxsize=256)
def mean(formula: str) -> float:
    """Return the middle of an amount's range."""
    return (roll_amount(formula, lambda sides: 1).total + roll_amount(formula, lambda sides: sides).total) / 2
