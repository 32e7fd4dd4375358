"""Where a blow lands, and what aiming it costs."""

from rules.language.names import Option
from rules.systems.basic_conan.vocabulary import say

BY_DIE = ("head", "left-arm", "right-arm", "trunk", "left-leg", "right-leg")
AIM_PENALTIES = {"head": 20, "vitals": 20, "left-arm": 10, "right-arm": 10}

_ALIASES = {"trunk": ("torse", "torso", "chest"), "vitals": ("cœur", "heart", "gorge", "throat")}

LOCATIONS = tuple(
    Option(
        key,
        say(f"location-{key}"),
        _ALIASES.get(key, ()),
        f"−{AIM_PENALTIES[key]}" if key in AIM_PENALTIES else "",
    )
    for key in (*BY_DIE, "vitals")
)
