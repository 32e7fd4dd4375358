"""`narratrice adventure`."""

import subprocess
import sys

import pytest

from tests.catalogs import ROOT
from tests.long_adventure import hostile

CASES = ROOT / "tests" / "cases" / "adventures"
CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (200 * 2**20,) * 2)
from bot.host.cli import main
for file in sys.argv[1:]:
    try:
        main(["adventure", file, "--system", "forum"])
    except SystemExit as ending:
        assert ending.code == 2, file
"""
REFUSED = {
    "quoted 0": "more to read aloud",
    "quotes": "12 deep",
    "nested lists": "12 deep",
    "items": "60000 lines",
    "columns": "too many paragraphs, items and cells",
    "scenes": "1000 scenes",
    "sheets": "more labels, sheets and ways",
    "accents": "accents",
}


@pytest.fixture
def check(narratrice, tmp_path):
    def run(text, *options):
        (tmp_path / "prep.md").write_text(text, "utf-8")
        return narratrice("adventure", "prep.md", *options)

    return run


def test_it_tells_what_was_found_and_warns_apart(narratrice):
    result = narratrice("adventure", CASES / "obsidian.md", "--system", "basic-conan")
    assert result.status == 0 and "HUSH" not in result.out
    assert result.out.startswith("Session 7: the drowned abbey: 3 scenes")
    assert "The causeway · “The tide has drawn back" in result.out
    assert result.err.count("stays in the notes") == len(result.err.splitlines()) == 4


def test_it_finds_the_game_that_fits(check):
    foe = "Foes: Ogre (Strength 80, Speed 40, Stamina 48, Courage 64, Luck 32, Skill 20, PV 100)\n"
    assert "--system loup-ardent" in check(f"## A\n{foe}").out.splitlines()[0]
    broken = check(f"## A\n{foe}- [Go](#b)")
    assert broken.status == 2 and "--system loup-ardent" in broken.err


def test_each_mistake_has_a_line_of_its_own(check):
    result = check("## A\nFoes: *Gaurd*\n\n- [Go](#nowhere)", "--system", "forum")
    assert (result.status, result.out) == (2, "")
    assert [line[:7] for line in result.err.splitlines()[1:]] == ["Line 2:", "Line 4:"]


def test_what_is_no_adventure_is_refused_in_one_line(check, narratrice):
    assert "no scene" in check("Some notes.").refusal
    assert "forum" in check("## A", "--system", "chess").refusal
    assert "missing.md" in narratrice("adventure", "missing.md").refusal


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
@pytest.mark.slow
def test_hostile_files_are_refused_under_a_cap_on_memory(tmp_path):
    files = hostile()
    for name in REFUSED:
        (tmp_path / name).write_text(files[name], "utf-8")
    command = [sys.executable, "-c", CAPPED, *(tmp_path / name for name in REFUSED)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True, cwd=ROOT)
    said = [line for line in done.stderr.splitlines() if not line.startswith("This adventure has")]
    assert not done.stdout
    for cause, line in zip(REFUSED.values(), said, strict=True):
        assert cause in line
