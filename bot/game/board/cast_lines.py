"""The board's lines about who is in the scene. They are public, so they say only what players may see."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, TypeAlias

from bot.game.core import naming, viewer
from bot.game.core.context import CampaignContext
from bot.game.rounds import places
from bot.game.turns import attendance, awaiting, queue, slots
from bot.store.rows import CharacterRow, SceneRow
from rules.character import FOES, HEROES, Character, Effect, PlayState
from rules.common import legality
from rules.effect_text import badge
from rules.effects import visible
from rules.language.folding import fold
from rules.text import Text, Wording, listed, public_side

_SIDE_MARKS = {HEROES: "🔹", FOES: "🔸"}
_DOWN = "✖️"
_UNTOUCHED = PlayState()
_NAMES_A_LINE = 6

Status: TypeAlias = tuple[str, Wording]
"""A mark, and what is said after the name."""


class _Line(NamedTuple):
    mark: str
    name: Wording
    notes: Wording


class CastLines:
    """Those whom players can see, in the round's order. With no fight, that leaves out dead NPCs."""

    def __init__(self, ctx: CampaignContext, scene: SceneRow) -> None:
        self._ctx, self._scene = ctx, scene
        self.state = ctx.state(scene)
        self._clearance = viewer.at(ctx, scene).on_board(ctx.cast(scene))
        self.awaited = awaiting.awaited(ctx, scene)
        self._done = awaiting.had_their_turn(ctx, scene)
        seen = {row.id: row for row in ctx.cast(scene) if not row.hidden}
        self.rows = [seen[one] for group in ctx.system.groups(self.state) for one in group if one in seen]

    def __iter__(self) -> Iterator[Wording]:
        is_calm, is_alive = self.state.fight is None, self._ctx.system.alive
        shown = [row for row in self.rows if not (is_calm and row.npc and not is_alive(row.character))]
        for place, rows in places.by_place(self._scene, shown).items():
            if place:
                yield Text("board-place", place=place)
            lines = [one for _, alike in groupby(rows, _kind) for one in self._folded([*alike], bool(place))]
            for mark, name, notes in _side_by_side(lines) if is_calm else lines:
                yield listed([Text("board-name", mark=mark, name=name), notes], " · ")

    def _folded(self, rows: Sequence[CharacterRow], placed: bool) -> Iterator[_Line]:
        """Numbered NPCs in the same state share a line."""
        statuses = [self._status(row, placed) for row in rows]
        for index, (mark, notes) in enumerate(statuses):
            if (mark, notes) not in statuses[:index]:
                same = [row for row, status in zip(rows, statuses, strict=True) if status == (mark, notes)]
                yield _Line(mark, _names(same), notes)

    def _status(self, row: CharacterRow, placed: bool) -> Status:
        state, character, mark = self.state, self.state.cast[row.id], self._mark(row)
        if row.npc and mark == _DOWN and not state.fight:
            return mark, ""
        action, move = (queue.line_of(self._scene, row.id, move=is_move) for is_move in (False, True))
        declared = action.declaration if action and action.posted else None
        owed = awaiting.owed_checks(self._ctx, self._scene, row)
        silent = attendance.silent_since(self._ctx, self._scene, row)
        notes = [
            "" if row.play == _UNTOUCHED else self._harm(character),
            *(badge(effect) for effect in visible(character.effects) if self._has_seen(row, effect)),
            state.fight.out.get(row.id, "") if state.fight else "",
            "" if row.side in _SIDE_MARKS else row.side,
            Text("board-at", place=row.play.position) if row.play.position and not placed else "",
            slots.summary(self._ctx, state, declared) if declared else "",
            Text("board-going", place=move.to) if move and move.posted else "",
            Text("check-owed", checks=owed) if owed else "",
            Text("board-silent", at=int(silent.timestamp())) if silent and mark in "⏳💤" else "",
        ]
        return mark, listed(notes, " · ")

    def _harm(self, character: Character) -> Wording:
        """Say nothing of someone who looks unhurt."""
        now = self._condition(character)
        return "" if now == self._condition(character.with_play(_UNTOUCHED)) else now

    def _condition(self, character: Character) -> Wording:
        condition = self._ctx.system.condition(character, self.state.house)
        return public_side(self._clearance.disclose(condition))

    def _has_seen(self, row: CharacterRow, effect: Effect) -> bool:
        """The board is drawn once its transaction is over, when no other place can be looked up."""
        return self._scene.id in row.concealed.get(fold(effect.name), (self._scene.id,))

    def _mark(self, row: CharacterRow) -> str:
        if not legality.standing(self._ctx.system, self.state, row.id):
            return _DOWN
        if row.npc:
            return _SIDE_MARKS.get(row.side, "▫️")
        if any(row is awaited for awaited in self.awaited):
            return "⏳"
        return "✅" if row.id in self._done else "💤"


def _side_by_side(lines: Sequence[_Line]) -> Iterator[_Line]:
    """With no fight the order tells nothing, so those with only a mark to their name share a line."""
    for mark in dict.fromkeys(line.mark for line in lines):
        bare = [line.name for line in lines if line.mark == mark and not line.notes]
        for start in range(0, len(bare), _NAMES_A_LINE):
            yield _Line(mark, listed(bare[start : start + _NAMES_A_LINE]), "")
        yield from (line for line in lines if line.mark == mark and line.notes)


def _kind(row: CharacterRow) -> str:
    stem, number = naming.stem(row.name)
    return stem if row.npc and number is not None else row.id


def _names(rows: Sequence[CharacterRow]) -> Wording:
    """Name one character, or several of a kind: "Guard 1, 3–6"."""
    if len(rows) == 1:
        return rows[0].who
    numbers = sorted(naming.stem(row.name)[1] or 0 for row in rows)
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    spans = (f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    return f"{naming.stem(rows[0].name)[0]} {', '.join(spans)}"
