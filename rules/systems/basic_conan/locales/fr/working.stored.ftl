basic-conan-armour-holds = { $actor }, armure : rien ne passe
