## Effects

what-effect = effect
what-effect-modifier = The modifier
what-effect-rounds = The number of rounds
effect-two-modifiers = “{ $name }” has a modifier in its name, and it is not { $modifier }. Give only one of them.
effect-needs-modifier = `on` says which rolls a modifier counts for. Give a `modifier` too, or leave `on` empty.
effect-no-damage = This game takes no modifier to damage. Put it on `attack` instead.
effect-limit = { $target } already bears { $limit } effects, which is the limit. Remove one first.
effect-none = { $target } bears no effect.

## Counters and giving

counter-invalid = “{ $typed }” is not a counter's value. Type `30`, `+5`, `-3`, `+2d6`, or `3/10` with a maximum.
counter-unit = { $name } is not counted in “{ $unit }”. Type the number alone, or name another counter.
counter-short = { $target } has only { $value } in { $name }, not { $count }.
counter-unknown = { $target } has no counter called “{ $name }”.
