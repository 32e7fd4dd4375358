"""The transcript's web page, in a real browser."""

import shutil

import pytest
from playwright.async_api import async_playwright

from bot.game.story import writing
from tests.bot.archive.club import play_the_ford

CHROMIUM = shutil.which("chromium")


@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
@pytest.mark.slow
async def test_the_page_fits_a_phone_loads_nothing_and_shows_its_dice_on_request(local):
    await play_the_ford(local)
    await local.narrator.do(
        writing.narrate, text=f"{'W' * 200}\n```\n{'code ' * 100}\n```\n![a](http://127.0.0.1/a.png)"
    )
    await local.narrator.do(writing.narrate, text="I bow. ||I am the traitor.||")
    await local.alice.do(writing.speak, text="She holds. [defend]")
    source, requests = await local.alice.transcript(), []

    async def refuse(route):
        requests.append(route.request.url)
        await route.abort()

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        page = await browser.new_page(viewport={"width": 320, "height": 640})
        await page.route("**/*", refuse)
        await page.set_content(source)
        assert await page.evaluate("document.documentElement.scrollWidth") == 320
        for is_full in (False, True):
            await page.get_by_label("With dice and bookkeeping").set_checked(is_full)
            for media in ("print", "screen"):
                await page.emulate_media(media=media)
                shown = await page.inner_text("body")
                assert [piece in shown for piece in ("2d6 (", "joins the story", "[defend]")] == [is_full] * 3
                assert shown.count("She holds.") == 1
        spoiler, colour = page.get_by_text("I am the traitor."), "node => getComputedStyle(node).color"
        assert await spoiler.evaluate(colour) == "rgba(0, 0, 0, 0)"
        await page.emulate_media(media="print")
        assert await spoiler.evaluate(colour) == "rgb(0, 0, 0)"
        await page.emulate_media(media="screen")
        await spoiler.click()
        assert await spoiler.evaluate(colour) == await page.locator("body").evaluate(colour)
        await browser.close()
    assert requests == []
