"""Noticing that the machine has slept, or that its clock was set.

The timers sleep on asyncio's time, which stands still while the machine sleeps and ignores the clock.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import datetime

log = logging.getLogger(__name__)

_CHECK_SECONDS = 30
_TOLERANCE_SECONDS = 5


@asynccontextmanager
async def watching(
    clock: Callable[[], datetime], *timers: Callable[[], Awaitable[None]]
) -> AsyncIterator[None]:
    """Have the timers work out their sleep again whenever the clock jumps."""
    loop = asyncio.get_running_loop()

    def lead() -> float:
        return clock().timestamp() - loop.time()

    async def watch(known: float) -> None:
        while True:
            await asyncio.sleep(_CHECK_SECONDS)
            if abs(jump := lead() - known) > _TOLERANCE_SECONDS:
                log.info("The clock moved by %+d s", jump)
                known += jump
                for look_again in timers:
                    await look_again()

    task = asyncio.create_task(watch(lead()), name="clock watch")
    try:
        yield
    finally:
        task.cancel()
