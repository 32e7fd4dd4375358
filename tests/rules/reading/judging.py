"""Setting what the reader makes of sample posts against what their writers meant."""

import json
import re
from collections import Counter
from pathlib import Path

from rules.language.folding import fold
from rules.language.names import find
from rules.reading.asides import story_of
from rules.reading.intents import Act, Roll
from rules.reading.reader import read
from rules.state import Slot
from tests.rules.reading.scenes import outlook

SETS = Path(__file__).parent / "posts"
SIGNED_ASIDE = re.compile(r"\(\(|(?<!:)//|\b(?:ooc|hrp)\b", re.IGNORECASE)
# A weapon and the skill that wields it are one way to attack.
SAME_ATTACK = ({"bow", "archery"}, {"arc", "tir a l arc"})


def load(*files):
    return [post for file in files for post in json.loads(Path(file).read_text("utf-8"))]


def seen(post):
    return outlook(post.get("scene", "bridge"), post["language"])


def is_right(deed, post):
    """Say whether a guess has the post's action, targets, fallback, move, and spell, skill or weapon."""
    if not isinstance(deed, Act) or not same_place(deed.move, post["move"] or ""):
        return False
    if not (deed.action and post["action"]):
        return not (deed.action or post["action"])
    said = (deed.action.action, set(deed.action.targets), deed.action.fallback or None)
    return said == (post["action"], set(post["targets"]), post["fallback"]) and same_means(deed.action, post)


def same_place(found, meant):
    nouns = [
        {word for word in fold(place).split() if len(word) > 2} - {"the", "les"} for place in (found, meant)
    ]
    return bool(nouns[0] & nouns[1]) or not (found or meant)


def same_means(action, post):
    """A weapon that the post only implies may be left to the sheet's default."""
    meant, view = post["using"], seen(post)
    if not meant or action.action not in ("attack", "cast", "skill"):
        return True
    if not action.using:
        return action.action == "attack" and fold(meant) not in fold(post["text"])
    options = view.system.action(action.action).options(view.state, view.state.cast[action.actor], Slot.USING)
    option = find(meant, options, view.system.catalog)
    names = {fold(action.using), fold(option.key if option else meant)}
    return len(names) == 1 or (action.action == "attack" and names in SAME_ATTACK)


def verdict(post):
    """Return what becomes of a post: played rightly or `wrong`, or else asked about with some guess."""
    intents = read(post["text"], seen(post))
    has_turn = post["kind"] in ("marked", "prose")
    # Dice in brackets beside a turn are rolled, as their writer asked.
    deeds = [one for one in intents if not (has_turn and one.is_sure and isinstance(one.guesses[0], Roll))]
    if played := [one.guesses[0] for one in deeds if one.is_sure]:
        return "at once" if has_turn and len(played) == 1 and is_right(played[0], post) else "wrong"
    guesses = deeds[0].guesses if deeds else ()
    if not guesses:
        return "no guess"
    rights = [is_right(guess, post) for guess in guesses]
    return "first guess" if rights[0] else "other guess" if any(rights) else "bad guess"


def figures(posts):
    """Return each figure as a count, and the number of posts that it is out of."""
    kinds, verdicts = Counter(post["kind"] for post in posts), Counter()
    for post in posts:
        found, is_kept = verdict(post), bool(story_of(post["text"]))
        verdicts.update([(post["kind"], found), found, (post["kind"], is_kept)])
        if post["kind"] == "aside" and SIGNED_ASIDE.search(post["text"]):
            verdicts.update(["signed", ("signed", is_kept)])
        # An awaited player is asked in any case, unless the post is all aside.
        verdicts["silent"] += post["kind"] in ("marked", "prose") and found == "no guess" and not is_kept
    marked = [verdicts["marked", one] for one in ("at once", "first guess", "other guess")]
    return {
        "marked, at once": (marked[0], kinds["marked"]),
        "marked, at once or at one tap": (sum(marked), kinds["marked"]),
        "prose, guessed": (verdicts["prose", "first guess"], kinds["prose"]),
        "prose, declared": (verdicts["prose", "at once"], kinds["prose"]),
        "turns met with silence": (verdicts["silent"], kinds["marked"] + kinds["prose"]),
        "played wrongly": (verdicts["wrong"], len(posts)),
        "asides kept": (verdicts["aside", True], kinds["aside"]),
        "signed asides kept": (verdicts["signed", True], verdicts["signed"]),
        "story left out": (
            verdicts["story", False] + verdicts["prose", False],
            kinds["story"] + kinds["prose"],
        ),
        "story given a guess": (kinds["story"] - verdicts["story", "no guess"], kinds["story"]),
    }
