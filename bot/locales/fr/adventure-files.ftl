## A file that cannot be read at all

adventure-file-too-big = Une aventure fait au plus { $limit } Mo.
adventure-file-not-text = Ce fichier n’est pas du texte brut. Enregistrez-le en Markdown ou comme texte.
adventure-file-garbled = Ce fichier a plus d’accents sur une même lettre, ou plus de ligatures, qu’aucune langue n’en demande. Retirez-les.
adventure-file-no-scene = Ce fichier n’a aucune scène. Commencez chacune par un titre tel que `## Le pont`. Dans un livre-jeu, mettez chaque numéro seul sur sa ligne, et menez-y par « rendez-vous au 34 ».
adventure-file-too-many-scenes = Une aventure compte { $limit } scènes au plus. Répartissez-la en plusieurs fichiers.
adventure-file-too-many-lines = Une aventure compte { $limit } lignes au plus. Répartissez-la en plusieurs fichiers.
adventure-file-too-intricate = Ce fichier a trop de paragraphes, de puces et de cases, ou des listes sur plus de { $depth } niveaux. Simplifiez-le, ou répartissez-le en plusieurs fichiers.
adventure-file-too-many-labels = Dès la ligne { $line }, ce fichier a plus de rubriques, de fiches et de suites qu’une aventure n’en peut contenir. Répartissez-le en plusieurs fichiers.

## Mistakes

adventure-file-mistakes =
    { $count ->
        [one] Cette aventure contient une erreur.
       *[other] Cette aventure contient { $count } erreurs.
    }
    { $mistakes }
adventure-file-line = Ligne { $line } : { $cause }
adventure-file-more = Et { $count } de plus.
adventure-file-link-broken = « { $name } » ne mène à aucune scène. Une scène est un titre qui commence par `##`.
adventure-file-link-near = « { $name } » ne mène à aucune scène. Au plus proche : { $names }.
adventure-file-no-paragraph = Il n’y a pas de paragraphe { $number }.
adventure-file-npc-unknown = Le bestiaire ne connaît pas « { $name } ». Donnez-lui un modèle, comme dans `Brask (Garde)`, ou une fiche : `Brask (caractéristiques ; compétences : … ; équipement : …)`.
adventure-file-npc-near = Le bestiaire ne connaît pas « { $name } ». Au plus proche : { $names }. Ou donnez-lui un modèle, comme dans `Brask (Garde)`, ou une fiche : `Brask (caractéristiques ; compétences : … ; équipement : …)`.
adventure-file-lacks-stats = Il manque à cette fiche : { $stats }.
adventure-file-crowd = Une scène compte { $limit } personnages au plus.
adventure-file-plain-number = « { $typed } » : ce qu’une suite coûte ou requiert s’écrit avec un simple nombre, comme `5 Or`.
adventure-file-long-narration = Le texte à lire de cette scène dépasse { $posts } messages de { $limit } caractères. Coupez-la en deux.
adventure-file-many-handouts = Une scène compte { $limit } aides de jeu au plus.
adventure-file-many-ways = Une scène compte { $limit } suites au plus, et celle-ci est de trop.

## Warnings

adventure-file-unclosed = Ce commentaire ou ce bloc de code n’est jamais refermé : tout le reste du fichier en fait partie.
adventure-file-cramped = Faute d’une espace après `##`, cette ligne n’ouvre pas de scène. Ce qui suit appartient à la précédente.
adventure-file-kept-back = Cette citation semble réservée au MJ, ou à plus tard : elle reste dans les notes. Une simple citation `>` sous le titre de la scène est lue à la table.
adventure-file-sentence = C’est une phrase plutôt qu’une liste d’objets : elle reste dans les notes.
adventure-file-no-track = Ce jeu n’a pas de jauge « { $name } » : cette scène ne blesse et ne soigne personne. Ses jauges : { $tracks }.
adventure-file-skill-near = Cette scène fait tester « { $name } ». Vouliez-vous dire { $near } ?
adventure-file-namesake = Une scène précédente s’appelle aussi « { $name } ». C’est à elle que mènent les liens.
adventure-file-link-note = « { $name } » n’est pas une scène de ce fichier : le lien reste dans les notes.
adventure-file-term-first = Un coût, une condition ou un test ne compte qu’après le lien de sa suite.
adventure-file-time-unread = « { $typed } » reste dans les notes. Une scène prend une seule durée, comme `2 heures` ou `nuit`.
adventure-file-empty-handout = Cette aide de jeu n’a pas de texte : elle est laissée de côté.
adventure-file-table-unread = Impossible de tirer sur cette table : elle reste dans les notes. { $cause }
adventure-file-table-row = « { $typed } » n’est ni un nombre, ni un intervalle comme `1-4`.
adventure-file-table-total = Il faut une ligne, et une seule, pour un total de { $total }.
adventure-file-unreached = Rien ne mène à « { $name } ».
adventure-file-endless = Aucune fin n’est accessible depuis « { $name } ».

## What was found

adventure-file-system = Lue pour { $game } (`--system { $system }`), le jeu qui lui convient le mieux.
adventure-file-counts = **{ $title }** : { $scenes ->
        [one] 1 scène
       *[other] { $scenes } scènes
    }, { $fights ->
        [0] aucun combat
        [one] 1 combat
       *[other] { $fights } combats
    }, { $endings ->
        [0] aucune fin
        [one] 1 fin
       *[other] { $endings } fins
    }, { $handouts ->
        [0] aucune aide de jeu
        [one] 1 aide de jeu
       *[other] { $handouts } aides de jeu
    }.
adventure-file-tables = Tables : { $names }.
adventure-file-sees-quotations = Les joueurs n’en verront que les citations, et le texte des liens soumis à leur vote. Les titres et tout le reste sont les notes du MJ.
adventure-file-sees-titles = Les joueurs verront le titre de chaque scène, ses citations, et ce qu’apportent ses rubriques et ses suites. Le reste, ce sont les notes du MJ.
adventure-file-sees-prose = Les joueurs verront le titre de chaque scène et **tout son texte**. Seuls les commentaires, le code et les encadrés secrets leur restent cachés.
adventure-file-scene = **{ $title }** · { $parts }
adventure-file-aloud = « { $words } »
adventure-file-silent = rien à lire
adventure-file-per-hero = { $name } par héros
adventure-file-ways =
    { $count ->
        [0] aucune suite
        [one] 1 suite
       *[other] { $count } suites
    }
