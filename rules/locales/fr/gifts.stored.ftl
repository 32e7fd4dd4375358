## Les refus d’un don, que la réponse à un message peut citer

give-self = { $actor } ne peut pas se faire un don. Choisissez quelqu’un d’autre.
give-unclear = { $actor } a un objet et un compteur qui s’appellent tous deux « { $name } ». Renommez l’un des deux.
give-short = { $name } : { $actor } n’en a que { $held }, et non { $count }.
give-differs = { $target } a déjà un autre objet nommé « { $name } ». Renommez l’un des deux, pour n’en perdre aucun.
counter-over = { $name } : { $target } en aurait { $value }, pour un maximum de { $maximum }.
counter-limit = { $target } a déjà { $limit } compteurs, et c’est la limite. Retirez-en un d’abord.
what-give-count = Quantité
what-to-give = équipement ou compteur
counter-clock = Le compteur « { $name } » a un maximum, ce qui en fait une horloge : seul le MJ y touche, avec `/compteur`.
