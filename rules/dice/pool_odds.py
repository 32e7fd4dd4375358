"""The exact distribution of one pool of dice."""

from collections import defaultdict
from collections.abc import Iterator
from math import comb

from rules.dice.tree import Keep, Pool
from rules.dice.weights import Budget, Weights, add_into, count_bits, sum_dice

EXPLOSION_DEPTH = 9
"""How many dice one die may add. The last of them counts, but does not explode."""


def weigh_pool(pool: Pool, budget: Budget) -> Weights:
    """Return the weight of each total that a pool can give."""
    die = _weigh_die(pool, budget)
    explodes = pool.explode and pool.values[-1] in die
    if pool.keep and explodes:
        return _keep_exploding(pool, pool.keep, die, budget)
    if pool.keep:
        return _keep(pool, die, pool.size, pool.keep.among(pool.size), budget)
    return sum_dice(_explode(pool, die, budget) if explodes else _score(pool, die), pool.size, budget)


def _weigh_die(pool: Pool, budget: Budget) -> Weights:
    """Weigh the faces of one die, once its rerolls are over."""
    budget.spend(5 * pool.sides)
    standing = {value: 1 for value in pool.values if not (pool.reroll and pool.reroll(value))}
    rerolled = pool.sides - len(standing)
    if not (pool.once and rerolled):
        return standing
    return {value: rerolled + pool.sides * (value in standing) for value in pool.values}


def _score(pool: Pool, die: Weights) -> Weights:
    scores: Weights = defaultdict(int)
    for value, ways in die.items():
        scores[pool.score(value)] += ways
    return dict(scores)


def _split_top(pool: Pool, die: Weights) -> tuple[int, Weights, Weights]:
    """Return the top face's weight, the other faces, and the weight of each run of tops that they can end."""
    top, whole = pool.values[-1], sum(die.values())
    runs = {tops: die[top] ** tops * whole ** (EXPLOSION_DEPTH - tops) for tops in range(EXPLOSION_DEPTH + 1)}
    return die[top], {value: ways for value, ways in die.items() if value != top}, runs


def _explode(pool: Pool, die: Weights, budget: Budget) -> Weights:
    """Weigh one die together with all the dice that it adds."""
    budget.spend((EXPLOSION_DEPTH + 3) * len(die), EXPLOSION_DEPTH * count_bits(die))
    top_ways, others, runs = _split_top(pool, die)
    top, last = pool.score(pool.values[-1]), _score(pool, others)
    weights = {top * (EXPLOSION_DEPTH + 1): top_ways ** (EXPLOSION_DEPTH + 1)}
    for tops, ways in runs.items():
        add_into(weights, last, tops * top, ways)
    return weights


def _keep(pool: Pool, die: Weights, count: int, kept: int, budget: Budget) -> Weights:
    """Weigh the best `kept` of `count` dice, by dealing out the faces from the best to the worst."""
    worse, bits = sum(die.values()), count * count_bits(die)
    if not kept:
        return {0: worse**count}
    done: Weights = {}
    dealt: list[Weights] = [{0: 1}, *({} for _ in range(kept - 1))]  # By the number of dice dealt so far.
    for value in sorted(die, reverse=bool(pool.keep and pool.keep.highest)):
        ways, score = die[value], pool.score(value)
        worse -= ways
        for placed in reversed(range(kept)):
            sums, left, wanted = dealt[placed], count - placed, kept - placed
            if not sums:
                continue
            budget.spend(wanted * (2 * len(sums) + 12), bits // 2, bits // 2)
            too_few = [comb(left, more) * ways**more for more in range(wanted)]
            missed = sum(factor * worse ** (left - more) for more, factor in enumerate(too_few))
            add_into(done, sums, wanted * score, (ways + worse) ** left - missed)
            for more in range(1, wanted):
                add_into(dealt[placed + more], sums, more * score, too_few[more])
    return done


def _keep_exploding(pool: Pool, keep: Keep, die: Weights, budget: Budget) -> Weights:
    """Weigh a pool as so many top faces beside so many other dice, which are independent of them."""
    top_ways, others, runs = _split_top(pool, die)
    weights: Weights = {}
    known: dict[tuple[int, int], Weights] = {}
    for tops, plain, ways in _count_tops(pool.size, top_ways, runs, budget):
        kept = keep.among(tops + plain)
        kept_plain = max(kept - tops, 0) if keep.highest else min(kept, plain)
        if (plain, kept_plain) not in known:
            known[plain, kept_plain] = _keep(pool, others, plain, kept_plain, budget)
        sums = known[plain, kept_plain]
        budget.spend(2 * len(sums) + 12, ways.bit_length(), count_bits(sums))
        add_into(weights, sums, (kept - kept_plain) * pool.score(pool.values[-1]), ways)
    return weights


def _count_tops(count: int, top_ways: int, runs: Weights, budget: Budget) -> Iterator[tuple[int, int, int]]:
    """Yield each number of top faces and of other dice, with its weight. A cut run has no other die."""
    for cut in range(count + 1):
        cut_tops = cut * (EXPLOSION_DEPTH + 1)
        cut_ways = comb(count, cut) * top_ways**cut_tops
        for tops, ways in sum_dice(runs, count - cut, budget).items():
            yield cut_tops + tops, count - cut, cut_ways * ways
