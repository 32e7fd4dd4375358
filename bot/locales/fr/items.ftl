## Commands

cmd-item = objet
    .about = Les armes, armures, potions et sorts propres à la campagne
cmd-item-define = définir
    .about = ★ Dire ce que fait une arme, une armure, une potion ou un sort
opt-item-define-name = nom
    .about = Son nom, tel qu’il figurera sur les fiches
opt-item-define-kind = type
    .about = De quelle sorte d’objet il s’agit
opt-item-define-properties = propriétés
    .about = Des noms et des valeurs, séparés par des virgules
opt-item-define-character = personnage
    .about = Qui le reçoit aussitôt, sauf s’il l’a déjà
cmd-item-give = donner
    .about = ★ Ajouter quelque chose à une fiche
opt-item-give-character = personnage
    .about = Un personnage, plusieurs, ou « groupe » pour les biens communs
opt-item-give-item = objet
    .about = Une chose ou une liste : Corde, Potion ×2, 20 po
opt-item-give-count = nombre
    .about = Combien
opt-item-give-section = liste
    .about = La liste où l’inscrire, si ce n’est pas l’équipement
cmd-item-take = reprendre
    .about = ★ Ôter quelque chose d’une fiche
opt-item-take-character = personnage
    .about = Un personnage, plusieurs, ou « groupe » pour les biens communs
opt-item-take-item = objet
    .about = Une chose ou une liste : Corde, Potion ×2, 20 po
opt-item-take-count = nombre
    .about = Combien : un seul par défaut
cmd-adjust = ajuster
    .about = ★ Fixer une blessure, des points de vie ou toute autre jauge, en public
opt-adjust-character = personnage
    .about = Un personnage, un groupe ou une liste
opt-adjust-track = jauge
    .about = Ce qu’il faut régler
opt-adjust-value = valeur
    .about = Un nombre, un niveau, oui ou non, ou un écart comme +3 ou -3
opt-adjust-reason = raison
    .about = Pourquoi : la table le saura

## Defining

what-item-kind = type d’objet
what-item-value = choix
item-defined = 📦 Nouvelle définition : **{ $name }** ({ $kind }). Pour l’attribuer : `/objet donner`.
item-property = { $name } : **{ $value }**
item-sample = { $name } : { $value }
item-defaults = Valeurs habituelles pour : { $properties }.
item-property-about = **{ $name }** : { $about }
item-property-unknown =
    « { $typed } » n’est pas une propriété de ce type ({ $kind }). Saisissez un nom puis sa valeur, avec une virgule entre deux propriétés :
    { $properties }
item-takes-no-property = Ce type ({ $kind }) n’a pas de propriétés. Laissez `propriétés` vide.
item-property-empty = Saisissez une valeur après « { $name } ». { $about }
item-limit = Une campagne définit { $limit } objets au plus. Pour en supprimer un, redéfinissez-le puis touchez le bouton sous la réponse.
item-button-forget = Supprimer cette définition
item-forgotten = La campagne ne définit plus { $name }. Les fiches qui le mentionnent gardent leur ligne.
item-already-forgotten = Cette définition est déjà supprimée.

## Giving and taking

what-section = intitulé de liste
what-belonging = ligne de la fiche de { $name }
item-now-has = 🎁 **{ $name }** · { $item } : { $meaning }
item-count = Un même objet se compte de 1 à { $limit }.
item-count-of-list = `nombre` ne vaut que pour une seule chose. Dans une liste, chacune a le sien : `Corde, Potion ×2`. Si un nom contient une virgule, mettez-le entre guillemets droits.
item-now-holds = 🎁 **{ $name }** possède : { $item }
item-differs = { $name } a déjà { $item }, qui n’est pas tout à fait la même chose. Commencez par `/objet reprendre`, ou changez de nom.
item-known-once = Une compétence ou un sort ne figure qu’une fois sur une fiche, et { $item } y serait en double.
item-too-few = { $item } : { $name } n’en a que { $count }.

## Adjusting

what-track = jauge
what-level = niveau
