"""A small table to play on. Everything told at it is put into words in both languages."""

from rules.character import FOES, HEROES, Character
from rules.common import legality
from rules.house import House, Item
from rules.language.catalog import LANGUAGES, Voice
from rules.language.folding import fold
from rules.odds.chances import chances
from rules.round.plan import Queue
from rules.round.resolution import resolve
from rules.sheet import Sheet
from rules.stage import Stage
from rules.state import Declaration, Fight, State
from rules.systems.loup_ardent import SYSTEM
from rules.text import Refusal, listed
from rules.typed.entries import read_entries
from rules.typed.numbers import read_stats
from tests.rules.scripted import ScriptedDice

AVERAGE = "Force 56, Rapidité 56, Endurance 56, Courage 56, Chance 56, Magnétisme 56, Séduction 56"
NINE = SYSTEM.outfit(Sheet(), "fr", first_hero=True).spells
MISS = (1, 1)


def say(wording, privileged=True):
    """Return the English, once both languages have been shown to work, veiled and not."""
    for language in LANGUAGES:
        for lifted in (True, False):
            Voice(SYSTEM.catalog, language, privileged=lifted)(wording)
    return Voice(SYSTEM.catalog, "en", privileged=privileged)(wording)


def sheet(stats=AVERAGE, gear="", skills="", spells=NINE):
    scores = read_stats(stats, SYSTEM.stats(House()), SYSTEM.catalog)
    return Sheet(scores, read_entries(skills), read_entries(gear), spells)


def hero(stats=AVERAGE, gear="épée", name="Wolf", spells=NINE, **tracks):
    return Character(name, name, sheet(stats, gear, spells=spells), HEROES, tracks=tracks)


def foe(stats="Force 40, PV 200", gear="", name="Orc", skills="", hidden=False, **tracks):
    return Character(name, name, sheet(stats, gear, skills), FOES, npc=True, hidden=hidden, tracks=tracks)


def item(name, kind, **properties):
    return {fold(name): Item(name, kind, properties)}


def attack(actor="Wolf", target="Orc", **slots):
    return Declaration(actor, "attack", target, **slots)


def cast(spell, target="", actor="Wolf", **slots):
    return Declaration(actor, "cast", target, using=fold(spell), **slots)


class Table:
    """By default a fight is on, in the order that the cast is given."""

    def __init__(self, *cast, fight="imposed", items=None, **rules):
        cast = {character.id: character for character in cast or (hero(), foe())}
        fights = {"imposed": Fight(tuple(cast), imposed=True), "rolled": Fight(), None: None}
        self.state = State(House(rules, items or {}), cast, fights[fight])
        self.events = ()

    def __getitem__(self, name):
        return self.state.cast[name]

    def play(self, *actions, dice=()):
        """Resolve a round, in which those given no action pass. It must use exactly these dice."""
        for action in actions:
            self.check(action)
        idle = [name for name in self.state.cast if name not in {action.actor for action in actions}]
        up = [name for name in idle if legality.standing(SYSTEM, self.state, name) and not self[name].hidden]
        script = ScriptedDice(dice)
        result = resolve(SYSTEM, self.state, Queue([*actions, *(Declaration(n, "pass") for n in up)]), script)
        return self._keep(result, script)

    def run(self, hook, *args, dice=()):
        script = ScriptedDice(dice)
        stage = Stage(self.state, script)
        hook(stage, *args)
        return self._keep(stage, script)

    def do(self, declaration, dice=()):
        self.check(declaration)
        return self.run(SYSTEM.action(declaration.action).perform, declaration, dice=dice)

    def check(self, declaration):
        legality.check(SYSTEM, self.state, declaration)
        return say(SYSTEM.action(declaration.action).formula(self.state, declaration))

    def refusal(self, declaration):
        try:
            self.check(declaration)
        except Refusal as refusal:
            return say(refusal.text)
        return ""

    def odds(self, declaration):
        found = chances(SYSTEM, self.state, {}, declaration)
        return {say(verdict): chance for verdict, chance in found.verdicts.items()}, found.mean

    def gauge(self, name, key):
        return next(g.value for g in SYSTEM.gauges(self[name], self.state.house) if g.key == key)

    def pv(self, name):
        return self.gauge(name, "pv")

    def adjust(self, name, key, value):
        return self.run(SYSTEM.adjust, name, key, value)

    def new_scene(self, adventure=False):
        for name in self.state.cast:
            self.run(SYSTEM.new_scene, name, adventure, "fr")

    def order(self):
        return [name for (name,) in SYSTEM.groups(self.state)]

    def public(self):
        return _words([event for event in self.events if event.privy is None], privileged=False)

    def _keep(self, result, script):
        assert script.faces == []
        self.state, self.events = result.state, result.events
        return _words(self.events)


def _words(events, privileged=True):
    return say(
        listed((line for event in events for line in (event.outcome, *event.details)), "\n"), privileged
    )
