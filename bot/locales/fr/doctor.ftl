doctor-summary =
    { $count ->
        [0] Aucun problème.
        [one] Un problème à régler. Ce rapport ne contient pas le jeton : vous pouvez nous l’envoyer.
       *[other] { $count } problèmes à régler. Ce rapport ne contient pas le jeton : vous pouvez nous l’envoyer.
    }
doctor-database = Base de données : { $database } est saine et à jour. Campagnes : { $count }.
doctor-database-new = Base de données : { $database } sera créée au premier démarrage.
doctor-database-unwritable = Base de données : impossible de créer { $database }, car { $folder } n’est pas un dossier où ce compte peut écrire. Corrigez cela, ou changez DATABASE_URL.
doctor-files = Fichiers : aucun mode ne permet à un autre compte d’ouvrir .env, la base ou ses sauvegardes.
doctor-files-exposed = Fichiers : d’autres comptes de cette machine peuvent ouvrir certains des vôtres. Démarrez le bot, qui protège ceux qui lui appartiennent, ou lancez : chmod go= { $paths }
doctor-backups = Sauvegardes : la dernière date du { $last } UTC, dans { $folder }. Jours de conservation : { $days }.
doctor-backups-due = Sauvegardes : aucune n’est récente dans { $folder }. Le bot en fait une au démarrage ; s’il tourne déjà, consultez son journal.
doctor-backups-off = Sauvegardes : aucune n’est faite, car BACKUP_DAYS vaut 0.
doctor-token = Jeton : accepté, pour { $name }.

## The developer portal

doctor-intent-unneeded = Intents : aucun intent privilégié n’est requis, READ_MESSAGES étant désactivé.
doctor-intent-on = Intents : Message Content est activé, comme READ_MESSAGES le demande.
doctor-intent-off = Intents : READ_MESSAGES demande Message Content. Activez-le sous Privileged Gateway Intents, à la page Bot du portail, ou retirez READ_MESSAGES.
doctor-public = Public Bot est activé : n’importe qui peut ajouter le bot à son serveur. Pour vous le réserver, réglez Install Link sur None à la page Installation du portail, puis désactivez Public Bot à la page Bot.
doctor-private = Public Bot est désactivé : personne d’autre que vous ne peut ajouter le bot à un serveur.
doctor-code-grant = Requires OAuth2 Code Grant est activé, ce qui fait échouer l’invitation. Désactivez-le à la page Bot du portail.
doctor-endpoint = Une Interactions Endpoint URL est définie : les commandes n’arrivent pas au bot. Effacez-la à la page General Information du portail.
doctor-install = Installation : rien n’ajoute les commandes à un serveur sans le bot.
doctor-no-guild-install = Installation : le bot ne peut être ajouté à aucun serveur. Cochez Guild Install à la page Installation du portail.
doctor-install-no-bot = Installation : Add App installerait les commandes sans le bot. À la page Installation du portail, ajoutez le scope `bot` sous Guild Install, avec les permissions indiquées dans le guide d’hébergement.
doctor-install-permissions = Installation : à la page Installation du portail, ajoutez ces permissions sous Guild Install : { $permissions }.
doctor-install-reactions = Installation : pour que le bot coche les messages qu’il a compris, ajoutez Add Reactions sous Guild Install, à la page Installation du portail. Il fonctionne aussi sans.
doctor-no-user-install = Installation : pour que /roll et /odds servent partout, cochez User Install à la page Installation du portail, puis redémarrez le bot.
doctor-commands = Commandes : Discord les a toutes ({ $count }).
doctor-commands-differ = Commandes manquantes ou périmées chez Discord : { $names }. Démarrez le bot, qui les enverra.

## Servers and campaigns

doctor-invited = Serveurs : le bot a été invité.
doctor-not-invited = Serveurs : le bot n’est sur aucun. Invitez-le : { $url }
doctor-campaign = { $name } : le bot a partout les permissions qu’il lui faut.
doctor-server-left = { $name } : le bot n’est plus sur son serveur ({ $server }). Réinvitez-le avant que la campagne ne soit supprimée : { $url }
doctor-place-gone = { $name } : le salon { $channel } n’existe plus. Son récit est conservé.
doctor-place-unseen = { $name } : le bot ne voit pas le salon { $channel }. Accordez-lui Voir le salon, ou mentionnez-le s’il s’agit d’un fil privé.
doctor-place-lacks = { $name } : dans #{ $channel }, accordez au bot : { $permissions }.
doctor-place-reactions = { $name } : dans #{ $channel }, permettez au bot d’ajouter des réactions, pour qu’il coche les messages qu’il a compris. D’ici là, seul le tableau les signale.
doctor-place-locked = { $name } : le fil { $channel } est verrouillé. Déverrouillez-le pour y jouer.

## Samples

doctor-sample = Essai ({ $layout }) : envoyé, relu, modifié et supprimé.
doctor-sample-blocked = Essai ({ $layout }) : Discord a refusé { $step } ({ $reason }). Vérifiez l’identifiant du salon et les permissions du bot.
doctor-sample-rejected = Essai ({ $layout }) : Discord a refusé { $step } ({ $reason }). Si AutoMod n’y est pour rien, c’est un défaut de Narratrice : merci de nous envoyer ce rapport.
doctor-sample-unread = Essai ({ $layout }) : envoyé, mais absent de l’historique du salon. Accordez au bot Voir les anciens messages.
doctor-sample-unmarked = Essai ({ $layout }) : Discord n’a pas gardé sa marque invisible, si bien qu’un plantage pourrait doubler un message. C’est un défaut de Narratrice : merci de nous envoyer ce rapport.
doctor-sample-prose = Un essai de narratrice doctor, supprimé dans un instant.
doctor-layout-plain = réponse simple
doctor-layout-post = message avec portrait
doctor-layout-board = tableau avec boutons et menu
doctor-layout-chart = graphique
doctor-layout-file = fichier
doctor-layout-largest = le plus gros message
doctor-step-send = l’envoi
doctor-step-read = la relecture
doctor-step-edit = la modification
doctor-step-delete = la suppression
