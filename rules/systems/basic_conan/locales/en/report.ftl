## A blow's line in the report. A message with `-several` is the same, said of several attackers.

basic-conan-blow-miss = 💨 { $actor } misses { $target }
basic-conan-blow-miss-several = 💨 { $actor } miss { $target }
basic-conan-blow-fumble = 🤦 { $actor } **fumbles** against { $target }
basic-conan-blow-weapon = ⚔️ { $target } parries { $actor }
basic-conan-blow-weapon-several = ⚔️ { $target } parries { $actor }
basic-conan-blow-shield = 🛡️ { $target } blocks { $actor }
basic-conan-blow-shield-several = 🛡️ { $target } blocks { $actor }
basic-conan-blow-dodge = 🤸 { $target } dodges { $actor }
basic-conan-blow-dodge-several = 🤸 { $target } dodges { $actor }
basic-conan-blow-hit = 🩸 { $actor } hits { $target } in { $where }
basic-conan-blow-critical = 💥 { $actor } hits { $target } in { $where }, a **critical**
basic-conan-blow-harmless = 🔔 { $actor } hits { $target }, but does no harm
basic-conan-riposte = ↳ riposte: { $outcome }
basic-conan-defends-several = 🛡️ { $actor } defend
basic-conan-dies-several = 💀 { $actor } die
