"""Writes the command reference, in each language, from the command tree: `python -m tests.reference`."""

import asyncio
from pathlib import Path

import discord

from bot import cogs
from bot.client import Narratrice
from bot.game.core.services import Services
from bot.game.run.game import Game
from bot.store.database import Database
from rules.systems import built_in

DOCS = Path(__file__).parent.parent / "docs"
SUBCOMMAND = 1
HEAD = """# Command reference

*[En français](fr/commands.md)*

★ is for narrators. Options in **bold** are required. The message menu has [more](writing.md).

This page is generated from the command tree by `python -m tests.reference`, and a test keeps it current.
"""
FRENCH_HEAD = """# Les commandes

*[In English](../commands.md)*

★ signale ce qui est réservé aux MJ. Les options en **gras** sont obligatoires. Le menu des messages a
[d’autres commandes](writing.md). Le nom anglais, entre parenthèses, sert si
votre Discord n’est pas en français.
"""


def unconnected_bot():
    """Return a bot that opens no database."""
    game = Game(Database("sqlite:///unused.db"), Services(built_in(), discord.utils.utcnow))
    return Narratrice(game, cogs.discover())


async def command_payloads():
    """Return the commands as Discord is sent them."""
    return await unconnected_bot().command_payloads()


def leaves(payloads):
    """Yield the path to each slash command that can be typed."""
    for command in sorted((c for c in payloads if c["type"] == 1), key=lambda c: c["name"]):
        subcommands = [option for option in command.get("options", ()) if option["type"] == SUBCOMMAND]
        yield from [(command, subcommand) for subcommand in subcommands] or [(command,)]


def reference(payloads, *, french):
    def said(node, field):
        return node[f"{field}_localizations"]["fr"] if french else node[field]

    lines, colon = ([FRENCH_HEAD], " :") if french else ([HEAD], ":")
    for path in leaves(payloads):
        title = " ".join(said(node, "name") for node in path)
        if french:
            title += f" (/{' '.join(node['name'] for node in path)})"
        lines += [f"## /{title}", "", f"{said(path[-1], 'description')}.", ""]
        for option in path[-1].get("options", ()):
            name = f"`{said(option, 'name')}`"
            name = f"**{name}**" if option.get("required") else name
            lines.append(f"- {name}{colon} {said(option, 'description')}")
        lines += [""] if path[-1].get("options") else []
    return "\n".join(lines)


def pages(payloads):
    """Return the text of each page, by its path."""
    return {
        DOCS / "commands.md": reference(payloads, french=False),
        DOCS / "fr" / "commands.md": reference(payloads, french=True),
    }


if __name__ == "__main__":
    for page, text in pages(asyncio.run(command_payloads())).items():
        page.write_text(text, "utf-8")
