## Commandes

cmd-campaign-export = exporter
    .about = ★ Obtenir toute la campagne en un fichier, à garder ou à déplacer
cmd-campaign-import = importer
    .about = Reprendre ici une campagne exportée
opt-campaign-import-file = fichier
    .about = Le fichier obtenu avec /campagne exporter
cmd-campaign-transcript = récit
    .about = Obtenir le récit de la campagne, à lire ou à imprimer
opt-campaign-transcript-format = format
    .about = Une page web, par défaut, ou du Markdown
opt-campaign-transcript-secrets = secrets
    .about = ★ Inclure les secrets
cmd-campaign-delete = supprimer
    .about = ★ Supprimer la campagne, avec la possibilité de l’exporter avant
cmd-scene-resume = reprendre
    .about = ★ Reprendre ici une scène d’une campagne importée
opt-scene-resume-scene = scène
    .about = Laquelle, si plusieurs attendent
cmd-privacy = confidentialité
    .about = Consulter, exporter ou effacer vos données

## Export et import

archive-exported = Voici la campagne **{ $name }**. Pour la reprendre ailleurs, utilisez `/campagne importer` dans un salon sans campagne.
archive-keep-private = 🔒 Ce fichier contient vos secrets et les identifiants Discord de la table. Gardez-le pour vous.
archive-old-left-out = Pour tenir en { $limit } Mo, il omet le début de l’historique ({ $count ->
        [one] une entrée
       *[other] { $count } entrées
    }). Le récit et les sauvegardes de l’hébergeur conservent tout.
archive-portraits-left-out = La place a manqué pour { $count ->
        [one] un portrait
       *[other] { $count } portraits
    }.
archive-export-too-big = À elles seules, les fiches et les scènes dépassent ce que contient un fichier de campagne ({ $limit } Mo décompressés). Demandez une sauvegarde à l’hébergeur du bot.
archive-imported = **{ $name }** ({ $system }) reprend ici, et vous en êtes MJ.
archive-players-keep = Tout le monde garde son personnage. Personne ne recevra de mention avant d’avoir joué ici.
archive-user = <@{ $user }>
archive-other-narrators = Le fichier désigne aussi comme MJ : { $users }. Cela se change avec `/campagne mj`.
archive-scenes-waiting = { $count ->
        [one] Une autre scène attend un salon
       *[other] { $count } autres scènes attendent un salon
    } : utilisez `/scène reprendre` dans un fil, ou dans un salon ajouté avec `/campagne salon`.
archive-history-partial = L’export avait omis le début de l’historique ({ $count ->
        [one] une entrée
       *[other] { $count } entrées
    }).
archive-too-big = Un fichier de campagne pèse { $limit } Mo au plus, et celui-ci est plus lourd. Envoyez le fichier tel que `/campagne exporter` l’a fourni.
archive-unpacks-too-big = Un fichier de campagne fait { $limit } Mo au plus une fois décompressé, et celui-ci fait davantage. Exportez la campagne à nouveau.
archive-present-too-big = Les fiches et les scènes d’une campagne occupent { $limit } Mo au plus, et ce fichier en contient davantage. Exportez la campagne à nouveau.
archive-too-many = Ce fichier dépasse la limite de { $limit } { $what ->
        [0] personnages
        [1] personnages par scène
        [2] membres
       *[3] scènes
    }. Rien n’a été importé.
archive-other-format = Ce n’est pas un fichier de campagne. Envoyez celui qu’a fourni `/campagne exporter` ; pour des fiches, utilisez `/personnage importer`.
archive-newer = Ce fichier est au format { $format } version { $found }, et ce bot s’arrête à la version { $version }. Demandez à son hébergeur de le mettre à jour.
archive-damaged = Ce fichier est endommagé ou incomplet : rien n’a été importé. Téléchargez-le ou exportez-le à nouveau.
archive-system = Cette campagne se joue avec « { $found } », que ce bot ne connaît pas. Il propose : { $systems }.
archive-invalid = Ce fichier contient une valeur impossible ({ $where }) : rien n’a été importé. Exportez la campagne à nouveau.
archive-invalid-line = La ligne { $line } de ce fichier est illisible ({ $where }) : rien n’a été importé. Exportez la campagne à nouveau.
archive-download-failed = Discord n’a pas transmis le fichier. Réessayez.
archive-too-slow = L’import a pris trop de temps et a été abandonné. Réessayez.
archive-mend-imported = Le dernier tour a été résolu avant l’import de la campagne : il ne peut être ni corrigé ni rouvert. Utilisez plutôt `/ajuster`.

## Scènes en attente d’un salon

resume-round = tour { $round }
resume-what = scène en attente
resume-which = Quelle scène reprend ici ?
resume-nothing = Aucune scène n’attend de salon. Cela n’arrive que dans une campagne importée.
resume-occupied = Il y a déjà des personnages ici. Utilisez `/scène reprendre` dans un nouveau fil, ou dans un salon ajouté avec `/campagne salon`.
resume-private = **{ $scene }** se jouait dans un fil ou un salon privé. Si elle reprend ici, quiconque a accès à cet endroit pourra lire son passé. Pour l’éviter, faites venir ses personnages avec `/scène ajouter`.
resume-confirm = Reprendre ici
archive-closed = Le fichier contiendrait ce qui s’est joué dans { $places }, où vous n’avez pas accès. Demandez à y entrer, ou confiez l’export à un MJ qui y a accès.
resume-done = **{ $scene }** reprend ici.
resume-before-time = Un combat est en cours dans une scène sans salon depuis l’import. Rouvrez-la avec `/scène reprendre`, et terminez d’abord le combat.

