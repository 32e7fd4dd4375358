"""Two tables play adventures that differ only in what they never reach. A player can tell nothing apart."""

import re
import secrets
from difflib import unified_diff

import pytest

from tests.e2e.adventures.steps import choices, choose, fell, load, seat_heroes
from tests.e2e.privacy.test_twin_games import Entropy, without_ids
from tests.e2e.steps import book, transcript
from tests.e2e.table import controls, open_table, words

PLAIN = {
    "title": "Prep",
    "notes": "",
    "unmet": "",
    "bought": "The far bank",
    "swum": "The far bank",
    "lost": "",
    "hidden": "",
    "handout": "",
    "table": "",
    "scenes": "",
}
SECRET = {
    "title": "Zq and the plot",
    "notes": "The ferryman is Zq, the duke's spy.",
    "unmet": "- [Show Zq the seal](#the-crypt) Needs: Signet",
    "bought": "The crypt",
    "swum": "The crypt",
    "lost": "- Lost: [[The crypt]]",
    "hidden": "Hidden: 2 Guard, Zq (Wolf)",
    "handout": "### Handout: The plot\n\nZq did it.",
    "table": "### Omens\n\n| d6 | Omen |\n|---|---|\n| 1-6 | Zq |",
    "scenes": "## The crypt\n\n> Zq waits.\n\nFoes: Guard\nLoot: Signet\n\n### Handout: Will\n\nTo Zq.\n\n"
    + "".join(f"## Vault {number}\n\n> Zq sleeps.\n\n" for number in range(30)),
}
ADVENTURE = """# {title}

{notes}

## The landing

> A bell hangs from a post.

{notes}

Places: the post, the jetty
Gain: 4 Gold

{unmet}
- [[{bought}|Buy the boat]] Cost: 50 Gold
- [[{swum}|Swim]] Check: Climbing 12, else [[{swum}]]
- [[Steel|Draw your swords]]

### Handout: The tariff

Three crowns a head.

{handout}

{table}

{scenes}

## Steel

> "Then come and take it."

Foes: 2 Guard
{hidden}
Loot: 12 Gold

{lost}
- Won: [[The far bank]]

## The far bank

> The road goes on.

{hidden}

{unmet}
- [[{swum}|Follow it]]
- [[The landing|Go back]]
"""
READINGS = (
    "character list",
    "campaign show",
    "help",
    "round verify",
    "note show",
    "todo",
    "inbox",
    "privacy",
)
REFUSED = ("adventure show", "adventure open", "adventure load", "campaign export")
SOUGHT = ("bell", "guard", "the", "duke", "crypt", "plot", "signet", "vault", "omens", "wolf")
ASKED = [
    ("adventure open", "scene"),
    ("adventure load", "ready"),
    ("roll", "dice"),
    ("note show", "title"),
    ("act", "target"),
    ("character show", "character"),
]


def written(parts, on_autopilot):
    """The bot shares an open scene's handouts, and brings the hidden into a fight: those are no secrets."""
    shown = {"handout": "", "hidden": ""} if on_autopilot else {}
    return ADVENTURE.format(**parts | shown)


def with_ids(messages):
    """A vote's id is random, and may be drawn in the same step as those of hidden foes."""
    ids = (control["custom_id"] for message in messages for control in controls(message))
    return re.sub(r"b:ballot:\w+", "b:ballot", "\n".join([*map(words, messages), *ids]))


