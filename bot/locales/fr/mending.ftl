## Corriger et rouvrir un tour

opt-round-correct-action = action
    .about = Ce que le personnage aurait dû faire, s’il s’agit d’une autre action
correct-no-action = { $name } n’a rien fait à ce tour. Indiquez dans l’option `action` ce qu’il fallait faire.
correct-instant = « { $action } » se fait sur-le-champ, en dehors du tour. Passez par `/agir`.
reopen-ask-narration = Ce qui a été raconté depuis le lancer des dés est annulé aussi, et le texte vous sera rendu.
reopen-narration = La narration annulée
reopen-next-narration = Votre narration pour le tour suivant, qui n’est plus gardée
mend-reopened = Le tour { $round } est déjà rouvert. Changez ce qu’il faut, puis `/tour résoudre`.
mend-looted = { $name } ne serait plus hors de combat, mais a perdu depuis : { $things }. Rendez-lui cela avec `/donner`, puis réessayez.
mend-looted-removed = { $name } ne serait plus hors de combat, mais a quitté la campagne après avoir perdu : { $things }. Passez plutôt par `/ajuster`.
mend-spent = { $name } n’aurait plus assez de « { $item } », pour en avoir cédé depuis ce tour. Rendez-lui ce qui manque avec `/donner`, puis réessayez.
mend-full = { $name } aurait plus d’objets ou d’effets qu’une fiche n’en peut contenir. Retirez-en, puis réessayez.
mend-time = Du temps a passé depuis ce tour, et { $name } l’aurait vécu dans un autre état. Passez plutôt par `/ajuster` ou `/effet ajouter`.
correct-nothing = Ce tour se déroulerait exactement de la même façon : rien n’a été publié. Pour changer une action, nommez son auteur dans l’option `personnage`, puis indiquez ce qui change : `action`, `cible`, `modificateur`…
reopen-since = Ce qui a changé depuis ce tour comptera quand il sera rejoué :
reopen-since-arrival = • { $name } a fait son entrée
reopen-since-effects = • { $name } a désormais : { $effects }
reopen-since-ended = • { $name } n’a plus : { $effects }
reopen-since-correct = À la différence d’une réouverture, `/tour corriger` laisse ces changements pour le tour suivant.
