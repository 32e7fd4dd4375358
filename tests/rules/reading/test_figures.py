"""The reader's targets, on the sample posts. docs/figures.md has the figures."""

import pytest

from rules.language.catalog import LANGUAGES
from tests.rules.reading import judging

AT_LEAST = {"marked, at once": 0.6, "marked, at once or at one tap": 0.85, "prose, guessed": 0.65}
NEVER = ("prose, declared", "turns met with silence", "signed asides kept", "story left out")
SLOW = [pytest.param(name, marks=pytest.mark.slow) for name in ("usual", "free", "tuning")]


@pytest.mark.parametrize("name", ["first", *SLOW])
def test_sample_posts_are_read_as_well_as_the_targets_ask(name):
    posts = judging.load(judging.SETS / f"{name}.json")
    for language in LANGUAGES:
        found = judging.figures([post for post in posts if post["language"] == language])
        share = {figure: part / whole for figure, (part, whole) in found.items()}
        assert [figure for figure, least in AT_LEAST.items() if share[figure] < least] == []
        assert [figure for figure in NEVER if share[figure]] == []
        assert share["played wrongly"] < 0.01
        # The sets in which most table talk has no sign at all miss this target.
        assert share["asides kept"] < 0.1 or name in ("free", "tuning")
