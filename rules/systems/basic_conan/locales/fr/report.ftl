## A blow's line in the report. A message with `-several` is the same, said of several attackers.

basic-conan-blow-miss = 💨 { $actor } manque { $target }
basic-conan-blow-miss-several = 💨 { $actor } manquent { $target }
basic-conan-blow-fumble = 🤦 { $actor } commet une **maladresse** contre { $target }
basic-conan-blow-weapon = ⚔️ { $target } pare le coup de { $actor }
basic-conan-blow-weapon-several = ⚔️ { $target } pare les coups de { $actor }
basic-conan-blow-shield = 🛡️ { $target } bloque le coup de { $actor }
basic-conan-blow-shield-several = 🛡️ { $target } bloque les coups de { $actor }
basic-conan-blow-dodge = 🤸 { $target } esquive le coup de { $actor }
basic-conan-blow-dodge-several = 🤸 { $target } esquive les coups de { $actor }
basic-conan-blow-hit = 🩸 { $actor } touche { $target } { $where }
basic-conan-blow-critical = 💥 { $actor } touche { $target } { $where }, coup **critique**
basic-conan-blow-harmless = 🔔 { $actor } touche { $target }, sans dommage
basic-conan-riposte = ↳ riposte : { $outcome }
basic-conan-defends-several = 🛡️ { $actor } se défendent
basic-conan-dies-several = 💀 { $actor } rendent leur dernier souffle
