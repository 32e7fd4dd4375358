"""The machine sleeps, or its clock is set."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from bot.host import clock_watch

NOON = datetime(2027, 3, 10, 12, tzinfo=UTC)
HOUR = timedelta(hours=1)


@pytest.mark.parametrize("jump", [9 * HOUR, -HOUR])
async def test_the_timers_look_again_when_the_clock_jumps_and_only_then(monkeypatch, jump):
    monkeypatch.setattr(clock_watch, "_CHECK_SECONDS", 0.001)
    shift, looks = timedelta(), asyncio.Queue()
    async with clock_watch.watching(lambda: datetime.now(UTC) + shift, lambda: looks.put(shift)):
        await asyncio.sleep(0.02)
        shift = jump
        assert await asyncio.wait_for(looks.get(), 30) == jump
        await asyncio.sleep(0.02)
    assert looks.empty()
