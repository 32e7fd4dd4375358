### Comment le livre raconte une issue, sans chiffres (voir docs/messages.md).

custom-acts-story = { $actor } ({ $what }) : { $result }.
custom-acts-on-story = { $actor } ({ $what }, sur { $target }) : { $result }.
custom-state-down-story-of = { $name } s’effondre.
