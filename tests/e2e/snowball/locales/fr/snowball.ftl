snowball-name = Boule de neige
snowball-brief = Lancez 1d6 sans dépasser votre Adresse.
action-cocoa = Boire un chocolat
snowball-aim = Adresse
snowball-warmth = Chaleur
snowball-chill = Froid
snowball-slush = Neige fondue
    .about = La Chaleur qu’ôte un tir réussi
snowball-for-show = pour l’allure
snowball-dry = au sec
snowball-damp = humide
snowball-frozen = de glace
snowball-yes = oui
snowball-no = non
snowball-under = { $roll } sous { $score }
snowball-throws = { $actor } { $hit ->
        [1] éclabousse
       *[0] manque
    } { $target }
snowball-dares = { $actor } { $success ->
        [1] y arrive
       *[0] glisse
    }
snowball-thaws = { $actor } dégèle
snowball-not-frozen = Le chocolat attend que vous geliez.
