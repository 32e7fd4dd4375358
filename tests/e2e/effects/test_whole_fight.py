"""Five heroes against seven foes, with a blessing, poison, cover, a stun, a fireball and a protector.

Every die shows its middle face (3 on a d6, 50 on a d100), so each figure can be worked out from the rules.
The foes spread out: the chief and Bandit 5 on Bran, 1 and 6 on Cleo, 2 on Dara, 3 on Eli and 4 on Ana.
"""

from unittest.mock import patch

import pytest

from tests.e2e.effects.four_games import GAMES, HEROES, harm, middle_face, prepare, seat
from tests.e2e.effects.steps import effects_on, holdings
from tests.sampling import sampled

FOES = ("Chief", *(f"Bandit {number}" for number in range(1, 7)))

HARM = {  # After each round, to the heroes and to the foes.
    "forum": [
        # Against armour alone, a hero's 15 is moderate, the chief's 11 light, and a bandit's 4 a contusion.
        # A wound no worse than the last adds a level.
        ([3, 2, 1, 1, 1], [3, 3, 3, 0, 0, 3, 0]),
        # At -2, a wounded bandit misses. Poison adds a level. Blessed, Ana's 17 is moderate against cover.
        ([4, 3, 1, 2, 2], [4, 4, 4, 0, 3, 4, 0]),
        # The firestorm's 12 - 1 + 2 is moderate. Eli's defence of 14 stops his own blow and Bran's.
        ([4, 4, 1, 2, 2], [5, 5, 5, 3, 4, 4, 3]),
        ([4, 4, 1, 2, 2], [5, 5, 5, 4, 4, 4, 4]),
    ],
    "basic-conan": [
        # 45% misses, and fails to parry. A fist is 2. A blade is 2, and 2 for strength and size.
        ([6, 4, 2, 2, 2], [0, 0, 0, 0, 0, 0, 0]),
        # Blessed, 55% hits, but the chief's 60% parries, and 30% + 30 of cover dodges. The poison takes 2.
        ([10, 8, 4, 4, 4], [0, 4, 0, 0, 0, 0, 0]),
        # The firestorm takes 6. Eli takes Bran's 4 + 2 with his own 2, and so the poison.
        ([10, 12, 6, 12, 6], [0, 8, 0, 6, 6, 0, 6]),
        ([10, 12, 6, 14, 6], [0, 8, 0, 6, 6, 0, 6]),
    ],
    "loup-ardent": [
        # With Luck 72, a 6 just hits, for Strength / 8 and the weapon: 16, the chief's 10, or a bandit's 6.
        ([16, 12, 6, 6, 6], [16, 16, 16, 0, 0, 16, 0]),
        # The blessing's 2 points are worth 20. Under cover, 6 + 2 - 4 misses. The poison takes 2.
        ([24, 24, 12, 12, 12], [52, 52, 32, 0, 0, 32, 0]),
        ([24, 36, 18, 34, 18], [88, 88, 48, 30, 30, 32, 30]),
        ([24, 36, 18, 36, 18], [88, 88, 48, 46, 30, 32, 46]),
    ],
    "custom": [
        # Only the foes' 10 + 2 reaches 12: the blade takes 3, and a fist 1.
        ([4, 2, 1, 1, 1], [0, 0, 0, 0, 0, 0, 0]),
        # Blessed, 10 + 1 + 2 does too, for 4, but not against cover. The poison takes 2.
        ([7, 4, 2, 2, 2], [4, 4, 0, 0, 0, 0, 0]),
        ([7, 6, 3, 7, 3], [8, 8, 0, 6, 6, 0, 6]),
        ([7, 6, 3, 9, 3], [8, 8, 0, 6, 6, 0, 6]),
    ],
}


