loup-ardent-brief =
    • **Les caractéristiques** valent 2d6 × 8 ; leur somme donne vos PV. Une épreuve réussit si 2d6 × 8 reste sous la caractéristique.
    • **Un coup** porte sur 7 ou plus à 2d6 : 1 de moins par dizaine d’Habileté, et 1 de moins dès 72 en Chance.
    • **Les dégâts** : 10 par point de marge + Force / 8 + arme − protection. Exterminator vous soigne d’autant.
    • **Après Endurance / 10 coups**, vous soufflez pendant deux tours.
    • **À 0 PV**, vous tentez votre Chance, une fois par combat, pour le recommencer. Survivre à un combat donne 1 en Habileté.
    • **Un sort** coûte du Pouvoir et agit sur 6 ou plus, une fois par scène, si l’humeur s’y prête. Vos PV s’échangent contre du Pouvoir.
    • **En solo ?** Déclarez une attaque, puis `/tour résoudre répéter:50`.
loup-ardent-stats-example = Force 64, Rapidité 56, Endurance 56, Courage 48, Chance 72, Magnétisme 48, Séduction 40
loup-ardent-skills-example = immunité au poison
loup-ardent-gear-example = épée, cuirasse, bouclier
loup-ardent-spells-example = Boule de Feu, Armure, Paralysie
loup-ardent-outfit = Équipement de départ
    .first = Exterminator
    .other = Épée
    .spells = Armure, Boule de Feu, Dard empoisonné, Invisibilité, Paralysie, Résurrection, Retour en arrière, Temps retrouvé, Xénophobie

## Fiches

loup-ardent-no-effect-skills = sans effet dans les règles, où l’on teste les caractéristiques
loup-ardent-no-effect-gear = sans effet dans les règles
loup-ardent-no-effect-spells = sans effet tant que le MJ ne l’a pas créé avec `/objet définir`
loup-ardent-remark-scores = Pouvoir **{ $pouvoir }** · Habileté **{ $habilete }**
loup-ardent-remark-fight = Touche sur { $needed } ou plus · protection { $protection }
loup-ardent-remark-fatigue =
    { $limit ->
        [0] Endurance non précisée : ne se fatigue jamais
        [one] Souffle après chaque coup
       *[other] Souffle après { $limit } coups (déjà portés : { $blows })
    }
loup-ardent-remark-ward = Dans cette scène, les coups reçus font { $amount } points de dégâts en moins
loup-ardent-remark-weakened = Dans cette scène, ses coups font { $amount } points de dégâts en moins
loup-ardent-remark-unwilling = Refuse toute magie dans cette scène

loup-ardent-warning-weaker = Dans « { $entry } », le nombre remplace la valeur habituelle ({ $usual }) au lieu de s’y ajouter.

## Formules et issues

loup-ardent-verdict-hit = touché
loup-ardent-verdict-miss = manqué
loup-ardent-verdict-success = réussite
loup-ardent-verdict-failure = échec
loup-ardent-verdict-unwilling = refus
loup-ardent-verdict-works = réussite
loup-ardent-verdict-kills = mortel
loup-ardent-verdict-resisted = sans effet
