"""A resolved round as the lines of its report.

Each line is an event: the channel reads its outcome, and Dice adds its details. One with no outcome is
under Dice alone.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from bot.game.rounds import folding
from rules.character import Character
from rules.common import legality
from rules.dice.source import OPPOSING, Draw
from rules.events import Event
from rules.round.resolution import Resolution, Step
from rules.state import State
from rules.system import System
from rules.text import Phrase, Text, Who, Wording, key_of, listed, mentions, nodes, public_side

WHOLE_BATCH_LIMIT = 12
"""A batch with more lines than this is told by its turning points."""
TURNING_POINT_LIMIT = 20
ABRIDGED = Event(Text("report-abridged"))
"""Says that blows are left out, or the figures of those that remain would seem not to add up."""
FACES_LIMIT = 8
_ORDERED = ("event-standing-order", "event-standing-order-of")
_REMARKS = (*_ORDERED, "event-in-place-of")
"""Messages that add a few words in brackets to an outcome."""
WORKING_LIMIT = 500
"""The lines that a batch keeps under Dice. Reading thousands back would hold up every other table."""


@dataclass(frozen=True, slots=True)
class _Line:
    event: Event
    subject: Who | None = None
    """Whom it is about, if it can fold with the same thing said of others."""
    faces: Wording = ""
    turning: bool = False
    """Someone looks different after it."""


def tell(system: System, played: Sequence[Resolution], disclose: Callable[[Wording], Wording]) -> list[Event]:
    """Return the lines of a round, or of a batch under a heading for each round.

    `disclose` lifts the veils that hide nothing from the table: lines fold if they look alike to it.
    """
    rounds = [_folded(system, list(_lines(system, result)), disclose) for result in played]
    if len(played) == 1:
        return [line.event for line in rounds[0]]
    public = [line for lines in rounds for line in lines if has_line(line.event)]
    turning = [line for line in public if line.turning][-TURNING_POINT_LIMIT:]
    kept = set(map(id, turning if len(public) > WHOLE_BATCH_LIMIT else public))
    events = [ABRIDGED] if 0 < len(kept) < len(public) else []
    for result, lines in zip(played, rounds, strict=True):
        heading = Event(Text("report-heading", round=result.number))
        events.append(heading if any(id(line) in kept for line in lines) else _under_dice(heading))
        events += (
            _under_dice(line.event) if has_line(line.event) and id(line) not in kept else line.event
            for line in lines
        )
    return _trimmed(events, played[-1].state)


def _trimmed(events: Sequence[Event], state: State) -> list[Event]:
    """Keep the end of the working. Secrets are counted apart, so that nobody can tell how many there were."""
    players = {one.id for one in state.cast.values() if not one.npc}
    working = [event for event in events if event.is_public and not has_line(event)]
    secrets = [event for event in events if event.privy is not None and players.isdisjoint(event.privy)]
    kept = list(events)
    for kind, privy in ((working, None), (secrets, ())):
        if cut := set(map(id, kind[:-WORKING_LIMIT])):
            notice = Event("", (Text("dice-trimmed", count=len(cut)),), privy)
            kept = [notice, *(event for event in kept if id(event) not in cut)]
    return kept


def has_line(event: Event) -> bool:
    """Say whether an event has a line in the channel."""
    return event.is_public and event.outcome != ""


def _under_dice(event: Event) -> Event:
    return replace(event, outcome="", details=(event.outcome, *event.details))


def _lines(system: System, result: Resolution) -> Iterator[_Line]:
    # A protector stands guard from the start of the round, however late their turn comes.
    for step in sorted(result.steps, key=lambda step: key_of(step.events[-1].outcome) != "event-protect"):
        looks_different = {
            after.id
            for before, after in step.changed
            if not after.hidden and _look(system, result.state, before) != _look(system, result.state, after)
        }
        lines = _turn(system, result.state, step) if step.actor else map(_aside, step.events)
        for line in lines:
            named = set(mentions(line.event.outcome))
            ends_the_fight = not step.actor and result.state.fight is None
            leaves = step.actor in result.state.cast and result.state.has_left(step.actor)
            yield replace(line, turning=ends_the_fight or leaves or bool(named & looks_different))


def _look(system: System, state: State, character: Character) -> tuple[Wording, bool]:
    """Return what players see first of a character: how hurt, and not whether out of breath."""
    return _parts(public_side(system.condition(character, state.house)))[0], system.can_act(character)


def _aside(event: Event) -> _Line:
    return _Line(event, next((node for node in nodes(event.outcome) if isinstance(node, Who)), None))


def _turn(system: System, state: State, step: Step) -> Iterator[_Line]:
    """Yield a line for each audience. The action's own has the states that it left, and its faces."""
    actor = state.cast[step.actor]
    move = next((event for event in step.events if key_of(event.outcome) == "event-move"), None)
    audiences: dict[tuple[str, ...] | None, list[Event]] = {}
    for event in step.events:
        if event is not move:
            audiences.setdefault(event.privy, []).append(_unlabelled(event) if actor.npc else event)
    if move and (not audiences or move.privy != next(iter(audiences))):
        yield _Line(move, actor.who)
        move = None
    for rank, (privy, events) in enumerate(audiences.items()):
        told = [event.outcome for event in events if event.outcome != ""]
        details = tuple(detail for event in events for detail in event.details)
        if rank or not told:
            yield _Line(Event(listed(told, " · ") if told else "", details, privy))
            continue
        parts = _with_states(system, state, step, told)
        leads = next(mentions(told[0]), actor.id) == actor.id
        if move:
            parts.append(Text("report-move", to=actor.position) if leads else move.outcome)
        faces = _faces(step.actor, step.deciding, leads)
        if len(parts) == 1 and not _hurts_or_heals(system, state, step) and (actor.npc or not faces):
            yield _Line(Event(parts[0], details, privy), actor.who, faces)
        else:
            yield _Line(Event(listed(filter(None, (*parts, faces)), " · "), details, privy))


