"""Casting a spell, and trading PV for the Pouvoir to do it."""

from collections.abc import Sequence

from rules import lasting
from rules.action import Action, Aim, Bearing
from rules.character import Character
from rules.common.legality import one_by_one
from rules.language.names import Option
from rules.sheet import Section
from rules.stage import Stage
from rules.state import Declaration, Slot, State
from rules.systems import shared
from rules.systems.loup_ardent import health, tracks
from rules.systems.loup_ardent.casting import Casting, spell_formula
from rules.systems.loup_ardent.health import check_rested
from rules.systems.loup_ardent.recovery import note_blow
from rules.systems.loup_ardent.settings import Effect
from rules.systems.loup_ardent.spell_effects import EFFECTS
from rules.systems.loup_ardent.spells import Spell, obstacle, on_offer, read_spell
from rules.systems.shared import alive
from rules.text import Refusal, Text, Wording, for_owner
from rules.typed.numbers import read_number

_USUAL_TRADES = (5, 10, 15, 20, 25, 30, 50, 100)


class Cast(shared.Cast):
    """Cast a spell. It takes the turn, but does not tire like a blow."""

    def options(self, state: State, actor: Character, slot: Slot) -> Sequence[Option]:
        return on_offer(actor, state.house) if slot is Slot.USING else ()

    def stock(self, state: State, actor: Character) -> Wording:
        return Text("loup-ardent-stock", pouvoir=health.pouvoir(actor))

    def takes_target(self, state: State, declaration: Declaration) -> Aim:
        spell = _named_spell(state, declaration)
        if spell is None or spell.effect is Effect.STORY:
            return Aim.OPTIONAL
        return Aim.REQUIRED if spell.hostile else Aim.NONE

    def most_targets(self, state: State, declaration: Declaration) -> int:
        return _spell(state, declaration).targets

    def hostile(self, state: State, declaration: Declaration) -> bool:
        return self.takes_target(state, declaration) is Aim.REQUIRED

    def bearing(self, state: State, declaration: Declaration) -> Bearing:
        spell = _named_spell(state, declaration)
        return Bearing([spell.gives] if spell and spell.gives else [])

    def check(self, state: State, declaration: Declaration) -> None:
        caster, spell = state.cast[declaration.actor], _spell(state, declaration)
        if spell.effect is Effect.RESURRECT:
            raise Refusal("loup-ardent-not-dead", actor=caster.who)
        check_rested(caster)
        if refusal := obstacle(caster, spell):
            raise refusal

    def formula(self, state: State, declaration: Declaration) -> Wording:
        return spell_formula(state, declaration, _spell(state, declaration))

    def perform(self, stage: Stage, declaration: Declaration) -> None:
        casting = Casting(stage, declaration, _spell(stage.state, declaration))
        if casting.spell.hostile:
            note_blow(stage, declaration)
        if not casting.attempt():
            return
        spell, lines = casting.spell, casting.lines
        for single in one_by_one(declaration):
            on_one = Casting(stage, single, spell, lines)
            if stage.halted:
                return
            if spell.hostile and casting.roll:
                stage.count(casting.roll)
            if spell.hostile or single.target == declaration.target:
                EFFECTS[spell.effect](on_one)
            lasting.give(stage, on_one.target.id, spell.gives if alive(on_one.target) else None)
            lines = []


class Trade(Action):
    """Turn PV into Pouvoir, one for one."""

    key = "trade"
    aliases = ("échange",)
    instant = True
    needs = (Slot.DETAIL,)
    free_text = (Slot.DETAIL,)

    def options(self, state: State, actor: Character, slot: Slot) -> Sequence[Option]:
        amounts = _USUAL_TRADES if slot is Slot.DETAIL else ()
        possible = (amount for amount in amounts if amount <= _tradable(actor))
        return [Option(str(amount), Text("loup-ardent-trade-offer", amount=amount)) for amount in possible]

    def stock(self, state: State, actor: Character) -> Wording:
        return Text("loup-ardent-trade-stock", pv=health.pv(actor), pouvoir=health.pouvoir(actor))

    def offered(self, state: State, actor: Character) -> bool:
        return bool(actor.sheet.spells) and _tradable(actor) > 0

    def check(self, state: State, declaration: Declaration) -> None:
        _traded(state.cast[declaration.actor], declaration)

    def perform(self, stage: Stage, declaration: Declaration) -> None:
        actor = stage[declaration.actor]
        amount = _traded(actor, declaration)
        health.change_pv(stage, actor.id, -amount)
        stage.mark(actor.id, {tracks.TRADED: actor.track(tracks.TRADED) + amount})
        pouvoir = health.pouvoir(actor) + amount
        health.set_pouvoir(stage, actor.id, pouvoir)
        full = Text("loup-ardent-trades", actor=actor.who, amount=amount, pouvoir=pouvoir)
        stage.tell(for_owner(actor.id, full, Text("loup-ardent-trades.public", actor=actor.who)))


def _named_spell(state: State, declaration: Declaration) -> Spell | None:
    entry = state.cast[declaration.actor].sheet.entry(Section.SPELLS, declaration.using)
    return read_spell(entry, state.house) if entry else None


def _spell(state: State, declaration: Declaration) -> Spell:
    if spell := _named_spell(state, declaration):
        return spell
    actor = state.cast[declaration.actor]
    raise Refusal("loup-ardent-spell-unknown", actor=actor.who, spell=declaration.using)


def _tradable(actor: Character) -> int:
    return min(health.pv(actor) - 1, health.POUVOIR_LIMIT - health.pouvoir(actor))


def _traded(actor: Character, declaration: Declaration) -> int:
    if _tradable(actor) < 1:
        raise Refusal("loup-ardent-nothing-to-trade", actor=actor.who, limit=health.POUVOIR_LIMIT)
    return read_number(declaration.detail, Text("action-trade"), low=1, high=_tradable(actor))
