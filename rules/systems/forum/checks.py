"""Using a skill, or trying without it."""

from collections.abc import Sequence

from rules.action import SKILL, Aim
from rules.character import Character
from rules.language.names import Option, clean_name
from rules.sheet import Entry, Section
from rules.stage import Stage
from rules.state import Declaration, Slot, State
from rules.systems.forum import kit, magic
from rules.systems.forum.medicine import FirstAid, Surgery
from rules.systems.forum.rolls import Tested, Trial, as_declared, set_trial
from rules.systems.forum.stats import potential_named, potentials
from rules.systems.forum.vocabulary import Kind, kinds_of
from rules.text import Refusal, Text, Wording


class UseSkill(Tested):
    """Test any skill, on the sheet or not, or a bare potential."""

    key = SKILL
    aim = Aim.OPTIONAL
    needs = (Slot.USING,)
    free_text = (Slot.USING, Slot.DETAIL, Slot.DIFFICULTY)

    def means(self, state: State, actor: Character) -> Sequence[Option]:
        return [*kit.as_options(actor.sheet.skills), *potentials(state.house)]

    def needs_turn(self, state: State, declaration: Declaration) -> bool:
        return Kind.MAGIC in _kinds(state, declaration)

    def stands_for(self, state: State, declaration: Declaration) -> Sequence[str]:
        kinds = _kinds(state, declaration)
        return () if kinds.isdisjoint((Kind.MEDICINE, Kind.SURGERY)) else (FirstAid.key, Surgery.key)

    def trial(self, state: State, declaration: Declaration) -> Trial:
        wanted, skill = Entry(clean_name(declaration.using)), _known(state, declaration)
        spell = state.cast[declaration.actor].sheet.entry(Section.SPELLS, wanted.name)
        if spell and not skill:
            raise Refusal("forum-skill-is-spell", spell=spell.name)
        if Kind.MAGIC in _kinds(state, declaration):
            magic.check_spell_left(state.cast[declaration.actor])
        return set_trial(state, declaration, skill, kit.usual_potential(state.house, skill or wanted))

    def perform(self, stage: Stage, declaration: Declaration) -> None:
        trial = self.trial(stage.frozen, declaration)
        success, detail = trial.attempt(stage, "skill")
        potential = potential_named(stage.house, declaration.using)
        what: Wording = potential.label if potential else clean_name(declaration.using)
        if trial.throw.skill:
            what = trial.throw.skill.name
        key = "forum-skill-succeeds" if success else "forum-skill-fails"
        details = [detail]
        if Kind.MAGIC in _kinds(stage.frozen, declaration):
            magic.spend_spell(stage, declaration.actor)
            details.append(magic.tally(stage[declaration.actor]))
        stage.tell(Text(key, actor=trial.actor.who, what=as_declared(stage, declaration, what)), *details)


def _kinds(state: State, declaration: Declaration) -> frozenset[Kind]:
    return kinds_of(Section.SKILLS, _known(state, declaration) or Entry(declaration.using))


def _known(state: State, declaration: Declaration) -> Entry | None:
    """Find the skill on the sheet, under its own name or another word for it: medicine for `Médecin`."""
    actor = state.cast[declaration.actor]
    # Fighting styles are many, so one does not stand for another.
    kinds = kinds_of(Section.SKILLS, Entry(declaration.using)) - {Kind.FIGHTING}
    if exact := actor.sheet.entry(Section.SKILLS, declaration.using):
        return exact
    is_spell = actor.sheet.entry(Section.SPELLS, declaration.using)
    return None if is_spell else kit.first(kit.skills(actor, *kinds))
