"""Which messages of a webhook are, between them, the whole of what someone wrote."""

import pytest

from bot.game.ordinary.proxy_tags import after_copy, is_used_up

LONG = "The rain had not stopped for a week"


def are_whole(original, copies):
    for copy in copies:
        if (original := after_copy(original, copy)) is None:
            return False
    return is_used_up(original)


@pytest.mark.parametrize(
    "original",
    ["ok", "[ok]", "{ ok }", "a:ok", "Lady Mae: ok", "k ok", "m.ok", "🌙 ok", "ok -M", "ok <:moon:12>"],
)
def test_a_tag_has_many_shapes(original):
    assert are_whole(original, ["ok"])


@pytest.mark.parametrize(
    "original",
    ["look", "okay", "Looks ok", "I think it is ok", "ok then", "ok [defend]", "ok\nBye", "Wait.\nok"],
)
def test_a_word_of_a_post_is_no_copy_of_it(original):
    assert not are_whole(original, ["ok"])


@pytest.mark.parametrize(
    ("original", "copies"),
    [
        (f"Mae says {LONG}", [LONG]),
        (f"a: {LONG}", [LONG[:10], LONG[10:20], LONG[20:]]),
        (f"a: {LONG}.\n\nStill.", [f"{LONG}.", "Still."]),
        ("[Yes.]\n\nb: Yes.\nNo.", ["Yes.", "Yes.\nNo."]),
        ("<@12> [Come here]", ["<@12> Come here"]),
        ("a: See https://a.test", ["See <https://a.test>"]),
        ("a: Hello @Bran", ["> Who goes there?\nHello @Bran (<@12>)"]),
    ],
)
def test_a_proxy_may_split_and_retouch(original, copies):
    assert are_whole(original, copies)
    assert not are_whole(original, copies[:-1])
