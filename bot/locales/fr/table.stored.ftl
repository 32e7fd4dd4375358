## Scènes et temps du récit

resume-notice = L’histoire reprend ici, au tour { $round }. Les déclarations tiennent toujours, avec de nouveaux dés.
places-map = 🗺️ Plan
restore-notice = ⏪ La partie a été restaurée depuis une sauvegarde. Elle reprend au tour { $round }, avec de nouveaux dés
scene-opens = La table est ouverte. Jeu : { $system }.
table-opens = La table est ouverte.
scene-untitled = Nouvelle scène
scene-begins = 🎬 Le décor change
adventure-begins = 🎬 Une nouvelle aventure commence
enters = 🚪 { ET($names) } { $count ->
        [one] entre
       *[other] entrent
    } en scène
leaves = 🚪 { ET($names) } { $count ->
        [one] quitte
       *[other] quittent
    } la scène
time-passes = ⏳ Le temps passe : { $span }
night-passes = 🌙 La nuit passe
rest-passes = ⏳ { $name } : { $span }
rest-night = 🌙 { $name } : la nuit passe
button-join = Rejoindre

## Narration, notes et murmures

note-title = 📜 { $title }
note-by = écrite par { $name }
note-button-read = La lire
note-given = 📜 On vous remet une note : **{ $title }**.
whisper-to = 🤫 En aparté, pour { $name }
whisper-from = 🤫 { $name }, en aparté
whisper-button-reply = Répondre
narration-title = Narration
inbox-answer-there = Pour répondre, tapez `/résumé` dans le salon de la campagne.

## Réglages

privacy-no-adventure = L’aventure s’arrête ici : la personne qui l’avait apportée a effacé ses données. Le MJ peut en charger une autre avec `/aventure charger`.
privacy-no-narrator = Cette campagne n’a plus de MJ. Avec la permission « Gérer le serveur », on peut en désigner un par `/campagne mj`.
rule-turn_ping = Mentions de tour
    .about = Mentionner chacun quand c’est à lui de jouer
game-news-replaced = 📖 La table change de jeu : **{ $game }**. `/jeu voir`
game-news-edited = 📖 Les règles ont changé ({ $chapters }) : `/jeu voir`
rule-posts = Messages ordinaires
    .about = Ce que les joueurs écrivent dans Discord entre dans le récit, et [attaque Garde 1] déclare
posts-on =
    Si vous êtes à cette table, ce que vous écrivez dans ses salons entre désormais dans le récit. Un fil y entre dès qu’on y a joué par une commande. Commencez par `((` ou `//` pour parler hors jeu. Les détails sont dans `/confidentialité`.
    Écrivez ce que vous faites entre crochets, avec vos mots : `[J’attaque le deuxième garde]`, `[Je vais derrière le puits]`, `[2d6+3]`.
posts-off = Je ne lis plus ce que vous écrivez ici. Jouez avec les boutons du tableau.
setting-changed = ⚙️ { $label } : **{ $value }**
rule-language = Langue
    .about = La langue des messages publics
rule-joining = Inscriptions
    .about = Libres, ou soumises à l’accord du MJ
rule-npc_scores = Scores des PNJ visibles
    .about = Les joueurs voient les scores et les totaux des PNJ
rule-deadline = Échéance
    .about = Le délai accordé à chaque tour, par exemple 24h
rule-auto_resolve = Résolution automatique
    .about = Quand un tour se résout sans le MJ
rule-paused = Pause
    .about = Ni échéance, ni rappel, ni mention, ni résolution automatique
choice-en = anglais
choice-fr = français
choice-open = libres
choice-approval = sur accord
choice-off = jamais
choice-all_in = quand tous ont joué
choice-deadline = à l’échéance
choice-both = dans les deux cas

## Acheminement

delivery-blocked = Mes messages ne passent plus
delivery-gone = Le salon <#{ $channel }> n’existe plus. Ses personnages sont intacts : faites-les entrer dans un autre salon de la campagne avec `/scène ajouter`.
delivery-no-access = Je n’ai pas accès à <#{ $channel }>. Accordez-m’y la permission **Voir le salon**. S’il s’agit d’un fil privé, mentionnez-moi dedans.
delivery-no-permission = Je n’ai pas le droit d’écrire dans <#{ $channel }>. Accordez-m’y **Envoyer des messages**, **Envoyer des messages dans les fils**, **Intégrer des liens**, **Joindre des fichiers** et **Voir les anciens messages**.
delivery-locked = Le fil <#{ $channel }> est verrouillé. Déverrouillez-le, ou faites entrer ses personnages dans un autre salon avec `/scène ajouter`.
delivery-refused = Discord refuse mes messages dans <#{ $channel }> (erreur { $code }). `/campagne voir` indique les permissions qui m’y manquent.
delivery-kept = Rien n’est perdu : les messages attendent, et partiront dans l’ordre dès que possible. D’ici là, `/résumé` permet de les lire.
delivery-no-picture = 🖼️ Discord a refusé votre image : votre message est paru sans elle dans <#{ $channel }>. Son filtre l’a peut-être bloquée, ou je n’ai pas le droit d’y joindre des fichiers.
delivery-no-portrait = 🖼️ Discord a refusé le portrait : votre message est paru sans lui dans <#{ $channel }>. Essayez une autre image, ou faites-m’y accorder **Joindre des fichiers**.
