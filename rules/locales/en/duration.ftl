duration-invalid = “{ $typed }” is not a length of time. Try `90 min`, `4h30`, `3 days` or `2 weeks`.
duration-unclear = “{ $typed }” could mean several things. Spell out each unit, as in `30 min`, `4 hours` or `3 months`.
duration-disordered = In “{ $typed }”, give each unit once, the largest first, as in `1 day 4 hours`.
duration-not-positive = “{ $typed }” is not more than zero. Give a length such as `1 min`.
duration-too-fine = “{ $typed }” is not a whole number of minutes. Round it.
duration-too-long = “{ $typed }” is over the limit of { $limit } years. Give a shorter time.

duration-years = { $count } { $count ->
        [one] year
       *[other] years
    }
duration-months = { $count } { $count ->
        [one] month
       *[other] months
    }
duration-weeks = { $count } { $count ->
        [one] week
       *[other] weeks
    }
duration-days = { $count } { $count ->
        [one] day
       *[other] days
    }
duration-hours = { $count } { $count ->
        [one] hour
       *[other] hours
    }
duration-minutes = { $count } { $count ->
        [one] minute
       *[other] minutes
    }
duration-seconds = { $count } { $count ->
        [one] second
       *[other] seconds
    }
