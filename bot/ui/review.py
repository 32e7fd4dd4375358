"""The narrator's private review of the queue: order, formulas, problems and exact odds."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.game import declaring, naming, pacing, reviewing, rights, slots, story
from bot.game.reply import Field, Form, Later, Menu, Panel, Reply
from bot.game.slots import Typed
from bot.game.table import Table
from bot.store.documents import Button, Tone, as_queue
from bot.store.rows import SceneRow
from bot.ui import board
from rules import legality
from rules.action import Aim
from rules.catalog import Voice
from rules.chances import chances
from rules.dice.wording import decimal, percent
from rules.lists import read_number
from rules.names import Option
from rules.round import REPEAT_LIMIT, Queue, plans
from rules.state import Declaration, Slot, State
from rules.text import Refusal, Text, Wording, listed

_EDITED = (Slot.USING, Slot.STAT, Slot.DIFFICULTY, Slot.DETAIL)
"""A form has five boxes, so the last of these gives way when an action has them all."""


@dataclass(frozen=True, slots=True)
class _Desk:
    """The open round, read once, so that its odds can be worked out away from the event loop."""

    table: Table
    state: State
    queue: Queue
    plans: Mapping[str, Declaration]

    @classmethod
    def of(cls, table: Table, scene: SceneRow) -> "_Desk":
        state, queue = table.state(scene), as_queue(scene.queue)
        return cls(table, state, queue, plans(table.system, state, queue))

    def panel(self, actor: str, rank: int) -> Panel:
        character = self.state.cast[actor]
        move = Text("review-move", to=self.queue.moves[actor]) if actor in self.queue.moves else ""
        action = self._action(self.plans[actor]) if actor in self.plans else [Text("review-nothing")]
        name = Text("review-hidden", name=character.who) if character.hidden else character.who
        return Panel(Text("review-heading", rank=rank, name=name), [*action, move])

    def _action(self, declaration: Declaration) -> list[Wording]:
        system = self.table.system
        difficulty = slots.slot_label(self.table, self.state, declaration, Slot.DIFFICULTY)
        flags = [
            "" if declaration in self.queue.actions else Text("review-standing"),
            Text("review-secret") if declaration.secret else "",
            Text("review-waived") if declaration.waived else "",
            difficulty,
            f"{declaration.modifier:+}" if declaration.modifier else "",
        ]
        summary = listed([slots.summary(self.table, self.state, declaration), *flags], " · ")
        try:
            legality.check(system, self.state, declaration)
        except Refusal as refusal:
            return [summary, Text("review-problem", problem=refusal.text)]
        return [
            summary,
            system.action(declaration.action).formula(self.state, declaration),
            self._odds(declaration),
        ]

    def _odds(self, declaration: Declaration) -> Wording:
        odds = chances(self.table.system, self.state, self.plans, declaration)
        if odds is None:
            return ""
        parts = [
            Text("review-chance", verdict=verdict, chance=percent(p)) for verdict, p in odds.verdicts.items()
        ]
        mean = "" if odds.mean is None else Text("review-mean", mean=decimal(odds.mean))
        return listed([*parts, mean], "\n")


def review(table: Table, ticket: str | None = None) -> Later:
    """Show the whole queue."""
    rights.require_narrator(table)
    scene = declaring.open_scene(table, ticket) if ticket else table.scene_here
    if scene is None or not table.cast(scene):
        raise Refusal("scene-empty")
    desk, ticket = _Desk.of(table, scene), pacing.ticket(scene)
    order = [one for group in table.system.groups(desk.state) for one in group]
    busy = [one for one in order if one in desk.plans or one in desk.queue.moves]
    waiting = listed(row.who for row in pacing.awaited(table, scene))
    lines = [
        Text("board-awaited", names=waiting) if waiting.parts else Text("board-nobody"),
        "" if busy else Text("queue-empty"),
    ]
    doing = {one: table.system.action(plan.action).label for one, plan in desk.plans.items()}
    editable = [
        Option(one, desk.state.cast[one].name, note=doing.get(one, Text("line-move"))) for one in busy
    ]
    reviewed = str(scene.revision)
    controls: list[Button | Menu] = [
        Menu(Text("review-pick"), "line", (ticket,), editable),
        Button(Text("button-resolve"), "resolve", (ticket, "1", reviewed), Tone.MAIN),
        Button(Text("button-narrate"), "narration", (ticket, reviewed)),
    ]
    if desk.state.fight:
        controls.append(Button(Text("button-repeat"), "resolve", (ticket, str(REPEAT_LIMIT), reviewed)))
    title = Text("review-title", title=board.title(scene, desk.state))
    return lambda: Reply(lines, title, [desk.panel(one, rank) for rank, one in enumerate(busy, 1)], controls)


def narration_form(table: Table, ticket: str, revision: str) -> Reply:
    """Ask for the narration, and resolve with it."""
    rights.require_narrator(table)
    scene = declaring.open_scene(table, ticket)
    return story.prose_form(
        Text("narration-title"), "resolve", ticket, "1", revision, value=scene.narration, required=False
    )


def line(table: Table, ticket: str, actor: str) -> Later:
    """Show one line, with what can be done to it."""
    scene, row = reviewing.reviewed(table, ticket, actor)
    desk, args = _Desk.of(table, scene), (ticket, row.id)
    order = [one for group in table.system.groups(desk.state) for one in group]
    buttons = []
    if declaration := desk.plans.get(row.id):
        waiving = Text("button-unwaive" if declaration.waived else "button-waive")
        buttons += [Button(Text("button-edit"), "line-form", args), Button(waiving, "line-waive", args)]
    if desk.state.fight and order[0] != row.id:
        buttons.append(Button(Text("button-earlier"), "line-shift", (*args, "up")))
    if desk.state.fight and order[-1] != row.id:
        buttons.append(Button(Text("button-later"), "line-shift", (*args, "down")))
    if declaration in desk.queue.actions:
        buttons.append(Button(Text("button-send-back"), "line-note", args, Tone.DANGER))
    if row.id in desk.queue.moves:
        buttons.append(Button(Text("button-send-move-back"), "line-note", (*args, "move"), Tone.DANGER))
    buttons.append(Button(Text("button-whole-queue"), "queue", (ticket,), Tone.MAIN))
    return lambda: Reply(panels=[desk.panel(row.id, order.index(row.id) + 1)], controls=buttons)


def edit_form(table: Table, ticket: str, actor: str) -> Reply:
    """Offer the parts of a line that its action has."""
    scene, row, declaration = reviewing.planned(table, ticket, actor)
    state, action = table.state(scene), table.system.action(declaration.action)
    words = Voice(table.catalog, table.caller.language, privileged=True)
    fields = []
    if action.takes_target(state, declaration) is not Aim.NONE:
        targets = naming.options(table, table.cast(scene))
        fields.append(Field("target", Text("field-target"), declaration.target, options=targets))
    for slot in _EDITED:
        options = action.options(state, row.character, slot)
        if slot in action.free_text:
            now = words(slots.slot_label(table, state, declaration, slot))
            fields.append(Field(slot, Text(f"field-{slot}"), now, listed(option.label for option in options)))
        elif options:
            fields.append(Field(slot, Text(f"field-{slot}"), getattr(declaration, slot), options=options))
    modifier = Field(
        "modifier",
        Text("field-modifier"),
        f"{declaration.modifier:+}" if declaration.modifier else "",
        "+2, -1",
    )
    return Reply(
        form=Form(Text("form-line", name=row.who), "line-edit", (ticket, row.id), [*fields[:4], modifier])
    )


def edit(table: Table, ticket: str, actor: str, *, modifier: str, **parts: str) -> Later:
    """Apply the form, and show the line again."""
    number = read_number(
        modifier.strip() or "0", Text("field-modifier"), -slots.MODIFIER_LIMIT, slots.MODIFIER_LIMIT
    )
    typed = Typed(*(parts.get(name) for name in ("target", *Slot)), modifier=number)  # type: ignore[arg-type,misc]
    reviewing.edit(table, ticket, actor, typed)
    return line(table, ticket, actor)


def waive(table: Table, ticket: str, actor: str) -> Later:
    """Waive a line's roll or restore it, and show the line again."""
    reviewing.waive(table, ticket, actor)
    return line(table, ticket, actor)


def shift(table: Table, ticket: str, actor: str, direction: str) -> Later:
    """Move a line, and show it again."""
    reviewing.shift(table, ticket, actor, -1 if direction == "up" else 1)
    return line(table, ticket, actor)


def note_form(table: Table, ticket: str, actor: str, what: str = "action") -> Reply:
    """Ask why a line is sent back."""
    _, row = reviewing.reviewed(table, ticket, actor)
    note = Field("note", Text("field-note"), long=True)
    return Reply(form=Form(Text("form-line", name=row.who), "line-return", (ticket, row.id, what), [note]))


def send_back(table: Table, ticket: str, actor: str, what: str = "action", *, note: str) -> Reply:
    """Send a line back."""
    reviewing.send_back(table, ticket, actor, note, move=what == "move")
    return Reply(
        [Text("sent-back-done")], controls=[Button(Text("button-whole-queue"), "queue", (ticket,), Tone.MAIN)]
    )
