## Dessiné dans l’image. Sa police se limite à l’ASCII : pas de lettre accentuée ici.

chart-mean = Moyenne { $mean }
chart-success = Chances { $chance }
chart-grouped = Chaque barre regroupe { $count } totaux

## Texte de remplacement

chart-alt = Diagramme en barres des chances de { $formula }. Les totaux vont de { $low } à { $high }, pour une moyenne de { $mean }.
chart-alt-peak = Le total le plus probable est { $total } ({ $chance }).
chart-alt-peaks = Les totaux les plus probables sont au nombre de { $count } ({ $chance } chacun), de { $low } à { $high }.
chart-alt-success = Chances de réussite : { $chance }.
