"""What the bot's cogs add to discord.py's."""

from collections.abc import Callable, Mapping
from functools import partial, wraps
from typing import Any, ClassVar

from discord import app_commands
from discord.ext import commands
from discord.utils import MISSING

from bot.client import Narratrice
from bot.cogs import forms
from bot.ui.handlers import ComponentHandler


class Cog(commands.Cog):
    """Top-level commands, component handlers or listeners. A cog needs only one of the three."""

    handlers: ClassVar[Mapping[str, ComponentHandler]] = {}
    """What buttons, menus and forms do, by the name in their custom id. Posted buttons keep that name."""

    def __init__(self, bot: Narratrice) -> None:
        self.bot = bot
        self._claim(self.handlers)
        for command in self.walk_app_commands():
            if isinstance(command, app_commands.Command):
                self._claim(forms.handlers(command))

    def _claim(self, handlers: Mapping[str, ComponentHandler]) -> None:
        if taken := self.bot.handlers.keys() & handlers.keys():
            raise ValueError(f"{type(self).__name__} redefines the handlers {sorted(taken)}")
        self.bot.handlers.update(handlers)

    @classmethod
    def listener(cls, name: str = MISSING) -> Callable[[Any], Any]:
        """Mark a gateway listener that stops with the bot. discord.py's run on after it has closed."""

        def mark(method: Any) -> Any:
            @wraps(method)
            async def listen(cog: Cog, *event: object) -> None:
                await cog.bot.intake.follow(partial(method, cog, *event))

            return commands.Cog.listener(name)(listen)

        return mark


class GroupCog(Cog, commands.GroupCog):
    """A cog whose commands are the subcommands of one group."""
