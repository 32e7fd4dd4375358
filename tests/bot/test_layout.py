"""Fitting text into Discord's limits."""

from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.game.core.reply import Prose
from bot.ui.layout import Pager
from bot.ui.markup import escape, size, take

seeded = settings(derandomize=True, deadline=None, max_examples=200)


@seeded
@given(st.text("ab 🎲\\\n", min_size=90, max_size=400), st.integers(100, 130))
def test_cutting_respects_the_limit_and_loses_only_white_space(text, limit):
    head, rest = take(text, limit)
    assert size(head) <= limit
    assert "".join((head + rest).split()) == "".join(text.split())


def test_a_spoiler_that_spans_two_messages_is_hidden_in_both():
    pager = Pager("### Maëlle")
    pager.add(Prose("I bow. ||" + "traitor " * 499 + "|| Ok"))
    assert len(pager.pages) == 2
    for page in pager.pages:
        assert page.texts[0] == "### Maëlle"
        assert "traitor" not in "".join(page.texts[1].split("||")[::2])
        assert page.texts[1].count("||") == 2


@seeded
@given(st.text("a1 *_~`[]()<>#-+.\\", min_size=1, max_size=12).map(str.strip).filter(bool))
def test_escaped_text_renders_as_it_was_typed(text):
    tokens = MarkdownIt("commonmark").enable("strikethrough").parse(escape(text))
    assert [token.type for token in tokens] == ["paragraph_open", "inline", "paragraph_close"]
    assert [(child.type, child.content) for child in tokens[1].children] == [("text", text)]
