"""A bounded memory of what users may come back to."""

import zlib
from collections import OrderedDict
from typing import Generic, TypeVar

import discord

T = TypeVar("T")

_BUDGET = 2_000_000
_OVERHEAD = 1000


def token_of(interaction: discord.Interaction) -> str:
    """Return a name for an interaction that is short enough to add to a custom id."""
    return f"{zlib.crc32(str(interaction.id).encode()):08x}"


class Recent(Generic[T]):
    """Values that each belong to one user. Past the budget, those left unused the longest are forgotten."""

    def __init__(self, budget: int = _BUDGET) -> None:
        self._room = budget
        self._kept: OrderedDict[tuple[int, str], tuple[T, int]] = OrderedDict()

    def keep(self, interaction: discord.Interaction, value: T, length: int) -> str:
        """Keep a value of so many characters or bytes, and return the token that finds it."""
        token, weight = token_of(interaction), length + _OVERHEAD
        self.take(interaction, token)
        self._room -= weight
        while self._room < 0 and self._kept:
            _, (_, freed) = self._kept.popitem(last=False)
            self._room += freed
        self._kept[interaction.user.id, token] = value, weight
        return token

    def find(self, interaction: discord.Interaction, token: str) -> T | None:
        """Return a value, if it is this user's and is still there."""
        if (key := (interaction.user.id, token)) not in self._kept:
            return None
        self._kept.move_to_end(key)
        return self._kept[key][0]

    def take(self, interaction: discord.Interaction, token: str) -> T | None:
        """Return a value as `find` does, and forget it."""
        value, freed = self._kept.pop((interaction.user.id, token), (None, 0))
        self._room += freed
        return value
