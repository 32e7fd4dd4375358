## /résumé

opt-recap-rounds = tours
    .about = Raconter plutôt les derniers tours, même déjà lus
opt-recap-find = chercher
    .about = Chercher un nom ou quelques mots dans tout ce que vous pouvez lire
recap-title-earlier = Plus tôt dans l’histoire
recap-title = Depuis votre dernier passage
recap-title-rounds = { $count ->
        [one] Le dernier tour
       *[other] Les { $count } derniers tours
    }
recap-nothing = Il ne s’est rien passé.
recap-cut = 📖 Ce n’est pas fini : touchez **Lire la suite**, ou obtenez le tout avec `/campagne récit`.
recap-joined-late = Voici les derniers tours. **L’histoire jusqu’ici** mène aux précédents.
recap-lately = ### Dernièrement
recap-gone = Vous n’avez pas accès à ce passage de l’histoire.
recap-accounts = Dés et comptes
recap-earlier = … { $count } de plus avant
recap-name = **{ $name }**
recap-date = <t:{ $at }:D>
recap-button-on = 📖 Lire la suite
recap-button-so-far = 🧭 L’histoire jusqu’ici
recap-scene = 📍 { $place }
recap-aside = -# { $line }
recap-changed = ✍️ Modifié depuis
recap-mended = ⏪ Ce tour est repris plus bas
recap-picture = 🖼️ Avec une image
recap-more = … et { $count } de plus, dans le salon
recap-awaited = Ce qu’on attend de vous
recap-button-back = ⏪ Les { $count } derniers tours
recap-secrets = Vos derniers secrets
recap-no-secret = Aucun ces derniers temps.

## L’histoire jusqu’ici

so-far-title = L’histoire jusqu’ici
so-far-book = `/campagne récit` vous la donne en entier, sous forme de livre.
so-far-other-notes = 📜 Aussi dans `/note voir` : { $titles }
so-far-more = { $count } de plus
so-far-people = Qui est qui
so-far-met = Rencontres : { $names }
so-far-scenes = Les scènes
so-far-opening = L’ouverture
so-far-decided = Ce qui a été décidé
so-far-now = Où l’on en est
so-far-menu = Relire depuis une scène…

## /résumé chercher

find-button = 🔎 Chercher
find-field = Que cherchez-vous ?
find-hint = Un nom, ou quelques mots
find-title = 🔎 { $typed }
find-count = { $count ->
        [one] Un seul passage.
       *[other] { $count } passages, du plus ancien au plus récent.
    }
find-countless = Plus de { $limit } passages, du plus ancien au plus récent.
find-skipped = ⏩ Voici les { $count } derniers. Pour les autres, ajoutez un mot ou le nom de qui parle.
find-event = Événement
find-nothing = 🔎 Aucune trace de **{ $typed }** dans ce que vous pouvez lire. Essayez moins de mots, ou le début d’un mot.
find-empty = Donnez un nom ou quelques mots à chercher.
find-too-long = Une recherche tient en { $limit } caractères au plus. Un nom ou quelques mots suffisent.

## /à-faire

cmd-todo = à-faire
    .about = Ce qui vous attend, dans toutes les campagnes de ce serveur
todo-title = On vous attend
todo-nothing = Rien ne vous attend sur ce serveur.
todo-line = 👉 { $what } · { $place }
todo-due = échéance <t:{ $at }:R>
todo-turn = Le tour attend { ET($names) }
todo-resolve = Le tour { $round } est prêt à être résolu
todo-narrate = Les joueurs ont écrit : à vous de raconter la suite
todo-quiet = { $days ->
        [0] La scène s’est endormie
        [one] La scène dort depuis un jour
       *[other] La scène dort depuis { $days } jours
    }
todo-approve = { $count ->
        [one] Une fiche à valider : { $names }
       *[other] Des fiches à valider : { $names }
    }
todo-blocked = ⚠️ Je ne peux rien publier dans { $place }. Tapez-y `/campagne voir` pour savoir ce qui me manque.
todo-button-act = Agir…
todo-button-narrate = ★ Narrer
todo-button-approve = ★ Fiches à valider
