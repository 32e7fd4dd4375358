list-entry-repeats = { $name } figure deux fois dans la liste. Supprimez le doublon, ajoutez `×2` s’il y en a deux, ou donnez-leur des noms distincts.
list-entry-unclear = « { $typed } » peut se lire de plusieurs façons. Écrivez un nom puis un seul score, avec des virgules entre les éléments. Si le nombre fait partie du nom, mettez ce nom entre guillemets droits (").
list-brackets = Les parenthèses de « { $typed } » ne vont pas par paires. Fermez chacune avant d’en ouvrir une autre.
list-tags-too-long = Les parenthèses de « { $typed } » contiennent plus de { $limit } caractères. Abrégez.
list-score-or-count = Dans « { $typed } », { $number } peut être une quantité ou un score. Écrivez ×{ $number } pour une quantité, +{ $number } pour un score.
