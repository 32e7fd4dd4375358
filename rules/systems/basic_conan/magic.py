"""Casting the spells that the narrator has defined."""

from collections.abc import Sequence

from rules import lasting
from rules.action import Bearing
from rules.character import Character, On
from rules.common.legality import one_by_one
from rules.effects import Modifiers, cover, modifiers, unseen
from rules.events import Role, capped
from rules.house import House
from rules.language.names import Option
from rules.sheet import Section
from rules.stage import Stage
from rules.state import Declaration, Slot, State
from rules.systems import shared
from rules.systems.basic_conan import health
from rules.systems.basic_conan.checks import check_difficulty
from rules.systems.basic_conan.rolls import DIFFICULTIES, Attempt, Grade, Score, attempt, resistance, throw
from rules.systems.basic_conan.spells import Spell, find_spell, read_spell
from rules.systems.basic_conan.vocabulary import say
from rules.systems.shared import alive
from rules.text import Refusal, Text, Veiled, Wording, for_owner, listed, open_to_either, public_side, unveil


class Cast(shared.Cast):
    """Roll the spell's score, then POU against POU if it is resisted. Its PM are spent whatever happens."""

    def options(self, state: State, actor: Character, slot: Slot) -> Sequence[Option]:
        if slot is not Slot.USING:
            return DIFFICULTIES if slot is Slot.DIFFICULTY else ()
        known = ((entry, read_spell(entry, state.house)) for entry in actor.sheet.spells)
        return [Option(entry.key, entry.name, note=spell.summary if spell else "") for entry, spell in known]

    def stock(self, state: State, actor: Character) -> Wording:
        return say("pm-stock", left=health.pm(actor))

    def most_targets(self, state: State, declaration: Declaration) -> int:
        return _spell(state.cast[declaration.actor], declaration.using, state.house).targets

    def hostile(self, state: State, declaration: Declaration) -> bool:
        spell = find_spell(state.cast[declaration.actor].sheet, declaration.using, state.house)
        return spell is not None and spell.hostile

    def bearing(self, state: State, declaration: Declaration) -> Bearing:
        spell = find_spell(state.cast[declaration.actor].sheet, declaration.using, state.house)
        return (
            Bearing([spell.gives] if spell.gives else [], heals=bool(spell.healing)) if spell else Bearing()
        )

    def check(self, state: State, declaration: Declaration) -> None:
        check_difficulty(declaration)
        caster, target = state.cast[declaration.actor], state.cast[declaration.target or declaration.actor]
        spell = _spell(caster, declaration.using, state.house)
        if spell.cost > (left := health.pm(caster)):
            raise Refusal("basic-conan-pm-short", spell=spell.entry.name, cost=spell.cost, left=left)
        if spell.healing and not alive(target):
            raise Refusal("basic-conan-patient-dead", target=target.who)

    def formula(self, state: State, declaration: Declaration) -> Wording:
        caster = state.cast[declaration.actor]
        spell = _spell(caster, declaration.using, state.house)
        test = _score(caster, spell, declaration, state.house).formula
        return say("spell-formula", test=test, summary=spell.summary)

    def perform(self, stage: Stage, declaration: Declaration) -> None:
        caster = stage[declaration.actor]
        spell = _spell(caster, declaration.using, stage.house)
        score = _score(caster, spell, declaration, stage.house)
        casting = attempt(stage, caster.id, "cast", score, declaration.waived)
        # One casting roll serves every target, and each then resists alone.
        apart = spell.resisted and casting.grade.passed
        for aimed in one_by_one(declaration) if apart else [declaration]:
            if casting.roll:
                stage.count(casting.roll)
            result, details = _contest(stage, spell, aimed, casting)
            stage.settle(say(f"verdict-spell-{'failure' if result == Grade.FUMBLE else result}"))
            key = "critical" if result == Grade.SUCCESS and casting.grade is Grade.CRITICAL else result
            cost = [_cost_detail(caster, spell)] if aimed.target == declaration.target else []
            stage.tell(say(f"cast-{key}", opening=_opening(stage, spell, aimed)), *details, *cost)
            for target in (aimed.targets or (caster.id,)) if result == Grade.SUCCESS else ():
                _take_effect(stage, spell, caster.id, target)
        _pay(stage, caster.id, spell)

    def fizzle(self, stage: Stage, declaration: Declaration) -> None:
        caster = stage[declaration.actor]
        spell = find_spell(caster.sheet, declaration.using, stage.house)
        if spell and spell.cost <= health.pm(caster):
            _pay(stage, caster.id, spell)


def attack_spell(caster: Character, house: House) -> str:
    """Return a character's first damaging spell that would not take their last PM."""
    known = (read_spell(entry, house) for entry in caster.sheet.spells)
    return next((one.entry.key for one in known if one and one.damage and one.cost < health.pm(caster)), "")


