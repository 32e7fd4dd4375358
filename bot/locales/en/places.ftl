cmd-scene-places = places
    .about = ★ Name this scene’s places, and show its map
opt-scene-places-names = names
    .about = Such as: the bridge, the parapet, the bank. “-” removes the places and the map
opt-scene-places-map = map
    .about = A picture of the scene

places-form = The scene’s places
places-field = Places
places-hint = One a line
places-set = 📍 { $names }
    The board groups the cast by place, and has a **Move** button.
places-none = This scene has no named places.
places-map-posted = The map is posted.
places-no-map = This scene has no map.
places-button-move = 👣 Move
places-menu-who = Who moves?
places-where = 👣 { $names }: where to?
places-menu-where = Go to…
places-button-elsewhere = Somewhere else…
places-field-elsewhere = Where to?
places-placed = 📍 { $names }: { $place }, from now on.
transcript-picture = With a picture
