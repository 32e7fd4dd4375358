"""A character's state, as people read it and as the narrator sets it."""

from rules.character import Character, Gauge
from rules.house import House
from rules.language.names import Option
from rules.sheet import SCORE_LIMIT
from rules.stage import Stage
from rules.systems.loup_ardent import life, tracks
from rules.systems.loup_ardent.life import REST_TURNS, blows_between_rests, born_immune, immune, resting
from rules.systems.loup_ardent.resurrection import tell_way_back
from rules.systems.loup_ardent.spells import known_spells
from rules.systems.loup_ardent.stats import HABILETE, PV, score
from rules.systems.shared import OFF_ON, alive
from rules.text import Text, Veiled, Wording, listed

POUVOIR = "pouvoir"
IMMUNE = "immune"

_MOODS = tuple(Option(key, Text(f"loup-ardent-mood.{key}")) for key in ("unrolled", "willing", "unwilling"))
_USES = tuple(Option(key, Text(f"loup-ardent-use.{key}")) for key in ("ready", "scene", "adventure"))


def gauges(character: Character, house: House) -> list[Gauge]:
    """Return every gauge. Only PV is drawn on the sheet: the others have no maximum worth showing."""
    habilete = score(character, HABILETE)
    return [
        Gauge(PV.key, PV.label, PV.aliases, value=life.pv(character), high=life.max_pv(character)),
        _gauge(POUVOIR, life.pouvoir(character), life.POUVOIR_LIMIT),
        _gauge(HABILETE.key, habilete, max(habilete, SCORE_LIMIT)),
        _gauge(tracks.BLOWS, character.track(tracks.BLOWS), blows_between_rests(character) or 1),
        _gauge(tracks.REST, character.track(tracks.REST), REST_TURNS),
        _gauge(tracks.WARD, character.track(tracks.WARD), SCORE_LIMIT),
        _gauge(tracks.WEAKENED, character.track(tracks.WEAKENED), SCORE_LIMIT),
        _gauge(tracks.MOOD, character.track(tracks.MOOD), 2, _MOODS),
        _gauge(tracks.CHANCE_TRIED, character.track(tracks.CHANCE_TRIED), 1, OFF_ON),
        _gauge(IMMUNE, int(immune(character)), 1, OFF_ON),
        *_spell_gauges(character, house),
    ]


def adjust(stage: Stage, character: str, gauge: str, value: int) -> None:
    """Set a gauge. A death by the narrator's hand gets no try of Chance."""
    before = stage[character]
    if gauge == PV.key:
        life.set_pv(stage, character, value)
        if value == 0 and alive(before) and not before.npc:
            tell_way_back(stage, character)
    elif gauge == POUVOIR:
        life.set_pouvoir(stage, character, value)
    elif gauge == HABILETE.key:
        stage.mark(character, {tracks.HABILETE_EARNED: value - before.sheet.stats.get(gauge, 0)})
    elif gauge == IMMUNE:
        stage.mark(character, {tracks.IMMUNITY: value - born_immune(before)})
    else:
        stage.mark(character, {gauge: value})


def condition(character: Character, house: House) -> Wording:
    """Say how hurt a character is, and whether they must rest."""
    if not alive(character):
        return Text("loup-ardent-dead")
    left, maximum = life.pv(character), life.max_pv(character)
    seen = "unhurt" if left == maximum else "hurt" if left * 3 > maximum else "failing"
    full = Text("loup-ardent-health", pv=left, max=maximum)
    look = Veiled((character.id,), full, Text(f"loup-ardent-health.{seen}"))
    return listed((look, Text("loup-ardent-resting"))) if resting(character) else look


def _gauge(key: str, value: int, high: int, levels: tuple[Option, ...] = ()) -> Gauge:
    return Gauge(
        key,
        Text(f"loup-ardent-{key}"),
        value=min(value, high),
        high=high,
        levels=levels,
        shown=False,
        private=key in (POUVOIR, tracks.MOOD),
        boon=key in (POUVOIR, HABILETE.key, tracks.WARD, IMMUNE),
    )


def _spell_gauges(character: Character, house: House) -> list[Gauge]:
    spells = {spell.track: spell for spell in known_spells(character, house)}
    return [
        Gauge(
            track,
            spell.label,
            spell.aliases,
            value=character.track(track),
            high=2,
            levels=_USES,
            shown=False,
            private=True,
        )
        for track, spell in spells.items()
    ]
