basic-conan-armour-holds = { $actor }, armour: nothing gets through
