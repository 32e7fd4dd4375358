## La réponse à un message qui n’a pas été joué en entier. Elle peut citer tout refus d’une action, d’un jet ou d’un don.

asked-marked = ❓ **[{ $words }]** n’est pas encore joué. Vouliez-vous dire :
asked-prose = ❓ Est-ce bien ce que fait { $names } ?
asked-nothing = ❓ Que fait { $names } ce tour-ci ?
asked-refused = ⚠️ **[{ $words }]** { $reason }
asked-objection = ⚠️ **[{ $words }]** n’est pas encore joué. { $reason } Vouliez-vous dire :
asked-call = ❓ **[{ $words }]** ne demande pas encore de test. Touchez un bouton, ou **Demander un test** sous **Plus…**
asked-rest = 💤 **[{ $words }]** Le MJ peut accorder ce repos à toute la scène :
asked-ways = 🧭 **[{ $words }]** Je ne peux suivre que l’un de ces choix :
asked-way-taken = ⌛ **[{ $words }]** remplace un choix déjà fait : je ne le joue pas.
asked-standing = *(Pour l’instant : { $turn })*
asked-withdrawn = ↩️ Le message n’indique plus de tour pour { $name } : il est annulé.
asked-changed = 🎲 **[{ $words }]** remplace un jet ou un don déjà fait : je ne le joue pas.
asked-too-late = ⌛ Trop tard pour **[{ $words }]** : ce tour est terminé.
asked-for-whom = Dites qui agit, en commençant par son nom suivi de deux-points.
asked-button-other = Autres choix…
asked-button-choose = Choisir…
asked-button-drop = Laisser tomber
guess-for = { $name } : { $what }
guess-roll = 🎲 { $what }
guess-call = 🎲 { $test } → { $names }
guess-rest = 💤 { $name }
guess-gift = 🎁 { $what } → { $target }

## Sur le tableau

held-for-writers = ✍️ { ET($names) } { $count ->
        [one] a
       *[other] ont
    } écrit sans rien déclarer : je laisse le MJ résoudre ce tour

## Les refus d’un don, que la réponse à un message peut citer

give-hampers = Ce don ({ $name }) gênerait { $target }, et les joueurs ne peuvent pas se nuire dans cette campagne. Le MJ peut s’en charger.
give-not-taken = { $target } ne peut pas prendre cela. Demandez au MJ.
give-too-far = { $target } n’est pas dans la même scène que { $name }. Le MJ peut faire ce don pour vous.
guess-withdraw = ↩️ Annuler mon tour
