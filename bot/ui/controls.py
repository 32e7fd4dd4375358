"""Buttons, menus and forms. All that they know is in their custom id, so they outlive a restart."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Self

import discord
from discord import ui

from bot.game.reply import Field, Form, Menu
from bot.store.documents import Button, Tone
from rules.catalog import Voice
from rules.names import Option

CHOICES_LIMIT = 25
LABEL_LIMIT = 100
_BUTTON_LIMIT = 80
_FORM_LABEL_LIMIT = 45
_TEXT_LIMIT = 4000
_ROWS = _ROW_WIDTH = 5
_BUTTON = discord.ComponentType.button.value
_STYLES = {
    Tone.PLAIN: discord.ButtonStyle.secondary.value,
    Tone.MAIN: discord.ButtonStyle.primary.value,
    Tone.DANGER: discord.ButtonStyle.danger.value,
}


def clip(text: str, limit: int) -> str:
    """Shorten a label to its limit."""
    return text if len(text) <= limit else text[: limit - 1] + "…"


def option_label(option: Option, voice: Voice) -> str:
    """Return an option's label, with its note in brackets if that fits."""
    label = clip(voice(option.label), LABEL_LIMIT)
    note = voice(option.note).replace("(", "").replace(")", "").replace("**", "").replace("`", "")
    room = LABEL_LIMIT - len(label) - len(" ()")
    return f"{label} ({clip(note, room)})" if note and room > 1 else label


def read_id(custom_id: str) -> tuple[str, list[str]]:
    """Return the verb and the arguments in a custom id."""
    _, verb, *args = custom_id.split(":")
    return verb, args


def _write_id(kind: str, verb: str, args: Sequence[str]) -> str:
    return ":".join((kind, verb, *args))


class Tap(ui.DynamicItem[ui.Button[ui.View]], template=r"b:.+"):
    """Any of the bot's buttons."""

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction, item: ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(ui.Button(custom_id=match[0]))

    async def callback(self, interaction: discord.Interaction) -> None:
        interaction.client.dispatch("verb", interaction, *read_id(self.custom_id), {})


class Pick(ui.DynamicItem[ui.Select[ui.View]], template=r"m\d:.+"):
    """Any of the bot's menus. The digit keeps the parts of a long list apart."""

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction, item: ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(ui.Select(custom_id=match[0]))

    async def callback(self, interaction: discord.Interaction) -> None:
        verb, args = read_id(self.custom_id)
        interaction.client.dispatch("verb", interaction, verb, [*args, *self.item.values], {})


class Controls(ui.View):
    """Rows of components, ready to send. discord.py's items would only be built to be thrown away."""

    def __init__(self, rows: Sequence[Sequence[Mapping[str, Any]]]) -> None:
        super().__init__(timeout=None)
        self.rows = rows
        self.stop()  # So that discord.py does not keep it: taps are matched by their template.

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": discord.ComponentType.action_row.value, "components": row} for row in self.rows]


def build_view(controls: Sequence[Button | Menu], voice: Voice) -> Controls:
    """Lay out menus, each over as many rows as it needs and can have, then buttons."""
    buttons = [_button(control, voice) for control in controls if isinstance(control, Button)]
    button_rows = [buttons[start : start + _ROW_WIDTH] for start in range(0, len(buttons), _ROW_WIDTH)]
    parts = [
        (menu, options) for menu in controls if isinstance(menu, Menu) for options in _batches(menu.options)
    ]
    menu_rows = [[_menu(row, *part, voice)] for row, part in enumerate(parts[: _ROWS - len(button_rows)])]
    return Controls([*menu_rows, *button_rows])


def _button(button: Button, voice: Voice) -> Mapping[str, Any]:
    return {
        "type": _BUTTON,
        "style": _STYLES[button.tone],
        "label": clip(voice(button.label), _BUTTON_LIMIT),
        "custom_id": _write_id("b", button.verb, button.args),
    }


def _menu(row: int, menu: Menu, options: Sequence[Option], voice: Voice) -> Mapping[str, Any]:
    prompt = voice(menu.prompt)
    if len(menu.options) > CHOICES_LIMIT:
        prompt += f" ({voice(options[0].label)} – {voice(options[-1].label)})"
    return ui.Select[ui.View](
        custom_id=_write_id(f"m{row}", menu.verb, menu.args),
        placeholder=clip(prompt, LABEL_LIMIT),
        options=_options(options, voice),
    ).to_component_dict()


def _batches(options: Sequence[Option]) -> Iterator[Sequence[Option]]:
    return (options[start : start + CHOICES_LIMIT] for start in range(0, len(options), CHOICES_LIMIT))


def _options(options: Sequence[Option], voice: Voice, chosen: str = "") -> list[discord.SelectOption]:
    return [
        discord.SelectOption(
            label=clip(voice(option.label), LABEL_LIMIT),
            value=option.key,
            description=clip(voice(option.note), LABEL_LIMIT) or None,
            default=option.key == chosen,
        )
        for option in options
    ]


def build_modal(form: Form, voice: Voice) -> ui.Modal:
    """Lay out a form. Its answer is matched by its custom id, so a restart loses nobody's prose."""
    modal = ui.Modal(
        title=clip(voice(form.title), _FORM_LABEL_LIMIT), custom_id=_write_id("f", form.verb, form.args)
    )
    for field in form.fields:
        modal.add_item(
            ui.Label(text=clip(voice(field.label), _FORM_LABEL_LIMIT), component=_box(field, voice))
        )
    modal.stop()
    return modal


def _box(field: Field, voice: Voice) -> ui.Item[Any]:
    hint = clip(voice(field.hint), LABEL_LIMIT) or None
    if 0 < len(field.options) <= CHOICES_LIMIT:
        options = _options(field.options, voice, field.value)
        return ui.Select(
            custom_id=field.name,
            options=options,
            placeholder=hint,
            required=field.required,
            min_values=int(field.required),
        )
    return ui.TextInput(
        custom_id=field.name,
        style=discord.TextStyle.paragraph if field.long else discord.TextStyle.short,
        default=next(
            (voice(o.label) for o in field.options if o.key == field.value), field.value[:_TEXT_LIMIT]
        )
        or None,
        placeholder=hint,
        required=field.required,
        max_length=_TEXT_LIMIT,
    )


def form_values(data: Mapping[str, Any]) -> dict[str, str]:
    """Return a submitted form's fields by name."""
    boxes = (
        box
        for row in data.get("components", ())
        for box in row.get("components") or [row.get("component", {})]
    )
    return {
        box["custom_id"]: box.get("value") or next(iter(box.get("values") or ()), "")
        for box in boxes
        if "custom_id" in box
    }