def _spell(caster: Character, key: str, house: House) -> Spell:
    entry = caster.sheet.entry(Section.SPELLS, key)
    if entry is None:
        raise Refusal("basic-conan-spell-missing", actor=caster.who, spell=key[:60])
    spell = read_spell(entry, house)
    if spell is None:
        raise Refusal("basic-conan-spell-undefined", spell=entry.name)
    return spell


def _score(caster: Character, spell: Spell, declaration: Declaration, house: House) -> Score:
    score = Score.of_skill(caster, spell.skill, house, declaration.difficulty)
    return score.modified(declaration, caster, On.ATTACK if spell.hostile else On.CHECKS)


def _contest(
    stage: Stage, spell: Spell, declaration: Declaration, casting: Attempt
) -> tuple[str, list[Wording]]:
    """Return how the casting ends, once the target has had its chance to resist."""
    if not casting.grade.passed:
        return casting.grade, [casting.detail]
    if not spell.resisted or declaration.waived:
        return Grade.SUCCESS, [casting.detail]
    both = (declaration.actor, declaration.target)
    score = resistance(say("stat-pou"), *(stage[one].sheet.stats["pou"] for one in both))
    score = score.with_modifiers(Modifiers().less(cover(stage[declaration.target])))
    struggle = attempt(stage, declaration.actor, "overcome", score)
    detail = Veiled(both, unveil(struggle.detail, ()), public_side(struggle.detail))
    return Grade.SUCCESS if struggle.grade.passed else "resisted", [casting.detail, detail]


def _opening(stage: Stage, spell: Spell, declaration: Declaration) -> Text:
    actor, name = stage[declaration.actor].who, spell.entry.name
    if declaration.targets in ((), (declaration.actor,)):
        return say("casts", actor=actor, spell=name)
    return say(
        "casts-on", actor=actor, spell=name, target=listed(stage[one].who for one in declaration.targets)
    )


def _cost_detail(caster: Character, spell: Spell) -> Wording:
    left = health.pm(caster) - spell.cost
    cost = Veiled((caster.id,), say("pm-cost", actor=caster.who, cost=spell.cost))
    return for_owner(caster.id, say("pm-spent", actor=caster.who, cost=spell.cost, left=left), cost)


def _pay(stage: Stage, caster: str, spell: Spell) -> None:
    stage.mark(caster, {health.SPENT: stage[caster].track(health.SPENT) + spell.cost})
    if spell.cost and not health.pm(stage[caster]):
        stage.tell(say("drained", actor=stage[caster].who), role=Role.STATE)


def _take_effect(stage: Stage, spell: Spell, caster: str, target: str) -> None:
    """Wound or heal the target. A spell that does both is a drain, and heals its caster."""
    if spell.damage:
        _hurt(stage, spell, caster, target)
    if spell.healing:
        _mend(stage, spell, caster, caster if spell.damage else target)
    lasting.give(stage, target, spell.gives)


def _hurt(stage: Stage, spell: Spell, caster: str, target: str) -> None:
    extra = modifiers(stage[caster], On.DAMAGE)
    damage, detail = _roll_effect(stage, caster, target, "damage", spell.damage, extra)
    outcome = say("spell-hurts" if damage else "spell-spares", actor=stage[target].who)
    stage.tell(health.with_change(outcome, stage[target], -damage) if damage else outcome, detail)
    health.wound(stage, target, damage)


def _mend(stage: Stage, spell: Spell, caster: str, target: str) -> None:
    rolled, detail = _roll_effect(stage, caster, target, "healing", spell.healing, Modifiers())
    patient = stage[target]
    gain = min(rolled, patient.track(health.DAMAGE))
    outcome = health.with_change(say("spell-heals", actor=patient.who), patient, gain)
    stage.tell(outcome, detail, *capped(patient, rolled, gain))
    health.heal(stage, target, gain)


def _roll_effect(
    stage: Stage, caster: str, target: str, effect: str, formula: str, extra: Modifiers
) -> tuple[int, Wording]:
    rolled, who = throw(stage, caster, f"spell-{effect}", formula), stage[caster].who
    working = listed((rolled.working, extra.working), " ")
    shown, true = (max(0, rolled.total + added) for added in (extra.shown, extra.total))
    noticed = (target,) if shown and true else ()  # Anyone sees whether it did harm at all.
    full = unseen(say(f"{effect}-full", actor=who, working=working, total=shown), shown != true, *noticed)
    seen = say(f"{effect}-seen", actor=who, dice=rolled.dice)
    return true, open_to_either(caster, target, full, seen)
