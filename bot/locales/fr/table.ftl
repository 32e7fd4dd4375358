## Toutes les commandes

refused = ⚠️ { $reason }
incident = Un incident s’est produit de mon côté. Réessayez ; s’il se répète, donnez ce numéro à l’hébergeur du bot : `{ $id }`.
too-fast = Cela fait plus de { $limit } commandes en 10 secondes. Patientez un instant.
command-outdated = Votre Discord connaît une ancienne version de cette commande. Relancez l’application, puis réessayez.
button-unknown = Ce bouton ne sert plus. `/aide` vous dit que faire ici.
form-late = Je n’ai pas pu ouvrir le formulaire à temps. Redemandez-le.
your-text = Votre texte, pour ne pas le perdre
server-only = Une campagne se joue dans le salon d’un serveur. Ici, vous avez `/jet` et `/chances`.
no-campaign = Il n’y a pas de campagne ici. Rejoignez le salon de votre partie, ou lancez-en une avec `/campagne créer`.
system-missing = Cette campagne se joue avec « { $system } », que ce bot ne connaît pas. Prévenez son hébergeur.
narrator-only = C’est réservé au MJ. `/campagne voir` vous dit qui mène la partie.
steward-only = Il faut être MJ ou avoir la permission « Gérer le serveur ».
not-yours = { $name } n’est pas votre personnage.
character-out-of-view = { $name } se trouve dans un lieu que vous ne pouvez pas voir.
character-is-pending = { $name } attend l’accord du MJ (`/personnage valider`).
character-is-retired = { $name } a quitté la campagne.
no-character = Vous n’avez pas encore de personnage ici. Créez-en un avec `/personnage créer`.
no-character-narrator = Précisez pour qui, avec l’option `personnage`.
which-character = Vous jouez { $candidates }. Précisez avec l’option `personnage`, ou choisissez avec `/personnage jouer`.
what-character = personnage
what-action = action
what-system = jeu
what-rule = réglage
what-using = compétence, arme, sort ou objet
what-detail = précision
what-difficulty = difficulté
side-heroes = héros
side-foes = adversaires
with-note = { $text } ({ $note })
mention-user = <@{ $id }>
mention-channel = <#{ $id }>

## Campagnes

campaign-created = La campagne **{ $name }** est prête. Vous en êtes le MJ. Jeu : { $system }.
campaign-next = Ensuite : vos joueurs touchent **Rejoindre** ou tapent `/personnage créer`, et vous faites entrer leurs adversaires avec `/pnj ajouter`.
button-turn-on = Activer : { $rule }
place-taken = La campagne **{ $name }** se joue déjà ici. Prenez un autre salon, ou un fil.
place-inside = Ce salon dépend de la campagne **{ $name }**. Pour le lui prendre, il faut en être MJ ou avoir la permission « Gérer le serveur ».
place-in-use = Des personnages jouent dans <#{ $channel }>. Faites-les d’abord entrer dans un autre salon, avec `/scène ajouter`.
place-bound = <#{ $channel }> est déjà rattaché à une campagne.
place-closed = Pour rattacher <#{ $channel }>, il faut pouvoir y écrire.
place-not-ours = <#{ $channel }> n’est pas rattaché à cette campagne.
place-last = C’est le seul salon de la campagne. Rattachez-en d’abord un autre.
place-added = <#{ $channel }> fait désormais partie de la campagne, avec ses fils.
place-unbound = <#{ $channel }> ne fait plus partie de la campagne.
narrator-added = <@{ $user }> devient MJ.
narrator-removed = <@{ $user }> n’est plus MJ.
narrator-bot = Un bot ne peut pas mener la partie. Choisissez une personne.
last-narrator = Une campagne a besoin d’un MJ. Nommez-en d’abord un autre.
overview-system = 🎲 { $system }
overview-narrators = 🎙️ Menée par { ET($users) }
overview-places = 📍 Jouée dans { $places }
overview-scenes = Scènes
overview-scene = { $place }, tour { $round } : { $names }
overview-nobody = Personne n’est encore en scène.
overview-rules = Règles maison
overview-no-rule = Aucune : on suit les règles d’origine.
overview-problems = À régler
overview-missing = ⚠️ Ici, il manque au bot : { $permissions }.
overview-blocked = ⚠️ Des messages attendent, car Discord les refuse dans <#{ $channel }>.
permission-view_channel = Voir le salon
permission-send_messages = Envoyer des messages
permission-send_messages_in_threads = Envoyer des messages dans les fils
permission-embed_links = Intégrer des liens
permission-attach_files = Joindre des fichiers
permission-read_message_history = Voir les anciens messages

## Réglages

settings-title = Réglages
settings-how = Pour en changer un : `/campagne réglages règle: valeur:`.
setting-heading = { $label } : { $value }
setting-about = { $about } ({ $key })
setting-which = Précisez quel réglage, avec l’option `règle`.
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

## Scènes et temps du récit

