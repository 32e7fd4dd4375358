"""What the end of a fight, a night and a new paragraph do to a character."""

from rules.stage import Stage
from rules.state import Declaration
from rules.systems.loup_ardent import life, tracks
from rules.systems.loup_ardent.order import fighters
from rules.systems.loup_ardent.settings import NIGHT_HEALS
from rules.systems.loup_ardent.spells import Use, lift_paralysis, paralysed
from rules.systems.loup_ardent.stats import HABILETE, score
from rules.systems.shared import alive
from rules.text import Text, Veiled
from rules.typed.duration import DAY


def note_blow(stage: Stage, blow: Declaration) -> None:
    """Make this a fight that the heroes in it will learn from, by a blow or a hostile spell."""
    # A lesson drawn from a secret blow would be announced, and give it away.
    if blow.secret or paralysed(stage[blow.target], stage.house):
        return
    for character in fighters(stage.frozen):
        if not character.npc:
            stage.mark(character.id, {tracks.BLOODED: 1})


def leave_fight(stage: Stage, character: str) -> None:
    """Forget the fight, and give a hero who survived its blows a point of Habileté."""
    fighter = stage[character]
    stage.mark(character, tracks.OUT_OF_FIGHT)
    if fighter.track(tracks.BLOODED) and alive(fighter):
        stage.mark(character, {tracks.HABILETE_EARNED: fighter.track(tracks.HABILETE_EARNED) + 1})
        full = Text("loup-ardent-learns", actor=fighter.who, habilete=score(stage[character], HABILETE))
        stage.tell(Veiled((character,), full, Text("loup-ardent-learns.public", actor=fighter.who)))


def pass_time(stage: Stage, character: str, minutes: int, night: bool) -> None:
    """Heal a share of the maximum PV for each night slept."""
    sleeper, nights = stage[character], max(1, minutes // DAY)
    share = stage.house.number(NIGHT_HEALS) if night else 0
    nightly = max(1, life.max_pv(sleeper) * share // 100)
    if share and alive(sleeper) and (healed := life.change_pv(stage, character, nights * nightly)):
        full = Text("loup-ardent-recovers", actor=sleeper.who, pv=healed)
        stage.tell(Veiled((character,), full, Text("loup-ardent-recovers.public", actor=sleeper.who)))


def turn_paragraph(stage: Stage, character: str) -> None:
    """End the last scene's mood and magic, and note the PV that Temps retrouvé would bring back."""
    reader = stage[character]
    spells = [
        key for key, use in reader.tracks.items() if key.startswith(tracks.SPELL_PREFIX) and use == Use.SCENE
    ]
    stage.mark(
        character, dict.fromkeys([tracks.MOOD, tracks.WARD, tracks.WEAKENED, tracks.TRADED, *spells], 0)
    )
    lift_paralysis(stage, character)
    damage = life.max_pv(reader) - life.pv(reader)
    stage.mark(character, {tracks.OPENING_DAMAGE: damage, tracks.LONG_DEAD: not alive(reader)})


def begin_adventure(stage: Stage, character: str) -> None:
    """Set Pouvoir back to its start, whatever was left, and give back every spell."""
    reader = stage[character]
    spells = [key for key in reader.tracks if key.startswith(tracks.SPELL_PREFIX)]
    stage.mark(character, dict.fromkeys([tracks.POUVOIR_SPENT, *spells], 0))
    if alive(reader) and not reader.npc:
        stage.tell(
            Text("loup-ardent-sets-out", actor=reader.who, pouvoir=life.starting_pouvoir(reader.sheet))
        )
