"""What autocomplete offers. It shows nothing that the caller could not otherwise know."""

from collections.abc import Callable, Sequence

from bot.game import naming
from bot.game.declaring import WITHDRAW
from bot.game.table import Table
from bot.store import queries
from bot.store.rows import CharacterRow, Status
from rules import legality
from rules.action import ATTACK, SKILL
from rules.names import Option, find, fold, fragment, narrow
from rules.state import Slot, State
from rules.text import Text

TYPED = "*"
"""Among the options filled in, what has been typed in the one being completed."""
_SHOWN = 25


def characters(table: Table, filled: dict[str, str]) -> list[Option]:
    """Offer every character, this scene's first."""
    here = table.scene_here and table.scene_here.id
    return naming.options(table, sorted(table.roster(), key=lambda row: row.scene_id != here))


def controlled(table: Table, filled: dict[str, str]) -> list[Option]:
    """Offer the characters that the caller may act for."""
    if table.member.narrator:
        return naming.options(table, _likeliest(table, filled.get(TYPED, "")))
    here = table.scene_here and table.scene_here.id
    mine = (row for row in table.owned(table.member) if row.status != Status.RETIRED)
    return naming.options(table, sorted(mine, key=lambda row: row.scene_id != here))


def _likeliest(table: Table, typed: str) -> list[CharacterRow]:
    """Sift the roster by name first, since an old campaign has hundreds of sheets."""
    names = queries.names(table.ledger, table.campaign.id, table.scene_here.id if table.scene_here else "")
    wanted = fragment(typed)
    alike = [Option(key, name) for key, name in names if wanted in fold(name)]
    return table.characters([option.key for option in narrow(typed, alike, table.catalog)[:_SHOWN]])


def actors(table: Table, filled: dict[str, str]) -> list[Option]:
    """Offer the same, and to a narrator the scene's groups."""
    return [*_groups(table), *controlled(table, filled)]


def cast(table: Table, filled: dict[str, str]) -> list[Option]:
    """Offer the scene's characters."""
    return naming.options(table, table.cast(table.scene_here))


def cast_and_groups(table: Table, filled: dict[str, str]) -> list[Option]:
    """Offer the scene's characters and groups."""
    return [*_groups(table), *cast(table, filled)]


def _groups(table: Table) -> list[Option]:
    return [
        group for group, rows in naming.groups(table, table.cast(table.scene_here)).items() if len(rows) > 1
    ]


def targets(table: Table, filled: dict[str, str]) -> list[Option]:
    """Offer the scene's characters, the actor's standing enemies first."""
    scene = table.scene_here
    if scene is None:
        return []
    state = table.state(scene)
    actor = naming.actors(table, filled["character"])[0] if filled.get("character") else naming.own(table)
    rows = sorted(
        table.cast(scene),
        key=lambda row: (
            not legality.standing(table.system, state, row.id),
            bool(actor and row.side == actor.side),
        ),
    )
    return naming.options(table, rows)


def actions(table: Table, filled: dict[str, str]) -> list[Option]:
    """Offer the system's actions."""
    return [*table.system.action_options, WITHDRAW]


def slot(which: Slot) -> Callable[[Table, dict[str, str]], Sequence[Option]]:
    """Offer what the chosen action takes in a slot, for the chosen character."""

    def source(table: Table, filled: dict[str, str]) -> Sequence[Option]:
        actor = naming.actors(table, filled.get("character"))[0]
        chosen = (
            find(filled.get("action", ""), actions(table, filled), table.catalog)
            if "action" in filled
            else None
        )
        if chosen is WITHDRAW:
            return (
                [Option("action", Text("line-action")), Option("move", Text("line-move"))]
                if which is Slot.DETAIL
                else []
            )
        likely = (
            SKILL
            if "skill" in filled
            else actor.last_action.action
            if actor.last_action and "action" not in filled
            else ATTACK
        )
        state = table.state(table.scene_here) if table.scene_here else State(table.campaign.house, {})
        state = State(state.house, {**state.cast, actor.id: actor.character}, state.fight)
        return table.system.action(chosen.key if chosen else likely).options(state, actor.character, which)

    return source
