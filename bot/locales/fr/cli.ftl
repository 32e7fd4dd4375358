cli-progress = Avancement : { $percent } %…
file-unopened = Impossible d’ouvrir { $file } ({ $reason }). Vérifiez son nom et ses droits d’accès.

## Réglages

setting-invalid = { $name } doit être { $wanted }. Corrigez cette variable dans l’environnement ou dans .env.
setting-file-encoding = Impossible de lire { $file }. Enregistrez-le de nouveau en UTF-8.
setting-line = La ligne { $line } de { $file } est illisible. Écrivez-la sous la forme { $name }=valeur, avec les deux guillemets ou aucun, ou commencez-la par # pour en faire un commentaire.
setting-misspelt = { $name } n’est pas un réglage : vouliez-vous dire { $meant } ? Corrigez ce nom dans l’environnement ou dans .env. S’il sert à un autre programme, définissez aussi { $meant }.
setting-twice = { $name } a deux valeurs dans .env, aux lignes { $first } et { $second }. N’en gardez qu’une.
setting-garbled = { $name } serait mal lu : sa valeur contient un caractère invisible, ou une barre oblique inverse entre guillemets. Retapez-la dans .env, sans guillemets.
setting-variable-unset = { $name } utilise la variable { $variable }, qui n’est pas définie. Écrivez sa valeur en entier dans .env.
setting-path-variable = { $name } utilise une variable ou un ~ qui ne désigne rien ici. Écrivez le chemin en entier.
setting-path-invalid = { $name } ne donne pas un chemin possible sur cette machine. Corrigez-le dans l’environnement ou dans .env.
setting-path-twofold = { $name } désigne { $meant }, mais { $typed } existe et contient peut-être vos parties. Déplacez-le vers le premier emplacement, ou supprimez-le.
setting-backup-days = un nombre entier de jours, ou 0 pour ne faire aucune sauvegarde automatique
setting-discord-token = le jeton du bot et rien d’autre, sans espace ni accent
setting-database-url = l’URL d’une base de données
setting-data-dir = un dossier
setting-discord-api-url = une adresse en http:// ou https:// qui comprend /api/v10
setting-discord-gateway-url = une adresse en ws:// ou wss://
setting-shard-count = un nombre entier, au moins 1
setting-shard-ids = une liste comme 0,1, dont les nombres sont tous inférieurs à SHARD_COUNT, à définir aussi
setting-command-rate-limit = un nombre entier de commandes par tranche de 10 secondes, ou 0 pour ne rien limiter
setting-health-port = un numéro de port, de 1 à 65535
setting-log-level = DEBUG, INFO, WARNING ou ERROR

## Discord

token-how = Pour en obtenir un, ouvrez https://discord.com/developers/applications, créez ou choisissez votre application, puis cliquez sur « Reset Token » dans sa page « Bot ». Écrivez ensuite la ligne DISCORD_TOKEN=votre-jeton dans un fichier nommé .env, dans ce dossier.
token-missing = DISCORD_TOKEN n’est pas défini : il faut un jeton au bot. { token-how } Pour l’essayer sans jeton, lancez `narratrice demo`.
token-refused = Discord a refusé le jeton de DISCORD_TOKEN : il en faut un nouveau. { token-how }
token-without-id = DISCORD_TOKEN ne ressemble pas à un jeton de bot. { token-how }
discord-unreachable = Impossible de joindre Discord ({ $reason }). Vérifiez le réseau et, le cas échéant, DISCORD_API_URL, puis relancez le bot.
discord-shards = Discord a refusé ces shards (code { $code }). Vérifiez SHARD_COUNT et SHARD_IDS, ou ne définissez ni l’un ni l’autre.
discord-closed = Discord a fermé la connexion (code { $code }). Rien n’est perdu : relancez le bot.

## La base de données

