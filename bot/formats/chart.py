"""The odds of a roll, as a picture and its alt text."""

from dataclasses import dataclass, replace
from fractions import Fraction
from io import BytesIO
from itertools import count
from typing import TYPE_CHECKING

from rules.dice.echo import spell
from rules.dice.odds import Bar, Histogram, Odds, build_histogram
from rules.dice.wording import decimal, percent
from rules.language.catalog import Voice
from rules.text import Text, Wording, listed

if TYPE_CHECKING:
    from PIL.ImageDraw import ImageDraw

# A phone shows this at under half its size, hence the large type. The opaque ground suits either theme,
# and blue against orange survives colour blindness.
SIZE = (900, 560)
GROUND, GRID, INK, BLUE, ORANGE = "#20242c", "#454c59", "#f2f4f8", "#62aef5", "#ffb347"
_TYPE = 32
_MARGIN, _RIGHT, _TOP, _BOTTOM = 24, 864, 110, 450
_ALT_FORMULA = 200


@dataclass(frozen=True, slots=True)
class Chart:
    """A picture, and what it shows for those who cannot see it."""

    png: bytes
    alt: str


def draw_chart(odds: Odds, voice: Voice) -> Chart:
    """Draw a distribution, with the totals that meet a fixed target in a second colour."""
    from PIL import Image, ImageDraw

    # Neither a picture nor its alt text is Markdown, so nothing is escaped.
    voice = replace(voice, quote=str)
    image, png = Image.new("RGB", SIZE, GROUND), BytesIO()
    _Painter(ImageDraw.Draw(image), voice).paint(odds, build_histogram(odds))
    image.save(png, "PNG")
    return Chart(png.getvalue(), voice(_describe(odds)))


class _Painter:
    """Draws with Pillow's own font, which is the same on every host but has no accented letters."""

    def __init__(self, canvas: "ImageDraw", voice: Voice) -> None:
        from PIL import ImageFont

        self._canvas = canvas
        self._voice = voice
        self._font = ImageFont.load_default(_TYPE)

    def paint(self, odds: Odds, histogram: Histogram) -> None:
        self._write(_MARGIN, 44, Text("chart-mean", mean=decimal(odds.mean)), "lm")
        if odds.success is not None:
            colour = INK if odds.target is None else ORANGE
            self._write(_RIGHT, 44, Text("chart-success", chance=percent(odds.success)), "rm", colour)
        if histogram.span > 1:
            self._write(SIZE[0] / 2, 528, Text("chart-grouped", count=histogram.span), "mm")
        peak = max(bar.chance for bar in histogram.bars)
        left = self._draw_scale(peak)
        self._draw_bars(histogram.bars, left, peak)
        self._label_bars(histogram.bars, left)

    def _draw_scale(self, peak: Fraction) -> float:
        """Draw the lines across, and return where the bars can start."""
        left = _MARGIN + self._measure(percent(peak)) + 16
        for share in (Fraction(1), Fraction(1, 2), Fraction(0)):
            y = _height(share)
            self._canvas.line((left, y, _RIGHT, y), GRID, 2)
            if share:
                self._write(left - 12, y, percent(peak * share), "rm")
        return left

    def _draw_bars(self, bars: tuple[Bar, ...], left: float, peak: Fraction) -> None:
        pitch = (_RIGHT - left) / len(bars)
        half = min(pitch * 0.4, 70)
        for index, bar in enumerate(bars):
            x = left + (index + 0.5) * pitch
            for chance, colour in ((bar.chance, BLUE), (bar.success, ORANGE)):
                if chance:
                    self._canvas.rectangle((x - half, _height(chance / peak) - 1, x + half, _BOTTOM), colour)

    def _label_bars(self, bars: tuple[Bar, ...], left: float) -> None:
        pitch = (_RIGHT - left) / len(bars)
        width = max(self._measure(bar.first) for bar in bars)
        every = next(n for n in count(1) if n * pitch >= width + 22)
        for index in range(0, len(bars), every):
            x = left + (index + 0.5) * pitch
            if width / 2 <= x <= SIZE[0] - width / 2:
                self._canvas.line((x, _BOTTOM, x, _BOTTOM + 10), INK, 2)
                self._write(x, _BOTTOM + 32, bars[index].first, "mm")

    def _write(self, x: float, y: float, wording: Wording, anchor: str, colour: str = INK) -> None:
        self._canvas.text((x, y), self._say(wording), colour, self._font, anchor)

    def _measure(self, wording: Wording) -> float:
        return self._font.getlength(self._say(wording))

    def _say(self, wording: Wording) -> str:
        return " ".join(self._voice(wording).split())  # The font has no no-break space either.


def _height(share: Fraction) -> float:
    return _BOTTOM - float(share) * (_BOTTOM - _TOP)


def _describe(odds: Odds) -> Wording:
    formula = spell(odds.formula)
    if len(formula) > _ALT_FORMULA:
        formula = formula[:_ALT_FORMULA] + "…"
    low, high = min(odds.weights), max(odds.weights)
    summary = Text("chart-alt", formula=formula, low=low, high=high, mean=decimal(odds.mean))
    success = "" if odds.success is None else Text("chart-alt-success", chance=percent(odds.success))
    depth = Text("dice-odds-depth", depth=odds.depth) if odds.depth else ""
    return listed((summary, _describe_peak(odds), success, depth), " ")


def _describe_peak(odds: Odds) -> Text:
    most = max(odds.weights.values())
    peaks = [total for total, ways in odds.weights.items() if ways == most]
    chance = percent(Fraction(most, sum(odds.weights.values())))
    if len(peaks) == 1:
        return Text("chart-alt-peak", total=peaks[0], chance=chance)
    return Text("chart-alt-peaks", count=len(peaks), chance=chance, low=peaks[0], high=peaks[-1])
