"""The story, as Markdown and as a web page."""

from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from bot.formats.transcript import book
from bot.game.archive import transcribing
from bot.game.campaigns import setup
from bot.game.characters import creating, npcs
from bot.game.characters.sheets import TypedSheet
from bot.game.rounds import declarations
from bot.game.scenes import directing
from bot.game.story import writing
from bot.game.turns.slots import Typed
from rules.text import Refusal
from tests.bot.archive.club import STATS, play_the_ford

FORMATS = ("html", "markdown")


class Document(HTMLParser):
    """What a reader gets: Markdown goes through a renderer that would let HTML in."""

    def __init__(self, source, format):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(source if format == "html" else MarkdownIt("commonmark").render(source))

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.links += [
            value for name, value in attrs if name in ("href", "src") and not value.startswith("#")
        ]

    def handle_data(self, data):
        self.text += data if self.tags[-1:] != ["style"] else ""


async def read(seat, format, secrets=False):
    return Document(await seat.transcript(format, secrets), format)


@pytest.mark.parametrize("format", FORMATS)
async def test_it_tells_scenes_prose_dice_and_outcomes_scene_by_scene(ford, format):
    told = await read(ford.alice, format)
    story_line = [
        "The Drowned March",
        "1 March 2026",
        "two lanterns sway",
        "We cross now, or not at all",
        "She wades in",
        "Round 1",
        "Steel rings over the water.",
        "2d6 (",
        "Round 2",
        "Once more, into the current.",  # Written after the cellar's, but it belongs to the ford.
        "The cellar",
        "A squeak, a lunge.",
    ]
    rest = told.text
    for piece in story_line:
        assert piece in rest
        rest = rest.partition(piece)[2]
    assert {"em", "strong"} <= set(told.tags) and told.links == []


@pytest.mark.parametrize("format", FORMATS)
async def test_only_the_narrators_copy_has_secrets(local, format):
    await play_the_ford(local)
    await local.narrator.do(npcs.add, "Ogre", TypedSheet("Physique 913, Action 913, Sensoriel 1, Mental 1"))
    await local.narrator.act("attack", character="Ogre", target="Bran")
    await local.narrator.resolve()
    secrets = ("Lurker", "bides its time", "steals the ring", "palms the signet", " 913")
    for seat in (local.alice, local.bob, local.narrator):
        assert [secret for secret in secrets if secret in await seat.transcript(format)] == []
    whole = await local.narrator.transcript(format, secrets=True)
    assert [secret for secret in secrets if secret not in whole] == []
    with pytest.raises(Refusal, match="transcript-secrets-refused"):
        await local.bob.transcript(format, secrets=True)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    "typed",
    [
        "<script>alert(1)</script>",
        '"><img src=x onerror=alert(1)>',
        "![a](http://a.test/a.png) [b](javascript:alert(1))",
        "<http://a.test> <t:soon:R> <@me>",
        "# title",
        "{{ 7 * 7 }} &amp; </style>",
    ],
)
async def test_a_users_text_stays_text(local, format, typed):
    async def tell(seat, text):
        await seat.transaction(setup.create, text, "forum")
        await seat.do(directing.new, f"{text} 2")
        await seat.do(creating.create, creating.Request(text, TypedSheet(STATS)))
        await seat.do(declarations.move, text)
        await seat.do(declarations.act, "other", Typed(detail=text), text)
        await seat.resolve(text)
        return await read(seat, format)

    hostile, tame = await tell(local.narrator, typed), await tell(local.narrator.elsewhere(), "tame")
    assert hostile.tags == tame.tags and hostile.links == []
    prose = 2 if "&amp;" in typed and format == "markdown" else 0  # In prose, an entity is Markdown too.
    assert hostile.text.count(typed) == tame.text.count("tame") - prose


@pytest.mark.parametrize("format", FORMATS)
async def test_markup_in_a_name_is_shown_and_markup_in_prose_ends_with_it(local, format):
    await local.narrator.transaction(setup.create, "Marks", "forum")
    await local.alice.do(creating.create, creating.Request("**a** `b` _c_ \\", TypedSheet(STATS)))
    await local.alice.do(writing.speak, text="Title\n===\n- # deep\n```\nnever closed")
    await local.narrator.do(writing.narrate, text="*after*")
    told = await read(local.alice, format)
    assert told.text.count("**a** `b` _c_ \\") == 3  # In the cast, on joining, and over the post.
    assert (told.tags.count("h1"), told.tags.count("h2"), told.tags[-1]) == (1, 1, "em")


async def test_it_is_in_the_campaigns_language(local):
    await play_the_ford(local)
    await local.narrator.do(setup.settings, "language", "fr")
    page = await local.alice.transcript()
    assert '<html lang="fr">' in page and "1er mars 2026" in page and "Tour 1" in page


async def test_a_long_story_goes_on_in_volumes_and_loses_nothing(local, monkeypatch):
    await local.narrator.transaction(setup.create, "Saga", "forum")
    for index in range(120):
        await local.narrator.do(writing.narrate, text=f"Page {index}. " + "la " * 100)
    monkeypatch.setattr(book, "VOLUME_LIMIT", 16_000)
    replies = [await local.alice.ask(transcribing.transcribe, "md")]
    while replies[-1].controls:
        replies.append(await local.alice.ask(transcribing.next_volume, *replies[-1].controls[0].args))
    assert [reply.files[0].name for reply in replies] == ["saga-1.md", "saga-2.md", "saga-3.md"]
    whole = b"".join(reply.files[0].data for reply in replies).decode()
    assert [whole.count(f"Page {index}.") for index in range(120)] == [1] * 120
    with pytest.raises(Refusal, match="transcript-secrets-refused"):
        await local.alice.ask(transcribing.next_volume, "html", "1", "0", "1")
