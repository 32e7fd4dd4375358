"""BaSIC Conan: sword and sorcery on a d100."""

from rules.systems.basic_conan.system import BasicConan

SYSTEM = BasicConan()
