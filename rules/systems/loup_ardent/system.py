"""Loup*Ardent, as the round flow sees it."""

from collections.abc import Hashable, Sequence

from rules.action import Other, Pass, Surrender
from rules.character import Character
from rules.house import House
from rules.language.names import Option
from rules.round.fight import contested
from rules.sheet import Section, Sheet, Stat
from rules.stage import Stage
from rules.state import State
from rules.systems import shared
from rules.systems.loup_ardent import death, gauges, health, order, recovery, sheets, stats, tracks
from rules.systems.loup_ardent.attack import Attack
from rules.systems.loup_ardent.checks import Escape, Trial
from rules.systems.loup_ardent.death import Resurrection, tell_way_back
from rules.systems.loup_ardent.magic import Cast, Trade
from rules.systems.loup_ardent.settings import HOUSE_RULES, ITEM_KINDS
from rules.systems.loup_ardent.spells import attack_spell
from rules.text import Refusal, Text, Veiled, Wording


class LoupArdent(shared.Game):
    """The gamebooks' rules, for a lone reader or a party."""

    key = "loup-ardent"
    package = "rules.systems.loup_ardent"
    actions = (Attack(), Cast(), Trial(), Escape(), Surrender(), Other(), Pass(), Trade(), Resurrection())
    house_rules = HOUSE_RULES
    item_kinds = ITEM_KINDS
    no_effect = tuple(Text(f"loup-ardent-no-effect-{section}") for section in Section)
    departures = (Escape.state_key, "loup-ardent-vanishes.state", "loup-ardent-returns.state")
    rolls_stats = True

    roll_stats = staticmethod(stats.roll_stats)
    outfit = staticmethod(sheets.outfit)
    understand = staticmethod(sheets.understand)
    adjust = staticmethod(gauges.adjust)
    condition = staticmethod(gauges.condition)
    gauges = staticmethod(gauges.gauges)
    can_act = staticmethod(shared.alive)
    leave_fight = staticmethod(recovery.leave_fight)
    attack_spell = staticmethod(attack_spell)
    pass_time = staticmethod(recovery.pass_time)

    def stats(self, house: House) -> Sequence[Stat]:
        return stats.STATS

    def check_sheet(self, sheet: Sheet, house: House) -> None:
        if not health.starting_pv(sheet):
            raise Refusal("loup-ardent-no-pv")

    def objections(self, sheet: Sheet, house: House) -> list[Text]:
        return list(sheets.objections(sheet, house))

    def warnings(self, sheet: Sheet, house: House) -> list[Text]:
        return list(sheets.warnings(sheet, house))

    def remarks(self, character: Character, house: House) -> list[Wording]:
        return [Veiled((character.id,), remark) for remark in sheets.remarks(character, house)]

    def scores(self, character: Character, house: House) -> dict[Option, int]:
        return super().scores(character, house) | {stats.HABILETE: stats.score(character, stats.HABILETE)}

    def has_turn(self, character: Character) -> bool:
        return not health.resting(character)

    def groups(self, state: State) -> list[list[str]]:
        return [[one] for one in order.turn_order(state)]

    def open_round(self, stage: Stage) -> None:
        health.note_resting(stage)
        if stage.fight is None:
            return
        for fighter in order.fighters(stage.state):
            stage.mark(fighter.id, {tracks.ENGAGED: 1})
        # With no enemy in sight, rolling for the order would give an ambush away.
        if contested(self, stage.state):
            order.roll_order(stage)

    def close_round(self, stage: Stage) -> None:
        health.count_rest(stage)
        # Told here, not with the blow: the table must hear these even if the blow was secret.
        if stage.halted:
            stage.tell(Text("loup-ardent-restart"))
        for hero in death.lost_heroes(stage):
            tell_way_back(stage, hero)

    def carried_over(self, stage: Stage, target: str) -> Hashable:
        """A blow changes nothing for the next one, short of felling its target."""
        return ()

    def new_scene(self, stage: Stage, character: str, adventure: bool, language: str) -> None:
        recovery.turn_paragraph(stage, character)
        if adventure:
            recovery.begin_adventure(stage, character)
