"""Attacking, and how a blow becomes a wound."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules import lasting
from rules.action import ATTACK
from rules.character import Character, Effect, On
from rules.effects import Modifiers, modifiers, unseen
from rules.language.lexicon import stems
from rules.language.names import Option
from rules.sheet import Entry, Section
from rules.stage import Roll, Stage
from rules.state import Declaration, Slot, State
from rules.systems import shared
from rules.systems.forum import kit
from rules.systems.forum.defence import UNSKILLED, Defence, defence_of, known_defence
from rules.systems.forum.health import Wound, injure, worsen, wound_for, wound_of
from rules.systems.forum.rolls import SIDES, Throw, prepare
from rules.systems.forum.stats import PHYSIQUE, potentials
from rules.systems.forum.vocabulary import Kind
from rules.text import Refusal, Text, Veiled, Wording

BARE_HANDS = Option("bare-hands", Text("forum-bare-hands"), ("unarmed", "fists", "poings", "sans arme"))
_AVERAGE = {1: 4, 2: 7}


class Attack(shared.Attack):
    """Strike someone, by default with the best weapon and a fighting skill."""

    free_text = (Slot.USING,)

    def options(self, state: State, actor: Character, slot: Slot) -> Sequence[Option]:
        if slot is Slot.USING:
            means = [*kit.gear(state.house, actor, Kind.WEAPON), *kit.skills(actor, Kind.FIGHTING)]
            return [*kit.as_options(means), BARE_HANDS, UNSKILLED]
        return potentials(state.house) if slot is Slot.STAT else ()

    def check(self, state: State, declaration: Declaration) -> None:
        _arm(state, declaration)

    def formula(self, state: State, declaration: Declaration) -> Wording:
        throw, weapon = _arm(state, declaration)
        return throw.formula(weapon)

    def perform(self, stage: Stage, declaration: Declaration) -> None:
        throw, weapon = _arm(stage.frozen, declaration)
        strike(stage, declaration, throw, gives=kit.gives(stage.house, Section.GEAR, weapon))


@dataclass(frozen=True, slots=True)
class _Force:
    """What an attacker adds to the dice, and to a margin that is already a hit."""

    throw: Throw
    damage: Modifiers
    waived: bool

    def wound(self, dice: int, defence: int) -> Wound:
        margin = dice + self.throw.bonus - defence
        wound = wound_for(margin + self.damage.total) if margin > 0 else Wound.NONE
        return max(wound, Wound.CONTUSION) if self.waived else wound


def strike(
    stage: Stage, blow: Declaration, throw: Throw, spell: str = "", gives: Effect | None = None
) -> None:
    """Set one throw against each target's defence, and land the wounds. A waived blow has average dice."""
    force = _Force(throw, modifiers(stage[blow.actor], On.DAMAGE), blow.waived)
    known = None if blow.more_targets else known_defence(stage, blow.target)
    band = (lambda total: force.wound(total, known.total)) if known else None
    dice = _AVERAGE[throw.dice] if blow.waived else stage.roll(blow.actor, ATTACK, throw.dice, SIDES, band)
    for target in blow.targets:
        if isinstance(dice, Roll):
            stage.count(dice)
        if _meet(stage, blow.aimed_at([target]), force, dice, spell):
            lasting.give(stage, target, gives)


