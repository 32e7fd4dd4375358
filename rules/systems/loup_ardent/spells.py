"""The spells that a character knows, whether each can be cast now, and the one that lasts."""

from dataclasses import dataclass, replace
from enum import IntEnum

from rules import character as core
from rules import lasting
from rules.character import Character
from rules.effect_items import item_effect, item_targets
from rules.house import House
from rules.language.names import Option, fold
from rules.sheet import Entry
from rules.stage import Stage
from rules.systems.loup_ardent import tables, tracks
from rules.systems.loup_ardent.life import pouvoir
from rules.systems.loup_ardent.lookup import look_up
from rules.systems.loup_ardent.settings import AMOUNT, COST, EFFECT, ONCE, Effect
from rules.text import Refusal, Text


class Mood(IntEnum):
    """What a hero thinks of magic in this scene."""

    UNROLLED = 0
    WILLING = 1
    UNWILLING = 2


class Use(IntEnum):
    """How long a spell is spent for."""

    READY = 0
    SCENE = 1
    ADVENTURE = 2


@dataclass(frozen=True, slots=True)
class Spell(Option):
    """A spell on a sheet. Its `track` holds a `Use`, and is the same under each of its names."""

    track: str = ""
    cost: int = 0
    effect: Effect = Effect.STORY
    amount: int = 0
    once: bool = False
    targets: int = 1
    gives: core.Effect | None = None

    @property
    def hostile(self) -> bool:
        """Whether it is cast against someone."""
        return self.effect in (Effect.DAMAGE, Effect.POISON, Effect.PARALYSE, Effect.WEAKEN)

    @property
    def summary(self) -> Text:
        """Its cost and what it does."""
        does = Text(f"loup-ardent-effect-{self.effect}.about", amount=self.amount)
        return Text("loup-ardent-spell-summary", cost=self.cost, does=does, once=int(self.once))


def read_spell(entry: Entry, house: House) -> Spell | None:
    """Return the spell that an entry names."""
    row = look_up(entry.name, tables.SPELLS, house)
    if row is None:
        return None
    cost = int(row.properties.get(COST.key, 0))
    return Spell(
        entry.key,
        entry.name,
        row.names,
        Text("loup-ardent-spell-cost", cost=cost),
        track=tracks.SPELL_PREFIX + fold(row.names[0]),
        cost=cost,
        effect=Effect(str(row.properties.get(EFFECT.key, EFFECT.default))),
        amount=int(row.properties.get(AMOUNT.key, 0)),
        once=bool(row.properties.get(ONCE.key)),
        targets=item_targets(row.properties),
        gives=item_effect(entry.name, row.properties),
    )


def known_spells(character: Character, house: House) -> list[Spell]:
    """Return the spells on a sheet that the rules or the campaign define."""
    return [spell for entry in character.sheet.spells if (spell := read_spell(entry, house))]


def on_offer(caster: Character, house: House) -> list[Spell]:
    """Return the known spells for a menu: those that can be cast first, and the spent ones marked."""
    spells = sorted(known_spells(caster, house), key=lambda spell: obstacle(caster, spell) is not None)
    return [replace(s, note=Text("loup-ardent-spell-spent")) if caster.track(s.track) else s for s in spells]


def attack_spell(caster: Character, house: House) -> str:
    """Return a character's first spell that wounds or kills, among those that can be cast now."""
    deadly = (one for one in known_spells(caster, house) if one.effect in (Effect.DAMAGE, Effect.POISON))
    return next((spell.key for spell in deadly if obstacle(caster, spell) is None), "")


def obstacle(caster: Character, spell: Spell) -> Refusal | None:
    """Return why a spell cannot be cast now, if anything stands in the way."""
    if caster.track(tracks.MOOD) == Mood.UNWILLING:
        return Refusal("loup-ardent-unwilling", actor=caster.who)
    if use := caster.track(spell.track):
        return Refusal("loup-ardent-spell-used", actor=caster.who, spell=spell.label, use=use)
    if pouvoir(caster) < spell.cost:
        return Refusal("loup-ardent-pouvoir-short", spell=spell.label, cost=spell.cost, left=pouvoir(caster))
    return None


def paralyse(stage: Stage, character: str, spell: str) -> None:
    """Paralysie outlasts the fight, as an effect that takes the action away until the scene ends."""
    lasting.give(stage, character, core.Effect(spell, stuns=True))


def paralysed(character: Character, house: House) -> bool:
    """Say whether a character is under Paralysie."""
    return any(_is_paralysis(effect, house) for effect in character.effects)


def lift_paralysis(stage: Stage, character: str) -> None:
    """Free a character from Paralysie."""
    bearer = stage[character]
    kept = tuple(effect for effect in bearer.effects if not _is_paralysis(effect, stage.house))
    stage.put(replace(bearer, effects=kept))


def _is_paralysis(effect: core.Effect, house: House) -> bool:
    """One that the narrator gave an end of its own is left to run its course."""
    spell = read_spell(Entry(effect.name), house)
    return effect.stuns and effect.endless and spell is not None and spell.effect is Effect.PARALYSE
