"""The rules that the games have in common. Each game adds its own dice."""

from abc import abstractmethod

from rules.action import ATTACK, Action, Aim, Bearing, Flee, Other, Pass, Surrender
from rules.character import Character
from rules.common.legality import one_by_one
from rules.effect_items import TARGETS_LIMIT
from rules.house import House
from rules.language.names import Option
from rules.stage import Stage
from rules.state import Declaration, Slot, State
from rules.system import System
from rules.text import Text

DEAD = "dead"
"""A track apart from the damage, so that editing a sheet neither kills nor revives."""
OFF_ON = (Option("off", Text("value-off"), ("no", "false")), Option("on", Text("value-on"), ("yes", "true")))
"""The levels of a gauge that is a flag."""
DICELESS = (Other(), Pass(), Flee(), Surrender())
"""The actions that a game can take from the core as they are."""


def alive(character: Character) -> bool:
    """Say whether a character lives."""
    return not character.track(DEAD)


class Attack(Action):
    """A blow at one target."""

    key = ATTACK
    aim = Aim.REQUIRED

    def hostile(self, state: State, declaration: Declaration) -> bool:
        return True


class Cast(Action):
    """A spell from the sheet. A hostile one needs its target."""

    key = "cast"
    aim = Aim.OPTIONAL
    needs = (Slot.USING,)

    def takes_target(self, state: State, declaration: Declaration) -> Aim:
        return Aim.REQUIRED if self.hostile(state, declaration) else Aim.OPTIONAL


class Treatment(Action):
    """A healer's work on each patient in turn, by default on themselves."""

    aim = Aim.OPTIONAL

    def most_targets(self, state: State, declaration: Declaration) -> int:
        return TARGETS_LIMIT

    def bearing(self, state: State, declaration: Declaration) -> Bearing:
        return Bearing(heals=True)

    def perform(self, stage: Stage, declaration: Declaration) -> None:
        for single in one_by_one(declaration):
            self.treat(stage, single, stage[single.actor], stage[single.target or single.actor])

    @abstractmethod
    def treat(self, stage: Stage, declaration: Declaration, healer: Character, patient: Character) -> None:
        """Treat one patient, whom another healer may have seen to since it was declared."""


class Game(System):
    """A game with death and spells, which places the modifiers of effects itself."""

    reads_effects = True
    alive = staticmethod(alive)

    @abstractmethod
    def attack_spell(self, caster: Character, house: House) -> str:
        """Return the spell that a fighter would cast in place of a blow, as `using` names it, if any."""

    def best_attack(self, state: State, attack: Declaration) -> Declaration:
        spell = self.attack_spell(state.cast[attack.actor], state.house)
        return Declaration(attack.actor, Cast.key, attack.target, spell) if spell else attack
