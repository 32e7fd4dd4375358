## Drawn in the picture. Its font has ASCII only.

chart-mean = Mean { $mean }
chart-success = Success { $chance }
chart-grouped = Each bar covers { $count } totals

## Alt text

chart-alt = Bar chart of the odds of { $formula }. Totals run from { $low } to { $high }, with a mean of { $mean }.
chart-alt-peak = The likeliest total is { $total } ({ $chance }).
chart-alt-peaks = { $count } totals tie as the likeliest ({ $chance } each), from { $low } to { $high }.
chart-alt-success = Chance of success: { $chance }.
