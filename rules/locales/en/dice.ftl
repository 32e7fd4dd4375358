## Odds

dice-odds-title = Odds of **{ $formula }**
    .plain = Odds of { $formula }
dice-odds-mean = Mean: { $mean }
dice-odds-range = Range: { $low } to { $high }
dice-odds-success = Chance of success: **{ $chance }**
    .plain = Chance of success: { $chance }
dice-odds-depth = These figures stop at { $depth } explosions for each die. A real roll can go further.
dice-percent = { $number }%
dice-percent-under = under { $number }%
dice-percent-over = over { $number }%

## Refusals

dice-odds-several = Odds are for one roll at a time. Leave out the repeat or the `;`, as in `2d6+7>=12`.

## Faces read from real dice

dice-faces-invalid = “{ $typed }” is not a face. Give whole numbers between commas, as in --faces 3,4.
dice-faces-few = That roll needs more faces than the { $count } given. Give one for each die, then for its rerolls and explosions.
dice-faces-many = That roll takes { $used } of the { $count } faces given. Remove the rest.
dice-faces-off = Face number { $index } is { $face }, but its die goes from 1 to { $sides }. Correct it.
