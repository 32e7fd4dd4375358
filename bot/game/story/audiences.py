"""Whom a note or a whisper is from, and whom it is for."""

from bot.game.core import naming, rights, viewer
from bot.game.core.context import CampaignContext
from bot.store.rows import CharacterRow, Status
from rules.language.names import Option, is_named
from rules.text import Refusal, Text
from rules.typed.lists import split_list

EVERYONE = Option("all", Text("audience-all"), ("everybody", "tous", "table", "public"))
NARRATORS = Option("narrators", Text("audience-narrators"), ("narrator", "narrateur", "GM", "DM", "MJ"))


def signatory(ctx: CampaignContext) -> CharacterRow | None:
    """Return the character that a player writes as, or refuse if they have none. A narrator needs none."""
    if ctx.member.narrator:
        return None
    theirs = [row for row in ctx.owned(ctx.member) if row.status == Status.ACTIVE]
    if not theirs:
        rights.require_active(naming.named_or_own(ctx, None))
    here = ctx.scene_here and ctx.scene_here.id
    return max(theirs, key=lambda row: (row.scene_id == here, row.id == ctx.member.playing))


def heroes(ctx: CampaignContext) -> list[CharacterRow]:
    """Return the characters that have a player to read for them."""
    return viewer.of(ctx).among(row for row in ctx.roster() if not row.npc and row.player)


def options(ctx: CampaignContext) -> list[Option]:
    """Offer those characters."""
    return [Option(row.id, row.name) for row in heroes(ctx)]


def spelled(ctx: CampaignContext, typed: str) -> str:
    """Return an audience as a form can show it: autocomplete gives a character's id."""
    return next((row.name for row in heroes(ctx) if row.id == typed), typed)


def widened(
    ctx: CampaignContext, readers: tuple[str, ...] | None, typed: str | None
) -> tuple[str, ...] | None:
    """Return some readers together with those named. None is the whole table."""
    if not typed:
        return readers
    if is_named(typed, EVERYONE, ctx.catalog):
        return None
    names = split_list(typed)
    others = [name for name in names if not is_named(name, NARRATORS, ctx.catalog)]
    if readers is None or (not others and len(readers) > 1):
        raise Refusal("note-narrowed")
    typed = typed if others == names else ", ".join(others)
    named = naming.several(ctx, typed, heroes(ctx), everywhere=True) if others else ()
    return tuple(dict.fromkeys((*readers, *(member for row in named for member in _players(row)))))


def _players(row: CharacterRow) -> list[str]:
    return [member for member in (row.owner, row.borrower) if member]
