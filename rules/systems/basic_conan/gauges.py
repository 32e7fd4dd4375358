"""A character's state, as people read it and as the narrator sets it."""

from rules.character import Character, Gauge
from rules.house import House
from rules.stage import Stage
from rules.systems.basic_conan import health
from rules.systems.basic_conan.gear import WEAR, Piece, pieces
from rules.systems.basic_conan.health import DAMAGE, FAINT, SPENT
from rules.systems.basic_conan.stats import PM, PV, full_pm, full_pv
from rules.systems.basic_conan.tables import ARMOUR
from rules.systems.basic_conan.vocabulary import say
from rules.systems.shared import DEAD, alive
from rules.text import Veiled, Wording, listed
from rules.typed.duration import HOUR

UNCONSCIOUS = "unconscious"
_LONGEST_FAINT = 72


def gauges(character: Character, house: House) -> list[Gauge]:
    """Return PV, PM, the hours left unconscious, and the state of each piece of gear."""
    sheet, hours = character.sheet, -(-character.track(FAINT) // HOUR)
    left = max(0, health.pv(character)) if alive(character) else 0
    return [
        Gauge(PV.key, PV.label, PV.aliases, value=left, high=full_pv(sheet)),
        Gauge(PM.key, PM.label, PM.aliases, value=health.pm(character), high=full_pm(sheet), private=True),
        Gauge(UNCONSCIOUS, say("gauge-unconscious"), value=hours, high=_LONGEST_FAINT, shown=hours > 0),
        *(_gear_gauge(piece) for piece in pieces(character, house) if not piece.row.natural),
    ]


def adjust(stage: Stage, character: str, gauge: str, value: int) -> None:
    """Set a gauge, with what follows from it."""
    if gauge == PV.key:
        _set_pv(stage, character, value)
    elif gauge == PM.key:
        stage.mark(character, {SPENT: full_pm(stage[character].sheet) - value})
    elif gauge == UNCONSCIOUS:
        stage.mark(character, {FAINT: value * HOUR})
    else:
        piece = next(p for p in pieces(stage[character], stage.house) if WEAR + p.key == gauge)
        stage.mark(character, {gauge: piece.full - value})


def condition(character: Character, house: House) -> Wording:
    """Say how a character looks, and under a veil how many PV are left."""
    if not alive(character):
        return say("state-dead")
    left, full = health.pv(character), full_pv(character.sheet)
    numbers = say("state-pv", left=max(0, left), full=full)
    if health.awake(character):
        look = "unhurt" if left == full else "hurt" if left * 2 > full else "badly-hurt"
        return Veiled((character.id,), numbers, say(f"state-{look}"))
    state = say("state-dying" if left <= 0 else "state-unconscious")
    return Veiled((character.id,), listed((numbers, state)), state)


def _gear_gauge(piece: Piece) -> Gauge:
    label = say("gauge-protection" if piece.row.kind == ARMOUR else "gauge-structure", item=piece.label)
    return Gauge(
        WEAR + piece.key, label, (piece.key,), value=piece.left, high=piece.full, shown=piece.wear > 0
    )


def _set_pv(stage: Stage, character: str, value: int) -> None:
    """A loss is a wound like any other, and 0 is death. Anything more brings the dead back."""
    if not alive(stage[character]):
        if not value:
            return
        stage.mark(character, {DEAD: 0, DAMAGE: full_pv(stage[character].sheet)})
    change = value - health.pv(stage[character])
    health.wound(stage, character, -change)
    health.heal(stage, character, change)
    health.die_if_dying(stage, character)
