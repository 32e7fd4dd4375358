import socket

import pytest

from bot.host.cli import demo
from rules.systems import built_in
from tests.browser import CHROMIUM, PHONE_WIDTH, open_demo
from tests.rules.systems.custom.table import as_created
from tests.sampling import sampled

ROUND = {"en": "Round", "fr": "Tour"}
VERIFIED = {"en": "The seed matches", "fr": "La graine correspond"}


def seeded(setup="pass"):
    """Run the bot with the same dice each time, after some code. With real ones, a hero may fall at once."""
    dice = (
        "import random, secrets; dice = random.Random(0); secrets.randbelow = dice.randrange;"
        "secrets.token_hex = lambda size: dice.randbytes(size).hex()"
    )
    return "-c", f"{dice}; {setup}; import bot.host.cli; bot.host.cli.main()"


@pytest.mark.parametrize("language", sampled(ROUND))
@pytest.mark.parametrize("system", sampled(built_in().values()), ids=built_in())
def test_the_opening_round_is_played_to_its_report(narratrice, system, language):
    result = narratrice("demo", "--once", "--system", system.key, "--language", language)
    assert (result.status, result.err) == (0, "")
    story, odds, forecast, proof = result.out.strip().split("\n\n")[:4]
    assert story.splitlines()[2] == "  │ Narration"
    # The dice are real. If they end the fight, the calm that follows pings nobody who has just posted.
    assert f"│ {ROUND[language]} 1" in story and ("@" in story or "🕊" in story)
    heroes = [pregen.names[language] for pregen in as_created(system, language).pregens[:2]]
    assert all(hero in part for hero in heroes for part in (story, odds, forecast))
    assert (odds.count("→"), "%" in odds, "%" in forecast) == (4, True, True)
    assert VERIFIED[language] in proof
    assert not any(markup in result.out for markup in ("**", "<@", "\\", "~~", "<t:", "⚠️"))


@pytest.mark.parametrize("option", ["--system", "--language"])
def test_an_unknown_choice_gets_the_real_ones(narratrice, option):
    assert "Choose from" in narratrice("demo", option, "klingon").refusal


def test_a_missing_extra_says_how_to_install_it(narratrice, monkeypatch):
    monkeypatch.setattr(demo, "find_spec", lambda name: None)
    assert 'pip install ".[demo]"' in narratrice("demo").refusal


@pytest.mark.slow
def test_a_taken_port_is_explained(narratrice):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = narratrice("demo", "--port", taken.getsockname()[1])
    assert (result.status, "--port" in result.err) == (2, True)


@pytest.mark.skipif(CHROMIUM is None, reason="chromium is not on PATH")
@pytest.mark.slow
async def test_the_visitor_plays_the_adventure_and_can_take_the_narrators_seat():
    async with open_demo(program=seeded(), width=PHONE_WIDTH) as table:
        assert "The toll has gone up" in await table.last(5)
        await table.post("Enough talk. [we force our way through the barrier]")
        await table.post("I drop my pack. [I attack the first guard]")
        seen = await table.last(20)
        assert "Tarek the Scout's standing order" in seen
        assert "Nobody here wants a death" not in seen

        await table.sit_as("Narrator")
        await table.slash("adventure show")
        assert "Stop the autopilot" in await table.last()


@pytest.mark.skipif(CHROMIUM is None, reason="chromium is not on PATH")
@pytest.mark.slow
async def test_a_game_with_no_adventure_goes_on_with_its_fight():
    async with open_demo("--system", "basic-conan", program=seeded()) as table:
        await table.sit_as("Player 1")
        await table.slash("roll", dice="1d1+41")
        assert "42" in await table.last()
        await table.post("I try my luck. [1d1+56]")
        rolled, _, asked = (await table.last(2)).partition("❓")
        assert ("57" in rolled, "What does Hadrec" in asked) == (True, True)

        await table.sit_as("Narrator")
        await table.slash("round resolve", narration="The bell rings after all.")
        await table.tap("Resolve anyway")

        await table.sit_as("Player 2")
        seen = await table.last(3)
        assert "The bell rings after all." in seen and "Round 3" in seen
        assert "Resolve anyway" not in seen


@pytest.mark.skipif(CHROMIUM is None, reason="chromium is not on PATH")
@pytest.mark.slow
async def test_no_action_is_lost_to_the_ticking_of_the_clock():
    restless = "import bot.host.demo.table as demo; demo._TICK_SECONDS = 0.0001"
    async with open_demo(program=seeded(restless)) as table:
        for number, user in enumerate(["Player 1", "Narrator", "Player 2"] * 2):
            await table.sit_as(user)
            await table.slash("roll", dice=f"1d1+{700 + number}")
            assert str(701 + number) in await table.last(2)


@pytest.mark.skipif(CHROMIUM is None, reason="chromium is not on PATH")
@pytest.mark.slow
async def test_the_page_keeps_up_with_a_deadline_by_itself(tmp_path):
    hurry = tmp_path / "hurry"
    hurried = (
        "import os, simcord; advance = simcord.Env.advance_time;"
        f"step = lambda: 90_000 * os.path.exists({str(hurry)!r});"
        "simcord.Env.advance_time = lambda env, usual: advance(env, usual + step())"
    )
    async with open_demo("--system", "basic-conan", program=seeded(hurried), width=PHONE_WIDTH) as table:
        assert "due in 2 days" in await table.last()
        hurry.touch()
        await table.messages.get_by_text("Time is up").wait_for()
