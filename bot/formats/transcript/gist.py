"""What the story keeps of the bot's own lines: who fell, who fled, how a test went. It has no figures.

A game says which of its messages these are, by wording them again. `<key>-story` tells an outcome, with the
same arguments. `<key>-story-of` tells a state, of `$name`. So whatever a release has stored is told too.
"""

from collections.abc import Iterator

from rules.language.catalog import Catalog
from rules.text import Phrase, Text, Veiled, Who, Wording, nodes


def of(outcome: Wording, catalog: Catalog) -> Iterator[Text]:
    """Yield a sentence for each turn of the story in an outcome."""
    match outcome:
        case Veiled(public=public):
            yield from of(public, catalog)
        case Phrase(parts=parts):
            for part in parts:
                yield from of(part, catalog)
        case Text(key, args) if catalog.has(f"{key}-story"):
            yield Text(f"{key}-story", **{name: _no_figures(name, arg) for name, arg in args.items()})
        case Text(_, args):
            told = [sentence for arg in args.values() for sentence in of(arg, catalog)]
            told += _states(args, catalog)
            yield from told
            if told and outcome.key == "report-likewise":
                yield Text("transcript-likewise", names=args["names"])


def _states(args: dict[str, Wording], catalog: Catalog) -> Iterator[Text]:
    """A state is that of the character who is named beside it, or else of the last that its outcome names."""
    if "state" not in args:
        return
    beside = args.get("name") or args.get("target") or args.get("outcome", "")
    named = [node for node in nodes(beside) if isinstance(node, Who)]
    whose = named[-1] if named and "outcome" in args else beside
    keys = (f"{node.key}-story-of" for node in _in_the_open(args["state"]) if isinstance(node, Text))
    yield from (Text(key, name=whose) for key in keys if catalog.has(key))


def _in_the_open(state: Wording) -> list[Wording]:
    if isinstance(state, Veiled):
        return _in_the_open(state.public)
    return (
        [one for part in state.parts for one in _in_the_open(part)] if isinstance(state, Phrase) else [state]
    )


def _no_figures(name: str, arg: Wording) -> Wording:
    """A `result` is a verdict, and then what it cost."""
    return arg.parts[0] if name == "result" and isinstance(arg, Phrase) and arg.parts else arg
