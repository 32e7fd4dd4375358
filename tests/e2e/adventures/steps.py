"""A small adventure, and how a table plays one."""

from tests.e2e.table import controls, is_board, words

FERRY = """# The Ferry

The ferryman is the thief.

## The landing

> A bell hangs from a post.

He would rather be paid than fight.

Places: the post, the jetty
Gain: 4 Gold

- [Pay the fare](#the-far-bank) Cost: 3 Gold
- [Buy the boat](#the-far-bank) Cost: 50 Gold
- [Swim](#the-far-bank) Check: Climbing 12, else [[The reeds]]
- [Show the seal](#the-far-bank) Needs: Seal
- [[Steel|Draw your swords]]

## Steel

> "Then come and take it."

Places: the jetty, the boat
Foes: 2 Rat (Physique 1, Action 1, Sensoriel 1, Mental 1), Guard
Loot: 12 Gold, Seal

- Won: [[The far bank]]
- Lost: [[The reeds]]

### Handout: The tariff

Three crowns a head.

## The reeds

> You wake in the mud.

Time: 2 hours
Lose: all Wound

- [Try again](#the-landing)

## The far bank

> The road goes on.

## Flotsam

| d6 | Finds |
|---|---|
| 1-4 | Weed |
| 5-6 | A boot |
"""


def as_file(text, name="prep.md"):
    return name, text.encode()


async def seat_heroes(table, players=2):
    """Make a forum campaign with Aëlis (Alice) and Bran (Bob), who hit for 2d6 + 12."""
    await table.narrator.do("campaign create", name="La Marche", system="forum")
    stats = "Physique 10, Action 7, Sensoriel 5, Mental 4"
    for user, name in [(table.alice, "Aëlis"), (table.bob, "Bran")][:players]:
        await user.do("character create", name=name, stats=stats, skills="Sword", gear="Sword")


async def load(table, text=FERRY):
    return await table.narrator.do("adventure load", file=as_file(text))


async def hand_over(table, text=FERRY, players=2):
    await seat_heroes(table, players)
    await load(table, text)
    await table.narrator.do("campaign settings", rule="autopilot", value="on")


def holding(table, label):
    """Return the last public message with such a button."""
    return next(m for m in table.posts()[::-1] if any(label in c.get("label", "") for c in controls(m)))


def choices(table):
    """Return the labels of the open vote."""
    buttons = (c for message in table.posts() for c in controls(message))
    return [c["label"] for c in buttons if c["custom_id"].startswith("b:ballot:")]


async def choose(table, label, *users, dice=()):
    table.script.faces = list(dice)
    for user in users or (table.alice, table.bob):
        seen = await user.tap(holding(table, label), label)
        assert not seen.refused, seen
    return seen


def story(table):
    return [words(message) for message in table.posts() if not is_board(message)]


async def fell(table, names):
    """Put some characters in a coma."""
    await table.narrator.do("adjust", character=names, track="wound", value="5")
