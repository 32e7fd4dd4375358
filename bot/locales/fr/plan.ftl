## La revue

review-appears = { $name } (sort de sa cachette)
review-appears-as = { $name } (sort de sa cachette sous le nom « { $new } »)
review-too-late = 💨 Trop tard : le combat aura déjà pris fin pour { ET($names) }

## Ce que le tour attend

check-owed = 🎲 à lancer : { $checks }
still-to-roll = 🎲 { ET($names) } { $count ->
        [one] doit
       *[other] doivent
    } encore lancer les dés : { $checks }.
ask-resolve-anyway = Résoudre quand même ?
next-roll = 👉 Un test attend { $name } dans <#{ $channel }> : { $checks }. Touchez **Lancer** sous la demande du MJ.

## Déclarer

targets-others = Quelqu’un d’autre…
orders-hidden = 🔒 Un PNJ caché ne suit aucune consigne avant de s’être montré : { ET($names) }.

## Une déclaration renvoyée

sent-back-unread = À lire d’abord : le MJ a renvoyé la déclaration de { $name }. Rien d’autre n’est encore déclaré.
sent-back-confirm = Déclarer
sent-back-prose-kept = ✍️ Votre texte précédent reste dans le salon, marqué comme renvoyé, et n’accompagne pas cette action. Touchez **Ajouter du texte** pour le réécrire ou le reprendre tel quel.
turn-sent-back = ↩️ Déclaration renvoyée
