"""The forum game, as the round flow and the bot see it."""

from collections.abc import Hashable

from rules.character import Character
from rules.house import House
from rules.sheet import Entry, Section, Sheet
from rules.stage import Stage
from rules.state import State
from rules.systems import shared
from rules.systems.forum import gauges, health, kit, recovery, sheets
from rules.systems.forum.attack import Attack
from rules.systems.forum.checks import UseSkill
from rules.systems.forum.defence import Defend, defence_of, known_defence
from rules.systems.forum.magic import Cast, attack_spell
from rules.systems.forum.medicine import FirstAid, Surgery
from rules.systems.forum.potions import Brew, Drink
from rules.systems.forum.settings import FREE_DEFENCE, ITEM_KINDS, POINTS, UNSKILLED_POTENTIAL
from rules.systems.forum.stats import POTENTIALS, potentials
from rules.systems.forum.vocabulary import Kind
from rules.systems.shared import DICELESS
from rules.text import Text, Wording


class Forum(shared.Game):
    """2d6 and a potential, five wound levels, and everything resolved at once."""

    key = "forum"
    package = "rules.systems.forum"
    actions = (Attack(), Defend(), UseSkill(), Cast(), Drink(), FirstAid(), Surgery(), Brew(), *DICELESS)
    house_rules = (FREE_DEFENCE, UNSKILLED_POTENTIAL, POINTS, POTENTIALS)
    suggested_rule = FREE_DEFENCE
    item_kinds = ITEM_KINDS

    stats = staticmethod(potentials)
    budget = staticmethod(sheets.budget)
    advice = staticmethod(sheets.advice)
    understand = staticmethod(sheets.understand)
    adjust = staticmethod(gauges.adjust)
    condition = staticmethod(gauges.condition)
    gauges = staticmethod(gauges.gauges)
    can_act = staticmethod(health.can_act)
    attack_spell = staticmethod(attack_spell)
    pass_time = staticmethod(recovery.pass_time)

    def objections(self, sheet: Sheet, house: House) -> list[Text]:
        return list(sheets.objections(sheet, house))

    def ignores(self, character: Character, section: Section, entry: Entry, house: House) -> bool:
        return section is Section.GEAR and not kit.meaning(house, section, entry)

    def is_consumable(self, entry: Entry, house: House) -> bool:
        return Kind.POTION in kit.meaning(house, Section.GEAR, entry)

    def remarks(self, character: Character, house: House) -> list[Wording]:
        return list(sheets.remarks(character, house))

    def groups(self, state: State) -> list[list[str]]:
        """Everyone acts at once, even in an order that the narrator set: it only says how wounds land."""
        return [[character.id for character in state.lineup()]]

    def open_round(self, stage: Stage) -> None:
        """Roll now each defence that will be shown, lest a secret blow draw it first from the secret seed.

        A fallback's may go unshown. It is rolled in any case, or the record would give such a blow away.
        """
        blows = [
            plan for plan in stage.plans.values() if self.action(plan.action).hostile(stage.frozen, plan)
        ]
        stalked = {target for blow in blows if blow.secret for target in (*blow.targets, blow.fallback)}
        for blow in (blow for blow in blows if not blow.secret):
            for target in (*(one for one in blow.targets if one in stalked), blow.fallback):
                if target in stage.cast:
                    defence_of(stage, target)

    def carried_over(self, stage: Stage, target: str) -> Hashable:
        defence = known_defence(stage, target)
        return health.wound_of(stage[target]), defence and defence.total

    def leave_fight(self, stage: Stage, character: str) -> None:
        stage.mark(character, {health.HURT_IN_THIS_FIGHT: 0})
