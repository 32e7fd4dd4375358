### How the book tells an outcome, with no figures: see docs/messages.md.

custom-acts-story = { $actor } ({ $what }): { $result }.
custom-acts-on-story = { $actor } ({ $what }, on { $target }): { $result }.
custom-state-down-story-of = { $name } falls.
