"""The properties by which a spell, a potion or a weapon gives an effect, or a spell has several targets."""

from collections.abc import Mapping, Sequence
from functools import partial

from rules.character import Change, Effect, On
from rules.effect_text import ON_OPTIONS, ROUNDS_LIMIT, read_change, read_effect_duration
from rules.house import Setting, Value
from rules.language.catalog import Catalog
from rules.language.names import Option, clean_name, one_line
from rules.sheet import SCORE_LIMIT

TARGETS_LIMIT = 20


_property = partial(Setting.worded, "property")
TARGETS = _property("targets", default=1, low=1, high=TARGETS_LIMIT)


def effect_properties(tracks: Sequence[Option], catalog: Catalog) -> tuple[Setting, ...]:
    """Return the properties to add to an `ItemKind`. `tracks` are the gauges that `each_round` may name."""

    def tidy_change(typed: str) -> str:
        change = read_change(typed, tracks, catalog)
        return f"{change.gauge} {'-' if change.lowers else '+'}{change.amount}"

    return (
        _property("gives", default="", tidy=clean_name),
        _property("modifier", default=0, low=-SCORE_LIMIT),
        _property("on", default=On.ALL.value, choices=ON_OPTIONS),
        _property("rounds", default=0, high=ROUNDS_LIMIT, aliases=("tours",)),
        _property("duration", default="", tidy=_tidy_duration),
        _property("each_round", default="", tidy=tidy_change, aliases=("chaque tour",)),
        _property("stuns", aliases=("stun",)),
        _property("hidden"),
    )


def item_effect(name: str, properties: Mapping[str, Value]) -> Effect | None:
    """Return the effect that an item gives, if it gives one. By default it bears the item's name."""
    if not any(properties.get(key) for key in ("gives", "modifier", "each_round", "stuns")):
        return None
    gauge, _, amount = str(properties.get("each_round", "")).rpartition(" ")
    effect = Effect(
        str(properties.get("gives") or name),
        int(properties.get("modifier", 0)),
        On(str(properties.get("on", On.ALL))),
        int(properties.get("rounds", 0)) or None,
        None,
        Change(gauge, amount[1:], amount[0] == "-") if amount else None,
        bool(properties.get("stuns")),
        bool(properties.get("hidden")),
    )
    return read_effect_duration(str(properties.get("duration", ""))).of(effect)


def item_targets(properties: Mapping[str, Value]) -> int:
    """Return how many targets a spell may have."""
    return int(properties.get(TARGETS.key, TARGETS.default))


def _tidy_duration(typed: str) -> str:
    read_effect_duration(typed)
    return one_line(typed)
