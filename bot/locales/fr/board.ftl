## The board

board-name = { $mark } **{ $name }**
board-place = 📍 __{ $place }__
board-due = fin <t:{ $at }:R>
board-was-due = échu <t:{ $at }:R>
board-your-move = { ET($users) }, à vous de jouer.
board-all-in = ✅ Tout le monde a joué
board-all-in-auto = ✅ Tout le monde a joué. Le tour sera résolu <t:{ $at }:R>
board-time-up = ⏰ Le temps est écoulé
board-waiting = 💤 Tout est calme. Je reprends dès que quelqu’un joue ou vote
posts-hint-way = ✍️ Écrivez simplement votre tour ici : **[{ $way }]**
posts-hint = ✍️ Écrivez simplement votre tour ici : `[J’attaque le deuxième garde]`

## More…

button-check = 🎲 Test
button-sheet = 📜 Fiche
button-recap = 📖 Résumé
button-away = 💤 Absence
button-help = ❔ Aide
field-away = Jusqu’à quand ?
field-away-hint = 3 jours, vendredi, ou rien pour une durée indéfinie

## More…, for a narrator

direct-question = ★ Que se passe-t-il ?
button-act-for = 🎭 Faire agir…
button-tell = ✍️ Narrer
button-end-fight = 🕊️ Finir le combat
button-sheets = 👥 Personnages
field-who = Qui ?
answer-no = Non
answer-yes = Oui

## Pings

button-pings-off = 🔕 Ne plus me mentionner
button-pings-on = 🔔 Me mentionner
pings-off = 🔕 Je ne vous mentionnerai plus dans cette campagne. `/à-faire` vous dit ce qui vous attend.
pings-on = 🔔 Je peux vous mentionner dans cette campagne.

## The sheet

sheet-list = **{ $name } :** { $entries }
sheet-counters = Compteurs
sheet-effect = 🌀 { $effect }
sheet-ignored = -# Sans effet dans les règles : { $entries }
sheet-button-explain = Le détail
sheet-button-back = Retour à la fiche

## Help

help-board = Le tableau suffit pour jouer : **Écrire** pour raconter votre tour, **Plus…** pour le reste.
help-handful = `/résumé` raconte ce que vous avez manqué
    `/à-faire` liste ce qui vous attend
    `/dire` fait parler votre personnage
    `/jet` lance des dés
    `/personnage voir` ouvre votre fiche
help-narrating = Le tableau suffit pour mener : **Écrire** pour narrer, **★ Revue** pour voir les chances et résoudre, **Plus…** pour le reste.
help-narrator-commands = `/à-faire` liste ce qui vous attend
    `/dire` fait parler n’importe qui
    `/note ajouter` garde indices et plans
    `/tour corriger` rectifie le dernier tour
    `/campagne réglages` fixe les règles et le rythme
    `/campagne récit` en fait un livre
help-own-game = `/jeu modifier` change les règles
button-rules = 📘 Les règles en bref
