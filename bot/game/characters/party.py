"""How the party's goods are shown: in a line of the board, and as a sheet."""

from itertools import accumulate

from bot.game.core.context import CampaignContext
from bot.game.core.reply import Reply
from bot.store.documents import Button
from bot.store.rows import CharacterRow, SceneRow
from rules.common import counters
from rules.sheet import Entry
from rules.text import Text, Wording, listed
from rules.typed.entries import show_entry

_LINE_ROOM, _FIGURE_ROOM = 80, 6
"""In characters: about two lines of a phone, and what a thing takes beside its name."""


def board_line(ctx: CampaignContext, scene: SceneRow) -> Wording:
    """Say what the party has, where it has a hero: its clocks, then the rest as far as there is room."""
    if ctx.party is None or all(row.npc for row in ctx.cast(scene)):
        return ""
    party = ctx.party.character
    kept = sorted(party.counters, key=lambda counter: not counters.is_clock(party, counter))
    things: list[tuple[str, Wording]] = [(counter.name, counters.counter_text(counter)) for counter in kept]
    things += [(one.name, show_entry(Entry(one.name, count=one.count))) for one in party.sheet.gear]
    used = accumulate(len(name) + _FIGURE_ROOM for name, _ in things)
    shown = [said for (_, said), size in zip(things, used, strict=True) if size <= _LINE_ROOM]
    more = Text("party-more", count=len(things) - len(shown)) if len(shown) < len(things) else ""
    return Text("party-line", things=listed([*shown, more], " · ")) if things else ""


def has_goods(ctx: CampaignContext) -> bool:
    """Say whether the party has anything to show."""
    return bool(ctx.party and (ctx.party.sheet.gear or ctx.party.play.counters))


def sheet(row: CharacterRow) -> Reply:
    """Show all that the party has, with the buttons to use it."""
    lists: dict[str, list[Wording]] = {
        "sheet-counters": [*map(counters.counter_text, row.play.counters)],
        "sheet-gear": [*map(show_entry, row.sheet.gear)],
    }
    lines = [Text("sheet-list", name=Text(key), entries=listed(held)) for key, held in lists.items() if held]
    buttons = []
    if counters.belongings(row.character):
        buttons.append(Button(Text("button-take"), "give-form", (row.id,)))
    if counters.stock(row.character):
        buttons.append(Button(Text("button-spend"), "spend-form", (row.id,)))
    return Reply(lines or [Text("party-empty")], Text("party-name"), controls=buttons)
