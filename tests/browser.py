"""Plays the demo in a real browser, which can reach nothing but loopback.

async with open_demo("--language", "fr") as table:
    await table.sit_as("Joueuse 1")
    await table.tap("Forcer la barrière")
    await table.post("[J’attaque le premier garde]")
    print(await table.last(2))
    await table.screenshot("table.png")

`await photograph(forum.alice, "alice.png")` shows any end-to-end test as one user's phone would.
"""

import asyncio
import os
import re
import shutil
import sys
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

from playwright.async_api import async_playwright

PHONE_WIDTH = 390
CHROMIUM = shutil.which("chromium")
_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0  # Chromium has no sandbox for root.
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
_IDLE = "() => window.simcordPreview?.ready && !window.simcordPreview.pendingQuery"


class Table:
    """The demo's page. `page` is Playwright's, for whatever is missing here."""

    def __init__(self, page):
        self.page = page
        self.messages = page.locator("#channel-message-list .channel-message")

    async def sit_as(self, user):
        """Become one of the three users, by name."""
        [viewer] = await self.page.locator("#viewer-picker").select_option(label=user)
        await self.page.wait_for_function("id => window.simcordPreview.viewerId === id", arg=viewer)
        await self.page.wait_for_function(_IDLE)

    async def slash(self, command, /, **options):
        """Type a command, such as `"round resolve"`, and send it. An attachment is given as a `Path`."""
        await self.page.locator("#channel-composer-input").fill(f"/{command}")
        await self.page.locator(".command-entry").get_by_text(f"/{command}", exact=True).click()
        for name, value in options.items():
            await self._fill_option(name, value)
        async with self._acting():
            await self.page.locator("#send-message").click()

    async def post(self, text):
        """Write an ordinary post in the message box, and send it."""
        await self.page.locator("#channel-composer-input").fill(text)
        async with self._acting():
            await self.page.locator("#send-message").click()

    async def tap(self, label):
        """Tap the latest button whose label contains this text."""
        async with self._acting():
            await self.messages.locator(".message-components").get_by_role("button", name=label).last.click()

    async def choose(self, label):
        """Pick an option in the latest menu."""
        await self.messages.get_by_role("combobox").last.click()
        async with self._acting():
            await self.page.get_by_role("listbox").get_by_role("option", name=label).first.click()

    async def submit(self, *texts):
        """Fill the open form's text boxes in order, skipping those given as None, and send it."""
        form = self.page.locator("#modal-root")
        for index, text in enumerate(texts):
            if text is not None:
                await form.get_by_role("textbox").nth(index).fill(text)
        async with self._acting():
            await form.get_by_role("button", name="Submit").click()

    async def last(self, count=1):
        """Return the text of the last messages that this user sees."""
        return "\n\n".join((await self.messages.all_inner_texts())[-count:])

    async def screenshot(self, path):
        """Save a picture of the page, with the channel scrolled to its end."""
        await self.page.locator("#channel-timeline").evaluate("log => log.scrollTop = log.scrollHeight")
        await self.page.screenshot(path=path)

    async def _fill_option(self, name, value):
        field = self.page.locator(f"input[data-option='{name}']")
        if not await field.count():
            await self.page.locator(".command-ghost").click()
            await self.page.locator(f".command-suggestion[data-value='{name}']").click()
        await (field.set_input_files(value) if hasattr(value, "read_bytes") else field.fill(str(value)))
        await field.evaluate("field => field.blur()")
        await self.page.wait_for_function(_IDLE)

    @asynccontextmanager
    async def _acting(self):
        """Wait until the bot has answered what is done inside, and the page shows it."""

        def answers(response):
            return response.url.endswith("/api/action")

        async with self.page.expect_response(answers):
            yield
        await self.page.wait_for_function(_IDLE)


@asynccontextmanager
async def open_demo(*arguments, width=1100, height=900, program=("-m", "bot")):
    """Start `narratrice demo` with these arguments, and open its table."""
    command = (sys.executable, *program, "demo", *arguments)
    demo = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    try:
        async with open_table(await asyncio.wait_for(_read_link(demo), 120), width, height) as table:
            yield table
    finally:
        if demo.returncode is None:
            demo.terminate()
        await demo.communicate()
    assert demo.returncode == 0


@asynccontextmanager
async def open_table(link, width=1100, height=900):
    """Open the table of a demo that is already running."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=CHROMIUM, args=_QUIET, chromium_sandbox=not _ROOT
        )
        page = await browser.new_page(viewport={"width": width, "height": height})
        await page.context.route(lambda url: urlsplit(url).hostname != "127.0.0.1", lambda r: r.abort())
        await page.goto(link)
        await page.wait_for_function(_IDLE)
        yield Table(page)
        await browser.close()


async def photograph(user, path, place=None, height=1600):
    """Save the end of a channel as a user of an end-to-end table sees it, at a phone's width."""
    table = user.table
    async with (
        table.env.preview(place or table.channel, viewers=[user.actor], layout="channel") as preview,
        open_table(preview.url, PHONE_WIDTH, height) as phone,
    ):
        await phone.screenshot(path)


async def _read_link(demo):
    async for line in demo.stdout:
        if found := re.search(rb"http://127\.0\.0\.1:\S+", line):
            return found[0].decode()
    raise RuntimeError("The demo ended without serving its table")
