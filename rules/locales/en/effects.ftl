## Effects

what-effect = effect
what-effect-on = kind of roll
what-effect-track = track
what-effect-modifier = The modifier
what-effect-rounds = The number of rounds
effect-on-all = all
effect-on-attack = attack
    .after = to attack
effect-on-defence = defence
    .after = to defence
effect-on-checks = checks
    .after = to checks
effect-on-damage = damage
    .after = to damage
effect-with-notes = { $what } ({ $notes })
effect-rounds-left = { $count } left
effect-for-the-fight = for the fight
effect-hidden = hidden
effect-stuns = no action
effect-each-round = { $track } { $amount } each round
effect-two-modifiers = “{ $name }” has a modifier in its name, and it is not { $modifier }. Give only one of them.
effect-needs-modifier = `on` says which rolls a modifier counts for. Give a `modifier` too, or leave `on` empty.
effect-no-damage = This game takes no modifier to damage. Put it on `attack` instead.
effect-change-invalid = “{ $typed }” needs a track, a sign and an amount, as in “{ $example } +1” or “{ $example } -1d4”.
effect-duration-invalid = “{ $typed }” is not a length of time. Try `30 seconds`, `1 minute`, `4h30`, `3 days` or `fight`.
effect-limit = { $target } already bears { $limit } effects, which is the limit. Remove one first.
effect-none = { $target } bears no effect.
actor-stunned = { $actor } has no action this round ({ $effect }).
term-plus = + { $name } { $value }
term-minus = − { $name } { $value }
effects-counted = { $actor }, counted in the roll: { $terms }
effect-working = { $track } { $amount }{ $values }
effect-total = { $amount } in { $count } rounds
effect-values = : { $before } → { $after }
event-effect = 🌀 { $target }: { $effect }
event-effect-borne = 🌀 { $effect } adds nothing: { $target } already bears it openly
event-effect-no-room = 🌀 { $effect } does not take hold on { $target }, who bears too many effects
event-effect-acts = 🌀 { $effect } works on { $target }: { $state }
event-effect-fells = 🌀 { $effect } overcomes { $target }
event-effect-ends = 🌀 { $effect } ends for { $target }
event-seen-out = ❔ { $target } is out of the fight ({ $state })
event-stunned = 💫 { $actor } loses the action ({ $effect })
event-no-action = 💫 { $actor } fails to act
event-hidden-modifiers = 🌀 Counted for { $target }, though left out of the working: { $effects }

## Items that give one

property-gives = gives
    .about = The name of the effect that it gives, if not its own
property-modifier = modifier
    .about = What its effect adds to rolls: +2, -20
property-on = on
    .about = Which rolls: all, attack, defence, checks or damage
property-rounds = rounds
    .about = How many rounds its effect lasts, from the next one
property-duration = duration
    .about = How much story time its effect lasts: 1 hour, or fight
property-each-round = each round
    .about = What its effect changes at each round's end: a track, a sign and an amount
property-stuns = stuns
    .about = Its effect takes the action away
property-hidden = hidden
    .about = Only narrators know of its effect
property-targets = targets
    .about = How many it can be cast on at once

## Several targets, and protecting

targets-too-many = { $limit ->
        [1] This takes one target, not { $count }.
       *[other] This takes { $limit } targets at most, not { $count }.
    }
action-protect = Protect
protect-dead = { $target } is past protecting.
protect-formula = Attacks aimed at { $target } come to { $actor }
event-protect = 🛡️ { $actor } protects { $target }
event-in-place-of = { $outcome } (in place of { $allies })

## Counters and giving

counter-value = { $name } { $value }
counter-of = { $name } { $value }/{ $maximum }
counter-invalid = “{ $typed }” is not a counter's value. Type `30`, `+5`, `-3`, or `3/10` with a maximum.
counter-short = { $target } has only { $value } in { $name }, not { $count }.
counter-over = That would take { $target } to { $value } in { $name }, and the most is { $maximum }.
counter-unknown = { $target } has no counter called “{ $name }”.
counter-limit = { $target } already has { $limit } counters, which is the limit. Remove one first.
what-to-give = gear or counter
what-give-count = The count
give-self = { $actor } cannot give to themselves. Name someone else.
give-short = { $actor } has only { $held } × { $name }, not { $count }.
give-bag-full = { $target } cannot carry that much more gear.
give-unclear = { $actor } has both gear and a counter called { $name }. Rename one of them.
give-differs = { $target } already has a different { $name }. Rename one of the two, so that neither is lost.

## Checks

opposed-self = { $actor } cannot be their own opponent.
event-opposed = ⚖️ { $winner } gets the better of { $loser }
event-opposed-tie = ⚖️ { $one } and { $other } are evenly matched
check-tally = { $passed } of { $count } { $passed ->
        [one] succeeds
       *[other] succeed
    }
