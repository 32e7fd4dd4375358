## Keeping someone out

cmd-campaign-ban = exclure
    .about = ★ Exclure quelqu’un de la campagne
opt-campaign-ban-user = membre
    .about = Qui
opt-campaign-ban-undo = annuler
    .about = Lever son exclusion
ban-done = <@{ $user }> n’a plus accès à cette campagne.
ban-lifted = <@{ $user }> peut de nouveau jouer ici.
ban-characters = Toujours dans l’histoire : { ET($names) }.
ban-button-retire =
    { $count ->
        [one] Retirer ce personnage
       *[other] Retirer ces { $count } personnages
    }
ban-nothing-to-retire = Il ne reste aucun personnage à retirer, ou l’exclusion a été levée.
ban-narrator = Vous ne pouvez exclure ni un MJ ni vous-même. Pour retirer ce rôle à <@{ $user }>, utilisez `/campagne mj`.
ban-manager = <@{ $user }> peut gérer le serveur : une exclusion serait sans effet. Retirez-lui d’abord cette permission.
ban-not-banned = <@{ $user }> a déjà accès à cette campagne.
ban-in-force = <@{ $user }> n’a plus accès à cette campagne. Un MJ peut lever l’exclusion avec `/campagne exclure`.
ban-outlives-erasure = Tant que dure une exclusion, la campagne qui l’a prononcée garde votre identifiant Discord, et rien d’autre.

## Where the bot cannot go

bot-not-invited = Mes commandes ont été ajoutées à ce serveur, mais pas moi : je ne pourrais rien y publier. Il faut qu’une personne qui gère le serveur [m’invite](<https://discord.com/oauth2/authorize?client_id={ $id }&scope=bot+applications.commands&permissions={ $permissions }>). Réessayez ensuite.
bot-not-in-thread = Je ne suis pas dans le fil privé <#{ $channel }> : je ne pourrais rien y publier. Mentionnez-y <@{ $bot }> dans un message, puis réessayez.
cannot-post = Vous ne pouvez pas écrire ici : je ne peux donc rien y publier pour vous.
post-held = ⚠️ Je n’ai pas le droit d’écrire ici : la table ne voit donc encore rien. Tout est gardé, et paraîtra dès que je pourrai envoyer des messages.
too-many-waiting = { $limit } de vos commandes attendent encore leur tour. Laissez-les aboutir, puis réessayez.

## Limits

quota-campaigns = Ce serveur a déjà autant de campagnes qu’il le peut ({ $limit }). Supprimez-en une avec `/campagne supprimer`, ou voyez avec l’hébergeur du bot.
quota-space = Les campagnes de ce serveur dépasseraient leurs { $limit } Mo. Le jeu continue, mais pour ajouter une campagne ou une image, supprimez une ancienne campagne avec `/campagne supprimer`, ou voyez avec l’hébergeur du bot.
quota-living = Chacun peut avoir { $limit } personnages vivants par campagne. Retirez-en d’abord un avec `/personnage retirer`.
quota-unplayed = { $limit } de vos personnages ont été retirés ou refusés avant d’avoir joué : c’est la limite. Demandez à un MJ de créer le prochain et de vous le donner.
archive-characters-left-out =
    { $count ->
        [one] Une fiche n’a pas tenu dans le fichier : { $names }.
       *[other] { $count } fiches n’ont pas tenu dans le fichier, à commencer par celles des personnages retirés : { $names }.
    }

## For the host

setting-server-campaign-limit = un nombre entier de campagnes, ou 0 pour ne pas limiter
setting-server-storage-mb = un nombre entier de mégaoctets, ou 0 pour ne pas limiter
database-older = La base { $database } vient d’une version antérieure de Narratrice. Lancez le bot une fois pour la mettre à jour.
campaigns-unknown = Aucune campagne ne porte l’identifiant { $id }. `narratrice campaigns` en donne la liste.
campaigns-deleted = Campagne supprimée : { $name }.
kept-changing = Le tour n’a pas cessé de changer pendant mes calculs : rien n’a été fait. Réessayez.
