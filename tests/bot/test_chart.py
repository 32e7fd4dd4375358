from fractions import Fraction
from io import BytesIO

import pytest
from PIL import Image, ImageColor, ImageDraw

from bot.formats.chart import BLUE, ORANGE, SIZE, draw_chart
from rules.dice.notation import parse
from rules.dice.odds import build_histogram, odds
from rules.language.catalog import LANGUAGES, Catalog, Voice


def chart(typed, language="en"):
    return draw_chart(odds(parse(typed)), Voice(Catalog(["bot", "rules"]), language))


def test_the_alt_text_says_what_the_picture_shows():
    assert chart("2d6>=9").alt == (
        "Bar chart of the odds of 2d6>=9. Totals run from 2 to 12, with a mean of 7. "
        "The likeliest total is 7 (16.7%). Chance of success: 27.8%."
    )


def test_the_share_in_orange_is_the_chance_of_success():
    bars = Image.open(BytesIO(chart("2d6>=9").png)).crop((0, 100, *SIZE))
    pixels = {colour: count for count, colour in bars.getcolors(100_000)}
    orange, blue = pixels[ImageColor.getrgb(ORANGE)], pixels[ImageColor.getrgb(BLUE)]
    assert orange / (orange + blue) == pytest.approx(10 / 36, abs=0.01)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "typed", ["1d1", "100d100>9999", "3d6!>3", "d6*999999999999", "d2+" * 160 + "1"], ids=len
)
def test_any_distribution_is_drawn_with_letters_that_the_font_has(typed, language, monkeypatch):
    written, write = [], ImageDraw.ImageDraw.text

    def record(canvas, place, text, *rest):
        written.append(text)
        write(canvas, place, text, *rest)

    monkeypatch.setattr(ImageDraw.ImageDraw, "text", record)
    drawn = chart(typed, language)
    assert Image.open(BytesIO(drawn.png)).size == SIZE
    assert len(drawn.alt) <= 1024
    assert written
    assert "".join(written).isascii()


def test_bars_follow_the_totals():
    assert [bar.first for bar in build_histogram(odds(parse("1d3*8"))).bars] == [8, 16, 24]
    bars = build_histogram(odds(parse("1d100<=3"))).bars
    assert [bar.chance for bar in bars] == [Fraction(1, 50)] * 50
    assert [bar.success * 100 for bar in bars[:3]] == [2, 1, 0]
