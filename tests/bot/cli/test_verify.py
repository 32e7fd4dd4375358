"""The expected figures are those of docs/verification.md, which were computed with OpenSSL."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from bot.formats.record import RECORD_LIMIT, check_record, write_record
from bot.store.documents import Line, RoundRecord
from rules.dice.source import Draw, SeededDice, commitment
from rules.language.catalog import LANGUAGES, Catalog, Voice

SEED = bytes(range(32)).hex()
COMMITMENT = "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
DRAWS = (
    Draw("1/a1b2c3d4e5/attack/0", 6, 5),
    Draw("1/a1b2c3d4e5/attack/1", 6, 2),
    Draw("1/0f9e8d7c6b/defence/0", 100, 30),
    Draw("12/0f9e8d7c6b/épée/0", 20, 8),
)
RECORD = RoundRecord(1, 12, 2, 12, (Line("spy", to="the cellar"),), SEED, "ab" * 32, DRAWS, True)


@pytest.fixture
def verify(narratrice):
    def run(data=None, **changes):
        document = json.loads(write_record(RECORD)) | changes
        Path("round.json").write_bytes(json.dumps(document).encode() if data is None else data)
        return narratrice("verify", "round.json")

    return run


def die(**changes):
    return {"label": DRAWS[0].label, "sides": 6, "face": 5} | changes


def test_a_true_record_passes_and_shows_its_commitment(verify):
    result = verify(write_record(RECORD))
    assert result.status == 0
    assert result.out.startswith("Rounds 1 to 12, take 2: verified.")
    assert "all 4 dice" in result.out and COMMITMENT in result.out


def test_rejected_digests_are_drawn_again():
    assert SeededDice(SEED).face("1/a1b2c3d4e5/huge/0", 2**63 + 1) == 2768715252917594157


def test_a_record_holds_no_secret():
    written = write_record(RECORD).decode()
    assert list(json.loads(written)) == [
        *("format", "version", "rounds", "take", "commitment", "seed", "announced", "dice")
    ]
    assert not any(secret in written for secret in (RECORD.secret_seed, "spy", "cellar"))


def test_a_commitment_that_came_late_is_pointed_out(verify):
    assert "had not been posted" in verify(announced=False).out


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"dice": [die(face=6)]}, "recorded as 6, but the seed gives 5"),
        ({"dice": [die(face=0)]}, "recorded as 0, but the seed gives 5"),
        ({"dice": [die(), die()]}, "more than once"),
        ({"rounds": {"first": 2, "last": 12}}, "another round"),
        ({"seed": "ff" * 32}, "does not match the seal"),
        ({"commitment": "ff" * 32}, "does not match the seal"),
        ({"seed": "ff" * 32, "commitment": commitment("ff" * 32)}, "but the seed gives"),
        ({"dice": [die(label=f"1/a/b/{index}", face=7) for index in range(25)]}, "Other faults: 15."),
    ],
)
def test_a_changed_record_fails(verify, changes, fault):
    result = verify(**changes)
    assert result.status == 1
    assert "verification failed" in result.out and fault in result.out


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"data": b""}, "not valid JSON"),
        ({"data": b"\xff\x00\xfe"}, "not a round’s record"),
        ({"data": b"[" * 100_000}, "not a round’s record"),
        ({"data": b"[]"}, "not a round’s record"),
        ({"data": b" " * (RECORD_LIMIT + 1)}, "over 10 MB"),
        ({"data": write_record(RECORD).replace(b'"face": 5', b'"face": 6, "face": 5')}, "field face"),
        ({"version": 2}, "format 2"),
        ({"seed": "abc"}, "field seed"),
        ({"dice": None}, "field dice"),
        ({"dice": [die(sides=0)]}, "field dice.0.sides"),
        ({"dice": [die(sides=2**65)]}, "field dice.0.sides"),
        ({"dice": [die(face=True)]}, "field dice.0.face"),
        ({"dice": [die(label="1/\x1b[2J")]}, "field dice.0.label"),
        ({"dice": [die(label="1/\ud800")]}, "field dice.0.label"),
        ({"rounds": {"first": 2, "last": 1}}, "field rounds.last"),
    ],
)
def test_a_bad_file_is_refused(verify, changes, cause):
    assert cause in verify(**changes).refusal


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_again_on_windows_still_passes(verify, encoding):
    assert verify(write_record(RECORD).decode().replace("\n", "\r\n").encode(encoding)).status == 0


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("count", [0, 1, 2])
def test_a_single_round_is_worded_in_each_language(language, count):
    verdict = check_record(write_record(replace(RECORD, last=1, take=1, draws=DRAWS[:count])))
    first = Voice(Catalog(["bot"]), language)(verdict.lines[0])
    assert first.startswith({"en": "**Round 1: verified", "fr": "**Tour 1"}[language])
    assert ("2" in first) == (count == 2)
