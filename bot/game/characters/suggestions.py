"""What autocomplete offers for characters, NPCs and items."""

from collections.abc import Callable, Sequence

from bot.game import naming, rights
from bot.game.characters import adjusting, approving, giving, items, npcs, register, templates
from bot.game.table import Table
from bot.store.rows import CharacterRow
from rules.catalog import Voice
from rules.house import Setting
from rules.names import Option
from rules.text import Text

Filled = dict[str, str]
_CHOICE_LIMIT = 100


def characters(keep: Callable[[Table, CharacterRow], bool]) -> Callable[[Table, Filled], list[Option]]:
    """Offer the characters that pass a test, this scene's first, and to a narrator their groups."""

    def source(table: Table, filled: Filled) -> list[Option]:
        here = table.scene_here and table.scene_here.id
        rows = sorted((row for row in table.roster() if keep(table, row)), key=lambda r: r.scene_id != here)
        bands = naming.groups(table, rows) | naming.groups(table, (r for r in rows if r.scene_id == here))
        groups = {group.label: group for group, alike in bands.items() if len(alike) > 1}
        return [*groups.values(), *naming.options(table, rows)]

    return source


readable = characters(rights.sees_scores)
non_players = characters(lambda table, row: row.npc and table.member.narrator)


def waiting(table: Table, filled: Filled) -> list[Option]:
    """Offer the characters that wait for approval."""
    return naming.options(table, filter(approving.is_waiting, table.roster()))


def played(table: Table, filled: Filled) -> list[Option]:
    """Offer the caller's own and borrowed characters."""
    return naming.options(table, (r for r in table.roster() if table.member.id in (r.owner, r.borrower)))


def pregens(table: Table, filled: Filled) -> list[Option]:
    """Offer the ready-made heroes."""
    return list(templates.pregens(table))


def bestiary(table: Table, filled: Filled) -> list[Option]:
    """Offer a narrator the bestiary."""
    rights.require_narrator(table)
    return list(templates.bestiary(table))


def sides(table: Table, filled: Filled) -> list[Option]:
    """Offer a narrator the sides."""
    return register.side_options(npcs.in_campaign(table))


def tracks(table: Table, filled: Filled) -> Sequence[Option]:
    """Offer the chosen character's gauges, each with its value."""
    gauges = adjusting.gauges(table, _chosen(table, filled))
    return [Option(gauge.key, gauge.label, gauge.aliases, adjusting.level(gauge)) for gauge in gauges]


def values(table: Table, filled: Filled) -> Sequence[Option]:
    """Offer the chosen gauge's levels, or its ends and a step each way."""
    gauge = adjusting.find_gauge(table, _chosen(table, filled), filled.get("track", ""))
    figures = dict.fromkeys((str(gauge.high), str(gauge.low), "+1", "-1"))
    return gauge.levels or [Option(figure, figure) for figure in figures]


def properties(table: Table, filled: Filled) -> list[Option]:
    """Offer each property of the chosen kind as it is typed, after those that are typed already."""
    rights.require_narrator(table)
    voice = Voice(table.catalog, table.caller.language)
    done, comma, _ = filled.get("properties", "").rpartition(",")
    settings = items.find_kind(table, filled.get("kind", "")).properties
    typed = (f"{done}{comma} {voice(_sample(setting))}".strip() for setting in settings)
    return [Option(text, text) for text in typed if len(text) <= _CHOICE_LIMIT]


def defined(table: Table, filled: Filled) -> list[Option]:
    """Offer a narrator the campaign's items."""
    rights.require_narrator(table)
    kinds = {kind.key: kind.label for kind in table.system.item_kinds}
    return [Option(i.name, i.name, note=kinds.get(i.kind, "")) for i in table.campaign.house.items.values()]


def belongings(table: Table, filled: Filled) -> list[Option]:
    """Offer what the chosen character has."""
    return list(giving.belongings(_chosen(table, filled)))


def _chosen(table: Table, filled: Filled) -> CharacterRow:
    rights.require_narrator(table)
    return naming.several(table, filled.get("character", ""), table.roster())[0]


def _sample(setting: Setting) -> Text:
    return Text(
        "item-sample",
        name=setting.label,
        value="" if setting.default == "" else setting.show(setting.default),
    )
