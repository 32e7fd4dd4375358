"""The names and descriptions of commands, from the same Fluent files as every other text."""

from collections.abc import Sequence
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import AppCommand, Command, ContextMenu, Group, Parameter, locale_str
from discord.app_commands import TranslationContextLocation as Where

from rules.language.catalog import LANGUAGES, Catalog

_DESCRIPTIONS = (Where.command_description, Where.group_description, Where.parameter_description)


def message_key(catalog: Catalog, thing: Command[Any, ..., Any] | Group | ContextMenu | Parameter) -> str:
    """Return the message that names a command or an option. Its `about` attribute describes it."""
    if isinstance(thing, Parameter):
        own = f"opt-{_slug(thing.command.qualified_name)}-{thing.name}"
        return own if catalog.has(own) else f"opt-{thing.name}"
    return f"cmd-{_slug(thing.qualified_name)}"


def _slug(name: str) -> str:
    return name.lower().replace(" ", "-")


def describe(tree: app_commands.CommandTree[Any], catalog: Catalog) -> None:
    """Give every command and option its English description."""

    def about(thing: Any) -> str:
        return catalog.format(LANGUAGES[0], f"{message_key(catalog, thing)}.about", {})

    for command in tree.walk_commands():
        command.description = about(command)
        if isinstance(command, Command):
            app_commands.describe(
                **{option.name: locale_str(about(option)) for option in command.parameters}
            )(command)


def command_mentions(
    tree: app_commands.CommandTree[Any], registered: Sequence[AppCommand], catalog: Catalog
) -> dict[str, str]:
    """Return each command's mention, by its full name in each language. Discord shows it in the reader's."""
    ids = {one.name: one.id for one in registered if one.type is discord.AppCommandType.chat_input}
    mentions = {}
    for command in tree.walk_commands():
        path = [one for one in (command.parent, command) if one]
        if isinstance(command, Command) and path[0].name in ids:
            mention = f"</{command.qualified_name}:{ids[path[0].name]}>"
            for language in LANGUAGES:
                name = " ".join(catalog.format(language, message_key(catalog, one), {}) for one in path)
                mentions[name] = mention
    return mentions


class Translator(app_commands.Translator):
    """Gives Discord the other languages."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog

    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        if locale.value not in LANGUAGES[1:] or not isinstance(
            context.data, Command | Group | ContextMenu | Parameter
        ):
            return None
        key = message_key(self.catalog, context.data)
        return self.catalog.format(
            locale.value, f"{key}.about" if context.location in _DESCRIPTIONS else key, {}
        )