database-url-invalid = Cette URL de base de données est inutilisable. Écrivez DATABASE_URL, ou l’URL du transfert, sous la forme sqlite:///chemin/narratrice.db ou postgresql://compte:motdepasse@hôte/nom. Dans un mot de passe, écrivez %40 pour @.
database-no-driver = PostgreSQL demande l’option `postgres`. Dans le dossier de Narratrice, lancez `pip install ".{ "[" }postgres{ "]" }"`.
database-unreachable = Connexion impossible à la base { $database } ({ $reason }). Vérifiez que le serveur tourne, ainsi que l’hôte, le nom et le mot de passe de l’URL.
database-absent = Il n’y a pas de base Narratrice à l’emplacement { $database }. Vérifiez le chemin, ou DATABASE_URL.
database-in-use = Un autre processus utilise déjà la base { $database }. Arrêtez le bot qui s’en sert, puis réessayez.
database-url-timeout = Dans DATABASE_URL, ou dans l’URL du transfert, connect_timeout doit être un nombre entier de secondes.
database-unmet = Le pilote PostgreSQL ne sait pas faire respecter cette partie de DATABASE_URL, et s’en passe : { $names }. Pour que l’identité du serveur soit vérifiée, utilisez sslmode=verify-full et sslrootcert=system, ou le certificat de votre fournisseur.
shard-in-use = Un autre processus utilise déjà le shard { $shard } de { $database }. Arrêtez-le, ou donnez à chaque processus le même SHARD_COUNT et ses propres SHARD_IDS.
shards-other-count = Un autre processus utilise déjà { $database }, avec un SHARD_COUNT de { $count }. Donnez le même à tous, et arrêtez-les tous pour le changer.
database-locked = Un autre programme verrouille la base { $database }. Fermez-le, puis réessayez.
database-damaged = Le fichier { $database } est endommagé, ou n’est pas une base de données ({ $reason }). Il n’a pas été modifié. Rétablissez une sauvegarde saine avec `narratrice restore FICHIER`.
database-failed = Impossible d’utiliser la base { $database } ({ $reason }). Vérifiez son chemin, ses droits d’accès et l’espace disque.
database-foreign = La base { $database } contient les tables d’un autre programme ; elle n’a pas été modifiée. Narratrice a besoin de sa propre base.
database-newer = La base { $database } vient d’une version plus récente de Narratrice (révision { $revision }) ; elle n’a pas été modifiée. Mettez Narratrice à jour, ou rétablissez une sauvegarde faite par cette version (avec PostgreSQL, dans une base vide).
database-orphans = Des lignes de { $database } perdraient celle dont elles dépendent : rien n’a donc été modifié. Rétablissez une sauvegarde, ou signalez ce bogue.

## Sauvegardes et transferts

backup-exists = { $file } existe déjà, et une sauvegarde n’écrase jamais rien. Choisissez un autre nom.
backup-no-room = Le disque de { $folder } est trop plein pour une sauvegarde de plus. Libérez de la place, ou réduisez BACKUP_DAYS et supprimez les plus anciennes.
backup-done = La base { $database } est sauvegardée dans { $file }.
restore-done = La base { $database } est rétablie d’après { $file }.
restore-kept = Son contenu précédent est conservé dans { $file }.
transfer-same = { $database } est la base en service. Donnez l’URL d’une base vide.
transfer-not-empty = La base { $database } contient déjà des campagnes ; elle n’a pas été modifiée. Donnez l’URL d’une base vide.
transfer-differs = La copie de la table { $table } diffère de l’original : le transfert est annulé. Vérifiez que la nouvelle base est en UTF-8 et n’a aucun déclencheur.
transfer-done = Lignes copiées vers { $database } et vérifiées : { $rows }. Mettez son URL dans DATABASE_URL, puis lancez le bot.

## État de santé

health-no-port = HEALTH_PORT n’est pas défini. Donnez le même port libre au bot et à cette commande.
health-port-taken = Le port { $port } est déjà pris. Mettez un port libre dans HEALTH_PORT : il en faut un par processus.
health-ok = Tout va bien : le bot est connecté à Discord, et sa base répond.
health-gateway = Panne : le bot n’est pas connecté à Discord. Consultez son journal.
health-database = Panne : la base du bot ne répond pas. Consultez son journal.
health-silent = Panne : aucun bot ne répond sur le port { $port }.

## Le relevé d’un tour

record-rounds =
    { $count ->
        [1] Tour { $first }
       *[other] Tours { $first } à { $last }
    }{ $take ->
        [1] { "" }
       *[other] , prise { $take }
    }
record-passes =
    { "**" }{ $rounds } : vérification réussie.** La graine correspond à son sceau, et { $count ->
        [0] aucun dé n’a été lancé à découvert
        [one] l’unique dé en découle bien
       *[other] les { $count } dés en découlent bien
    }.
record-compare = Assurez-vous que ce sceau est celui publié avant le tour : `{ $hash }`
record-unannounced = **Le sceau n’était pas encore publié au moment du tirage** : rien ne montre donc que ces dés étaient fixés d’avance. `{ $hash }`
record-scope = Ce contrôle porte sur les faces des dés lancés à découvert, pas sur les scores qu’on y ajoute. Il n’empêche pas l’hébergeur de lire la base de données.
record-fails = **{ $rounds } : la vérification a échoué.**
record-wrong-seed = La graine ne correspond pas au sceau.
record-wrong-face = Le dé { $label } est noté { $recorded }, alors que la graine donne { $derived }.
record-wrong-round = Le dé { $label } appartient à un autre tour.
record-repeated = Le dé { $label } figure plusieurs fois.
record-more = Autres anomalies : { $count }.
record-too-big = Ce fichier dépasse { $limit } Mo : ce n’est pas le relevé d’un tour. Prenez le fichier joint par `/tour vérifier`.
record-not-json = Ce fichier n’est pas du JSON valide (ligne { $line }). Téléchargez de nouveau le fichier joint par `/tour vérifier`.
record-foreign = Ce fichier n’est pas le relevé d’un tour. Prenez le fichier joint par `/tour vérifier`.
record-newer = Ce relevé est au format { $version }, celui d’une version plus récente de Narratrice. Mettez-la à jour pour le vérifier.
record-field = Le champ { $field } du relevé est absent, répété ou invalide. Téléchargez de nouveau le fichier joint par `/tour vérifier`.
