"""Sharing the bot between tables: slow work runs off the event loop, and servers take turns at it."""

import asyncio
from collections.abc import AsyncIterator, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from bot.game.core.context import Caller

T = TypeVar("T")
Args = TypeVarTuple("Args")

_threads = ThreadPoolExecutor(2, "slow work")
"""A server holds one at most, so a busy server never makes another wait. More would only take memory."""
_locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
_latest: dict[Hashable, object] = {}


def turn(*queue: Hashable) -> asyncio.Lock:
    """Return the lock of a queue, which serves first comers first, and is forgotten once it is empty."""
    return _locks.setdefault(queue, asyncio.Lock())


@asynccontextmanager
async def latest_only(*queue: Hashable) -> AsyncIterator[bool]:
    """Take a turn in a queue, and say whether nobody has joined it since."""
    _latest[queue] = ticket = object()
    try:
        async with turn(*queue):
            yield _latest.get(queue) is ticket
    finally:
        if _latest.get(queue) is ticket:
            del _latest[queue]


async def in_turn(caller: Caller, work: Callable[[*Args], T], *args: *Args) -> T:
    """Run slow work in a thread, after the slow work that the caller's server has already asked for."""
    async with turn("slow work", caller.guild_id or caller.user_id):
        return await asyncio.get_running_loop().run_in_executor(_threads, work, *args)
