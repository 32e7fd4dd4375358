## A message with `-several` is the same outcome, said of several characters.

event-pass-several = ⏸️ { $actor } wait
event-flee-several = 🏃 { $actor } flee
event-surrender-several = 🏳️ { $actor } surrender
event-revealed-several = 👁️ { $actor } appear
event-move-several = 👣 { $actor } move: { $to }
event-too-late-several = ⌛ { $actor } are out of the fight before they can act
event-target-fallen-several = 💨 { $actor } are too late: { $target } has already fallen
event-target-left-several = 💨 { $actor } are too late: { $target } has left
event-stunned-several = 💫 { $actor } lose the action ({ $effect })
event-effect-ends-several = 🌀 { $effect } ends for { $target }
event-effect-acts-several = 🌀 { $effect } works on { $target }: { $state }
event-effect-fells-several = 🌀 { $effect } overcomes { $target }
