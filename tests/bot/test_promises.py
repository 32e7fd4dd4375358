"""What each release offered is still offered, and the messages that it stored can still be read."""

import pytest

from tests.fixtures.offer import RELEASED, offer

pytestmark = pytest.mark.parametrize("release", ["1.0", *(name for name in RELEASED if name != "1.0")])


@pytest.mark.parametrize("part", ["commands", "command line", "settings"])
async def test_nothing_offered_is_gone_and_nothing_more_is_required(release, part):
    now = (await offer())[part]
    for name, then in RELEASED[release][part].items():
        assert {option for option in then if not option.endswith("!")} <= set(now[name]), name
        assert {option for option in now[name] if option.endswith("!")} <= set(then), name


async def test_a_stored_message_is_kept_and_needs_no_new_argument(release):
    now = (await offer())["messages"]
    for key, arguments in RELEASED[release]["messages"].items():
        assert set(now[key]) <= set(arguments), key
