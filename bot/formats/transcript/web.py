"""The transcript as one web page, which loads nothing and runs nothing.

It holds both editions. What is of the class `story` or `full` is in one of them alone, and a box chooses.
"""

import io
from base64 import b64encode
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from bot.formats.pictures import convert
from bot.formats.transcript.book import Volume
from bot.formats.transcript.passages import Passage, Teller
from bot.store.rows import PortraitRow

if TYPE_CHECKING:
    from jinja2 import Environment

_PORTRAIT_SIDE, _PICTURE_SIDE = 192, 1000


class WebPage:
    """Fills the templates. Making one loads them, so it is slow the first time."""

    extension = "html"

    def __init__(self, teller: Teller) -> None:
        self._words = {"language": teller.language, "label": cache(teller.label)}
        self._faces: dict[str, int] = {}
        self._passage = _environment().get_template("passage.html")

    def write(self, passage: Passage) -> str:
        """Write a passage out."""
        face = self._face(passage.speaker.id) if passage.speaker else 0
        earlier = [self.write(take) for take in passage.earlier]
        webp = convert(passage.picture, _PICTURE_SIDE, "WEBP") if passage.picture else b""
        picture = b64encode(webp).decode()
        html = self._passage.render(self._words, passage=passage, face=face, picture=picture, earlier=earlier)
        return "".join([html, *map(self.write, passage.sequel)])

    def bind(self, volume: Volume, portraits: Sequence[PortraitRow]) -> str:
        """Write the whole file."""
        faces = {self._face(row.character_id): _thumbnail(row.png) for row in portraits}
        page = _environment().get_template("page.html")
        return page.render(self._words, volume=volume, faces=faces, face_of=self._face)

    def _face(self, speaker: str) -> int:
        return self._faces.setdefault(speaker, len(self._faces))


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined
    from markupsafe import Markup

    from bot.formats.transcript.prose import prose_parser

    prose = prose_parser()
    loader = PackageLoader("bot.formats.transcript")
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["prose"] = lambda text: Markup(prose.render(text))
    return environment


def _thumbnail(png: bytes) -> str:
    """Return a portrait in base64, small enough for dozens to fit the page."""
    from PIL import Image, ImageOps

    with Image.open(io.BytesIO(png)) as portrait:
        small = ImageOps.fit(
            portrait.convert("RGBA"), (_PORTRAIT_SIDE, _PORTRAIT_SIDE), centering=(0.5, 0.25)
        )
    small.save(webp := io.BytesIO(), "WEBP")
    return b64encode(webp.getvalue()).decode()