scene-opens = La table est ouverte. Jeu : { $system }.
scene-untitled = Nouvelle scène
scene-begins = 🎬 Le décor change
adventure-begins = 🎬 Une nouvelle aventure commence
scene-begun = La scène est ouverte. Faites entrer des PNJ avec `/pnj ajouter` ou `/scène ajouter`.
scene-empty = Il n’y a encore personne dans cette scène. Voyez `/personnage créer`, `/pnj ajouter` ou `/scène ajouter`.
cast-full = Une scène compte { $limit } personnages au plus. Faites-en sortir avec `/scène retirer`.
in-a-fight = { $name } se bat dans <#{ $channel }> et ne peut pas s’éclipser ainsi. Prenez la fuite, ou voyez avec le MJ.
already-here = Déjà en scène : { ET($names) }.
enters = 🚪 { ET($names) } { $count ->
        [one] entre
       *[other] entrent
    } en scène
leaves = 🚪 { ET($names) } { $count ->
        [one] quitte
       *[other] quittent
    } la scène
kept-hidden = Les joueurs ne savent rien des personnages cachés.
time-passes = ⏳ Le temps passe : { $span }
night-passes = 🌙 La nuit passe
time-before-actions = Ce qui est déjà déclaré pour { $names } se jouerait après ce laps de temps. Pour le jouer avant, passez par `/tour résoudre`.
consumable-which = Précisez votre choix. Dans le sac de { $name } : { $choices }.
time-in-fight = On se bat dans <#{ $channel }>. Utilisez `/combat terminer` avant de laisser passer le temps.
fight-started-by = ⚔️ { $name } engage le combat
fight-started = Le combat est engagé. L’ordre se règle avec `/combat ordre`.
fight-already = On se bat déjà ici.
fight-none = On ne se bat pas ici. Déclenchez un combat avec `/combat commencer`.
fight-ended = Le combat est terminé.
fight-order = 📋 Nouvel ordre : { $names }

## Textes et dés

narration-title = Narration
posted = C’est publié.
form-say = { $name }
speaker-private = On ne connaît { $name } que dans un fil ou un salon privé. Écrivez là-bas, ou passez d’abord ici par `/scène ajouter`.
speaker-hidden = { $name } est un PNJ caché. Passez d’abord par `/pnj révéler`, ou par `/narrer`.
story-added = Ce message figure désormais dans le résumé et le récit.
story-already = Ce message fait déjà partie du récit.
story-empty = Seul un message écrit par une personne peut entrer dans le récit.
check-title = { $number ->
        [0] Test
       *[other] Test · jet nº { $number }
    }
check-in-fight = En combat, un test prend votre action : passez par `/agir`, action « Utiliser une compétence ».
check-is-an-action = En combat, un test prend votre action : passez par `/agir`, action « { $action } ».
check-needs-turn = La magie prend votre action : passez par `/agir`, action « Lancer un sort ».
check-called = 🎲 Le MJ demande un test à { ET($name, "à") } : { $test }
check-call-sent = Test demandé : { $name }. Pour lancer les dés à leur place ou annuler, touchez vous-même **Lancer**.
check-answered = Ce test a déjà été fait, ou n’est plus demandé.
call-npc = Personne ne joue { $name }. Lancez le test sans `demander`.
kept-secret = 🔒 Cela reste entre vous et le MJ. À retrouver avec `/résumé secrets:True`.
roll-title = { $number ->
        [0] Jet
       *[other] Jet nº { $number }
    }
roll-comment = 💬 { $comment }
roll-number = 📖 { $title }
roll-number-secret = 🔒 { $title }, connu de vous et du MJ
button-roll = 🎲 Lancer
button-join = Rejoindre

## Aide et résumé

help-title = Narratrice
help-nowhere = Je mène des parties par messages : chacun déclare son action quand il peut, puis le MJ résout le tour.
    Aucune campagne ne se joue ici. Lancez-en une dans le salon d’un serveur avec `/campagne créer`. Jeux proposés : { $systems }.
    `/jet` et `/chances` marchent partout.
next-create = 👉 Rejoignez la partie avec `/personnage créer`.
next-approval = 👉 Votre personnage attend l’accord du MJ.
next-declare = 👉 Le tour { $round } attend { ET($names) } dans <#{ $channel }> : utilisez les boutons du tableau, ou tapez `/agir`.
next-dead = 👉 Votre personnage a perdu la vie. Vous pouvez en jouer un autre avec `/personnage créer`.
next-wait = 👉 On n’attend rien de vous pour l’instant.
next-away = 👉 Votre absence est notée. Revenez avec `/absence`.
next-approve = 👉 Fiches à valider avec `/personnage valider` : { $names }.
next-players = 👉 Invitez vos joueurs à taper `/personnage créer` ici. Vous pouvez en jouer un aussi.
next-npc = 👉 Plantez le décor avec `/narrer`, et faites entrer des PNJ avec `/pnj ajouter`.
next-first-round = 👉 Chacun déclare avec les boutons du tableau, ou `/agir`. Ensuite, **★ Revue** ou `/tour résoudre` résout le tour.
next-resolve = 👉 Quand les joueurs ont écrit, touchez **★ Revue** sur le tableau pour résoudre le tour.
inbox-count = { $count ->
        [0] 📭 Vous n’avez pas de courrier.
        [one] 📬 Un message vous attend.
       *[other] 📬 { $count } messages vous attendent.
    }
inbox-dm-on = Vous recevez aussi votre courrier par message privé.
inbox-answer-there = Pour répondre, tapez `/résumé` dans le salon de la campagne.
inbox-dm-off = Le courrier s’affiche à votre commande suivante. Pour le recevoir aussi par message privé : `/courrier mp:True`.