class Fight:
    """The fight, with the narrator's commands, taps, choices and forms counted stage by stage."""

    def __init__(self, table, system, players, reviewed):
        self.table, self.system, self.players, self.reviewed = table, system, players, reviewed
        self.game, self.narrator = GAMES[system], table.narrator
        self.inputs, self.harm = [], []

    async def play(self):
        for stage in (
            self.prepare,
            self.ambush,
            self.cover_and_stun,
            self.fireball,
            self.surrender,
            self.loot,
        ):
            with patch.object(self.narrator, "interact", wraps=self.narrator.interact) as inputs:
                await stage()
            self.inputs.append(inputs.call_count)

    async def prepare(self):
        await prepare(self.narrator, self.game)

    async def ambush(self):
        await self.narrator.act("attack", character="foes", target="heroes")
        await self.cast("Bless", "Ana, Bran and Cleo")
        await self.attack(Bran="Chief", Cleo="Bandit 1", Dara="Bandit 2", Eli="Bandit 5")
        await self.resolve("They pour out of the reeds.")
        assert await effects_on(self.table, "Bran") == {"Bless": 2, "Poison": 1}

    async def cover_and_stun(self):
        await self.again("Bran", "Cleo", "Dara", "Eli")
        await self.attack(Ana="Bandit 4")
        cover = {"name": "Cover", "modifier": self.game.cover, "on": "defence"}
        await self.narrator.do("effect add", character="Bandit 4", rounds=1, **cover)
        await self.narrator.do("effect add", character="Chief", name="Dazed", stuns=True, rounds=1)
        await self.resolve("One ducks behind the cart, and the chief slips on the stones.")
        assert "Chief loses the action (Dazed)" in self.table.public()

    async def fireball(self):
        await self.again("Bran", "Cleo", "Dara")
        await self.cast("Firestorm", "Bandit 3, 4 and 6")
        await self.players["Eli"].act("protect", target="Bran")
        await self.resolve("The air turns hot.")
        assert "(in place of Bran)" in self.table.public()

    async def surrender(self):
        await self.attack(Bran="Bandit 3", Ana="Bandit 6")
        for name in ("Cleo", "Dara", "Eli"):
            await self.players[name].act("pass")
        await self.narrator.act("surrender", character="foes")
        await self.resolve("They have had enough.")

    async def loot(self):
        await self.narrator.do("give", character="foes", to="Dara", what="everything")
        await self.narrator.do("counter", character="heroes", name="XP", value="+5")

    async def cast(self, spell, target):
        ana = self.players["Ana"]
        await (
            ana.act("cast", using=spell, target=target) if self.game.spells else ana.act(spell, target=target)
        )

    async def attack(self, **targets):
        for name, target in targets.items():
            await self.players[name].act("attack", target=target)

    async def again(self, *names):
        for name in names:
            await self.players[name].tap(self.table.board(), "Again")

    async def resolve(self, narration):
        if len(self.harm) + 1 in self.reviewed:
            assert "%" in await self.narrator.tap(self.table.board(), "Review")
        await self.narrator.do("round resolve", narration=narration)
        assert narration in self.table.public()
        self.harm.append(tuple([await harm(self.table, self.system, side) for side in (HEROES, FOES)]))


@pytest.mark.parametrize("system", sampled(GAMES))
@pytest.mark.parametrize(
    ("reviewed", "in_all"),
    [
        pytest.param([3], 16, id="reading the odds once"),
        pytest.param([1, 2, 3, 4], 19, id="reading them every round", marks=pytest.mark.slow),
    ],
)
async def test_it_takes_the_narrator_at_most_four_inputs_a_round_and_no_workaround(
    table, system, reviewed, in_all, monkeypatch
):
    monkeypatch.setattr(table.script, "_next", middle_face)
    fight = Fight(table, system, await seat(table, system), reviewed)
    await fight.play()
    assert fight.harm == HARM[system]
    assert table.public().count("The fight is over") == 1
    assert {"Venom blade": 1, "XP": 5}.items() <= (await holdings(table, "Dara")).items()
    assert not (await effects_on(table, "Ana") or await effects_on(table, "Chief"))
    _preparation, *rounds, _loot = fight.inputs
    assert max(rounds) <= 4
    assert sum(fight.inputs) <= in_all
