## Toutes les commandes

incident = Un incident s’est produit de mon côté. Réessayez ; s’il se répète, donnez ce numéro à l’hébergeur du bot : `{ $id }`.
too-fast = Cela fait plus de { $limit } commandes en 10 secondes. Patientez un instant.
command-outdated = Votre Discord connaît une ancienne version de cette commande. Relancez l’application, puis réessayez.
button-unknown = Ce bouton ne sert plus. `/aide` vous dit que faire ici.
your-text = Votre texte, pour ne pas le perdre
server-only = Une campagne se joue dans le salon d’un serveur. Ici, vous avez `/jet` et `/chances`.
steward-only = Il faut être MJ ou avoir la permission « Gérer le serveur ».
what-system = jeu
what-rule = réglage
mention-user = <@{ $id }>

## Campagnes

campaign-created = La campagne **{ $name }** est prête. Vous en êtes le MJ. Jeu : { $system }.
campaign-next = Ensuite : vos joueurs touchent **Rejoindre** ou tapent `/personnage créer`, et vous faites entrer leurs adversaires avec `/pnj ajouter`.
campaign-posts = ✍️ Avec les **messages ordinaires**, chacun écrit simplement son tour ici. Je lis alors ce que la table écrit dans cette campagne, et je le garde dans son récit.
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

## Scènes et temps du récit

scene-begun = La scène est ouverte. Faites entrer des PNJ avec `/pnj ajouter` ou `/scène ajouter`.
scene-new-in-fight = On se bat ici. Une nouvelle scène mettrait fin au combat, et les coups déclarés seraient perdus.
scene-new-drops = Les PNJ quitteraient la scène, et ce qui est déclaré pour { ET($names) } serait perdu. Pour le jouer avant, passez par `/tour résoudre`.
scene-new-confirm = Ouvrir la nouvelle scène
scene-empty = Il n’y a encore personne dans cette scène. Voyez `/personnage créer`, `/pnj ajouter` ou `/scène ajouter`.
already-here = Déjà en scène : { ET($names) }.
kept-hidden = Les joueurs ne savent rien des personnages cachés.
time-before-actions = Ce qui est déjà déclaré pour { $names } se jouerait après ce laps de temps. Pour le jouer avant, passez par `/tour résoudre`.
time-in-fight = On se bat dans <#{ $channel }>. Utilisez `/combat terminer` avant de laisser passer le temps.
fight-started = Le combat est engagé. L’ordre se règle avec `/combat ordre`.
fight-already = On se bat déjà ici.
fight-none = On ne se bat pas ici. Déclenchez un combat avec `/combat commencer`.
fight-ended = Le combat est terminé.
fight-ended-dropping = Le combat est terminé. Ce qui était déclaré pour lui est abandonné : { ET($names) }.

## Textes et dés

posted = C’est publié.
form-say = { $name }
speaker-private = On ne connaît { $name } que dans un fil ou un salon privé. Écrivez là-bas, ou passez d’abord ici par `/scène ajouter`.
speaker-hidden = { $name } est un PNJ caché. Passez d’abord par `/pnj révéler`, ou par `/narrer`.
story-added = Ce message figure désormais dans le résumé et le récit.
story-already = Ce message fait déjà partie du récit.
story-empty = Seul un message écrit par une personne peut entrer dans le récit.
check-call-sent = Test demandé : { $name }. Pour lancer les dés à leur place ou annuler, touchez vous-même **Lancer**.
check-answered = Ce test a déjà été fait, ou n’est plus demandé.
kept-secret = 🔒 Cela reste entre vous et le MJ. À retrouver avec `/résumé secrets:True`.
roll-number = 📖 { $title }
roll-number-secret = 🔒 { $title }, connu de vous et du MJ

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
next-heroes = 👉 Aucun héros n’est ici. Pour y jouer, faites-en entrer avec `/scène ajouter`.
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
inbox-dm-off = Le courrier s’affiche à votre commande suivante. Pour le recevoir aussi par message privé : `/courrier mp:True`.
