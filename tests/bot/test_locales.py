"""Both languages say the same things, and the code asks for nothing else."""

import ast
import re
from collections import Counter

import pytest
from fluent.runtime import FluentBundle, FluentResource

from rules.language.catalog import Catalog, Voice
from rules.language.french import FUNCTIONS
from rules.systems import built_in
from rules.text import Text
from tests.catalogs import ENGLISH, FORMER, ROOT, arguments, french, messages, names
from tests.fixtures.offer import RELEASED
from tests.sampling import sampled

SOURCES = [path for package in ("bot", "rules") for path in (ROOT / package).rglob("*.py")]


@pytest.mark.parametrize("path", ENGLISH, ids=lambda path: str(path.relative_to(ROOT)))
def test_french_has_the_same_messages_as_english(path):
    assert dict(messages(french(path))).keys() == dict(messages(path)).keys()


@pytest.mark.parametrize("path", ENGLISH, ids=lambda path: str(path.relative_to(ROOT)))
def test_french_punctuation_has_no_break_spaces(path):
    prose = re.sub(r"(?m)^#.*|`[^`\n]*`", "x", french(path).read_text("utf-8"))
    assert re.findall(r".*(?:[^\s=\]] [:;?!»]|« ).*", prose) == []


def test_no_key_is_defined_twice():
    keys = Counter(key for path in ENGLISH for key, _ in messages(path))
    assert [key for key, count in keys.items() if count > 1 and not key.startswith("action-")] == []


def test_every_text_in_the_code_has_its_message_and_all_its_arguments():
    needs = arguments()
    calls = [
        node
        for path in SOURCES
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("Text", "Refusal") and node.args
    ]
    assert len(calls) > 500
    for call in calls:
        first, given = call.args[0], {keyword.arg for keyword in call.keywords}
        for key in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
            if isinstance(key, ast.Constant):
                assert key.value in needs, key.value
                assert None in given or needs[key.value] <= given, key.value


def test_every_message_is_used():
    """Code names a key, or builds it with an f-string whose gaps are words that the code has too.

    The messages of commands and options are held to the command tree instead, in `test_commands.py`.
    """
    code = "\n".join(path.read_text("utf-8") for path in (*SOURCES, *(ROOT / "rules").rglob("*.toml")))
    prefix = f"^({'|'.join(built_in())})-"  # A game's code may leave it out.
    named = set(re.findall(r"""["']([\w-]+)["'.]""", code))
    named |= set(re.findall(r"\{ ([\w-]+)", "".join(path.read_text("utf-8") for path in ENGLISH)))
    words = {word.lower().replace("_", "-") for word in set(re.findall(r"[\w-]+", code))}
    built = re.findall(r'f"([\w-]*(?:\{[^}"]*\}[\w-]*)+)[".]', code)
    built += [f"{start}-{{key}}" for start in re.findall(r'Setting\.worded, "([\w-]+)"', code)]
    shapes = {re.sub(r"\{[^}]*\}", "(.+)", text) for text in built}
    shapes = [re.compile(shape) for shape in shapes if re.search("[a-z]{2}", shape)]
    keys = {key for key in names(ENGLISH) - names([FORMER]) if not key.startswith(("cmd-", "opt-"))}
    words |= keys  # As in `{key}-several`.

    def is_named(key):
        fits = filter(None, (shape.fullmatch(key) for shape in shapes))
        return key in named or any(words >= {gap.replace("_", "-") for gap in fit.groups()} for fit in fits)

    unused = sorted(key for key in keys if not (is_named(key) or is_named(re.sub(prefix, "", key))))
    assert not unused, f"Delete these, or move those that a release stored to {FORMER.name}: {unused}"


def test_a_former_message_was_stored_by_a_release():
    pinned = {key.partition(".")[0] for offered in RELEASED.values() for key in offered["messages"]}
    assert names([FORMER]) <= pinned


@pytest.mark.parametrize("language", ["en", "fr"])
def test_digits_are_not_grouped_and_long_arguments_come_whole(language):
    voice = Voice(Catalog(["rules"]), language)
    assert voice(Text("roll", count=1000, sides=1000000, faces="6" * 5000)) == f"1000d1000000 ({'6' * 5000})"


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("value", sampled([-3, 1, "{0} {name} \\1"]))
def test_every_message_reads_as_fluent_itself_would_have_it(language, value):
    for path in ENGLISH:
        catalog = Catalog([".".join(path.parents[2].relative_to(ROOT).parts)])
        bundle, file = (
            FluentBundle([language], FUNCTIONS, use_isolating=False),
            path.parents[1] / language / path.name,
        )
        bundle.add_resource(FluentResource(file.read_text("utf-8")))
        for key, variables in messages(file):
            name, _, attribute = key.partition(".")
            message, args = bundle.get_message(name), dict.fromkeys(variables, value)
            if pattern := message.attributes[attribute] if attribute else message.value:
                assert (catalog.format(language, key, args), []) == bundle.format_pattern(pattern, args)


def test_a_plural_takes_large_numbers_and_long_arguments_too():
    voice = Voice(Catalog(["bot"]), "en")
    assert voice(Text("inbox-count", count=12345)) == "📬 12345 messages are waiting for you."
    assert voice(Text("enters", names="x" * 5000, count=2)) == f"🚪 {'x' * 5000} enter the scene"


@pytest.mark.parametrize("text", [Text("roll", count=2), Text("roll.about"), Text("no-such-message")])
def test_a_missing_message_or_argument_is_an_error(text):
    with pytest.raises(LookupError, match=text.key):
        Voice(Catalog(["rules"]), "en")(text)
