## Results. These have no argument, so a catalog formats each just once. `plain` is for a terminal.

dice-bold = **
    .plain = { "" }
dice-strike = ~~
    .plain = { "" }
dice-total = ** ·{ " " }
    .plain = { " · " }
dice-success = , success** ·{ " " }
    .plain = , success ·{ " " }
dice-failure = , failure** ·{ " " }
    .plain = , failure ·{ " " }
dice-dropped = ~~
    .plain = { " " }dropped
dice-rerolled = ~~↻
    .plain = { " " }rerolled

## Odds

dice-odds-title = Odds of **{ $formula }**
    .plain = Odds of { $formula }
dice-odds-mean = Mean: { $mean }
dice-odds-range = Range: { $low } to { $high }
dice-odds-success = Chance of success: **{ $chance }**
    .plain = Chance of success: { $chance }
dice-odds-depth = These figures stop at { $depth } explosions for each die. A real roll can go further.
dice-whole = { $whole }
dice-point = { $whole }.{ $decimals }
dice-percent = { $number }%
dice-percent-under = under { $number }%
dice-percent-over = over { $number }%

## Refusals

dice-at = At character { $column } (“{ $excerpt }”)
dice-at-end = At the end of the formula
dice-too-long = That formula has { $length } characters, and the limit is { $limit }. Shorten it, as in `10d6+7`.
dice-expected = { $place }: dice or a number should come here, as in `2d6+7`.
dice-none = { $place }: a roll needs at least one die, as in `2d6+7`.
dice-sides = { $place }: a die has 1 to { $limit } sides, as in `2d6`.
dice-sides-missing = { $place }: dice are a number, a `d`, then a number of sides, as in `2d6`.
dice-number-too-long = { $place }: a number has { $limit } digits at most, as in `1d6+1000`.
dice-decimal = { $place }: only whole numbers count. For one and a half times, write `1d6x3/2`; for two rolls, `2d6;1d6`.
dice-too-many = { $place }: that makes more than { $limit } dice. Roll fewer, as in `100d6`.
dice-rolls = { $place }: you can make 1 to { $limit } rolls at once, as in `7#2d6`.
dice-nesting = { $place }: parentheses go { $limit } deep at most. Remove some, as in `(2d6+1)x8`.
dice-unclosed = { $place }: a closing parenthesis should come here, as in `(2d6+1)x8`.
dice-label = { $place }: a label is some text between two square brackets, as in { $example }.
dice-zero = { $place }: that divides by zero. Divide by something else, as in `1d6/2`.
dice-endless = { $place }: every face calls for another die, so this would never end. Leave one that stops, as in `1d6!` or `1d6rr1`.
dice-bare-reroll = { $place }: `r` differs from bot to bot. Write `2d6ro1` to reroll once, or `2d6rr1` to reroll until the face no longer matches.
dice-faces-missing = { $place }: say which faces, as in `2d6ro1`, `2d6rr<3` or `5d10cs>=7`.
dice-keep-missing = { $place }: say how many dice to keep or drop, as in `4d6k3` or `4d6d1`.
dice-keep-range = { $place }: keep at least one die, and no more than the { $count } rolled, as in `4d6kh3`.
dice-drop-or-die = { $place }: write `8d6+d4` to add a die, or `8d6dl4` to drop the lowest dice.
dice-modifier-order = { $place }: modifiers come once each, in this order: reroll, explode, keep or drop, count. For example, `6d10ro1!kh4cs>=7`.
dice-not-equal = { $place }: there is no “not equal” comparison. To explode and then compare, leave a space, as in `2d6! =7`.
dice-advantage = { $place }: write `2d20kh` for advantage, or `2d20kl` for disadvantage. A comment goes after `#`.
dice-stray = { $place }: this is not part of a formula. Join terms with a sign, as in `2d6+7`, or put a comment after `#`, as in `2d6 # 7 guards`.
dice-in-comment = { $place }: this is in the comment, so it would not count. Put all the dice and numbers first, as in `2d6+2 dodge`, or start the comment with `#`.
dice-ran-over = With its rerolls and explosions, that roll went past { $limit } dice. Roll fewer, as in `100d6!`.
dice-rolled-zero = The dice made a divisor zero, so that roll has no total. Divide by something that cannot be zero, as in `1d20/1d4`.
dice-amount = { $place }: an amount is a number or dice and nothing more, as in `3` or `1d8+1`.
dice-amount-divisor = An amount can be divided by a number, as in `1d8/2`, but not by dice.
dice-odds-several = Odds are for one roll at a time. Leave out the repeat or the `;`, as in `2d6+7>=12`.
dice-odds-zero = A divisor in that formula can be zero, so it has no odds. Divide by something that cannot be, as in `1d20/1d4`.
dice-odds-costly = Those odds would take too long to work out exactly. Try fewer dice or smaller numbers, as in `20d20`.

## Faces read from real dice

dice-faces-invalid = “{ $typed }” is not a face. Give whole numbers between commas, as in --faces 3,4.
dice-faces-few = That roll needs more faces than the { $count } given. Give one for each die, then for its rerolls and explosions.
dice-faces-many = That roll takes { $used } of the { $count } faces given. Remove the rest.
dice-faces-off = Face number { $index } is { $face }, but its die goes from 1 to { $sides }. Correct it.
