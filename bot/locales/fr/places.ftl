cmd-scene-places = lieux
    .about = ★ Nommer les lieux de cette scène, et en montrer le plan
opt-scene-places-names = noms
    .about = Par exemple : le pont, le parapet, la berge. « - » efface les lieux et le plan
opt-scene-places-map = plan
    .about = Une image de la scène

places-form = Les lieux de la scène
places-field = Lieux
places-hint = Un par ligne
places-set = 📍 { $names }
    Le tableau regroupe les personnages par lieu, et propose **Se déplacer**.
places-none = Cette scène n’a pas de lieux nommés.
places-map-posted = Le plan est publié.
places-no-map = Cette scène n’a pas de plan.
places-button-move = 👣 Se déplacer
places-menu-who = Qui se déplace ?
places-where = 👣 { ET($names) } : vers où ?
places-menu-where = Aller vers…
places-button-elsewhere = Ailleurs…
places-field-elsewhere = Vers où ?
places-placed = 📍 { $names } : { $place }, dès maintenant.
transcript-picture = Avec une image
