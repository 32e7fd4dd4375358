"""Drinking potions, and brewing them."""

from collections.abc import Sequence

from rules import lasting
from rules.action import Action, Aim, Bearing
from rules.character import Character
from rules.common.counters import has_room
from rules.effect_text import badge
from rules.house import House, Item
from rules.language.names import Option
from rules.sheet import Entry, Section
from rules.stage import Stage
from rules.state import Declaration, Slot, State
from rules.systems.forum import kit
from rules.systems.forum.health import heal, wound_of
from rules.systems.forum.medicine import patient_of
from rules.systems.forum.rolls import Tested, Trial, set_trial
from rules.systems.forum.settings import DOSES, LEVELS, SIDE_EFFECT, property_of
from rules.systems.forum.stats import MENTAL
from rules.systems.forum.vocabulary import Kind
from rules.systems.shared import DEAD
from rules.text import Refusal, Text, Wording, listed


def strength(house: House, potion: Entry) -> str:
    """Return how many levels a potion heals, as a number or as dice. One with an effect may heal none."""
    item = kit.defined(house, Section.GEAR, potion)
    if item and LEVELS.key not in item.properties and kit.gives(house, Section.GEAR, potion):
        return "0"
    return str(property_of(item, LEVELS))


class Drink(Action):
    """Drink a potion, or give one to someone who may be past asking for it."""

    key = "potion"
    aliases = ("drink", "drinks", "boire", "boit", "je bois")
    aim = Aim.OPTIONAL

    def options(self, state: State, actor: Character, slot: Slot) -> Sequence[Option]:
        return kit.as_options(kit.gear(state.house, actor, Kind.POTION)) if slot is Slot.USING else ()

    def bearing(self, state: State, declaration: Declaration) -> Bearing:
        try:
            potion = _potion(state, declaration)
        except Refusal:
            return Bearing()
        gives, heals = kit.gives(state.house, Section.GEAR, potion), strength(state.house, potion) != "0"
        return Bearing([gives] if gives else [], heals=heals, for_oneself=True)

    def check(self, state: State, declaration: Declaration) -> None:
        gives = kit.gives(state.house, Section.GEAR, _potion(state, declaration))
        if not gives or state.cast[declaration.target or declaration.actor].track(DEAD):
            patient_of(state, declaration)

    def formula(self, state: State, declaration: Declaration) -> Wording:
        potion = _potion(state, declaration)
        gives, levels = kit.gives(state.house, Section.GEAR, potion), strength(state.house, potion)
        heals = Text("forum-formula-potion", potion=potion.name, levels=levels)
        if gives is None:
            return heals
        return listed((potion.name if levels == "0" else heals, "" if gives.hidden else badge(gives)), " · ")

    def perform(self, stage: Stage, declaration: Declaration) -> None:
        actor, patient = stage[declaration.actor], stage[declaration.target or declaration.actor]
        potion = _potion(stage.frozen, declaration)
        gives = kit.gives(stage.house, Section.GEAR, potion)
        if gives and (not wound_of(patient) or strength(stage.house, potion) == "0"):
            stage.tell(Text("forum-drinks-for-effect", target=patient.who, potion=potion.name))
        elif wound_of(patient):
            _heal_with(stage, actor, patient, potion)
        else:
            stage.tell(Text("forum-already-treated", actor=actor.who, target=patient.who))
            return
        stage.put(stage[actor.id].gaining(potion, -1))
        lasting.give(stage, patient.id, gives)
        if effect := property_of(kit.defined(stage.house, Section.GEAR, potion), SIDE_EFFECT):
            stage.tell(Text("forum-side-effect", target=patient.who, effect=effect))


class Brew(Tested):
    """Make a batch of one of the campaign's potions, with a herbalism test."""

    key = "brew"

    def means(self, state: State, actor: Character) -> Sequence[Option]:
        return kit.as_options(Entry(recipe.name) for recipe in _recipes(state.house))

    def trial(self, state: State, declaration: Declaration) -> Trial:
        if state.fight:
            raise Refusal("forum-not-in-fight", action=self.label)
        _batch(state, declaration)
        skill = kit.first(kit.skills(state.cast[declaration.actor], Kind.HERBALISM))
        return set_trial(state, declaration, skill, MENTAL)

    def formula(self, state: State, declaration: Declaration) -> Wording:
        batch, roll = _batch(state, declaration), super().formula(state, declaration)
        return Text("forum-formula-brew", roll=roll, potion=batch.name, doses=batch.count)

    def perform(self, stage: Stage, declaration: Declaration) -> None:
        success, detail = self.trial(stage.frozen, declaration).attempt(stage, self.key)
        batch, brewer = _batch(stage.frozen, declaration), stage[declaration.actor]
        if success:
            stage.put(brewer.gaining(batch, batch.count))
        key = "forum-brew-succeeds" if success else "forum-brew-fails"
        stage.tell(Text(key, actor=brewer.who, potion=batch.name, doses=batch.count), detail)


def _heal_with(stage: Stage, actor: Character, patient: Character, potion: Entry) -> None:
    amount = stage.roll_amount(actor.id, Drink.key, strength(stage.house, potion))
    left = heal(stage, patient.id, max(amount.total, 0))
    stage.settle(left.label)
    key = "forum-drinks" if actor is patient else "forum-gives-potion"
    was = wound_of(patient)
    eased = Text("forum-eased", before=was.label, after=left.label) if was else left.label
    stage.tell(
        Text(key, actor=actor.who, target=patient.who, potion=potion.name, wound=eased),
        Text("forum-detail-potion", actor=actor.who, levels=amount.working),
    )


def _potion(state: State, declaration: Declaration) -> Entry:
    actor = state.cast[declaration.actor]
    held = kit.gear(state.house, actor, Kind.POTION)
    if potion := kit.named(held, declaration.using) if declaration.using else kit.first(held):
        return potion
    if held:
        raise Refusal("forum-potion-unknown", actor=actor.who, typed=declaration.using[:60])
    raise Refusal("forum-no-potion", actor=actor.who)


def _recipes(house: House) -> list[Item]:
    return [item for item in house.items.values() if item.kind == Kind.POTION and property_of(item, DOSES)]


def _batch(state: State, declaration: Declaration) -> Entry:
    brewer = state.cast[declaration.actor]
    batches = [Entry(item.name, count=int(property_of(item, DOSES))) for item in _recipes(state.house)]
    batch = kit.named(batches, declaration.using) if declaration.using else kit.first(batches)
    if batch is None:
        raise Refusal("forum-no-recipe")
    if not has_room(brewer, batch, batch.count):
        raise Refusal("forum-bag-full", actor=brewer.who)
    return batch