def _meet(stage: Stage, blow: Declaration, force: _Force, dice: Roll | int, spell: str) -> Wound:
    rolled, shown = (dice.total, dice.text) if isinstance(dice, Roll) else (dice, Text("forum-waived"))
    # One defence roll meets every blow, so the odds may group its totals only if there is no other.
    others = (plan for plan in stage.plans.values() if plan.actor != blow.actor)
    alone = not any(blow.target in (*plan.targets, plan.fallback) for plan in others)
    defence = defence_of(stage, blow.target, lambda total: force.wound(rolled, total) if alone else total)
    if defence.rolled and not defence.secret:
        stage.count(defence.rolled[1])
    wound = Wound.NONE if defence.waived else force.wound(rolled, defence.total)
    before = wound_of(stage[blow.target])
    borne = worsen(before, wound)
    if wound:
        injure(stage, blow.target, borne)
    stage.settle(borne.label if wound else Text("forum-no-wound"))
    outcome = _outcome(stage, blow, before, wound, spell)
    working = Veiled((blow.actor,), force.throw.working(dice), shown)
    own = Text("forum-detail-attack", actor=stage[blow.actor].who, working=working)
    if defence.secret:
        stage.tell(outcome, own)
        with stage.secretly(blow.target):
            stage.tell(Text("forum-secret-defence", actor=defence.character.who), defence.detail)
    else:
        stage.tell(outcome, own, *_opposition(blow, rolled + force.throw.shown, defence, force.damage, wound))
    return wound


def _outcome(stage: Stage, blow: Declaration, before: Wound, wound: Wound, spell: str) -> Text:
    actor, target = stage[blow.actor].who, stage[blow.target]
    victim = Text("forum-with-spell", target=target.who, spell=spell) if spell else target.who
    if not wound:
        return Text("forum-misses", actor=actor, target=victim)
    if before is Wound.COMA:  # Felled at the same moment by someone else.
        return Text("forum-hits", actor=actor, target=victim, wound=before.label)
    borne = wound_of(target)
    result = wound.label if borne is wound else Text("forum-worsened", wound=wound.label, borne=borne.label)
    key = "forum-fells" if borne is Wound.COMA else "forum-hits"
    return Text(key, actor=actor, target=victim, wound=result)


def _opposition(
    blow: Declaration, total: int, defence: Defence, damage: Modifiers, wound: Wound
) -> list[Wording]:
    if defence.waived:
        return [defence.detail]
    margin = total - defence.shown
    line = Text("forum-margin", attack=total, defence=defence.shown, margin=margin)
    if damage.named and margin > 0:
        line = Text("forum-margin-widened", margin=line, terms=damage.working, total=margin + damage.shown)
    least = Wound.CONTUSION if blow.waived else Wound.NONE
    shown, undefended = (
        max(least, wound_for(by + damage.shown) if by > 0 else least) for by in (margin, max(margin, total))
    )
    # The band is no secret: the wound gives it away.
    band = unseen("" if blow.waived else wound.band, wound > undefended, blow.actor)
    return [defence.detail, Veiled((blow.actor, blow.target), unseen(line, wound != shown), band)]


def _arm(state: State, declaration: Declaration) -> tuple[Throw, Entry | None]:
    """Choose the weapon and the skill: `using` names one of them, and the other follows."""
    actor, using = state.cast[declaration.actor], declaration.using
    weapons, styles = kit.gear(state.house, actor, Kind.WEAPON), kit.skills(actor, Kind.FIGHTING)
    weapon, skill = kit.named(weapons, using), kit.named(styles, using)
    if using and not (weapon or skill or using in (BARE_HANDS.key, UNSKILLED.key)):
        raise Refusal("forum-attack-with", actor=actor.who, typed=using[:60])
    if not weapon and using != BARE_HANDS.key:
        weapon = _matching(weapons, skill)
    if not skill and using != UNSKILLED.key:
        skill = _matching(styles, weapon)
    usual = kit.tagged_potential(state.house, skill) or PHYSIQUE
    throw = prepare(state, declaration, skill, usual, On.ATTACK)
    return throw.plus(Text("forum-kind-weapon"), kit.bonus(state.house, weapon)), weapon


def _matching(entries: list[Entry], other: Entry | None) -> Entry | None:
    """Prefer the line that shares a word with the other: `Arc long` for `Tir à l'arc`."""
    words = {word for word in stems(other.name) if len(word) > 2} if other else set()
    alike = [entry for entry in entries if words.intersection(stems(entry.name))]
    return kit.first(alike or entries)
