"""Making, checking and explaining a sheet."""

from collections.abc import Iterator
from dataclasses import replace

from rules.character import Character
from rules.house import House
from rules.language.catalog import Voice
from rules.sheet import Entry, Section, Sheet
from rules.systems.loup_ardent import life, tracks
from rules.systems.loup_ardent.attack import number_needed
from rules.systems.loup_ardent.gear import protection, read_gear
from rules.systems.loup_ardent.life import blows_between_rests, grants_immunity, immune
from rules.systems.loup_ardent.settings import CATALOG
from rules.systems.loup_ardent.spells import Mood, read_spell
from rules.systems.loup_ardent.stats import HABILETE, POUVOIR, PV, ROLLED, STEP, score
from rules.text import Text, Wording, listed
from rules.typed.lists import read_entries, show_entry

_ROLLABLE = range(2 * STEP, 12 * STEP + 1, STEP)


def outfit(sheet: Sheet, language: str, first_hero: bool) -> Sheet:
    """Give a new hero the nine spells, and Exterminator or a plain sword."""
    voice = Voice(CATALOG, language)
    weapon = Text("loup-ardent-outfit.first" if first_hero else "loup-ardent-outfit.other")
    spells = sheet.spells or read_entries(voice(Text("loup-ardent-outfit.spells")))
    return replace(sheet, gear=sheet.gear or read_entries(voice(weapon)), spells=spells)


def objections(sheet: Sheet, house: House) -> Iterator[Text]:
    """Yield what a newly rolled hero could not have."""
    if odd := [stat.label for stat in ROLLED if sheet.stats.get(stat.key, 0) not in _ROLLABLE]:
        yield Text("loup-ardent-objection-stats", stats=listed(odd))
    if sheet.stats.get(HABILETE.key):
        yield Text("loup-ardent-objection-habilete")
    if sheet.stats.get(PV.key):
        yield Text("loup-ardent-objection-pv")
    if sheet.stats.get(POUVOIR.key, life.STARTING_POUVOIR) != life.STARTING_POUVOIR:
        yield Text("loup-ardent-objection-pouvoir", pouvoir=life.STARTING_POUVOIR)
    numbered = ((entry, read_gear(entry, house)) for entry in sheet.gear if entry.score is not None)
    if magic := [entry.name for entry, gear in numbered if gear is None or gear.value != gear.usual]:
        yield Text("loup-ardent-objection-gear", gear=listed(magic))


def warnings(sheet: Sheet, house: House) -> Iterator[Text]:
    """Yield the gear that its own number makes worse: other games would add the 1 of `Sword +1`."""
    for entry in sheet.gear:
        if (gear := read_gear(entry, house)) and gear.value < gear.usual:
            yield Text("loup-ardent-warning-weaker", entry=show_entry(entry), usual=gear.usual)


def understand(character: Character, section: Section, entry: Entry, house: House) -> Wording:
    """Say what a line of the sheet counts as."""
    if section is Section.GEAR and (gear := read_gear(entry, house)):
        numbers = {"value": gear.value, "beside": gear.with_armour, "drains": int(gear.drains)}
        return Text(f"loup-ardent-kind-{gear.kind}.counts", **numbers)
    if section is Section.SPELLS and (spell := read_spell(entry, house)):
        use = character.track(spell.track)
        return listed((spell.summary, Text("loup-ardent-use", use=use) if use else ""), " · ")
    if section is Section.SKILLS and grants_immunity(entry):
        return Text("loup-ardent-immune")
    return Text(f"loup-ardent-no-effect-{section}")


def remarks(character: Character, house: House) -> Iterator[Text]:
    """Yield the numbers that a fight uses, and what is in force on the character."""
    yield Text(
        "loup-ardent-remark-scores", pouvoir=life.pouvoir(character), habilete=score(character, HABILETE)
    )
    needed, stopped = number_needed(character, house), protection(character, house)
    yield Text("loup-ardent-remark-fight", needed=needed, protection=stopped)
    limit = blows_between_rests(character) or 0
    yield Text("loup-ardent-remark-fatigue", limit=limit, blows=character.track(tracks.BLOWS))
    for track in (tracks.WARD, tracks.WEAKENED):
        if amount := character.track(track):
            yield Text(f"loup-ardent-remark-{track}", amount=amount)
    if character.track(tracks.MOOD) == Mood.UNWILLING:
        yield Text("loup-ardent-remark-unwilling")
    if immune(character):
        yield Text("loup-ardent-immune")
