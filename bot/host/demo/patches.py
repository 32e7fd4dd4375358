"""What the demo needs and simcord does not offer. These use its internals, so its version is pinned."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from simcord import interactions


def lock_actions(preview: Any) -> asyncio.Lock:
    """Return a lock that the browser's actions wait for. simcord drops one that comes as its clock moves."""
    lock, act = asyncio.Lock(), preview._action

    async def act_when_free(*args: Any) -> Any:
        async with lock:
            return await act(*args)

    preview._action = act_when_free
    return lock


@contextmanager
def users_speaking(locale: str) -> Iterator[None]:
    """Give the simulated users a language, since simcord's all speak English."""
    in_english = interactions.base_payload

    def localised(*args: Any, **kwargs: Any) -> Any:
        record, payload = in_english(*args, **kwargs)
        return record, payload | {"locale": locale}

    with patch.object(interactions, "base_payload", localised):
        yield
