"""/adventure."""

from functools import partial
from typing import Annotated

from discord import Attachment, Interaction, app_commands

from bot.cogs.base import GroupCog
from bot.cogs.options import suggest
from bot.cogs.uploads import download
from bot.formats import adventure
from bot.game.adventures import autopilot, loading, narrating, showing
from bot.game.campaigns import capacity
from bot.game.core.context import Caller, Transaction
from bot.game.core.fairness import in_turn
from bot.game.run.game import Answer, Game
from bot.store.limits import ADVENTURE_SIZE_LIMIT
from bot.ui.handlers import ComponentHandler
from bot.ui.responder import in_campaign, read, respond, write
from rules.text import Refusal

Ready = Annotated[str, suggest(lambda ctx, _: loading.ready_options(ctx))]
Scene = Annotated[str, suggest(lambda ctx, _: showing.scene_options(ctx))]


async def _load(file: Attachment, ready: str | None, game: Game, caller: Caller) -> Answer:
    def admit(transaction: Transaction) -> adventure.Game:
        rules = loading.game_of(transaction.context())
        if ready:
            raise Refusal("adventure-file-or-ready")
        adventure.check_size(file.size)
        capacity.require_space(transaction)
        return rules

    rules = await game.read(caller, admit)
    data = await download(file, ADVENTURE_SIZE_LIMIT, "adventure-too-big")
    reading = await in_turn(caller, adventure.read_adventure, data, file.filename, rules)
    return await game.answer(caller, in_campaign(loading.load, reading), writes="adventure load")


class Adventures(GroupCog, name="adventure"):
    """Playing what was prepared."""

    handlers = {
        "adventure": ComponentHandler(showing.show),
        "prepared": ComponentHandler(narrating.open_scene, writes=True),
        "way": ComponentHandler(narrating.take_way, writes=True),
        "ways-vote": ComponentHandler(narrating.put_to_vote, writes=True, replaces=True),
        "handout": ComponentHandler(narrating.share, writes=True, replaces=True),
        "adventure-preview": ComponentHandler(showing.preview),
        "adventure-loot": ComponentHandler(narrating.give_loot, writes=True, replaces=True),
        "ambush": ComponentHandler(narrating.reveal, writes=True, replaces=True),
        "take-back": ComponentHandler(narrating.take_back, writes=True, replaces=True),
        "prepared-table": ComponentHandler(narrating.roll_table, writes=True),
        "adventure-play": ComponentHandler(loading.play_ready, writes=True),
        "adventure-again": ComponentHandler(loading.play_again, writes=True),
        "adventure-resume": ComponentHandler(autopilot.resume, writes=True),
        "hero": ComponentHandler(loading.take_hero, writes=True),
        "fight-on": ComponentHandler(autopilot.fight_on, writes=True, replaces=True),
    }

    @app_commands.command()
    async def load(
        self, interaction: Interaction, file: Attachment | None = None, ready: Ready | None = None
    ) -> None:
        """Take a file, or a ready-made adventure."""
        if file:
            await respond(interaction, partial(_load, file, ready))
        else:
            await write(interaction, loading.load_ready, ready)

    @app_commands.command(name="open")
    async def open_scene(self, interaction: Interaction, scene: Scene | None = None) -> None:
        """Open a scene here."""
        await write(interaction, narrating.open_scene, scene)

    @app_commands.command()
    async def show(self, interaction: Interaction) -> None:
        """Show the open scene's notes and ways on."""
        await read(interaction, showing.show)
