## Résultats. Sans argument, ces messages ne sont mis en forme qu’une fois. `plain` sert au terminal.

dice-bold = **
    .plain = { "" }
dice-strike = ~~
    .plain = { "" }
dice-total = ** ·{ " " }
    .plain = { " · " }
dice-success = , réussite** ·{ " " }
    .plain = , réussite ·{ " " }
dice-failure = , échec** ·{ " " }
    .plain = , échec ·{ " " }
dice-dropped = ~~
    .plain = { " " }écarté
dice-rerolled = ~~↻
    .plain = { " " }relancé

## Chances

dice-odds-title = Chances de **{ $formula }**
    .plain = Chances de { $formula }
dice-odds-mean = Moyenne : { $mean }
dice-odds-range = Résultats : de { $low } à { $high }
dice-odds-success = Chances de réussite : **{ $chance }**
    .plain = Chances de réussite : { $chance }
dice-odds-depth = Ce calcul s’arrête à { $depth } explosions par dé. Un vrai jet peut aller plus loin.
dice-whole = { $whole }
dice-point = { $whole },{ $decimals }
dice-percent = { $number } %
dice-percent-under = moins de { $number } %
dice-percent-over = plus de { $number } %

## Refus

dice-at = Au caractère { $column } (« { $excerpt } »)
dice-at-end = À la fin de la formule
dice-too-long = Cette formule compte { $length } caractères, pour une limite de { $limit }. Raccourcissez-la, comme dans `10d6+7`.
dice-expected = { $place } : il faut ici des dés ou un nombre, comme dans `2d6+7`.
dice-none = { $place } : un jet demande au moins un dé, comme dans `2d6+7`.
dice-sides = { $place } : un dé a de 1 à { $limit } faces, comme dans `2d6`.
dice-sides-missing = { $place } : écrivez le nombre de dés, un `d`, puis le nombre de faces, comme dans `2d6`.
dice-number-too-long = { $place } : un nombre a { $limit } chiffres au plus, comme dans `1d6+1000`.
dice-decimal = { $place } : seuls les nombres entiers sont admis. Pour une fois et demie, écrivez `1d6x3/2` ; pour deux jets, `2d6;1d6`.
dice-too-many = { $place } : cela fait plus de { $limit } dés. Lancez-en moins, par exemple `100d6`.
dice-rolls = { $place } : vous pouvez faire de 1 à { $limit } jets à la fois, comme dans `7#2d6`.
dice-nesting = { $place } : les parenthèses s’imbriquent sur { $limit } niveaux au plus. Retirez-en, comme dans `(2d6+1)x8`.
dice-unclosed = { $place } : il faut ici fermer la parenthèse, comme dans `(2d6+1)x8`.
dice-label = { $place } : une étiquette est un texte entre deux crochets, comme dans { $example }.
dice-zero = { $place } : c’est une division par zéro. Changez de diviseur, comme dans `1d6/2`.
dice-endless = { $place } : chaque face appelle un autre dé, et le jet ne finirait jamais. Laissez-en une qui l’arrête, comme dans `1d6!` ou `1d6rr1`.
dice-bare-reroll = { $place } : `r` change de sens d’un bot à l’autre. Écrivez `2d6ro1` pour relancer une fois, ou `2d6rr1` pour relancer tant que la face revient.
dice-faces-missing = { $place } : précisez quelles faces, comme dans `2d6ro1`, `2d6rr<3` ou `5d10cs>=7`.
dice-keep-missing = { $place } : précisez combien de dés garder ou écarter, comme dans `4d6k3` ou `4d6d1`.
dice-keep-range = { $place } : gardez au moins un dé, et pas plus que vous n’en lancez ({ $count }), comme dans `4d6kh3`.
dice-drop-or-die = { $place } : écrivez `8d6+d4` pour ajouter un dé, ou `8d6dl4` pour écarter les plus faibles.
dice-modifier-order = { $place } : chaque option ne vient qu’une fois, dans cet ordre : relancer, exploser, garder ou écarter, compter. Par exemple, `6d10ro1!kh4cs>=7`.
dice-not-equal = { $place } : la comparaison « différent de » n’existe pas. Pour exploser puis comparer, laissez une espace, comme dans `2d6! =7`.
dice-advantage = { $place } : écrivez `2d20kh` pour un avantage, ou `2d20kl` pour un désavantage. Un commentaire se place après `#`.
dice-stray = { $place } : ceci ne fait pas partie d’une formule. Reliez les termes par un signe, comme dans `2d6+7`, ou placez un commentaire après `#`, comme dans `2d6 # 7 gardes`.
dice-in-comment = { $place } : ceci est dans le commentaire et ne compterait pas. Écrivez d’abord tous les dés et les nombres, comme dans `2d6+2 esquive`, ou ouvrez le commentaire par `#`.
dice-ran-over = Avec ses relances et ses explosions, ce jet a dépassé { $limit } dés. Lancez-en moins, par exemple `100d6!`.
dice-rolled-zero = Les dés ont donné un diviseur nul : ce jet n’a pas de total. Prenez un diviseur qui ne peut pas valoir zéro, comme dans `1d20/1d4`.
dice-amount = { $place } : il faut un nombre ou des dés, sans rien d’autre, comme `3` ou `1d8+1`.
dice-amount-divisor = Cette valeur peut être divisée par un nombre, comme dans `1d8/2`, mais pas par des dés.
dice-odds-several = Les chances se calculent pour un seul jet à la fois. Retirez la répétition ou le `;`, comme dans `2d6+7>=12`.
dice-odds-zero = Un diviseur de cette formule peut valoir zéro, ce qui empêche le calcul. Prenez-en un autre, comme dans `1d20/1d4`.
dice-odds-costly = Le calcul exact de ces chances serait trop long. Essayez avec moins de dés ou de plus petits nombres, par exemple `20d20`.

## Faces lues sur de vrais dés

dice-faces-invalid = « { $typed } » n’est pas une face. Donnez des nombres entiers séparés par des virgules, comme dans --faces 3,4.
dice-faces-few = Ce jet demande plus de faces que vous n’en donnez ({ $count }). Il en faut une par dé, puis une par relance et par explosion.
dice-faces-many = Ce jet n’utilise que { $used } des { $count } faces données. Retirez les autres.
dice-faces-off = La face numéro { $index } vaut { $face }, mais son dé va de 1 à { $sides }. Corrigez-la.
