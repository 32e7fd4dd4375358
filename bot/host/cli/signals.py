"""Stopping cleanly when asked to."""

import asyncio
import signal
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any


async def until_stopped(work: Coroutine[Any, Any, None]) -> None:
    """Run work until it ends, or until SIGTERM or Ctrl+C cancels it and it has tidied up."""
    task = asyncio.create_task(work)

    def stop() -> None:
        if not task.cancelling():  # A second signal must not cut the tidying short.
            task.cancel()

    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # On Windows, asyncio itself cancels at Ctrl+C.
            asyncio.get_running_loop().add_signal_handler(number, stop)
    with suppress(asyncio.CancelledError):
        await task
