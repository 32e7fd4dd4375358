"""Buttons, menus and forms. All that they know is in their custom id, so they outlive a restart."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self, TypeAlias

import discord
from discord import ui

from bot.game.core.reply import Field, Form, Menu
from bot.store.documents import Button, Tone
from bot.store.limits import CHOICES_LIMIT, LABEL_LIMIT, TEXT_LIMIT
from bot.ui.voices import plain_voice
from rules.language.catalog import Voice
from rules.language.names import Option

_BUTTON_LIMIT = 80
_FORM_LABEL_LIMIT = 45
_ROWS = _ROW_WIDTH = 5
_STYLES = {
    Tone.PLAIN: discord.ButtonStyle.secondary,
    Tone.MAIN: discord.ButtonStyle.primary,
    Tone.DANGER: discord.ButtonStyle.danger,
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


def read_opening(custom_id: str) -> str:
    """Return which opening of a form a custom id comes from."""
    return custom_id.partition(":")[0].removeprefix("f")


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


@dataclass(frozen=True, slots=True)
class Control:
    """A button in its reader's words, or a menu if it has options."""

    custom_id: str
    label: str
    tone: Tone = Tone.PLAIN
    options: tuple[Option, ...] = ()


Row: TypeAlias = tuple[Control, ...]


def control_rows(controls: Sequence[Button | Menu], voice: Voice) -> list[Row]:
    """Lay out menus, each over as many rows as it needs and can have, then buttons."""
    voice = plain_voice(voice)
    buttons = tuple(_button(control, voice) for control in controls if isinstance(control, Button))
    button_rows = [buttons[start : start + _ROW_WIDTH] for start in range(0, len(buttons), _ROW_WIDTH)]
    parts = [
        (menu, options) for menu in controls if isinstance(menu, Menu) for options in _batches(menu.options)
    ]
    room = max(1, _ROWS - len(button_rows))
    menu_rows = [(_menu(row, *part, voice),) for row, part in enumerate(parts[:room])]
    return [*menu_rows, *button_rows]


def action_row(row: Row) -> ui.ActionRow[ui.LayoutView]:
    """Return a row as discord.py takes it."""
    return ui.ActionRow(
        *(
            ui.Select(custom_id=one.custom_id, placeholder=one.label, options=_choices(one.options))
            if one.options
            else ui.Button(custom_id=one.custom_id, label=one.label, style=_STYLES[one.tone])
            for one in row
        )
    )


def _button(button: Button, voice: Voice) -> Control:
    label = clip(voice(button.label), _BUTTON_LIMIT)
    return Control(_write_id("b", button.verb, button.args), label, button.tone)


def _menu(row: int, menu: Menu, options: Sequence[Option], voice: Voice) -> Control:
    prompt = voice(menu.prompt)
    if len(menu.options) > CHOICES_LIMIT:
        prompt += f" ({voice(options[0].label)} – {voice(options[-1].label)})"
    custom_id = _write_id(f"m{row}", menu.verb, menu.args)
    return Control(custom_id, clip(prompt, LABEL_LIMIT), options=_worded(options, voice))


def _batches(options: Sequence[Option]) -> Iterator[Sequence[Option]]:
    return (options[start : start + CHOICES_LIMIT] for start in range(0, len(options), CHOICES_LIMIT))


def _worded(options: Sequence[Option], voice: Voice) -> tuple[Option, ...]:
    return tuple(Option(option.key, voice(option.label), note=voice(option.note)) for option in options)


def _choices(options: Sequence[Option], chosen: str = "") -> list[discord.SelectOption]:
    return [
        discord.SelectOption(
            label=clip(str(option.label), LABEL_LIMIT),
            value=option.key,
            description=clip(str(option.note), LABEL_LIMIT) or None,
            default=option.key == chosen,
        )
        for option in options
    ]


def build_modal(form: Form, voice: Voice, opening: str) -> ui.Modal:
    """Lay out a form. Its answer is matched by its custom id, so a restart loses nobody's prose.

    Each `opening` must differ, since a phone refills a form with what it first held under the same id.
    """
    voice = plain_voice(voice)
    custom_id = _write_id(f"f{opening}", form.verb, form.args)
    modal = ui.Modal(title=clip(voice(form.title), _FORM_LABEL_LIMIT), custom_id=custom_id)
    for field in form.fields:
        label, note = clip(voice(field.label), _FORM_LABEL_LIMIT), clip(voice(field.note), LABEL_LIMIT)
        modal.add_item(ui.Label(text=label, description=note or None, component=_box(field, voice)))
    modal.stop()
    return modal


def is_list(field: Field) -> bool:
    """Say whether a field is chosen from a list. With too many options, it is typed."""
    return 0 < len(field.options) <= CHOICES_LIMIT


def _box(field: Field, voice: Voice) -> ui.Item[Any]:
    hint = clip(voice(field.hint), LABEL_LIMIT) or None
    if is_list(field):
        options = _choices(_worded(field.options, voice), field.value)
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
            (voice(o.label) for o in field.options if o.key == field.value), field.value[:TEXT_LIMIT]
        )
        or None,
        placeholder=hint,
        required=field.required,
        max_length=TEXT_LIMIT,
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