## Suppression

delete-ask = Supprimer **{ $name }** pour de bon, avec ses personnages et tout son historique ? C’est irréversible. Ce qui est déjà publié sur Discord y restera.
delete-export-first = Exportez-la d’abord si vous pensez y revenir un jour.
delete-export-is-narrators = Un export contient les secrets de la campagne : il est réservé au MJ. Demandez-le-lui d’abord, ou devenez MJ avec `/campagne mj`.
delete-export = Exporter d’abord
delete-confirm = Supprimer pour de bon
delete-stale = Ce bouton concernait une autre campagne. Relancez `/campagne supprimer`.
delete-done = La campagne **{ $name }** est supprimée.

## Le récit

transcript-web = Page web
transcript-markdown = Markdown
transcript-what = format
transcript-ready = Voici le récit de la campagne **{ $name }**. Téléchargez-le pour le lire.
transcript-has-closed = Il contient des scènes auxquelles tout le monde ici n’a pas accès.
transcript-to-share = Version sans ces scènes
transcript-has-secrets = 🔒 Cette version contient les secrets. Gardez-la pour vous.
transcript-continues = Le récit est trop long pour un seul fichier : il se poursuit dans le tome suivant.
transcript-secrets-refused = Les secrets sont réservés au MJ. Laissez `secrets` vide pour obtenir la version de la table.
transcript-volume = Tome { $number }
transcript-with-secrets = Exemplaire du MJ, secrets compris
transcript-contents = Sommaire
transcript-changes = Bilan
transcript-secret = Secret
transcript-dice = Afficher les dés
transcript-someone = quelqu’un
transcript-somewhere = un autre salon
transcript-date = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }

## Confidentialité

privacy-title = Vos données
privacy-policy = Pour mener vos parties, le bot conserve votre identifiant Discord, vos personnages, et ce que vous déclarez, écrivez et lancez par son intermédiaire. Il ne conserve un message ordinaire que s’il est ajouté au récit, ou si vous jouez dans une campagne dont le réglage `posts` est activé.
privacy-retention = Tout disparaît quand vous l’effacez, quand la campagne est supprimée, ou { $days } jours après le retrait du bot du serveur.
privacy-nothing = Le bot ne conserve rien à votre sujet.
privacy-narrator = Vous êtes MJ.
privacy-player = Vous avez une place à la table.
privacy-characters = Personnages : { $names }
privacy-adventure = L’aventure que vous avez apportée : { $title }
privacy-entries = Vos entrées dans l’historique : { $count }
privacy-export = Exporter mes données
privacy-exported = Voici ce que le bot conserve à votre sujet.
privacy-too-big = Vos données dépassent les { $limit } Mo que Discord permet au bot d’envoyer. Demandez-en une copie à son hébergeur.
privacy-erase = Effacer mes données…
privacy-confirm = Effacer pour de bon
privacy-ask = Effacer vos données de **toutes** les campagnes ? Vos personnages quittent le jeu et perdent leur nom, leurs listes et leur portrait. Vos textes, votre courrier et votre identifiant Discord sont supprimés. C’est irréversible.
privacy-ask-kept = Les autres gardent leur partie : les dés et leurs résultats, leurs propres textes, ce que vous leur avez donné, ainsi que les PNJ, les objets et les titres de la campagne. Ce qui est déjà publié sur Discord y restera.
privacy-ask-alone = Personne d’autre ne joue dans **{ $name }** : cette campagne sera supprimée.
privacy-ask-last-narrator = **{ $name }** n’a pas d’autre MJ que vous. Désignez d’abord quelqu’un avec `/campagne mj`, sans quoi il faudra la permission « Gérer le serveur » pour le faire.
privacy-ask-adventure = Dans **{ $name }**, l’aventure **{ $title }** vient de vous. Elle sera supprimée, avec les titres de ses scènes, ses textes et ses aides de jeu, et la table ne pourra pas la poursuivre.
privacy-ask-lent = { $count ->
        [one] Ce personnage est prêté, et restera à qui le joue
       *[other] Ces personnages sont prêtés, et resteront à qui les joue
    } : { $names }. Si vous ne le souhaitez pas, mettez d’abord fin au prêt avec `/personnage prêter`.
privacy-erased = Vos données sont effacées.
privacy-alias = Anonyme

privacy-backups =
    { $days ->
        [0] Ce qui est effacé reste dans les sauvegardes que l’hébergeur du bot conserve.
        [one] Ce qui est effacé reste un jour dans la sauvegarde quotidienne du bot, ainsi que dans celles que son hébergeur conserve.
       *[other] Ce qui est effacé reste { $days } jours dans les sauvegardes quotidiennes du bot, ainsi que dans celles que son hébergeur conserve.
    }
