"""What meets an attack: a defence roll, the armour alone, or nothing."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass

from rules.action import DEFEND, Action
from rules.character import Character, On
from rules.effects import cover
from rules.language.names import Option
from rules.stage import Roll, Stage
from rules.state import Declaration, Slot, State
from rules.systems.forum import kit
from rules.systems.forum.rolls import SIDES, Throw, prepare
from rules.systems.forum.settings import FREE_DEFENCE
from rules.systems.forum.stats import ACTION, potentials
from rules.systems.forum.vocabulary import Kind
from rules.text import Refusal, Text, Veiled, Wording, listed

UNSKILLED = Option("no-skill", Text("forum-unskilled"), ("unskilled",))


class Defend(Action):
    """Spend the round on guard. The dice are rolled when the first blow comes."""

    key = DEFEND
    free_text = (Slot.USING,)

    def options(self, state: State, actor: Character, slot: Slot) -> Sequence[Option]:
        if slot is Slot.USING:
            return [*kit.as_options(kit.skills(actor, Kind.FIGHTING, Kind.ATHLETICS)), UNSKILLED]
        return potentials(state.house) if slot is Slot.STAT else ()

    def check(self, state: State, declaration: Declaration) -> None:
        _throw(state, declaration)

    def formula(self, state: State, declaration: Declaration) -> Wording:
        if declaration.waived:
            return Text("forum-waived")
        worn = kit.gear(state.house, state.cast[declaration.actor], Kind.ARMOUR)
        return _throw(state, declaration).formula(kit.first(worn))

    def perform(self, stage: Stage, declaration: Declaration) -> None:
        stage.tell(Text("forum-defends", actor=stage[declaration.actor].who))


@dataclass(frozen=True, slots=True)
class Defence:
    """What one character sets against every attack of the round."""

    character: Character
    armour: int
    rolled: tuple[Throw, Roll] | None = None
    secret: bool = False
    waived: bool = False

    @property
    def total(self) -> int:
        """The number to beat. A roll is never worth less than standing still."""
        still = self.armour + cover(self.character).total
        return max(self.rolled[0].bonus + self.rolled[1].total, still) if self.rolled else still

    @property
    def shown(self) -> int:
        """The total without the hidden effects."""
        still = self.armour + cover(self.character).shown
        return max(self.rolled[0].shown + self.rolled[1].total, still) if self.rolled else still

    @property
    def detail(self) -> Wording:
        """The line of arithmetic."""
        who = self.character.who
        if self.waived:
            return Text("forum-detail-defence", actor=who, working=Text("forum-waived"))
        if self.rolled is None:
            public: Wording = Text("forum-no-roll")
            full: Wording = Text("forum-armour-alone", value=self.armour) if self.armour else public
            if (covered := cover(self.character)).named:
                full, public = (listed((each, covered.working), " ") for each in (full, public))
        else:
            throw, roll = self.rolled
            public, full = roll.text, throw.working(roll)
            if throw.shown + roll.total < self.shown:
                full = Text("forum-raised", working=full, value=self.shown)
        return Text("forum-detail-defence", actor=who, working=Veiled((who.id,), full, public))


def defence_of(stage: Stage, character: str, band: Callable[[int], Hashable] = int) -> Defence:
    """Return a character's defence, rolling it the first time. `band` classes the totals it could have."""
    defence = known_defence(stage, character) or _roll(stage, stage.frozen.cast[character], band)
    stage.memory[DEFEND, character] = defence
    return defence


def known_defence(stage: Stage, character: str) -> Defence | None:
    """Return a character's defence if a blow has already met it this round."""
    return stage.memory.get((DEFEND, character))


def _roll(stage: Stage, character: Character, band: Callable[[int], Hashable]) -> Defence:
    armour = kit.armour(stage.house, character)
    guard = _guard(stage, character.id)
    if guard is None:
        return Defence(character, armour)
    plan, throw = guard
    if plan.waived:
        return Defence(character, armour, secret=plan.secret, waived=True)
    bonus, still = throw.bonus, Defence(character, armour).total
    with stage.secretly(character.id) if plan.secret else nullcontext():
        roll = stage.roll(character.id, DEFEND, throw.dice, SIDES, lambda n: band(max(n + bonus, still)))
    return Defence(character, armour, (throw, roll), plan.secret)


def _guard(stage: Stage, character: str) -> tuple[Declaration, Throw] | None:
    plan = stage.plans.get(character)
    if plan and plan.action == DEFEND:
        # A defence that has become impossible is reported at its author's turn.
        with suppress(Refusal):
            return plan, _throw(stage.frozen, plan)
    if stage.house.on(FREE_DEFENCE):
        reflex = Declaration(character, DEFEND)
        return reflex, _throw(stage.frozen, reflex)
    return None


def _throw(state: State, declaration: Declaration) -> Throw:
    actor, using = state.cast[declaration.actor], declaration.using
    styles = kit.skills(actor, Kind.FIGHTING, Kind.ATHLETICS)
    skill = kit.named(styles, using) if using else kit.first(styles)
    if using and not skill and using != UNSKILLED.key:
        raise Refusal("forum-defend-with", actor=actor.who, typed=using[:60])
    throw = prepare(state, declaration, skill, kit.tagged_potential(state.house, skill) or ACTION, On.DEFENCE)
    return throw.plus(Text("forum-kind-armour"), kit.armour(state.house, actor))
