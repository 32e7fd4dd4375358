## A message with `-several` is the same outcome, said of several characters.

event-pass-several = ⏸️ { $actor } attendent
event-flee-several = 🏃 { $actor } prennent la fuite
event-surrender-several = 🏳️ { $actor } rendent les armes
event-revealed-several = 👁️ { $actor } apparaissent
event-move-several = 👣 { $actor } se déplacent : { $to }
event-too-late-several = ⌛ { $actor } sont hors de combat avant d’avoir pu agir
event-target-fallen-several = 💨 { $actor } arrivent trop tard : { $target } est déjà à terre
event-target-left-several = 💨 { $actor } arrivent trop tard : { $target } n’est plus là
event-stunned-several = 💫 { $actor } perdent leur action ({ $effect })
event-effect-ends-several = 🌀 { $target } ne sont plus sous l’effet « { $effect } »
event-effect-acts-several = 🌀 { $target } ressentent l’effet « { $effect } » : { $state }
event-effect-fells-several = 🌀 L’effet « { $effect } » a raison de { $target }
