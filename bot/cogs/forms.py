"""A command as a form: some of its options are the boxes, and submitting it runs the command."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

from discord import AppCommandOptionType, Interaction, app_commands

from bot.game.core.context import CampaignContext
from bot.game.core.reply import Field, Form, Offers, Reply
from bot.ui.drafts import PROSE_OPTIONS, run_command
from bot.ui.handlers import ComponentHandler
from bot.ui.responder import fail, host_of
from bot.ui.translation import message_key
from rules.language.catalog import Catalog
from rules.language.names import NAME_LIMIT, Option
from rules.text import Refusal, Text
from rules.typed.numbers import read_number

Command: TypeAlias = app_commands.Command[Any, ..., Any]
Prepare: TypeAlias = Callable[[CampaignContext], Offers | None]

_NO, _YES = Option("no", Text("answer-no")), Option("yes", Text("answer-yes"))
_WHOLE = re.compile(r" *[+-]?[0-9]{1,9} *")


def form(verb: str, *boxes: str, prepare: Prepare, **fixed: object) -> Callable[[Command], Command]:
    """Give a command a form, which the button `<verb>-form` opens under the title `button-<verb>`.

    `prepare` refuses whoever may not open it, and gives its lists and hints. `fixed` sets other options.
    """

    def mark(command: Command) -> Command:
        command.extras["form"] = [*command.extras.get("form", ()), _CommandForm(verb, boxes, prepare, fixed)]
        return command

    return mark


def handlers(command: Command) -> dict[str, ComponentHandler]:
    """Return what opens and what receives each of a command's forms."""
    found = {}
    for one in command.extras.get("form", ()):
        found[f"{one.verb}-form"] = ComponentHandler(partial(one.open, command))
        found[one.verb] = ComponentHandler(responds=partial(one.submit, command))
    return found


@dataclass(frozen=True, slots=True)
class _CommandForm:
    verb: str
    boxes: tuple[str, ...]
    prepare: Prepare
    fixed: Mapping[str, object]

    def open(self, command: Command, ctx: CampaignContext) -> Reply:
        offers = self.prepare(ctx) or {}
        fields = [self._box(option, offers, ctx.catalog) for option in self._options(command)]
        return Reply(form=Form(Text(f"button-{self.verb}"), self.verb, (), fields))

    async def submit(self, command: Command, interaction: Interaction, /, **boxes: str) -> None:
        catalog = host_of(interaction).game.services.catalog
        try:
            options = {
                option.name: _read(option, typed, self._label(option, catalog))
                for option in self._options(command)
                if (typed := boxes.get(option.name, "")).strip() or option.required
            }
        except Refusal as refusal:
            await fail(interaction, refusal)
        else:
            await run_command(command, interaction, {**options, **self.fixed})

    def _options(self, command: Command) -> list[app_commands.Parameter]:
        options = {option.name: option for option in command.parameters}
        return [options[name] for name in self.boxes]

    def _label(self, option: app_commands.Parameter, catalog: Catalog) -> Text:
        own = f"field-{self.verb}-{option.name}"
        return Text(own if catalog.has(own) else message_key(catalog, option))

    def _box(self, option: app_commands.Parameter, offers: Offers, catalog: Catalog) -> Field:
        """The message `field-<verb>-<option>` and its `note` stand in for the option's name and `about`."""
        label, offer = self._label(option, catalog), offers.get(option.name, "")
        if option.type is AppCommandOptionType.boolean:
            chosen = _YES if option.default is True else _NO
            return Field(option.name, label, chosen.key, options=[_NO, _YES], required=True)
        if not isinstance(offer, str):
            return Field(option.name, label, options=offer, required=True)
        own = f"{label.key}.note"
        note = Text(own if catalog.has(own) else f"{message_key(catalog, option)}.about")
        is_prose = option.name in PROSE_OPTIONS
        return Field(option.name, label, hint=offer, note=note, required=option.required, long=is_prose)


def _read(option: app_commands.Parameter, typed: str, label: Text) -> object:
    """Discord checks an option's type in a command, but not in a form."""
    if option.type is not AppCommandOptionType.integer:
        return typed == _YES.key if option.type is AppCommandOptionType.boolean else typed
    if option.min_value is not None and option.max_value is not None:
        return read_number(typed, label, int(option.min_value), int(option.max_value))
    if not _WHOLE.fullmatch(typed):
        raise Refusal("form-not-a-number", what=label, typed=typed[:NAME_LIMIT])
    return int(typed)
