"""The games that come with Narratrice: each package here exposes one, as `SYSTEM`."""

from importlib import import_module
from pkgutil import iter_modules

from rules.system import System
from rules.written import WrittenSystem


def built_in() -> dict[str, System]:
    """Return the systems by key, the simplest to play first."""
    packages = (module.name for module in iter_modules(__path__) if module.ispkg)
    found: list[System] = [import_module(f"{__name__}.{name}").SYSTEM for name in packages]
    found.sort(key=lambda system: (isinstance(system, WrittenSystem), system.rolls_stats, system.key))
    return {system.key: system for system in found}
