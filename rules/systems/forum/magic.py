"""Casting spells, and how many a day."""

from collections.abc import Sequence

from rules import lasting
from rules.action import Bearing
from rules.character import Character, On
from rules.effect_items import item_targets
from rules.events import Role
from rules.house import House
from rules.language.names import Option
from rules.sheet import Entry, Section
from rules.stage import Stage
from rules.state import Declaration, Slot, State
from rules.systems import shared
from rules.systems.forum import kit
from rules.systems.forum.attack import strike
from rules.systems.forum.health import KNOCKED_OUT, Wound, heal, wound_of
from rules.systems.forum.medicine import patient_of
from rules.systems.forum.rolls import Tested, Trial, as_declared, set_trial
from rules.systems.forum.settings import DIFFICULTY, property_of
from rules.systems.forum.stats import MENTAL
from rules.systems.forum.vocabulary import Kind
from rules.text import Refusal, Text, Wording, for_owner
from rules.typed.duration import HOUR

SPELLS_CAST = "spells-cast"
DRAINED = "drained"
"""No magic until a night's sleep."""
KNOCK_OUT_TIME = HOUR


def spells_a_day(character: Character) -> int:
    """Return how many spells a rested character has."""
    return character.sheet.stats.get(MENTAL.key, 0)


def spells_left(character: Character) -> int:
    """Return how many more spells a character can cast before sleeping."""
    return 0 if character.track(DRAINED) else max(spells_a_day(character) - character.track(SPELLS_CAST), 0)


def check_spell_left(mage: Character) -> None:
    """Refuse a character who has no more magic today."""
    if not spells_left(mage):
        raise Refusal("forum-drained" if mage.track(DRAINED) else "forum-no-spells-left", actor=mage.who)


def spend_spell(stage: Stage, mage: str) -> None:
    """Count one of the day's spells as cast."""
    if spells_left(stage[mage]):
        stage.mark(mage, {SPELLS_CAST: stage[mage].track(SPELLS_CAST) + 1})


def tally(mage: Character) -> Wording:
    """Tell a mage's player how many spells are left."""
    return for_owner(mage.id, Text("forum-spells-tally", actor=mage.who, left=spells_left(mage)))


def attack_spell(caster: Character, house: House) -> str:
    """Return a character's first attack spell, if they can still cast it."""
    known = caster.sheet.spells if spells_left(caster) else ()
    return next((one.name for one in known if Kind.ATTACK in kit.meaning(house, Section.SPELLS, one)), "")


class Cast(Tested, shared.Cast):
    """Cast a spell from the sheet: an attack, a cure, or one that the narrator describes."""

    free_text = (Slot.DETAIL, Slot.DIFFICULTY)

    def means(self, state: State, actor: Character) -> Sequence[Option]:
        return kit.as_options(actor.sheet.spells)

    def stock(self, state: State, actor: Character) -> Wording:
        return Text("forum-spells-tally", actor=actor.who, left=spells_left(actor))

    def most_targets(self, state: State, declaration: Declaration) -> int:
        item = kit.defined(state.house, Section.SPELLS, _spell(state, declaration))
        return item_targets(item.properties) if item else 1

    def hostile(self, state: State, declaration: Declaration) -> bool:
        return Kind.ATTACK in _effects(state, declaration)

    def bearing(self, state: State, declaration: Declaration) -> Bearing:
        spell = state.cast[declaration.actor].sheet.entry(Section.SPELLS, declaration.using)
        gives = kit.gives(state.house, Section.SPELLS, spell)
        return Bearing([gives] if gives else [], heals=Kind.HEALING in _effects(state, declaration))

    def needs_turn(self, state: State, declaration: Declaration) -> bool:
        return True

    def trial(self, state: State, declaration: Declaration) -> Trial:
        mage, spell = state.cast[declaration.actor], _spell(state, declaration)
        check_spell_left(mage)
        threshold = int(property_of(kit.defined(state.house, Section.SPELLS, spell), DIFFICULTY))
        on = On.ATTACK if self.hostile(state, declaration) else On.CHECKS
        return set_trial(state, declaration, kit.first(kit.skills(mage, Kind.MAGIC)), MENTAL, threshold, on)

    def check(self, state: State, declaration: Declaration) -> None:
        self.trial(state, declaration)
        if _effects(state, declaration) == {Kind.HEALING}:
            patient_of(state, declaration)

    def formula(self, state: State, declaration: Declaration) -> Wording:
        trial = self.trial(state, declaration)
        roll = trial.throw.formula() if self.hostile(state, declaration) else trial.formula
        patients = (state.cast[one] for one in declaration.targets or (declaration.actor,))
        if _effects(state, declaration) == {Kind.HEALING} and any(map(_exhausts, patients)):
            return Text("forum-formula-exhausting", roll=roll)
        return Text("forum-formula-spell", roll=roll, left=spells_left(trial.actor) - 1)

    def perform(self, stage: Stage, declaration: Declaration) -> None:
        trial, spell = self.trial(stage.frozen, declaration), _spell(stage.frozen, declaration)
        effects = _effects(stage.frozen, declaration)
        gives = kit.gives(stage.house, Section.SPELLS, spell)
        self.fizzle(stage, declaration)
        if Kind.ATTACK in effects:
            strike(stage, declaration, trial.throw, spell.name, gives)
            return
        success, detail = trial.attempt(stage, self.key)
        if success and Kind.HEALING in effects:
            _cure(stage, declaration, spell, detail)
        else:
            key = "forum-spell-succeeds" if success else "forum-spell-fails"
            outcome = Text(key, actor=trial.actor.who, spell=as_declared(stage, declaration, spell.name))
            stage.tell(outcome, detail, tally(stage[declaration.actor]))
        for target in (declaration.targets or (declaration.actor,)) if success else ():
            lasting.give(stage, target, gives)

    def fizzle(self, stage: Stage, declaration: Declaration) -> None:
        spend_spell(stage, declaration.actor)


def _spell(state: State, declaration: Declaration) -> Entry:
    mage = state.cast[declaration.actor]
    if spell := mage.sheet.entry(Section.SPELLS, declaration.using):
        return spell
    raise Refusal("forum-spell-unknown", actor=mage.who, typed=declaration.using[:60])


def _effects(state: State, declaration: Declaration) -> frozenset[Kind]:
    spell = state.cast[declaration.actor].sheet.entry(Section.SPELLS, declaration.using)
    return kit.meaning(state.house, Section.SPELLS, spell) if spell else frozenset()


def _exhausts(patient: Character) -> bool:
    return wound_of(patient) > Wound.LIGHT


def _cure(stage: Stage, declaration: Declaration, spell: Entry, detail: Wording) -> None:
    mage = stage[declaration.actor]
    patients = [stage[one] for one in declaration.targets or (mage.id,)]
    exhaustion = {KNOCKED_OUT: KNOCK_OUT_TIME, DRAINED: 1} if any(map(_exhausts, patients)) else {}
    details = [detail, tally(mage.with_tracks(exhaustion))]
    for patient in patients:
        heal(stage, patient.id, Wound.COMA)
        own = int(mage is patient)
        stage.tell(
            Text("forum-cures", actor=mage.who, target=patient.who, spell=spell.name, own=own), *details
        )
        details = []
    if exhaustion:
        stage.mark(mage.id, exhaustion)
        stage.tell(Text("forum-collapses", actor=mage.who), Text("forum-collapses-why"), role=Role.STATE)
