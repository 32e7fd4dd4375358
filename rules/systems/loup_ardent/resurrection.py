"""What is left to a dead hero: Résurrection, or a new incarnation."""

from dataclasses import replace

from rules.action import Action
from rules.character import Character
from rules.house import House
from rules.stage import Stage
from rules.state import Declaration, State
from rules.systems.loup_ardent import tracks
from rules.systems.loup_ardent.casting import WORKS, Casting, spell_formula
from rules.systems.loup_ardent.settings import Effect
from rules.systems.loup_ardent.spells import Spell, known_spells, obstacle
from rules.systems.loup_ardent.stats import FORCE, HABILETE, roll_stats
from rules.systems.shared import DEAD, alive
from rules.text import Refusal, Text, Veiled, Wording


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