def _unlabelled(event: Event) -> Event:
    """The table has no use for knowing that an NPC was left to its standing order."""
    match event.outcome:
        case Text(key, args) if key in _ORDERED:
            return replace(event, outcome=args["outcome"])
    return event


def _hurts_or_heals(system: System, state: State, step: Step) -> bool:
    return any(
        system.condition(before, state.house) != system.condition(after, state.house)
        for before, after in step.changed
        if after.id != step.actor
    )


def _with_states(system: System, state: State, step: Step, told: Sequence[Wording]) -> list[Wording]:
    """Add the state that the action left each character in, where its outcomes do not already say it."""
    parts, said = list(told), set(nodes(listed(told)))
    first, later = set(mentions(_without_remarks(told[0]))), set(mentions(listed(told[1:])))
    for before, after in step.changed:
        was, now = (_parts(system.condition(one, state.house)) for one in (before, after))
        news = [part for part in now if part not in was and part not in said]
        fall_is_told = after.id in later and not (system.can_act(after) and legality.has_turn(system, after))
        if not news or fall_is_told or after.id not in first | later:
            continue
        if after.id not in later and first - {step.actor} in (set(), {after.id}):
            parts[0] = _followed_by(parts[0], listed(news))
        else:
            parts.append(Text("report-state-of", name=after.who, state=listed(news)))
    return parts


def _without_remarks(outcome: Wording) -> Wording:
    while isinstance(outcome, Text) and outcome.key in _REMARKS:
        outcome = outcome.args["outcome"]
    return outcome


def _followed_by(outcome: Wording, state: Wording) -> Wording:
    """Put a state right after what caused it, before any remark."""
    if isinstance(outcome, Text) and outcome.key in _REMARKS:
        return Text(outcome.key, **{**outcome.args, "outcome": _followed_by(outcome.args["outcome"], state)})
    return Text("report-state", outcome=outcome, state=state)


def _parts(condition: Wording) -> Sequence[Wording]:
    return condition.parts if isinstance(condition, Phrase) and condition.parts else (condition,)


def _faces(actor: str, draws: Sequence[Draw], actor_first: bool) -> Wording:
    """Return the actor's faces and those rolled against them, in the order in which the line names them."""
    own = [draw.face for draw in draws if _is_own(draw, actor)]
    opposed = [draw.face for draw in draws if not _is_own(draw, actor)]
    if not own or len(draws) > FACES_LIMIT:
        return ""
    if opposed:
        first, second = (own, opposed) if actor_first else (opposed, own)
        return Text("report-faces-against", faces=listed(first, " "), opposed=listed(second, " "))
    return Text("report-faces", faces=listed(own, " "))


def _is_own(draw: Draw, actor: str) -> bool:
    _, roller, purpose, *_ = draw.label.split("/")
    return roller == actor and purpose != OPPOSING


def _folded(system: System, lines: Sequence[_Line], disclose: Callable[[Wording], Wording]) -> list[_Line]:
    """Tell alike lines as one, where the first of them stood. Their faces and scores are left to Dice."""

    def seen(line: _Line) -> Wording:
        return public_side(disclose(line.event.outcome)) if has_line(line.event) else line.event.outcome

    groups: dict[object, list[_Line]] = {}
    for rank, line in enumerate(lines):
        shape = folding.shape(seen(line), line.subject) if line.subject else ""
        key = (shape, line.event.privy) if shape else rank
        groups.setdefault(key, []).append(line)
    return [line for alike in groups.values() for line in _as_one(system, alike, seen(alike[0]))]


def _as_one(system: System, alike: Sequence[_Line], shared: Wording) -> list[_Line]:
    first = alike[0]
    if not alike[1:]:
        outcome = listed((first.event.outcome, first.faces), " · ") if first.faces else first.event.outcome
        return [replace(first, event=replace(first.event, outcome=outcome))]
    subjects = [line.subject for line in alike if line.subject]
    together = Event(folding.fold(system.catalog, shared, subjects), privy=first.event.privy)
    workings = (_Line(_under_dice(line.event)) for line in alike if line.event.details)
    return [_Line(together, turning=any(line.turning for line in alike)), *workings]
