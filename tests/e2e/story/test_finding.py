"""Searching the story: what is found, how it is quoted, and what is never found."""

import re

import pytest

from bot.game.archive import finding
from bot.game.story.excerpts import excerpt
from bot.store import searching
from tests.e2e.table import texts


async def count(user, typed):
    """Return how many passages a search says that there are."""
    found = await user.do("recap", find=typed)
    said = re.search(r"(One|\d+) passage", found.text)
    assert said or "Nothing that you can read" in found, found
    return int(said[1].replace("One", "1")) if said else 0


async def test_words_are_found_however_they_are_typed_and_no_mark_moves(forum):
    narrator, bob = forum.narrator, forum.bob
    await narrator.do("narrate", text="La *sœur* d’Éloïse doit 50% à la force de Łódź.")
    await narrator.do("say", text="Bienvenue.", **{"as": "Maître Orsin"})
    await narrator.do("scene new", title="Le Gué")
    await narrator.do("item give", character="Bran", item="Clé d’os")
    once = ("SOEUR", "d'eloise", "lodz, sœur", "50%", "%", "maitre orsin", "orsin bienv", "gue", "cle d'os")
    never = ("_", "5_%", "s%r", "orc", "seal", "false", "soeur orsin", "(", ".*")
    assert [await count(bob, typed) for typed in (*once, *never)] == [1] * len(once) + [0] * len(never)
    for typed, cause in ((' "" ', "Give a name"), ("x" * 101, "100 characters")):
        assert cause in await bob.run("recap", find=typed)

    form = await (await bob.do("recap", rounds=1)).tap("Find")
    shown = "\n".join(texts((await form.submit(find="eloise")).messages[0]))
    [post] = [one for one in forum.posts() if "Éloïse" in "".join(texts(one))]
    assert "La sœur **d’Éloïse** doit" in shown and f"/{forum.channel.id}/{post.id})" in shown
    await bob.do("recap", secrets=True)
    assert "Éloïse" in await (await bob.do("recap")).whole()


@pytest.mark.parametrize(("limit", "total"), [(1000, "6 passages"), (4, "More than 4 passages")])
async def test_the_first_mention_comes_first_however_many_follow(forum, monkeypatch, limit, total):
    for name, value in (("COUNT_LIMIT", limit), ("_FIRST_SHOWN", 1), ("_LAST_SHOWN", 2)):
        monkeypatch.setattr(finding, name, value)
    monkeypatch.setattr(searching, "_PAGE", 3)
    for number in range(6):
        await forum.narrator.do("narrate", text=f"Orsin {number}.")
    found = await forum.bob.do("recap", find="orsin")
    assert total in found and "On to the latest 2" in found
    assert re.findall(r"Orsin (\d)", found.text) == ["0", "4", "5"]


async def test_each_reader_finds_their_own_secrets_and_nobody_what_was_taken_back(forum):
    narrator, alice, bob = forum.narrator, forum.alice, forum.bob
    await narrator.do("whisper", to="Aëlis", text="zqwhisper")
    await alice.do("note add", title="zqtitle", text="A plan.")
    await narrator.do("narrate", text="zqcellar", place=await forum.thread(private=True))
    await narrator.do("effect add", character="Bran", name="zqcurse", hidden=True)
    await alice.act("pass", text="zqsecret", secret=True)
    await bob.act("pass", text="zqfirst")
    await bob.act("pass", text="zqsecond ((zqaside))")
    await narrator.resolve(narration="zqundone")
    assert await count(bob, "zqundone") == 1
    await narrator.do("round reopen", force=True)
    await narrator.do("note add", title="zqgone", text="zqgone", **{"for": "Bran"})
    await narrator.do("note remove", title="zqgone")

    for user in (bob, alice, narrator):  # Letters that wait come with any answer.
        await (await user.do("inbox")).whole()

    hers = {"zqwhisper", "zqtitle", "zqcellar", "zqsecret", "zqsecond"}
    for user, expected in ((bob, {"zqsecond"}), (alice, hers), (narrator, {*hers, "zqcurse"})):
        found = await (await user.do("recap", find="zq")).whole()
        assert {*re.findall(r"zq\w+", found)} == expected
        assert await count(user, "zq") == len(expected)
    assert await count(bob, "zqaside") == 0
    assert "A plan." in await (await alice.do("recap", find="zqtitle")).choose("zqtitle")


@pytest.mark.parametrize(
    "prose",
    [
        "He says ||the duke did it|| and leaves.",
        "||" + "Long ago, " * 40 + "the duke did it, " + "and so on, " * 40 + "||",
        "`a||b` \\|| then *it ||was* the duke, _who|| did_ it.",
        "||one||||the duke||||two||",
    ],
)
def test_a_spoiler_stays_one_in_an_excerpt(prose):
    line = excerpt(prose, [re.compile("duke")]).text
    outside, inside = ("".join(line.split("||")[side::2]) for side in (0, 1))
    assert line.count("||") % 2 == 0 and len(line) < 250
    assert "duke" in inside and not re.search(r"duke|ago|so on|[*_`\\|]", outside)
