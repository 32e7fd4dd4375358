"""Changing a game in a form, a part at a time, so that a phone is enough."""

import re
from collections.abc import Mapping

from bot.game.characters import sheets
from bot.game.core import drafts
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Field, Form, Menu, Reply, say
from bot.game.rulebook import changing
from bot.store.limits import BOXES_LIMIT, TEXT_LIMIT
from rules.language.names import Option
from rules.text import Refusal, Text, Wording
from rules.written import Part, WrittenSystem

_WHOLE = "whole"
_BEFORE_A_KEY = re.compile(r"(?m)^(?=\S)")


def offer(ctx: CampaignContext) -> Reply:
    """Ask which part to change."""
    game = changing.editable(ctx)
    options = [Option(key, part.name, note=part.about) for key, part in _parts(game).items()]
    options.insert(0, Option(_WHOLE, Text("game-whole"), note=Text("game-whole.about")))
    menu = Menu(Text("game-menu-parts"), "game-part", (), options)
    return say(Text("game-which-part", game=game.label), controls=[menu])


def open_form(ctx: CampaignContext, key: str, _base: str = "") -> Reply:
    """Open a part as it now stands."""
    game = changing.editable(ctx)
    part = _find(game, key)
    return _form(key, changing.mark(game), part.name or Text("game-whole"), part.cut_from(game.text))


def resume(ctx: CampaignContext, token: str, base: str) -> Reply:
    """Open the file that waits for a confirming tap."""
    changing.editable(ctx)
    return _form(_WHOLE, base, Text("game-whole"), drafts.find(ctx, changing.DRAFT, token).data.decode())


def edited(game: WrittenSystem, key: str, boxes: Mapping[str, str]) -> str:
    """Return the file as a form leaves it, once it is known to be a game. This can take a second."""
    part = _find(game, key)
    typed = "\n".join(boxes[name].rstrip() for name in sorted(boxes))
    if typed == part.cut_from(game.text):
        return game.text
    return game.read(part.put_in(game.text, typed)).text


def _parts(game: WrittenSystem) -> dict[str, Part]:
    return {sheets.fingerprint(f"{len(part.margin)} {part.name}"): part for part in game.parts()}


def _find(game: WrittenSystem, key: str) -> Part:
    part = Part("", "", 0, len(game.text)) if key == _WHOLE else _parts(game).get(key)
    if part is None:
        raise Refusal("game-part-gone")
    return part


def _form(key: str, base: str, name: Wording, text: str) -> Reply:
    first, *rest = _boxes(text)
    fields = [Field("text0", name, first, long=True, note=Text("game-form-note"))]
    fields += [Field(f"text{n}", Text("game-form-more"), box, long=True) for n, box in enumerate(rest, 1)]
    return Reply(form=Form(Text("game-form-title"), "game-save", (key, base), fields))


def _boxes(text: str) -> list[str]:
    """Cut a long text where no line is indented, since Discord trims what a box starts with."""
    boxes = [""]
    for piece in _BEFORE_A_KEY.split(text):
        if len(boxes[-1] + piece) > TEXT_LIMIT:
            boxes.append("")
        boxes[-1] += piece
    if len(boxes) > BOXES_LIMIT or max(map(len, boxes)) > TEXT_LIMIT:
        raise Refusal("game-too-long-for-form")
    return boxes
