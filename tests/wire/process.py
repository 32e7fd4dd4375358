"""`narratrice run` as a real process, which can reach nothing but the stand-in."""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from tests.wire.standin import until

RUN = (sys.executable, "-m", "bot", "run")
_CHECKOUT = Path(__file__).parents[2]


class BotProcess:
    """Keeps its log, and by default its SQLite file, in `folder`. Keywords are environment variables."""

    def __init__(self, discord, folder, *, command=RUN, **environment):
        self.discord, self.folder, self.command = discord, Path(folder), command
        self.folder.mkdir(parents=True, exist_ok=True)
        self.file, self.process = self.folder / "narratrice.db", None
        inherited = {name: os.environ[name] for name in ("PATH", "LANG", "SYSTEMROOT") if name in os.environ}
        self.environment = {
            **inherited,
            "PYTHONPATH": str(_CHECKOUT),
            "HOME": str(self.folder),
            "DATABASE_URL": f"sqlite:///{self.file}",
            "COMMAND_RATE_LIMIT": "0",
            **environment,
            "DISCORD_TOKEN": "stand-in",
            "DISCORD_API_URL": discord.api_url,
            "DISCORD_GATEWAY_URL": discord.gateway_url,
        }

    async def __aenter__(self):
        try:
            await self.start()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_):
        if self.process:
            self.kill()
            await self.process.wait()

    @property
    def log(self):
        return (self.folder / "log").read_text("utf-8")

    @property
    def running(self):
        return self.process.returncode is None

    async def launch(self):
        """Start it, and do not wait."""
        with (self.folder / "log").open("ab") as log:
            options = {"env": self.environment, "cwd": self.folder, "stdout": log, "stderr": log}
            self.process = await asyncio.create_subprocess_exec(*self.command, **options)

    async def start(self):
        """Start it, and wait until its first shard is on the gateway."""
        shard = int(self.environment.get("SHARD_IDS", "0").split(",")[0])
        sessions = self.discord.gateway.sessions
        sessions.pop(shard, None)
        await self.launch()
        await until(lambda: shard in sessions or not self.running, 120)
        assert self.running, self.log

    async def refusal(self):
        """Start it where it must refuse to run, and return its last words."""
        await self.launch()
        try:
            assert await self.wait() == 2, self.log
        finally:
            self.kill()
        assert "Traceback" not in self.log
        return self.log.splitlines()[-1]

    def kill(self, number=signal.SIGKILL):
        if self.running:
            with suppress(ProcessLookupError):
                os.kill(self.process.pid, number)

    async def wait(self, seconds=60):
        """Return its exit status."""
        return await asyncio.wait_for(self.process.wait(), seconds)

    async def stop(self):
        """Stop it as a host would, and return its exit status."""
        self.kill(signal.SIGTERM)
        return await self.wait()
