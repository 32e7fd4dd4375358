"""Only a rule system knows what its tracks and slots may hold, so an import is first played on a copy."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from bot.formats.campaign.checks import require
from bot.formats.campaign.wordings import Invalid
from bot.store.bulk import Present
from bot.store.documents import as_queue
from bot.store.rows import CharacterRow, SceneRow, Status
from rules import lasting
from rules.character import Character, Effect
from rules.common import legality
from rules.dice.amount import spell_amount
from rules.dice.formula import TooManyDice
from rules.dice.source import FreshDice
from rules.house import House
from rules.language.catalog import LANGUAGES, Voice
from rules.round import fight
from rules.round.resolution import resolve
from rules.sheet import Section, Sheet
from rules.stage import Stage
from rules.state import Declaration, Slot, State
from rules.system import System
from rules.text import Refusal, listed
from rules.typed.duration import DAY


def dry_run(present: Present, system: System) -> None:
    """Show every sheet and play every open round. Refuse the file if the rules trip on any of it."""
    house = present.campaign.house
    for npc in present.campaign.bestiary.values():
        with blaming(f"npc {npc.name}"):
            rehearse_npc(npc.name, npc.sheet, system, house)
    for row in (row for row in present.characters if not row.is_party):
        with blaming(f"character {row.name}"):
            _rehearse_character(row, system, house)
    casts = present.casts()
    for scene in present.scenes:
        with blaming(f"scene {scene.title or scene.id}"):
            cast = {row.id: _without_dice(row.character) for row in casts[scene.id]}
            _rehearse_scene(scene, State(house, cast, scene.fight), system)


def rehearse_npc(name: str, sheet: Sheet, system: System, house: House) -> None:
    """Show a sheet that no character has yet."""
    _show(Character("npc", name, sheet, npc=True), system, house)


@contextmanager
def blaming(where: str) -> Iterator[None]:
    """Take any failure for a fault in one part of the file."""
    try:
        yield
    except Invalid as error:
        raise Invalid(f"{where}: {error}") from None
    except Exception as error:
        raise Invalid(where) from error


def _rehearse_character(row: CharacterRow, system: System, house: House) -> None:
    alone = State(house, {row.id: _without_dice(row.character)})
    _show(row.character, system, house)
    for seen in row.sightings:
        _show(replace(row.character, sheet=seen.sheet).with_play(seen.play), system, house)
    if row.status != Status.RETIRED:
        stage = Stage(alone, FreshDice())
        lasting.end_round(system, stage)
        system.pass_time(stage, row.id, DAY, True)
        system.new_scene(stage, row.id, True, "en")
    if row.last_action:
        _rehearse_action(row.last_action, alone, system)


def _without_dice(character: Character) -> Character:
    """Read each effect's amount, and put 1 in its place. Whatever can be read can be rolled, if slowly."""

    def plain(effect: Effect) -> Effect:
        if effect.each_round is None:
            return effect
        spell_amount(effect.each_round.amount)
        return replace(effect, each_round=replace(effect.each_round, amount="1"))

    return replace(character, effects=tuple(map(plain, character.effects)))


def _show(character: Character, system: System, house: House) -> None:
    with suppress(TooManyDice):
        system.check_sheet(character.sheet, house)
    for gauge in system.gauges(character, house):
        require(not gauge.levels or gauge.low <= gauge.value <= gauge.high, f"tracks.{gauge.key}")
    entries = [(section, entry) for section in Section for entry in character.sheet.entries(section)]
    lines = [system.understand(character, section, entry, house) for section, entry in entries]
    lines += [system.condition(character, house), *system.remarks(character, house)]
    Voice(system.catalog, LANGUAGES[0], privileged=True)(listed(lines))


def _rehearse_scene(scene: SceneRow, state: State, system: System) -> None:
    for blow in scene.fight.attacks.values() if scene.fight else ():
        if blow.actor in state.cast:
            _rehearse_action(blow, state, system)
    for queue in map(as_queue, (scene.queue, scene.held) if scene.held else (scene.queue,)):
        for declaration in queue.actions:
            _rehearse_action(declaration, fight.with_declared_fight(system, state, queue.actions), system)
        resolve(system, state, queue, FreshDice())


def _rehearse_action(declaration: Declaration, state: State, system: System) -> None:
    """An action may have become illegal since it was declared, but it was once made of what is offered."""
    action, actor = system.action(declaration.action), state.cast[declaration.actor]
    if declaration.difficulty and Slot.DIFFICULTY not in action.free_text:
        offered = action.options(state, actor, Slot.DIFFICULTY)
        require(any(option.key == declaration.difficulty for option in offered), "difficulty")
    with suppress(Refusal):
        legality.check(system, state, declaration)
        action.formula(state, declaration)
