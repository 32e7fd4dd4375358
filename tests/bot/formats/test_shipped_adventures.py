"""The adventures that ship with the bot read cleanly, and are the same game in each language."""

import tomllib
from dataclasses import replace
from functools import cache
from importlib.resources import files
from pathlib import Path

import pytest

from bot.store.adventures import Outcome, Part
from rules.action import ATTACK, SKILL
from rules.character import FOES, Character
from rules.house import House
from rules.language.catalog import LANGUAGES
from rules.language.names import is_named
from rules.odds.chances import chances
from rules.sheet import Section
from rules.state import Declaration, Fight, State
from rules.typed.duration import read_duration
from rules.typed.entries import read_entries
from rules.typed.money import coin_of
from tests.shipped_adventures import SHIPPED

ROOT = Path(__file__).parents[3]

each_adventure = pytest.mark.parametrize("shipped", SHIPPED, ids=lambda one: one.name)
each_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def reading(shipped, language):
    return shipped.read(language)


def is_fight(scene):
    return any(extras.part is not Part.ALLY for extras in scene.cast)


def odds(system, declaration, *cast, fight=None):
    found = chances(system, State(House(), {one.id: one for one in cast}, fight), {}, declaration)
    return list(found.verdicts.values()), found.mean


def structure(shipped, language):
    """Return all that bears on play, with numbers for names, and odds for sheets and checks."""
    system, adventure = shipped.system, reading(shipped, language).adventure
    heroes = [Character("hero", "Hero", one.sheets[language]) for one in system.pregens]
    scenes = {"": None} | {scene.key: number for number, scene in enumerate(adventure.scenes)}
    names = {}

    def duel(hero, sheet):
        cast = hero, Character("npc", "Npc", sheet, FOES, npc=True)
        blows = Declaration("hero", ATTACK, "npc"), Declaration("npc", ATTACK, "hero")
        gauges = [(one.key, one.value) for one in system.gauges(cast[1], House())]
        return sheet.stats, gauges, [odds(system, blow, *cast, fight=Fight()) for blow in blows]

    def thing(one):
        for gauge in system.gauges(heroes[0], House()):
            if is_named(one.name, gauge, system.catalog):
                return gauge.key, one.amount
        [entry] = read_entries(one.name, Section.GEAR)
        bare = replace(heroes[0], sheet=replace(heroes[0].sheet, gear=(entry,)))
        use = system.is_consumable(entry, House()), duel(bare, heroes[0].sheet)
        return names.setdefault(one.name, len(names)), coin_of(one.name), one.amount, use

    def way(one):
        test = Declaration("hero", SKILL, using=one.skill, difficulty=one.difficulty)
        tests = [odds(system, test, hero) for hero in heroes if one.skill]
        terms = [[*map(thing, some)] for some in (one.cost, one.needs)]
        return scenes[one.to], scenes[one.otherwise], one.after, terms, tests

    return [
        {
            "ways": [*map(way, scene.ways)],
            "things": [[*map(thing, some)] for some in (scene.gain, scene.lose, scene.loot)],
            "cast": [
                (one.part, one.count, one.per_hero, duel(heroes[0], adventure.sheets[one.sheet]))
                for one in scene.cast
            ],
            "time": scene.time if scene.time in ("", "night") else read_duration(scene.time),
            "places": len(scene.places),
            "handouts": len(scene.handouts),
            "tables": [(one.dice, [most for most, _ in one.rows]) for one in scene.tables],
        }
        for scene in adventure.scenes
    ]


def test_the_forum_game_and_the_gamebook_game_each_have_one():
    assert {"toll-bridge", "bees"} <= {one.name for one in SHIPPED}


@each_adventure
@each_language
def test_it_reads_with_no_warning_and_has_a_pitch(shipped, language):
    found = reading(shipped, language)
    assert not found.warnings
    assert found.adventure.pitch


@each_adventure
@each_language
def test_each_scene_fits_a_phone(shipped, language):
    for scene in reading(shipped, language).adventure.scenes:
        [narration] = scene.narration
        assert 60 <= sum(any(map(str.isalpha, word)) for word in narration.split()) <= 130, scene.key
        labels = [way.label for way in scene.ways if not way.after]
        assert all(0 < len(label) <= 34 for label in labels), scene.key
        # A player can choose by writing, so no two ways start alike.
        assert len({label.split()[0] for label in labels}) == len(labels), scene.key


@each_adventure
@each_language
def test_no_table_is_left_without_a_way_on(shipped, language):
    first, *_ = scenes = reading(shipped, language).adventure.scenes
    assert not is_fight(first)  # People are still joining.
    for scene in scenes:
        sure = {way.after for way in scene.ways if way.otherwise or not (way.cost or way.needs or way.skill)}
        if is_fight(scene):
            assert {Outcome.WON, Outcome.LOST} <= sure, scene.key
        elif scene.ways:
            assert Outcome.NONE in sure, scene.key


@each_adventure
@each_language
def test_what_a_way_asks_for_is_given_somewhere(shipped, language):
    scenes = reading(shipped, language).adventure.scenes
    asked = {thing.name for scene in scenes for way in scene.ways for thing in (*way.cost, *way.needs)}
    assert asked and asked <= {thing.name for scene in scenes for thing in (*scene.gain, *scene.loot)}


@each_adventure
def test_both_languages_play_alike(shipped):
    assert structure(shipped, "fr") == structure(shipped, "en")


@each_adventure
@each_language
def test_the_wheel_takes_it(shipped, language):
    """Hatch takes every file of the packages named, but for those that it or git is told to leave out."""
    build = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["build"]
    wheel, folder = build["targets"]["wheel"], files(shipped.system.package) / "adventures"
    path = (folder / f"{shipped.name}.{language}.md").relative_to(ROOT)
    assert path.parts[0] in wheel["packages"]
    assert {"exclude", "include", "only-include", "only-packages"}.isdisjoint({*build, *wheel})
    ignored = [line.strip("/") for line in (ROOT / ".gitignore").read_text("utf-8").split()]
    assert not any(part.match(pattern) for part in (path, *path.parents) for pattern in ignored)
