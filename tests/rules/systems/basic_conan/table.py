"""A table to play on: characters from typed lists, and rounds with scripted dice."""

from rules.character import FOES, HEROES, Character, Orders
from rules.house import House
from rules.language.catalog import LANGUAGES, Voice
from rules.language.folding import fold
from rules.odds.chances import chances
from rules.round.plan import Queue
from rules.round.resolution import resolve
from rules.sheet import Sheet
from rules.stage import Stage
from rules.state import Declaration, State
from rules.systems.basic_conan import SYSTEM
from rules.text import listed
from rules.typed.entries import read_entries
from tests.rules.scripted import ScriptedDice

AVERAGE = {"for": 12, "con": 12, "tai": 12, "dex": 10, "int": 10, "pou": 10, "app": 10}
"""12 PV and no damage bonus."""
TRUNK = 4


def hero(name="Conan", skills="", gear="", spells="", stance="", npc=False, force=12, **stats):
    sheet = Sheet(AVERAGE | {"for": force} | stats, *map(read_entries, (skills, gear, spells)))
    return Character(name, name, sheet, FOES if npc else HEROES, npc, orders=Orders("pass", stance=stance))


def foe(name="Guard", skills="", gear="", **rest):
    return hero(name, skills, gear, npc=True, **rest)


def attack(actor="Conan", target="Guard", **slots):
    return Declaration(actor, "attack", target, **slots)


def read(wording, language="en", privileged=True):
    return Voice(SYSTEM.catalog, language, privileged=privileged)(wording)


class Table:
    """Every step must use up its dice, and all that it tells must render in both languages."""

    def __init__(self, *cast, items=(), **rules):
        house = House(rules, {fold(item.name): item for item in items})
        self.state = State(house, {character.id: character for character in cast})
        self.events = ()

    def __getitem__(self, name):
        return self.state.cast[name]

    def play(self, *declarations, dice=()):
        script = ScriptedDice(dice)
        return self._keep(resolve(SYSTEM, self.state, Queue(declarations), script), script)

    def run(self, hook, *args, dice=(), official=True):
        script = ScriptedDice(dice)
        stage = Stage(self.state, script)
        stage.official = official
        hook(stage, *args)
        return self._keep(stage, script)

    def odds(self, declaration):
        found = chances(SYSTEM, self.state, {declaration.actor: declaration}, declaration)
        return {read(verdict): chance * 10_000 for verdict, chance in found.verdicts.items()}

    def formula(self, declaration):
        return read(SYSTEM.action(declaration.action).formula(self.state, declaration))

    def gauge(self, name, key="pv"):
        return next(g.value for g in SYSTEM.gauges(self[name], self.state.house) if g.key == key)

    def report(self, language="en", privileged=True):
        lines = [line for event in self.events for line in (event.outcome, *event.details)]
        return read(listed(lines, "\n"), language, privileged)

    def _keep(self, result, script):
        assert script.faces == []
        self.state, self.events = result.state, result.events
        for language in LANGUAGES:
            self.report(language)
            self.report(language, privileged=False)
        return self.report()
