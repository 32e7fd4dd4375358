"""What each release offered is still offered, and the messages that it stored can still be read."""

import gzip
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests import fixtures
from tests.catalogs import STORED, arguments
from tests.fixtures.offer import RELEASED, offer

every_release = pytest.mark.parametrize("release", ["1.0", *(name for name in RELEASED if name != "1.0")])


@every_release
@pytest.mark.parametrize("part", ["commands", "command line", "settings"])
async def test_nothing_offered_is_gone_and_nothing_more_is_required(release, part):
    now = (await offer())[part]
    for name, then in RELEASED[release][part].items():
        assert {option for option in then if not option.endswith("!")} <= set(now[name]), name
        assert {option for option in now[name] if option.endswith("!")} <= set(then), name


@every_release
def test_a_stored_message_is_kept_and_needs_no_new_argument(release):
    now = arguments(STORED)
    for key, then in RELEASED[release]["messages"].items():
        assert key in now, f"{key} must stay in a .stored.ftl file"
        assert now[key] <= set(then), f"{key} cannot gain an argument: make a new message"


@every_release
def test_every_message_in_a_release_s_own_files_is_pinned(release):
    folder = Path(fixtures.__file__).with_name(release)
    with closing(sqlite3.connect(f"{(folder / 'narratrice.db').as_uri()}?immutable=1", uri=True)) as database:
        texts = [
            *database.iterdump(),
            *(gzip.decompress(f.read_bytes()).decode() for f in folder.glob("*.gz")),
        ]
    held = set(re.findall(r'"key":"([\w.-]+)","args"', "".join(texts)))
    assert len(held) > 50
    assert held <= RELEASED[release]["messages"].keys()


async def test_the_last_release_s_buttons_are_still_answered():
    *_, last = RELEASED.values()
    assert last["buttons"].keys() <= (await offer())["buttons"].keys()
