"""Playing the same story in each language, with every die scripted.

What is typed or read is written "English|français", or once if it is the same in both.
"""

import pytest

from rules.language.catalog import LANGUAGES
from tests.e2e.table import User, controls, is_board, words
from tests.sampling import sampled

in_each_language = pytest.mark.parametrize("language", sampled(reversed(LANGUAGES)))
"""`make test` plays the French, since most other tests are in English."""
_UNSCRIPTED = 1000
"""No die has this face, so a roll that the story did not foresee fails the test."""


class Reading(str):
    """What someone reads. `"yes|oui" in reading` looks for the wording of its language."""

    def __new__(cls, text, game):
        reading = super().__new__(cls, text.replace("\u00a0", " ").replace("\u202f", " "))
        reading.game = game
        return reading

    def __contains__(self, text):
        return super().__contains__(self.game.word(text))


def expect(seen, *texts):
    """Check that some texts can be read, in this order."""
    reading, position = getattr(seen, "text", seen), 0
    for text in map(reading.game.word, texts):
        found = reading.find(text, position)
        assert found >= 0, f"No {text!r} after character {position} of:\n{reading}"
        position = found + len(text)


class Player(User):
    """Someone who types and reads in the game's language."""

    def __init__(self, game, user):
        super().__init__(user.table, user.actor, game.language)
        self.game = game

    async def interact(self, action, edited=None):
        self.table.script.faces.append(_UNSCRIPTED)
        seen = await super().interact(action, edited)
        assert self.table.script.faces == [_UNSCRIPTED], f"Dice left over\n{seen}\n{self.game.last_post}"
        self.table.script.faces = []
        seen.text = Reading(seen.text, self.game)
        return seen

    async def run(self, command, **options):
        return await super().run(command, **{key: self.game.word(value) for key, value in options.items()})

    async def posting(self, command, place=None, **options):
        return Reading(await super().posting(command, place, **options), self.game)

    async def refusal(self, command, **options):
        """Type a command that must be refused."""
        seen = await self.run(command, **options)
        assert seen.refused, seen
        return seen

    async def sheet(self, **options):
        return await self.do("character show", **options)

    async def explained(self, **options):
        """Return how each line of a sheet counts."""
        return await (await self.sheet(**options)).tap(self.game.word("How it counts|Le détail"))

    async def working(self):
        """Return all that Dice shows of the last report."""
        return Reading(await (await self.dice()).whole(), self.game)

    async def taps(self, first, *labels, dice=()):
        """Tap the latest public button of that name, then each answer in turn. The last one rolls."""
        label, seen = self.game.word(first), None
        posts = [m for m in self.table.posts() if any(label in c.get("label", "") for c in controls(m))]
        for step, label in enumerate(map(self.game.word, (first, *labels))):
            self.table.script.faces = list(dice) if step == len(labels) else []
            if seen is None:
                seen = await self.tap(posts[-1], label)
            elif any(label in c.get("label", "") for m in seen.messages for c in controls(m)):
                seen = await seen.tap(label)
            else:
                seen = await seen.choose(label)
        return seen


class Game:
    """A table whose campaign and users all speak one language."""

    def __init__(self, table, language):
        self.table, self.language, self.tracks = table, language, table.tracks
        self.narrator, self.alice, self.bob = (
            Player(self, user) for user in (table.narrator, table.alice, table.bob)
        )

    def word(self, text):
        if isinstance(text, str) and "|" in text:
            return text.split("|")[LANGUAGES.index(self.language)]
        return text

    @property
    def board(self):
        return Reading(self.table.board_text(), self)

    @property
    def public(self):
        return Reading(self.table.public(), self)

    @property
    def last_post(self):
        return Reading(words([m for m in self.table.posts() if not is_board(m)][-1]), self)

    async def rule(self, rule, value):
        await self.narrator.do("campaign settings", rule=rule, value=value)

    async def adjust(self, character, track, value, **options):
        await self.narrator.do("adjust", character=character, track=track, value=str(value), **options)


async def begin(table, language, system):
    """Create a campaign, and return its game."""
    game = Game(table, language)
    game.welcome = await game.narrator.do("campaign create", name="Saga", system=system)
    return game
