"""The whole command tree, against Discord's limits and the public interface, in both languages."""

import re
from pathlib import Path

import pytest

from bot.ui import translation
from tests.catalogs import ENGLISH, ROOT, french
from tests.catalogs import names as message_names
from tests.reference import command_payloads, leaves, pages

INTERFACE = {
    "campaign create": "name system language",
    "campaign settings": "rule value",
    "campaign import": "file",
    "campaign transcript": "format",
    "character create": "name stats skills gear spells pregen portrait",
    "character show": "character",
    "character import": "file",
    "npc add": "name count template stats skills gear spells side hidden",
    "act": "action target using stat detail text secret character",
    "move": "to character",
    "check": "skill stat difficulty modifier secret character",
    "round resolve": "narration repeat force",
    "round reopen": "force",
    "round deadline": "when",
    "round verify": "round",
    "scene new": "title adventure",
    "time pass": "duration",
    "adjust": "character track value reason",
    "roll": "dice secret",
    "odds": "dice",
    "say": "text",
    "narrate": "text",
    **{f"campaign {verb}": "" for verb in ("show", "narrator", "channel", "delete", "export")},
    **{f"character {verb}": "" for verb in ("edit", "list", "use", "lend", "retire", "approve", "export")},
    **{f"npc {verb}": "" for verb in ("save", "reveal", "remove")},
    **{f"round {verb}": "" for verb in ("status", "review", "correct")},
    **{f"fight {verb}": "" for verb in ("start", "order", "end")},
    **{f"item {verb}": "" for verb in ("define", "give", "take")},
    **dict.fromkeys(
        ("scene add", "scene remove", "time night", "orders", "recap", "away", "help", "privacy"), ""
    ),
}


def worded(node, part, language):
    return node[part] if language == "en" else node[f"{part}_localizations"][language]


def check(nodes, language):
    """Check some siblings and all below them, and return their length in characters."""
    names = [worded(node, "name", language) for node in nodes]
    assert len(set(names)) == len(names), names
    # Discord also refuses a translated name that is another sibling's English name.
    assert all(
        name == node["name"] or name not in [n["name"] for n in nodes]
        for name, node in zip(names, nodes, strict=True)
    )
    required = [bool(node.get("required")) for node in nodes]
    assert required == sorted(required, reverse=True)
    length = 0
    for name, node in zip(names, nodes, strict=True):
        description = worded(node, "description", language)
        assert re.fullmatch(r"[\w-]{1,32}", name), name
        assert name == name.lower()
        assert 2 <= len(description) <= 100, description
        assert len(node.get("options", ())) <= 25
        length += len(name) + len(description) + check(node.get("options", []), language)
    return length


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_every_command_fits_discord_s_limits(language):
    payloads = await command_payloads()
    slash = [command for command in payloads if command["type"] == 1]
    assert len(slash) <= 100
    check(slash, language)
    assert all(check([command], language) <= 8000 for command in slash)
    assert [len(worded(menu, "name", language)) <= 32 for menu in payloads if menu not in slash] == [True] * 3


async def test_the_promised_commands_and_options_are_there():
    offered = {
        " ".join(n["name"] for n in path): path[-1].get("options", [])
        for path in leaves(await command_payloads())
    }
    for command, options in INTERFACE.items():
        assert set(options.split()) <= {option["name"] for option in offered[command]}, command


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_messages_and_guides_name_real_commands_in_their_own_language(language):
    paths = leaves(await command_payloads())
    names = {" ".join(worded(node, "name", language) for node in path) for path in paths}
    groups = {name.split()[0] for name in names}
    pages = (ROOT / "docs" / language).glob("*.md")  # The English pages give French names too.
    for file in (*map(french if language == "fr" else Path, ENGLISH), *pages):
        for first, second in re.findall(r"`/([\w-]+)(?: ([\w-]+))?[ `]", file.read_text("utf-8")):
            assert first in names or f"{first} {second}" in names or (first in groups and not second), file


async def test_every_message_of_a_command_or_an_option_is_used(monkeypatch):
    used, message_key = set(), translation.message_key

    def noted(catalog, thing):
        used.add(key := message_key(catalog, thing))
        return key

    monkeypatch.setattr(translation, "message_key", noted)
    await command_payloads()
    assert {key for key in message_names(ENGLISH) if key.startswith(("cmd-", "opt-"))} == used


async def test_the_command_reference_is_up_to_date():
    for page, text in pages(await command_payloads()).items():
        assert page.read_text("utf-8") == text, "Run: python -m tests.reference"


async def test_only_the_commands_that_need_no_campaign_are_offered_in_dms():
    in_dms = {command["name"] for command in await command_payloads() if command["dm_permission"]}
    assert in_dms == {"roll", "odds", "help", "privacy"}


async def test_only_the_dice_can_be_installed_by_a_user():
    installs = {command["name"]: command["integration_types"] for command in await command_payloads()}
    assert {name: kinds for name, kinds in installs.items() if kinds != [0]} == {
        "roll": [0, 1],
        "odds": [0, 1],
    }
