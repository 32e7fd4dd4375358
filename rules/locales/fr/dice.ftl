## Chances

dice-odds-title = Chances de **{ $formula }**
    .plain = Chances de { $formula }
dice-odds-mean = Moyenne : { $mean }
dice-odds-range = Résultats : de { $low } à { $high }
dice-odds-success = Chances de réussite : **{ $chance }**
    .plain = Chances de réussite : { $chance }
dice-odds-depth = Ce calcul s’arrête à { $depth } explosions par dé. Un vrai jet peut aller plus loin.
dice-percent = { $number } %
dice-percent-under = moins de { $number } %
dice-percent-over = plus de { $number } %

## Refus

dice-odds-several = Les chances se calculent pour un seul jet à la fois. Retirez la répétition ou le `;`, comme dans `2d6+7>=12`.

## Faces lues sur de vrais dés

dice-faces-invalid = « { $typed } » n’est pas une face. Donnez des nombres entiers séparés par des virgules, comme dans --faces 3,4.
dice-faces-few = Ce jet demande plus de faces que vous n’en donnez ({ $count }). Il en faut une par dé, puis une par relance et par explosion.
dice-faces-many = Ce jet n’utilise que { $used } des { $count } faces données. Retirez les autres.
dice-faces-off = La face numéro { $index } vaut { $face }, mais son dé va de 1 à { $sides }. Corrigez-la.
