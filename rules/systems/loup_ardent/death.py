"""Falling to 0 PV, and the try of one's Chance that may undo it."""

from rules.character import Character, On
from rules.effects import modifiers
from rules.stage import Stage
from rules.systems.loup_ardent import tracks
from rules.systems.loup_ardent.checks import passes, trial_line
from rules.systems.loup_ardent.life import max_pv, set_pv
from rules.systems.loup_ardent.order import fighters
from rules.systems.loup_ardent.stats import CHANCE, score
from rules.systems.shared import alive
from rules.text import Text

_FALLEN = "fallen"


def fall(stage: Stage, character: str) -> None:
    """Tell of a death just dealt. A hero tries their Chance, once a fight."""
    victim = stage[character]
    stage.tell(Text("loup-ardent-falls", target=victim.who))
    if not victim.npc:
        stage.memory.setdefault(_FALLEN, []).append(character)
        if not victim.track(tracks.CHANCE_TRIED):
            _try_chance(stage, victim)


def lost_heroes(stage: Stage) -> list[str]:
    """Return the heroes who fell this round and are still dead."""
    return [hero for hero in dict.fromkeys(stage.memory.get(_FALLEN, ())) if not alive(stage[hero])]


def _try_chance(stage: Stage, hero: Character) -> None:
    stage.mark(hero.id, {tracks.CHANCE_TRIED: 1})
    roll = stage.roll(hero.id, "chance", 2, 6)
    found = modifiers(hero, On.CHECKS)
    line = trial_line(hero, CHANCE, roll, stage.house, found)
    if not passes(roll.total, score(hero, CHANCE) + found.total, stage.house):
        stage.tell(Text("loup-ardent-chance-failed", actor=hero.who), line)
        return
    stage.tell(Text("loup-ardent-chance-passed", actor=hero.who), line)
    if not any(not other.npc and other.side == hero.side for other in fighters(stage.state)):
        _restart_fight(stage)
    set_pv(stage, hero.id, max_pv(hero))


def _restart_fight(stage: Stage) -> None:
    """Put back on their feet those who took part, but not the dead of other fights or those who left."""
    state = stage.state
    for character in state.cast.values():
        if character.track(tracks.ENGAGED) and not state.has_left(character.id):
            set_pv(stage, character.id, max_pv(character))
        stage.mark(character.id, {**tracks.FRESH, **tracks.UNORDERED})
    stage.halt()
