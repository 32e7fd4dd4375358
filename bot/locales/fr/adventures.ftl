cmd-adventure = aventure
    .about = Jouer ce qui a été préparé
cmd-adventure-load = charger
    .about = ★ Prendre une aventure : votre fichier Markdown, ou une aventure prête à jouer
opt-adventure-load-file = fichier
    .about = Un fichier Markdown ou texte, de 1 Mo au plus
opt-adventure-load-ready = prête
    .about = L’une de celles qui sont fournies avec le bot
cmd-adventure-open = ouvrir
    .about = ★ Ouvrir ici une scène préparée
opt-adventure-open-scene = scène
    .about = Par défaut, la première
cmd-adventure-show = voir
    .about = ★ Les notes, aides de jeu, tables et suites de la scène en cours

## Loading

what-adventure = aventure
what-prepared = scène
adventure-none = Cette campagne n’a pas d’aventure. Donnez-lui-en une avec `/aventure charger`.
adventure-load-what = Joignez votre scénario à `/aventure charger` : un fichier Markdown, avec un titre `##` par scène et le texte à lire en citation `>`.
adventure-file-or-ready = Donnez un `fichier` ou une aventure `prête`, mais pas les deux.
adventure-offer = 🎲 Rien de préparé ? Touchez une aventure, et je la mène.
adventure-offered = -# **{ $title }** · { $system } · { $solo ->
        [1] en solo
       *[0] en solo ou à plusieurs
    }
adventure-button-play = ▶️ { $title }
adventure-under-way = L’aventure est prête. Elle commence dès que quelqu’un choisit un personnage.
adventure-begun-again = L’aventure recommence.
adventure-seat = Si vous en prenez un aussi, je ne vous en dévoile rien. **Plus…**, sur le tableau, vous rend la place de MJ.
adventure-hero-taken = Vous jouez **{ $name }**. Touchez **Écrire** pour raconter ce que vous faites ou dites.
adventure-other-game = Cette aventure est écrite pour un autre jeu ({ $system }) que celui de la campagne ({ $ours }). Utilisez `/campagne créer` dans un autre salon ou un fil.
adventure-game-ask = Cette aventure est écrite pour un autre jeu ({ $system }), qui remplacerait les règles de cette campagne. `/jeu exporter` permet de les garder.
adventure-game-confirm = Changer de jeu
adventure-replace-ask = La table est en pleine aventure : **{ $title }**. Si vous en chargez une autre, elle y perd sa place.
adventure-replace-confirm = La remplacer
adventure-place-kept = 🔖 La table reste où elle en était. Ce que sa scène a déjà publié ou fait entrer ne change pas.
adventure-waits = 🤖 Le pilote automatique prendra le relais dès que vous ouvrirez une scène. Rien n’est publié d’ici là.
adventure-place-lost = 🔖 La scène en cours n’est plus dans le fichier. La partie reste en l’état : ouvrez la suivante avec `/aventure ouvrir`.
adventure-warnings = ⚠️ À vérifier
adventure-scenes = Scènes
adventure-more-scenes = Et { $count } de plus, que `/aventure ouvrir` trouve par leur nom.
adventure-notes = Vos notes
adventure-button-preview = 👁️ Ce que verra la table
preview-title = Ce que verra la table
preview-cut = C’est trop long pour tout montrer : l’aperçu s’arrête avant **{ $title }**.

## The narrator’s view

button-adventure = ★ Aventure
adventure-button-open = 🎬 { $title }
adventure-button-vote = 🗳️ Les laisser choisir
adventure-button-share = 📜 Donner : { $title }
adventure-button-reveal = 👁️ Lever l’embuscade
adventure-button-loot = 💰 Donner le butin
adventure-button-take-back = ↩️ Annuler l’ouverture
adventure-button-autopilot-on = 🤖 Laisser le bot mener
adventure-button-autopilot-off = ✋ Reprendre la main
adventure-menu-scenes = Ouvrir une scène
adventure-menu-tables = Tirer sur une table, en secret
prepared-hidden = 🔒 En embuscade : { $names }
prepared-loot = 💰 Butin : { $things }
prepared-no-hero = ⚠️ Aucun héros n’est ici. Faites-les entrer avec `/scène ajouter`.
prepared-ways = Suites
prepared-table = 🎲 { $name } ({ $dice })
prepared-row = { $totals } · { $text }
way-line = ▫️ { $way }
way-after-won = 🏆 Victoire : { $label }
way-after-lost = 🏳️ Défaite : { $label }
way-to = → { $title }
way-cost = coût : { $things }
way-needs = requiert : { $things }
way-check = test : { $test }
way-else = sinon → { $title }
way-lacking = **il leur manque : { $things }**
way-failed = **échec**
way-ask = Il manque aux personnages : { $things }. S’ils passent quand même, ils paient avec ce qu’ils ont.
way-confirm = Passer quand même
ways-put = La table vote. La suite qu’elle choisit s’ouvrira toute seule.
handout-shared = 📜 La table a reçu : **{ $title }**.
handout-had = La table l’a déjà.
loot-given = 💰 Ils ont le butin.
taken-back = ↩️ L’ouverture est annulée, et ses messages sont supprimés. Ceux qui étaient là ont pu les lire, et ce qu’elle avait interrompu est à déclarer de nouveau.
take-back-gone = Il est trop tard pour annuler. `/aventure ouvrir` mène à n’importe quelle scène.
take-back-played = Un tour a été joué dans cette scène : on ne peut plus l’annuler. `/aventure ouvrir` mène à n’importe quelle autre.
take-back-changed = La fiche de { $name } a changé depuis l’ouverture de la scène : on ne peut plus l’annuler. `/aventure ouvrir` mène à n’importe quelle autre.
adventure-moved-on = L’aventure a avancé depuis ce bouton.
adventure-scene-gone = Cette scène n’est plus dans l’aventure.

## For the table

way-question = { $count ->
        [one] Quand vous voulez
       *[other] Que faites-vous ?
    }
way-on = Continuer
way-back = Rebrousser chemin
way-stop = Arrêter là l’aventure
button-ways = 🧭 Choisir
fight-on-not-alone = C’est réservé à qui se bat en solo, quand le bot mène la partie.
adventure-resumed = Je réessaie.

## The narrator’s seat

button-seat = ★ Place de MJ
seat-ask = C’est réservé au MJ, et vous avez quitté cette place pour jouer. En continuant, vous risquez de voir les secrets de l’aventure. Toute modification vous rend la place de MJ.
seat-confirm = Continuer comme MJ
seat-taken = Vous revoilà MJ, et vous gardez votre personnage.
button-seat-leave = 🎭 Seulement jouer
seat-left = Vous n’êtes plus MJ. **Plus…** vous rend cette place.
seat-needed = Le pilote automatique est coupé : la table a besoin de son MJ.
autopilot-no-deadline = Il n’y a pas d’échéance : un seul joueur silencieux peut bloquer toute la table.
autopilot-button-deadline = ⏰ Donner 24 heures à chaque tour
