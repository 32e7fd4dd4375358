"""Falling to 0 PV, and the ways back: a try of one's Chance, Résurrection, or a new incarnation."""

from dataclasses import replace

from rules.action import Action
from rules.character import Character, On
from rules.effects import modifiers
from rules.events import Role
from rules.house import House
from rules.stage import Stage
from rules.state import Declaration, State
from rules.systems.loup_ardent import tracks
from rules.systems.loup_ardent.casting import WORKS, Casting, spell_formula
from rules.systems.loup_ardent.checks import passes, trial_line
from rules.systems.loup_ardent.health import max_pv, set_pv
from rules.systems.loup_ardent.order import fighters
from rules.systems.loup_ardent.settings import Effect
from rules.systems.loup_ardent.spells import Spell, known_spells, obstacle
from rules.systems.loup_ardent.stats import CHANCE, FORCE, HABILETE, roll_stats, score
from rules.systems.shared import DEAD, alive
from rules.text import Refusal, Text, Veiled, Wording

_FALLEN = "fallen"


def fall(stage: Stage, character: str) -> None:
    """Tell of a death just dealt. A hero tries their Chance, once a fight."""
    victim = stage[character]
    stage.tell(Text("loup-ardent-falls", target=victim.who), role=Role.STATE)
    if not victim.npc:
        stage.memory.setdefault(_FALLEN, []).append(character)
        if victim.track(tracks.CHANCE_TRIED):
            stage.tell(Text("loup-ardent-chance-spent", actor=victim.who), role=Role.STATE)
        else:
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


class Resurrection(Action):
    """Come back from the dead in a new body. It is a spell like any other, so it can fail."""

    key = "resurrection"
    instant = True

    def offered(self, state: State, actor: Character) -> bool:
        return can_rise(actor, state.house)

    def check(self, state: State, declaration: Declaration) -> None:
        _rising_spell(state.cast[declaration.actor], state.house)

    def formula(self, state: State, declaration: Declaration) -> Wording:
        return spell_formula(state, declaration, _rising_spell(state.cast[declaration.actor], state.house))

    def perform(self, stage: Stage, declaration: Declaration) -> None:
        casting = Casting(stage, declaration, _rising_spell(stage[declaration.actor], stage.house))
        if casting.attempt():
            stage.settle(WORKS)
            casting.tell("loup-ardent-rises")
            _reincarnate(stage, casting.caster, casting.spell)
        else:
            tell_way_back(stage, declaration.actor)


def can_rise(hero: Character, house: House) -> bool:
    """Say whether a character can try Résurrection now."""
    try:
        _rising_spell(hero, house)
    except Refusal:
        return False
    return True


def tell_way_back(stage: Stage, hero: str) -> None:
    """Tell a dead hero's player what they can do next."""
    key = "loup-ardent-may-rise" if can_rise(stage[hero], stage.house) else "loup-ardent-new-incarnation"
    stage.tell(Text(key, actor=stage[hero].who))


def _rising_spell(hero: Character, house: House) -> Spell:
    if alive(hero):
        raise Refusal("loup-ardent-not-dead", actor=hero.who)
    spell = next((spell for spell in known_spells(hero, house) if spell.effect is Effect.RESURRECT), None)
    if spell is None or hero.npc or hero.track(tracks.LONG_DEAD) or obstacle(hero, spell):
        raise Refusal("loup-ardent-cannot-rise", actor=hero.who)
    return spell


def _reincarnate(stage: Stage, hero: Character, spell: Spell) -> None:
    lives = hero.track(tracks.RESURRECTIONS) + 1
    stats = roll_stats(stage, hero.id)
    toll = min(stats[FORCE.key], lives * spell.amount)
    stats[FORCE.key] -= toll
    kept = {key: score for key, score in hero.sheet.stats.items() if key == HABILETE.key}
    stage.put(replace(hero, sheet=replace(hero.sheet, stats={**stats, **kept})))
    stage.mark(hero.id, {**tracks.FRESH, DEAD: 0, tracks.DAMAGE: 0, tracks.RESURRECTIONS: lives})
    paid = Text("loup-ardent-toll", actor=hero.who, toll=toll, force=stats[FORCE.key])
    stage.tell(Veiled((hero.id,), paid, Text("loup-ardent-toll.public", actor=hero.who)))
