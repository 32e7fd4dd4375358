"""BaSIC Conan, as the bot sees it."""

from collections.abc import Hashable, Sequence

from rules.character import Character
from rules.house import House
from rules.sheet import Entry, Sheet, Stat
from rules.stage import Stage
from rules.systems import shared
from rules.systems.basic_conan import gauges, health, recovery, sheets
from rules.systems.basic_conan.attack import Attack
from rules.systems.basic_conan.checks import UseSkill
from rules.systems.basic_conan.defence import STANCES, Defend, defences_used
from rules.systems.basic_conan.experience import award_experience
from rules.systems.basic_conan.gear import check_own_damage, usual_row, worn_armour
from rules.systems.basic_conan.magic import Cast, attack_spell
from rules.systems.basic_conan.medicine import FirstAid
from rules.systems.basic_conan.settings import ARMOUR_WEAR, DEFENCE_PENALTY, ITEM_KINDS
from rules.systems.basic_conan.skills import find_skill
from rules.systems.basic_conan.stats import STATS
from rules.systems.basic_conan.vocabulary import KEY, PACKAGE, say
from rules.systems.shared import DICELESS, alive
from rules.text import Text


class BasicConan(shared.Game):
    """Percentile skills, DEX order, and free parries that can earn a riposte."""

    key = KEY
    package = PACKAGE
    actions = (Attack(), Defend(), UseSkill(), FirstAid(), Cast(), *DICELESS)
    house_rules = (DEFENCE_PENALTY, ARMOUR_WEAR)
    item_kinds = ITEM_KINDS
    stances = STANCES
    no_effect = (say("is-nothing"), say("is-undefined"))
    rolls_stats = True

    roll_stats = staticmethod(sheets.roll_stats)
    outfit = staticmethod(sheets.outfit)
    budget = staticmethod(sheets.budget)
    adapt = staticmethod(sheets.adapt)
    advice = staticmethod(sheets.advice)
    objections = staticmethod(sheets.objections)
    understand = staticmethod(sheets.understand)
    remarks = staticmethod(sheets.remarks)
    adjust = staticmethod(gauges.adjust)
    condition = staticmethod(gauges.condition)
    gauges = staticmethod(gauges.gauges)
    can_act = staticmethod(health.awake)
    attack_spell = staticmethod(attack_spell)
    pass_time = staticmethod(recovery.pass_time)

    def stats(self, house: House) -> Sequence[Stat]:
        return STATS

    def warnings(self, sheet: Sheet, house: House) -> list[Text]:
        return list(sheets.warnings(sheet, house))

    def check_sheet(self, sheet: Sheet, house: House) -> None:
        for entry in (*sheet.gear, *sheet.skills):
            check_own_damage(entry, sheet)

    def is_hampered(self, before: Character, after: Character, house: House) -> bool:
        was, now = (worn_armour(one, house) for one in (before, after))
        return (now.row.penalty if now else 0) > (was.row.penalty if was else 0)

    def is_natural(self, entry: Entry, house: House) -> bool:
        row = usual_row(entry, house)
        return row.natural if row else super().is_natural(entry, house)

    def skill_score(self, sheet: Sheet, skill: Entry, house: House) -> int:
        return find_skill(sheet, skill.name, house).score

    def initiative(self, character: Character) -> int:
        return character.sheet.stats["dex"]

    def close_round(self, stage: Stage) -> None:
        for character in list(stage.cast):
            health.die_if_dying(stage, character)

    def carried_over(self, stage: Stage, target: str) -> Hashable:
        return defences_used(stage, target)

    def new_scene(self, stage: Stage, character: str, adventure: bool, language: str) -> None:
        if adventure and alive(stage[character]):
            award_experience(stage, character, language)
