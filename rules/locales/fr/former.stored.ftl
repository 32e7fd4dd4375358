### Plus rien ne les dit, mais d’anciennes campagnes les contiennent. Chacun figure sous la dernière version qui l’a enregistré.

## 1.0

character-hidden-renamed = Quelqu’un a choisi le nom { $old } : votre PNJ caché s’appelle donc **{ $name }**. Personne d’autre n’en sait rien.
line-changed = { $title } (changement)
line-edited = { $title } (retouche du MJ)
line-withdrawn = ↩️ Déclaration annulée
line-sent-back = ↩️ Déclaration à refaire
reminder = ⏰ Le tour { $round } se termine <t:{ $at }:R>. On attend encore { ET($names) }
all-in = ✅ Tout le monde a joué le tour { $round }
all-in-auto = ✅ Tout le monde a joué le tour { $round }. Il sera résolu <t:{ $at }:R>, sauf si quelqu’un se ravise
deadline-passed = ⏰ Le tour { $round } est arrivé à échéance
basic-conan-attack-fumble = 🤦 { $opening } et commet une maladresse, que le MJ va décrire
basic-conan-stopped-weapon = ⚔️ { $opening }, qui pare
basic-conan-stopped-shield = 🛡️ { $opening }, qui pare de son bouclier
basic-conan-stopped-dodge = 🤸 { $opening }, qui esquive
basic-conan-critical-hit = 💥 { $opening } et touche { $where }, d’un coup **critique**
forum-rested = 🌙 { $actor } a repris des forces
loup-ardent-protection-line = { $actor }, protection : { $protection }
basic-conan-hit = 🩸 { $opening } et touche { $where }
basic-conan-miss = 💨 { $opening } et manque son coup
basic-conan-harmless = 🔔 { $opening } et touche { $where }, sans faire de mal
basic-conan-attacks = { $actor } attaque { $target }
basic-conan-shoots = { $actor } tire sur { $target }
basic-conan-ripostes = { $actor } riposte contre { $target }

## 1.1

correct-same = L’état de chacun reste le même.
forum-first-aid-succeeds = 🩹 { $actor } { $own ->
        [1] se soigne
       *[other] soigne { $target }
    } : **indemne**
loup-ardent-pv-left = , il lui reste { $pv } PV
loup-ardent-lumped = { $margin } × 10 + bonus { $bonus }
bracket-refused = ⚠️ **[{ $bracket }]** { $reason }
bracket-mend = Corrigez votre message, et cette réponse disparaîtra.
bracket-no-character = Les crochets font agir votre propre personnage. Pour un PNJ, ou un héros confié au MJ, utilisez `/agir`.
bracket-skill = Ce n’est pas sur la fiche. Vouliez-vous dire **{ $skills }** ? Sinon, utilisez `/test`.
