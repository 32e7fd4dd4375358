"""The one roll of the game, 2d6 with the skill or 1d6 without, and the tests that are made with it."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.action import Action
from rules.character import Character, On
from rules.effects import modifiers, unseen
from rules.language.folding import fold
from rules.language.names import Option
from rules.sheet import Entry, Stat
from rules.stage import WAIVED, Merit, Roll, Stage
from rules.state import Declaration, Slot, State
from rules.systems.forum.health import wound_of
from rules.systems.forum.settings import UNSKILLED_POTENTIAL
from rules.systems.forum.stats import potential_named, potentials
from rules.text import Refusal, Text, Veiled, Wording, listed
from rules.typed.numbers import read_number

SIDES = 6
SUCCESS = Text("forum-success")
FAILURE = Text("forum-failure")
MODERATE = 12

_DIFFICULTIES = {
    "easy": (10, ("facile",)),
    "moderate": (MODERATE, ("moderee", "modere", "moyenne", "medium")),
    "hard": (16, ("difficile", "difficult")),
    "exceptional": (18, ("exceptionnelle", "exceptionnel")),
}
DIFFICULTIES = tuple(
    Option(key, Text(f"forum-difficulty-{key}"), aliases, threshold)
    for key, (threshold, aliases) in _DIFFICULTIES.items()
)


@dataclass(frozen=True, slots=True)
class Throw:
    """A roll before it is made: its skill, if any, and what is added to the dice."""

    skill: Entry | None
    terms: tuple[tuple[Wording, int], ...]
    hidden: int = 0
    """What hidden effects add. It is in no working."""

    @property
    def dice(self) -> int:
        """How many dice are rolled."""
        return 2 if self.skill else 1

    @property
    def bonus(self) -> int:
        """The sum of what is added."""
        return self.shown + self.hidden

    @property
    def shown(self) -> int:
        """The sum of what players may know is added."""
        return sum(value for _, value in self.terms)

    def plus(self, label: Wording, value: int) -> "Throw":
        """Return the throw with one more term, unless it is worth nothing."""
        return replace(self, terms=(*self.terms, (label, value))) if value else self

    def formula(self, *gear: Entry | None) -> Wording:
        """Write it with what it relies on: `2d6 + Physique 7 + weapon 2 (Fencing, Sabre)`."""
        skill = self.skill.name if self.skill else Text("forum-unskilled")
        means = dict.fromkeys([skill, *(entry.name for entry in gear if entry)])
        return Text("forum-formula", sum=self._sum(f"{self.dice}d{SIDES}"), means=listed(means))

    def working(self, dice: Roll | int) -> Wording:
        """Write it once rolled, or with a number in place of the dice."""
        shown, total = (dice.text, dice.total) if isinstance(dice, Roll) else (dice, dice)
        return Text("forum-working", sum=self._sum(shown), total=total + self.shown)

    def _sum(self, dice: Wording) -> Wording:
        terms = (
            Text("forum-minus" if value < 0 else "forum-plus", label=label, value=abs(value))
            for label, value in self.terms
        )
        return listed([dice, *terms], " ")


def prepare(
    state: State, declaration: Declaration, skill: Entry | None, usual: Stat, on: On = On.CHECKS
) -> Throw:
    """Build a declaration's throw. `usual` is the potential to use if it names none."""
    actor, throw = state.cast[declaration.actor], Throw(skill, ())
    stat = potential_named(state.house, declaration.stat) if declaration.stat else usual
    if stat is None:
        known = listed(potential.label for potential in potentials(state.house))
        raise Refusal("forum-potential-unknown", typed=declaration.stat[:60], candidates=known)
    if skill or state.house.on(UNSKILLED_POTENTIAL):
        throw = Throw(skill, ((stat.label, actor.sheet.stats.get(stat.key, 0)),))
    throw = throw.plus(Text("forum-term-wound"), wound_of(actor).penalty)
    found = modifiers(actor, on, declaration.modifier)
    return Throw(skill, (*throw.terms, *found.terms(Text("forum-term-modifier"))), found.hidden)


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
        passed = roll.total >= needed
        stage.merit = Merit(passed, margin=roll.total - needed)
        stage.settle(SUCCESS if passed else FAILURE)
        working = self.throw.working(roll)
        full = working if stage.opposed else Text("forum-against", roll=working, threshold=self.threshold)
        differs = not stage.opposed and passed != (roll.total + self.throw.shown >= self.threshold)
        seen = Veiled((who.id,), unseen(full, differs), roll.text)
        return passed, Text("forum-detail", actor=who, working=seen)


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
    for key, (threshold, aliases) in _DIFFICULTIES.items():
        if fold(typed) in (key, *aliases):
            return threshold
    if not any(character.isdigit() for character in typed):
        raise Refusal("forum-difficulty-unknown", typed=typed[:60])
    return read_number(typed, Text("forum-rule-difficulty"), low=1)


def as_declared(stage: Stage, declaration: Declaration, what: Wording) -> Wording:
    """Name a skill or a spell with its targets and its author's note, if it has any."""
    if targets := listed(stage[one].who for one in declaration.targets):
        what = Text("forum-on-target", what=what, target=targets)
    return Text("forum-with-note", what=what, note=declaration.detail) if declaration.detail else what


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
