"""The one roll of the game: 2d6 with the skill or 1d6 without, plus a potential, less the wound."""

from dataclasses import dataclass, replace

from rules.character import On
from rules.effects import modifiers
from rules.sheet import Entry, Stat
from rules.stage import Roll
from rules.state import Declaration, State
from rules.systems.forum.health import wound_of
from rules.systems.forum.settings import UNSKILLED_POTENTIAL
from rules.systems.forum.stats import potential_named, potentials
from rules.text import Refusal, Text, Wording, listed

SIDES = 6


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
