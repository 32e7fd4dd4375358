"""What is kept of a post for the story."""

from rules.reading.asides import story_of


def test_an_aside_is_left_out_wherever_it_is():
    asides = """((brb)) · (OOC: hi (really)) · [HRP : je réponds demain] · [ooc]hi[/ooc]
        · *(HJ : coucou)* · {ooc hi} · ||(( psst ))|| · *OOC: hi* · // brb // · (sorry for the delay)"""
    for aside in map(str.strip, asides.split("·")):
        found = [
            story_of(post) for post in (f"{aside} She sits.", f"She sits. {aside}", f"She {aside} sits.")
        ]
        assert (story_of(aside), found) == ("", ["She sits."] * 3), aside


def test_an_aside_that_nothing_closes_ends_with_the_talk():
    for aside in (
        "OOC: brb",
        "HRP : coucou",
        "[OOC] hi",
        "// hi",
        "-# ooc hi",
        "!roll 1d20",
        "hi (ooc)",
        "@GM hi",
    ):
        found = [story_of(post) for post in (f"{aside}\nShe sits.", f"She sits.\n{aside}")]
        assert (story_of(aside), found) == ("", ["She sits."] * 2), aside
    assert story_of("Elle s'assoit. HRP désolé c'est court") == "Elle s'assoit."
    assert story_of("OOC: sorry\nwill post tomorrow\n\nShe sits.") == "She sits."
    assert story_of("pk;edit She sits.\nShe stands.") == story_of("(( unclosed\nand long") == ""


def test_table_talk_needs_no_sign():
    talk = "brb dinner", "[Je vais être absent]", "how much hp does guard 2 have?", "désolé, réunion ce soir"
    assert [story_of(post) for post in talk] == [""] * len(talk)


def test_the_story_is_kept_to_the_letter():
    for post in (
        "It is late.  Everyone goes to bed.",
        "Fenn sits by the fire. Sorry guys, short one.",
        "What do you do?",
        "Sorry, Bran. Tomorrow, then.",
        "Je me poste près de la tour.",
        "Dark forces are at work (and have been all week).",
        "[Monday, at the tower]",
        "[Athletics roll, this turn]",
        "[I attack Guard 1, sorry for the delay]",
        "See https://example.org/a//b and `((this))`.",
        "$5 is all I have... /me sighs",
        "Hooch: the best in town.",
    ):
        assert story_of(post) == post
