moment-unreadable = I cannot be sure what “{ $typed }” means. Give a length such as `3 days`, or a time such as `tomorrow 8pm`, `Monday` or `March 14 18:00 Paris`.
moment-which-half = Is that { $hour }:00 or { $later }:00? Give the minutes too, or add `am` or `pm`.
moment-which-month = In { $first }/{ $second }, I cannot tell the day from the month. Name the month, as in `March 14`.
moment-wrong-weekday = That date does not fall on that day of the week. Give one or the other.
moment-as-length = I read that as a length of time, counted from now. For the time of day, type `at { $hour }:{ $minute }`.
moment-hour-assumed = You gave no hour, so I took { $hour }.
moment-zone = That is { $hour } in the time zone { $zone }.
deadline-out-of-range = That is <t:{ $at }:f> (<t:{ $at }:R>), and a deadline is from 10 minutes to 90 days away. { $notes }
deadline-round-over = That deadline was for round { $round }, which is no longer the open one. Give this round its own with `/round deadline`.

## Time zones

zone-which = 🕗 Which time zone are you in?
zone-which-for = 🕗 “{ $typed }” in which time zone? Choose yours, and I will remember it.
zone-option = { $zone } · { $hour }
zone-menu = More cities
zone-other = Another…
zone-form = Your time zone
zone-field = A big city on your time, or your country
zone-field-hint = Lisbon, Japan, AEST, UTC+2
zone-change = Change my time zone
zone-kept = I will remember your time zone: { $zone }, where it is now { $hour }.
zone-yours = Your time zone: { $zone }, where it is now { $hour }.
zone-unknown = I know no time zone called “{ $typed }”. Give a capital or a big city on your time, or an offset such as `UTC+2`.
zone-doubtful = “{ $typed }” names several time zones. Give a city instead: { $cities }.
zone-country = That country has several time zones. Give the city that is on your time: { $cities }.
zone-no-seat = You are in no campaign, so I keep no time zone for you.
