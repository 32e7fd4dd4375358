delivery-blocked = Mes messages ne passent plus
delivery-gone = Le salon <#{ $channel }> n’existe plus. Ses personnages sont intacts : faites-les entrer dans un autre salon de la campagne avec `/scène ajouter`.
delivery-no-access = Je n’ai pas accès à <#{ $channel }>. Accordez-m’y la permission **Voir le salon**. S’il s’agit d’un fil privé, mentionnez-moi dedans.
delivery-no-permission = Je n’ai pas le droit d’écrire dans <#{ $channel }>. Accordez-m’y **Envoyer des messages**, **Envoyer des messages dans les fils**, **Intégrer des liens**, **Joindre des fichiers** et **Voir les anciens messages**.
delivery-locked = Le fil <#{ $channel }> est verrouillé. Déverrouillez-le, ou faites entrer ses personnages dans un autre salon avec `/scène ajouter`.
delivery-refused = Discord refuse mes messages dans <#{ $channel }> (erreur { $code }). `/campagne voir` indique les permissions qui m’y manquent.
delivery-kept = Rien n’est perdu : les messages attendent, et partiront dans l’ordre dès que possible. D’ici là, `/résumé` permet de les lire.
delivery-stub = Discord a refusé ce message. Vous pouvez le lire avec `/résumé`.