class Twin:
    """One of the tables. It notes what Bob can obtain at each stage."""

    def __init__(self, table, entropy, forged):
        self.table, self.entropy, self.forged, self.found = table, entropy, forged, {}

    async def step(self, work):
        self.entropy.step += 1
        return await work

    async def play(self, text, on_autopilot):
        table, narrator, step = self.table, self.table.narrator, self.step
        await seat_heroes(table)
        await step(load(table, text))
        if on_autopilot:
            await step(narrator.do("campaign settings", rule="autopilot", value="on"))
        else:
            opened = await step(narrator.do("adventure open"))
            shared = await step(opened.tap("Share: The tariff"))
            await step(shared.tap("Let them choose"))
        await step(choose(table, "Draw your swords", table.alice))
        await self.look("voting")
        await step(choose(table, "Draw your swords", table.bob))
        await step(table.alice.act("defend"))
        await self.look("fighting")
        await step(fell(table, "Guard 1, Guard 2"))
        await step(table.bob.act("pass"))
        if not on_autopilot:
            await step(narrator.resolve())
            won = await step((await narrator.do("adventure show")).tap("Won"))
            await step(won.tap("Let them choose"))
        assert choices(table) == ["Follow it", "Go back"] and "12" in table.public()
        await self.look("after")

    async def look(self, stage):
        table, bob = self.table, self.table.bob
        found = {"channel": with_ids(table.posts()), "pings": table.pings()[bob.id]}
        self.entropy.step += 1
        found["more"] = with_ids((await bob.tap(table.board(), "More")).messages)
        for command in (*READINGS, *REFUSED):
            found[command] = with_ids((await bob.run(command)).messages)
        for command, option in ASKED:
            for typed in ("", "o", "the"):
                found[command, typed] = await bob.suggest(command, option, typed)
        for name in ("The crypt", "Steel"):
            found["open", name] = await bob.run("adventure open", scene=name)
        for dice in ("Omens", "Omen", "Omens + 1"):
            found["roll", dice] = await bob.roll(dice), await bob.roll(dice, command="odds")
        for name in ("Guard 1", "Guard 3", "Zq"):
            found["sheet", name] = (await bob.run("character show", character=name)).text.replace("Zq", "")
        found["handout"] = await bob.run("note show", title="The plot")
        # The narrator's buttons of the table with secrets, whose ids name its scenes, ways and tables.
        if stage not in self.forged:
            [shown] = (await table.narrator.do("adventure show")).messages
            menus = (c for c in controls(shown) if "options" in c)
            self.forged[stage] = [
                *(c["custom_id"] for c in controls(shown) if "label" in c),
                *(f"b:{c['custom_id'].split(':')[1]}:{c['options'][0]['value']}" for c in menus),
                *(
                    f"b:{verb}"
                    for verb in (
                        "ways",
                        "seat",
                        "seat-leave",
                        "adventure",
                        "adventure-preview",
                        "adventure-again",
                        "adventure-resume",
                    )
                ),
            ]
        for custom_id in self.forged[stage]:
            found["forged", custom_id] = await bob.forge(custom_id)
        for word in SOUGHT:
            found["find", word] = await (await bob.do("recap", find=word)).whole()
        found["recap"] = await (await bob.do("recap")).whole()
        found["secrets"] = await bob.run("recap", secrets=True)
        found["book"], found["transcript"] = await book(bob), await transcript(bob)
        found["page"] = await (await bob.do("campaign transcript")).files()
        found["data"] = await (await bob.forge("b:privacy-export")).files()
        self.found |= {(stage, key): without_ids(str(value)) for key, value in found.items()}


@pytest.mark.slow
@pytest.mark.parametrize("on_autopilot", [False, True])
async def test_what_was_not_reached_changes_nothing_that_a_player_can_obtain(
    on_autopilot, tmp_path, monkeypatch
):
    obtained, forged = [], {}
    for parts in (SECRET, PLAIN):
        entropy = Entropy()
        monkeypatch.setattr(secrets, "token_hex", entropy.token_hex)
        async with open_table(f"sqlite:///{tmp_path / f'{len(obtained)}.db'}") as table:
            twin = Twin(table, entropy, forged)
            await twin.play(written(parts, on_autopilot), on_autopilot)
            assert ("Zq" in await table.narrator.do("adventure show")) == (parts is SECRET)
            obtained.append(twin.found)
    with_secrets, without = obtained
    assert "Three crowns" in without["after", "book"] and "bell" in without["after", ("find", "bell")]
    assert [source for source, text in with_secrets.items() if "Zq" in text] == []
    differences = [
        line
        for source, text in without.items()
        for line in unified_diff(text.splitlines(), with_secrets[source].splitlines(), str(source), n=1)
    ]
    assert not differences, "\n".join(differences)


async def test_a_player_with_a_kept_seat_sees_what_the_others_do(table):
    await (await table.narrator.do("campaign create", name="Us", system="forum")).tap("The Toll Bridge")
    await choose(table, "Maëlle", table.narrator)
    await choose(table, "Orsin", table.alice)
    await choose(table, "Force the barrier", table.narrator, table.alice)
    await table.alice.act("other", detail="Zq", secret=True)
    await table.narrator.act("defend")

    async def obtainable(user):
        found = [await book(user), await transcript(user), (await user.do("recap", find="guard")).text]
        found.append((await user.do("character show", character="Toll guard 1")).text)
        found += [[*await user.suggest(command, option)] for command, option in ASKED if command != "act"]
        return found

    assert await obtainable(table.narrator) == await obtainable(table.bob)
    for command in (*READINGS, *REFUSED, "recap"):
        seen = await table.narrator.run(command)
        assert "Zq" not in seen and not (command in REFUSED and "left that seat" not in seen), seen
    assert b"Zq" not in b"".join((await (await table.narrator.forge("b:privacy-export")).files()).values())
