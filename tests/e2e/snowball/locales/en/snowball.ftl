snowball-name = Snowball
snowball-brief = Throw 1d6 at or under your Aim.
action-cocoa = Drink cocoa
snowball-aim = Aim
snowball-warmth = Warmth
snowball-chill = Chill
snowball-slush = Slush
    .about = The Warmth that a hit takes
snowball-for-show = for show
snowball-dry = dry
snowball-damp = damp
snowball-frozen = frozen
snowball-yes = yes
snowball-no = no
snowball-under = { $roll } under { $score }
snowball-throws = { $actor } { $hit ->
        [1] splatters
       *[0] misses
    } { $target }
snowball-dares = { $actor } { $success ->
        [1] pulls it off
       *[0] slips
    }
snowball-thaws = { $actor } thaws
snowball-not-frozen = Cocoa is for the frozen.
