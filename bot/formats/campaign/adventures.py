"""What a file's adventure must agree on: with itself, with the game, and with the scenes that play it."""

from collections.abc import Iterator

from bot.formats.adventure.values import Game, Values
from bot.formats.campaign.checks import check_sheet, require, require_distinct
from bot.formats.campaign.dry_run import blaming, rehearse_npc
from bot.store.adventures import ALL, Adventure, Prepared, Table, Thing
from bot.store.bulk import Present
from bot.store.limits import CAST_LIMIT
from rules.dice.amount import tidy_amount
from rules.house import House
from rules.sheet import Section
from rules.system import System
from rules.typed.entries import COUNT_LIMIT, read_entries
from rules.written import WrittenSystem


def check_adventure(present: Present, system: System) -> None:
    """Refuse an adventure that no Markdown file could have given, and a bookmark that is not in it."""
    prep, campaign = present.prep, present.campaign
    keys = prep.adventure.by_key if prep else {}
    for row in present.scenes:
        if mark := row.bookmark:
            # The autopilot can be held up before any scene has opened.
            is_placed = mark.scene in keys if mark.scene else mark.is_halted
            require(is_placed, f"scene {row.title or row.id}: bookmark")
    if prep is None:
        return
    adventure = prep.adventure
    require(prep.member_id in (None, *(row.id for row in present.members)), "adventure: member_id")
    require_distinct((scene.key for scene in adventure.scenes), "adventure: key")
    for scene in adventure.scenes:
        _check_scene(scene, adventure)
    for thing in dict.fromkeys(_things(adventure)):
        with blaming(f"adventure: thing {thing.name}"):
            _check_thing(thing)
    for table in adventure.all_tables:
        with blaming(f"adventure: table {table.name}"):
            _check_table(table)
    _check_sheets(adventure, system, campaign.house)
    if not isinstance(system, WrittenSystem):  # A table's own game may have lost a rest since.
        values = Values(Game(system, campaign.house, {}, campaign.language))
        for scene in adventure.scenes:
            require(values.time(scene.time) == scene.time, f"adventure: {scene.title}: time")


def _check_scene(scene: Prepared, adventure: Adventure) -> None:
    where = f"adventure: {scene.title}"
    exits = (key for way in scene.ways for key in (way.to, way.otherwise or way.to))
    require(all(key in adventure.by_key for key in exits), f"{where}: ways")
    prices = (thing for way in scene.ways for thing in (*way.cost, *way.needs))
    require(all(thing.amount.isdecimal() for thing in prices), f"{where}: ways")
    require(all(one.sheet in adventure.sheets for one in scene.cast), f"{where}: cast")
    require(sum(one.count for one in scene.cast) <= CAST_LIMIT, f"{where}: cast")
    require_distinct((one.title for one in scene.handouts), f"{where}: handouts")


def _things(adventure: Adventure) -> Iterator[Thing]:
    for scene in adventure.scenes:
        yield from (*scene.gain, *scene.lose, *scene.loot)
        yield from (thing for way in scene.ways for thing in (*way.cost, *way.needs))


def _check_thing(thing: Thing) -> None:
    require(len(read_entries(thing.name, Section.GEAR)) == 1, "name")
    if thing.amount.isdecimal():
        require(1 <= int(thing.amount) <= COUNT_LIMIT, "amount")
    elif thing.amount != ALL:
        require("d" in tidy_amount(thing.amount), "amount")


def _check_table(table: Table) -> None:
    tidy_amount(table.dice)
    totals = [total for total, _ in table.rows]
    require(totals == sorted(set(totals)), "rows")


def _check_sheets(adventure: Adventure, system: System, house: House) -> None:
    for key, sheet in adventure.sheets.items():
        check_sheet(sheet, system, house, f"adventure: sheet {key}")
        with blaming(f"adventure: sheet {key}"):
            rehearse_npc(key, sheet, system, house)
