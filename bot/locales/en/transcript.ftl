## What only Discord can show, as a transcript tells it

transcript-the-narrator = Narrator
transcript-some-people = some people
transcript-some-day = some day
transcript-moment = { $date } at { $hour }:{ $minute } UTC

## The book

transcript-emoji = ({ $name })
transcript-full = With dice and bookkeeping
transcript-chapter = Chapter { $number }
transcript-sequel = { $title }, continued
transcript-prologue = Prologue
transcript-interlude = At the table
transcript-died = died
transcript-left = left the story
transcript-day = Day { $number }
transcript-next-day = The next day
transcript-later = { $span } later
transcript-night-passes = The night goes by.
transcript-time-passes = Time passes: { $span }.
transcript-likewise = Likewise { $names }.
transcript-end = The End
retire-done-story = { $name } leaves the story.
ban-retired-story = { $names } { $count ->
        [one] leaves
       *[other] leave
    } the story.
npc-appears-story = { $names } { $count ->
        [one] appears
       *[other] appear
    }.
