"""A character's state, as people read it and as the narrator sets it."""

from rules.character import Character, Gauge
from rules.house import House
from rules.language.names import Option
from rules.stage import Stage
from rules.systems.forum.health import CARE, KNOCKED_OUT, OPERATED, WOUND, Wound, heal, injure, wound_of
from rules.systems.forum.magic import DRAINED, KNOCK_OUT_TIME, SPELLS_CAST, spells_a_day, spells_left
from rules.systems.shared import DEAD, OFF_ON
from rules.text import Text, Wording, listed

SPELLS = "spells"

_SHORT_NAMES = {
    Wound.NONE: ("aucune", "healthy"),
    Wound.CONTUSION: ("bruise",),
    Wound.LIGHT: ("légère", "léger"),
    Wound.MODERATE: ("modérée", "modéré"),
    Wound.SERIOUS: ("grave", "severe"),
}
_WOUNDS = tuple(Option(wound.name.lower(), wound.label, _SHORT_NAMES.get(wound, ())) for wound in Wound)


def gauges(character: Character, house: House) -> list[Gauge]:
    """Return the wound, the spells left, and the states that are on or off."""
    wound = int(wound_of(character))
    return [
        Gauge(WOUND, Text("forum-gauge-wound"), value=wound, high=len(Wound) - 1, levels=_WOUNDS),
        Gauge(
            SPELLS,
            Text("forum-gauge-spells"),
            ("sorts",),
            value=spells_left(character),
            high=spells_a_day(character),
            shown=bool(character.sheet.spells),
            private=True,
        ),
        _flag(character, CARE, "soins"),
        _flag(character, KNOCKED_OUT, "ko"),
        _flag(character, OPERATED, "surgery", "chirurgie"),
        _flag(character, DEAD, "death", "morte"),
    ]


def adjust(stage: Stage, character: str, gauge: str, value: int) -> None:
    """Set a gauge. Raising a wound is a new injury; giving spells back lifts a healer's exhaustion."""
    current = stage[character]
    if gauge == WOUND and value > wound_of(current):
        injure(stage, character, Wound(value))
    elif gauge == WOUND:
        heal(stage, character, wound_of(current) - value)
    elif gauge == SPELLS:
        drained = 0 if value else current.track(DRAINED)
        stage.mark(character, {SPELLS_CAST: spells_a_day(current) - value, DRAINED: drained})
    else:
        stage.mark(character, {gauge: value * KNOCK_OUT_TIME if gauge == KNOCKED_OUT else value})


def condition(character: Character, house: House) -> Wording:
    """Say what anyone can see. A wound's level is no secret in this game."""
    if character.track(DEAD):
        return Text("forum-state-dead")
    states = [Text(f"forum-state-{track}") for track in (KNOCKED_OUT, CARE) if character.track(track)]
    if (wound := wound_of(character)) or not character.track(KNOCKED_OUT):
        states.insert(0, wound.label)
    return listed(states)


def _flag(character: Character, track: str, *aliases: str) -> Gauge:
    on = bool(character.track(track))
    label = Text(f"forum-gauge-{track}")
    return Gauge(track, label, aliases, value=int(on), levels=OFF_ON, shown=on, boon=track == CARE)
