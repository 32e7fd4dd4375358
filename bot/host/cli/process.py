"""The process: its log on standard error, and stopping cleanly when asked to."""

import asyncio
import logging
import signal
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from typing import Any


class DiscreetFormatter(logging.Formatter):
    """Blanks out secrets, whichever library or traceback would have shown them."""

    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%dT%H:%M:%S%z")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for secret in self._secrets:
            line = line.replace(secret, "***")
        return line


def start_logging(level: str, secrets: Sequence[str]) -> None:
    """Log the bot at this level, and the libraries only when they have something to say."""
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(secrets))
    wanted = logging.getLevelNamesMapping()[level]
    logging.basicConfig(level=max(wanted, logging.WARNING), handlers=[handler])
    logging.getLogger("bot").setLevel(wanted)
    # Never lower: at DEBUG, discord.py logs every payload, with the players' prose and secrets.
    for name in ("discord.gateway", "discord.shard"):
        logging.getLogger(name).setLevel(max(wanted, logging.INFO))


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
