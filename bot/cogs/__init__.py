"""Slash commands, buttons and gateway events: read the options, call one use case, show the answer.

Every cog in this package is loaded, so a new file needs no edit elsewhere.
"""

import inspect
from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules

from bot.cogs.base import Cog, GroupCog


def discover() -> Iterator[type[Cog]]:
    """Yield the cogs that this package's modules define."""
    for found in iter_modules(__path__):
        module = import_module(f"{__name__}.{found.name}")
        for _, member in inspect.getmembers(module, inspect.isclass):
            is_defined_here = member.__module__ == module.__name__
            if is_defined_here and issubclass(member, Cog) and member not in (Cog, GroupCog):
                yield member
