"""`narratrice demo`: the bot on a simulated Discord."""

import asyncio
from contextlib import suppress
from importlib.util import find_spec
from typing import Annotated

import typer

from bot.host.cli.process import until_stopped
from bot.host.terminal import choose
from rules.language.catalog import LANGUAGES
from rules.systems import built_in
from rules.text import Refusal


def demo(
    once: Annotated[bool, typer.Option("--once", help="Stop after the opening round.")] = False,
    system: Annotated[str | None, typer.Option(help=f"One of: {', '.join(built_in())}.")] = None,
    language: Annotated[str, typer.Option(help=f"One of: {', '.join(LANGUAGES)}.")] = LANGUAGES[0],
    port: Annotated[int, typer.Option(min=0, max=65535, help="The table's port. 0 takes a free one.")] = 0,
) -> None:
    """Play a round on a simulated Discord, then open an adventure to a browser."""
    systems = built_in()
    key = choose(system, systems, "demo-what-system") if system else next(iter(systems))
    language = choose(language, LANGUAGES, "demo-what-language")
    if find_spec("simcord") is None:
        raise Refusal("demo-extra-missing")
    from bot.host.demo.table import play

    with suppress(KeyboardInterrupt):
        asyncio.run(until_stopped(play(systems[key], language, None if once else port)))
