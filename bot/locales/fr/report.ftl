## The report

report-continues = … et { $count } de plus, sous **🎲 Dés**
report-outcome = Au bout du compte
declared-since = 👀 { ET($names) } { $count ->
        [one] a
       *[other] ont
    } fait une déclaration depuis votre revue.
round-changed = ⚠️ Le tour a changé depuis cette revue : il n’est pas résolu. Relisez-le.
mend-back = ↩️ { ET($names) } { $count ->
        [one] revient
       *[other] reviennent
    } dans la scène.
mend-gift = { $name } a donné ou reçu « { $item } » depuis ce tour. Annulez cet échange avec `/donner`, puis réessayez.
mend-retired = { $name } a quitté la campagne depuis ce tour, qui ne peut donc plus être corrigé. Utilisez plutôt `/ajuster`.
button-tell-outcome = ✍️ Raconter la suite

## Dice

button-dice = 🎲 Dés
button-verify = Vérifier
button-later-actions = Actions suivantes
dice-title = 🎲 { $title }
dice-secret = 🔒 { $line }
dice-step = > { $line }
dice-seals = Dés scellés
seal-explained = Les dés du prochain tour sont déjà fixés. Ce message porte leur sceau et n’est jamais modifié : chacun pourra les vérifier ensuite.

## The review

review-line = **{ $name }** · { $doing }
review-awaited = ⏳ **{ $name }** · { $doing }
review-small = -# { $line }
review-verdict = **{ $chance }** { $verdict }
review-damage = dégâts moyens { $mean }
review-at = { $name } : { $odds }
review-footnote = *Sans compter { $what }.*
review-ruling-waits = { $ruling } sur l’action à venir
review-ruling-unused = ⚠️ sans effet : { $ruling }

## The transcript

transcript-earlier-take = Une version antérieure, qui ne compte plus
