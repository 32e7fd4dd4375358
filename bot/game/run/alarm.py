"""Sleeping until a set time, or until there is work."""

import asyncio


class Alarm:
    """Lets one task sleep. A ring that comes while it is awake is kept, so that none is missed."""

    def __init__(self) -> None:
        self.rung = False
        self._nap: asyncio.Task[None] | None = None

    def ring(self) -> None:
        """Say that there is work."""
        self.rung = True
        if self._nap:
            self._nap.cancel()

    async def sleep(self, seconds: float) -> None:
        """Sleep that long, unless it rings or has rung."""
        if self.rung:
            return
        self._nap = asyncio.create_task(asyncio.sleep(seconds))
        try:
            await asyncio.wait([self._nap])
        finally:
            self._nap.cancel()
            self._nap = None
