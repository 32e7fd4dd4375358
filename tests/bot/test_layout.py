"""Fitting text into Discord's limits."""

from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.ui.layout import cut, escape, size

seeded = settings(derandomize=True, deadline=None, max_examples=200)


@seeded
@given(st.lists(st.text("ab 🎲\\\n", max_size=60), max_size=8), st.integers(4, 30))
def test_cutting_respects_the_limit_and_loses_only_white_space(lines, limit):
    texts = cut(lines, limit)
    assert all(0 < size(text) <= limit for text in texts)
    assert "".join("".join(texts).split()) == "".join("".join(lines).split())


@seeded
@given(st.text("a1 *_~`[]()<>#-+.\\", min_size=1, max_size=12).map(str.strip).filter(bool))
def test_escaped_text_renders_as_it_was_typed(text):
    tokens = MarkdownIt("commonmark").enable("strikethrough").parse(escape(text))
    assert [token.type for token in tokens] == ["paragraph_open", "inline", "paragraph_close"]
    assert [(child.type, child.content) for child in tokens[1].children] == [("text", text)]
