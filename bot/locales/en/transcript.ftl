## What only Discord can show, as a transcript tells it

transcript-the-narrator = Narrator
transcript-some-people = some people
transcript-some-day = some day
transcript-moment = { $date } at { $hour }:{ $minute } UTC
