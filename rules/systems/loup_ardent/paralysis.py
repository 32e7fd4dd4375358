"""Paralysie outlasts the fight, as an effect that takes the action away until the scene ends."""

from dataclasses import replace

from rules import lasting
from rules.character import Character, Effect
from rules.house import House
from rules.sheet import Entry
from rules.stage import Stage
from rules.systems.loup_ardent import settings
from rules.systems.loup_ardent.spells import read_spell


def lay(stage: Stage, character: str, spell: str) -> None:
    """Paralyse a character."""
    lasting.give(stage, character, Effect(spell, stuns=True))


def paralysed(character: Character, house: House) -> bool:
    """Say whether a character is under the spell."""
    return any(_is_paralysis(effect, house) for effect in character.effects)


def lift(stage: Stage, character: str) -> None:
    """Free a character."""
    bearer = stage[character]
    kept = tuple(effect for effect in bearer.effects if not _is_paralysis(effect, stage.house))
    stage.put(replace(bearer, effects=kept))


def _is_paralysis(effect: Effect, house: House) -> bool:
    """One that the narrator gave an end of its own is left to run its course."""
    spell = read_spell(Entry(effect.name), house)
    return effect.stuns and effect.endless and spell is not None and spell.effect is settings.Effect.PARALYSE
