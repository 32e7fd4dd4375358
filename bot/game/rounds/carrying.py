"""Carrying the fallen. They have no turn to spend on a move, so they change place at once."""

from collections.abc import Sequence
from itertools import islice

from bot.game.core import boards, naming, rights
from bot.game.core.context import CampaignContext
from bot.store.rows import CharacterRow
from rules.common import legality
from rules.text import Text, listed

_OFFERED = 4


def portable(ctx: CampaignContext) -> list[CharacterRow]:
    """Return the fallen whom the caller can have carried: a player needs a character on its feet for it."""
    here = ctx.cast(scene := ctx.scene_here)
    fallen = [row for row in here if not (row.hidden or ctx.system.can_act(row.character))]
    if ctx.member.narrator or not (scene and fallen):
        return fallen
    state = ctx.state(scene)
    sides = {
        row.side for row in here if rights.controls(ctx, row) and legality.standing(ctx.system, state, row.id)
    }
    return [row for row in fallen if row.side in sides]


def party(ctx: CampaignContext, typed: str | None) -> tuple[list[CharacterRow], list[CharacterRow]]:
    """Return those whom a move is declared for, and those who are carried. A group leaves its fallen NPCs."""
    if not (typed and (fallen := portable(ctx))):
        return naming.actors(ctx, typed), []
    parts = naming.parts(ctx, typed, ctx.roster())
    meant = {row.id for part in parts for row in part if not (row.npc and part[1:])}
    carried = [row for row in fallen if row.id in meant]
    walking = {row.id: row for part in parts for row in part if row not in carried}
    for row in walking.values():
        rights.require_control(ctx, row)
    return list(walking.values()), carried


def left_behind(ctx: CampaignContext, mover: CharacterRow, place: str) -> list[CharacterRow]:
    """Return the first few fallen friends whom a hero could take to a place."""
    friends = (row for row in portable(ctx) if row.side == mover.side and row.play.position != place)
    return [] if mover.npc or mover.hidden else list(islice(friends, _OFFERED))


def carry(ctx: CampaignContext, rows: Sequence[CharacterRow], place: str) -> Text:
    """Put some of the `portable` in a place, and tell the table."""
    for row in rows:
        row.change_play(position=place)
    news = Text("carried", names=listed(row.who for row in rows), count=len(rows), place=place)
    boards.tell(ctx, news)
    return news
