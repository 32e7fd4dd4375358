## House rules and item properties

basic-conan-setting-defence-penalty = Malus de défense
    .about = Points retirés à chaque nouvelle parade, ou esquive, du tour
basic-conan-setting-armour-wear = Usure des armures
    .about = Un coup critique ôte 1 point de protection à l’armure
basic-conan-setting-damage = dégâts
    .about = Un nombre ou des dés, comme 1d8+1
basic-conan-setting-structure = structure
    .about = Nombre de critiques parés avant de casser
basic-conan-setting-base = base
    .about = Le score sans entraînement
basic-conan-setting-two-handed = deux mains
    .about = Exclut le bouclier
basic-conan-setting-missile = tir
    .about = Arme de tir ou de jet, à demi-bonus aux dégâts
basic-conan-setting-natural = naturelle
    .about = Propre à une bête : ne pare pas, ne s’use pas
basic-conan-setting-protection = protection
    .about = Points retirés à chaque coup
basic-conan-setting-penalty = malus
    .about = Points retirés aux compétences physiques
basic-conan-setting-score = score
    .about = Le score du sort, si la fiche n’en donne pas
basic-conan-setting-cost = coût
    .about = PM dépensés, que le sort réussisse ou non
basic-conan-setting-healing = soins
    .about = PV rendus : un nombre ou des dés
basic-conan-setting-resisted = résistance
    .about = Il faut vaincre le POU de la cible
basic-conan-setting-physical = physique
    .about = Les armures lourdes la gênent
basic-conan-kind-weapon = Arme
basic-conan-kind-shield = Bouclier
basic-conan-kind-armour = Armure
basic-conan-kind-spell = Sort
basic-conan-kind-skill = Compétence

## Gear

basic-conan-fists = Poings
basic-conan-row-dagger = Dague
basic-conan-row-short-sword = Épée courte
basic-conan-row-scimitar = Sabre courbe
basic-conan-row-broadsword = Épée large
basic-conan-row-short-sabre = Sabre court
basic-conan-row-club = Gourdin
basic-conan-row-staff = Bâton
basic-conan-row-battle-axe = Hache de guerre
basic-conan-row-war-hammer = Marteau de guerre
basic-conan-row-spear = Lance
basic-conan-row-pike = Pique
basic-conan-row-trident = Trident
basic-conan-row-two-handed-sword = Épée à deux mains
basic-conan-row-longbow = Arc long
basic-conan-row-fangs = Crocs
basic-conan-row-claws = Griffes
basic-conan-row-shield = Bouclier
basic-conan-row-large-shield = Grand bouclier
basic-conan-row-soft-leather = Cuir souple
basic-conan-row-hard-leather = Cuir rigide
basic-conan-row-studded-leather = Cuir clouté
basic-conan-row-leather-and-metal = Cuir et métal
basic-conan-row-cuirass = Cuirasse
basic-conan-row-chain-mail = Cotte de mailles
basic-conan-row-plate-armour = Armure de plaques
basic-conan-row-thick-hide = Peau épaisse
basic-conan-row-scaly-hide = Peau écailleuse

## Skills

basic-conan-row-dodge = Esquive
basic-conan-row-climb = Escalade
basic-conan-row-first-aid = Premiers soins
basic-conan-row-brawl = Bagarre
basic-conan-row-spot = Vigilance
basic-conan-row-listen = Écouter
basic-conan-row-jump = Saut
basic-conan-row-swim = Natation
basic-conan-row-throw = Lancer
basic-conan-row-persuade = Persuasion
basic-conan-row-hide = Se cacher
basic-conan-row-stealth = Discrétion
basic-conan-row-track = Pistage
basic-conan-row-ride = Équitation
basic-conan-row-sword = Épée
