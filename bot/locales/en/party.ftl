## The common goods

party-line = 🎒 { $things }
party-more = { $count } more
party-empty = The party has nothing yet. Put something in with `/give to:party`.
party-counter = The party's { $name }
party-confirm = Do it anyway
party-gear-only = The party holds gear and counters, and { $item } is a skill or a spell. Give it to a character, or set `section` to gear.
button-party = 🎒 Party
button-take = 🎁 Take
party-spend-ask = That spends { $spent } of the party's { $counter }, and leaves { $left }. To spend { $left }, type `-{ $left }`.
party-spend-confirm = Spend that much
