"""Showing a campaign's game, and giving it as a file."""

from functools import partial

from bot.game.core.context import CampaignContext
from bot.game.core.reply import File, Later, Panel, Reply
from bot.store.documents import Button
from rules.text import Refusal, Text, listed
from rules.written import WrittenSystem

FILE_NAME = "game.yaml"


def game_of(ctx: CampaignContext) -> WrittenSystem:
    """Return the campaign's game, or refuse one that has no file."""
    if not isinstance(ctx.system, WrittenSystem):
        written = (one.label for one in ctx.services.systems.values() if isinstance(one, WrittenSystem))
        raise Refusal("game-built-in", system=ctx.system.label, written=listed(written))
    return ctx.system


def show(ctx: CampaignContext) -> Reply:
    """Put the rules into words."""
    game = game_of(ctx)
    panels = [Panel(heading, lines) for heading, lines in game.chapters().items()]
    edit = [Button(Text("game-button-edit"), "game-edit")] if ctx.member.narrator else []
    return Reply(title=game.label, panels=panels, controls=edit)


def export(ctx: CampaignContext) -> Later:
    """Give the file: whole to a narrator, and without its secrets to a player."""
    return partial(_export, game_of(ctx), ctx.member.narrator)


def _export(game: WrittenSystem, whole: bool) -> Reply:
    file = File(FILE_NAME, (game.text if whole else game.public_text()).encode())
    return Reply([Text("game-exported" if whole else "game-exported-public", game=game.label)], files=[file])
