### How the book tells an outcome, with no figures: see docs/messages.md.

event-fight-starts-story = A fight breaks out.
event-fight-ends-story = The fight is over.
event-flee-story = { $actor } flees.
event-flee-several-story = { $actor } flee.
event-surrender-story = { $actor } surrenders.
event-surrender-several-story = { $actor } surrender.
event-seen-out-story = { $target } is out of the fight.
event-revealed-story = { $actor } appears.
event-revealed-several-story = { $actor } appear.
event-other-detail-story = { $actor }: { $detail }.
event-effect-fells-story = { $effect } overcomes { $target }.
event-effect-fells-several-story = { $effect } overcomes { $target }.
event-opposed-story = { $winner } gets the better of { $loser }.
event-opposed-tie-story = { $one } and { $other } are evenly matched.
