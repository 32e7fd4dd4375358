"""The forms that come from commands."""

from bot.cogs import forms


def boxes(seen):
    """Return each box's label, its note, whether it must be filled, and its list or its hint."""
    return [
        (
            row["label"],
            row.get("description"),
            row["component"]["required"],
            [one["label"] for one in row["component"].get("options", ())]
            or row["component"].get("placeholder"),
        )
        for row in seen.form["components"]
    ]


async def test_a_form_has_its_labels_lists_and_what_its_command_requires(forum):
    who, track, value, reason = boxes(await forum.narrator.forge("b:direct-adjust-form"))
    assert who == ("Who?", None, True, ["Aëlis", "Bran", "Garde 1", "Garde 2"])
    assert track[:3] == ("What to set", None, True) and "Wound" in track[3]
    assert value == ("New value", "A number, a level, on or off, or a step such as +3 or -3", True, None)
    assert reason == ("Reason", "Why: the table is told", False, None)


async def open_new_form(forum, monkeypatch, command, *options):
    monkeypatch.setattr(command, "extras", {})  # Later bots would share them.
    with_form = forms.form("sheets", *options, prepare=lambda ctx: None)(command)
    forum.bot.handlers.update(forms.handlers(with_form))
    return await forum.narrator.forge("b:sheets-form")


async def test_a_box_for_a_number_takes_nothing_else(forum):
    seen = await forum.narrator.forge("b:direct-npc-form")
    assert boxes(seen)[1] == ("How many?", None, False, "1")
    refusal = await seen.submit(name="Wolf", count="a few")
    assert "“How many?” takes a whole number, not “a few”" in refusal
    assert "from 1 to 100" in await (await refusal.tap("Reopen")).submit(count="101")
    assert "Wolf" not in forum.board_text()


async def test_a_number_is_held_to_the_range_of_its_option(forum, monkeypatch):
    seen = await open_new_form(forum, monkeypatch, forum.bot.tree.get_command("recap"), "rounds")
    assert "rounds takes a whole number from 1 to 50, not “51”" in await seen.submit(rounds="51")


async def test_release_1_1_s_button_opens_a_form_that_outlives_a_restart(forum):
    seen = await forum.narrator.forge("b:direct:scene")
    await forum.restart()
    await seen.submit(title="The crypt")
    assert "The crypt" in forum.board_text()


async def test_a_player_opens_none_of_the_narrator_s_forms(forum):
    for name in ("npc", "call", "adjust", "time", "scene", "deadline"):
        assert "narrator" in await forum.alice.forge(f"b:direct-{name}-form"), name


async def test_one_line_gives_a_command_a_form_in_the_words_of_its_options(forum, monkeypatch):
    command = forum.bot.tree.get_command("npc").get_command("reveal")
    seen = await open_new_form(forum, monkeypatch, command, "character", "scores")
    character, scores = boxes(seen)
    assert character == ("character", command.get_parameter("character").description, True, None)
    assert scores == ("scores", None, True, ["No", "Yes"])
    assert "Physique" not in await forum.alice.do("character show", character="Garde 1")
    await seen.submit(character="Garde 1", scores="Yes")
    assert "Physique" in await forum.alice.do("character show", character="Garde 1")
