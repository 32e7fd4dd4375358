"""Tests of a skill or a characteristic, and resistance."""

from collections.abc import Sequence

from rules.action import SKILL, Action
from rules.character import Character
from rules.house import House
from rules.language.folding import fold
from rules.language.names import Option, clean_name
from rules.sheet import Section
from rules.stage import Stage
from rules.state import Declaration, Slot, State
from rules.systems.basic_conan import settings
from rules.systems.basic_conan.gear import weapons
from rules.systems.basic_conan.rolls import DIFFICULTIES, Score, attempt, resistance
from rules.systems.basic_conan.skills import FIRST_AID, Skill, find_skill, weapon_skill
from rules.systems.basic_conan.stats import STATS, stat_named
from rules.systems.basic_conan.tables import SKILLS
from rules.systems.basic_conan.vocabulary import say
from rules.text import Refusal, Wording
from rules.typed.numbers import read_number

_NAMED_DIFFICULTIES = {"", *(option.key for option in DIFFICULTIES)}


class UseSkill(Action):
    """Roll a skill, a characteristic × 5, or a characteristic against a passive score."""

    key = SKILL
    needs = (Slot.USING,)
    free_text = (Slot.USING, Slot.DIFFICULTY)

    def options(self, state: State, actor: Character, slot: Slot) -> Sequence[Option]:
        if slot is Slot.USING:
            skills = _skills(actor, state.house)
            return [*(Option(fold(skill.name), skill.label, skill.row.names) for skill in skills), *STATS]
        return STATS if slot is Slot.STAT else DIFFICULTIES if slot is Slot.DIFFICULTY else ()

    def stands_for(self, state: State, declaration: Declaration) -> Sequence[str]:
        skill = find_skill(state.cast[declaration.actor].sheet, declaration.using, state.house)
        return (FIRST_AID,) if skill.row.key == FIRST_AID else ()

    def check(self, state: State, declaration: Declaration) -> None:
        actor = state.cast[declaration.actor]
        if spell := actor.sheet.entry(Section.SPELLS, clean_name(declaration.using)):
            raise Refusal("basic-conan-skill-is-spell", spell=spell.name)
        _score(actor, declaration, state.house)

    def formula(self, state: State, declaration: Declaration) -> Wording:
        return _score(state.cast[declaration.actor], declaration, state.house).formula

    def perform(self, stage: Stage, declaration: Declaration) -> None:
        score = _score(stage[declaration.actor], declaration, stage.house)
        result = attempt(stage, declaration.actor, "skill", score, declaration.waived)
        stage.settle(result.grade.label)
        stage.tell(say(f"check-{result.grade}", actor=result.who, skill=score.label), result.detail)


def check_difficulty(declaration: Declaration) -> None:
    """Refuse a passive score where only easy or difficult make sense."""
    if declaration.difficulty not in _NAMED_DIFFICULTIES:
        raise Refusal("basic-conan-passive-needs-stat")


def _skills(actor: Character, house: House) -> list[Skill]:
    """Return the sheet's skills, then those that anyone can try. A weapon's family is not one to offer."""
    own = (item.name for item in house.items.values() if item.kind == settings.SKILL)
    names = (*(entry.name for entry in actor.sheet.skills), *own, *(key for key in SKILLS if key != "sword"))
    found = [find_skill(actor.sheet, name, house) for name in names]
    found += [weapon_skill(actor.sheet, weapon, house) for weapon in weapons(actor, house)]
    return list({skill.row.key: skill for skill in found}.values())


def _score(actor: Character, declaration: Declaration, house: House) -> Score:
    stat = stat_named(declaration.stat or declaration.using)
    passive = _passive(declaration.difficulty)
    if stat is None:
        check_difficulty(declaration)
        skill = find_skill(actor.sheet, clean_name(declaration.using), house)
        return Score.of_skill(actor, skill, house, declaration.difficulty).modified(declaration, actor)
    value = actor.sheet.stats[stat.key]
    if passive is not None:
        return resistance(stat.label, value, passive).modified(declaration, actor)
    score = Score(stat.label, value * 5, (say("step-stat", value=value),))
    return score.scaled(declaration.difficulty).modified(declaration, actor)


def _passive(difficulty: str) -> int | None:
    if difficulty in _NAMED_DIFFICULTIES:
        return None
    try:
        return read_number(difficulty, "")
    except Refusal:
        raise Refusal("basic-conan-difficulty-unknown", typed=difficulty[:60]) from None
