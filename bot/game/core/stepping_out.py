"""Slow work that a write needs, done outside its transaction so that other tables' writes go on.

The write stops and is rolled back, the work runs in a thread, and the write starts again. It takes the
result only if its inputs are still the same, so nothing stale is ever stored.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self, TypeVar, cast

T = TypeVar("T")


@dataclass(eq=False)
class SlowWork(Exception):
    """Raised by a write that needs a result."""

    work: Callable[[], Any]
    inputs: object
    """All that the result depends on."""
    result: Any = None

    def run(self) -> Self:
        """Work out the result."""
        self.result = self.work()
        return self.with_traceback(None)


def result_of(work: Callable[[], T], inputs: object, done: SlowWork | None) -> T:
    """Return the result of the work done, if it had these inputs. Otherwise stop the write to do it."""
    if done is None or done.inputs != inputs:
        raise SlowWork(work, inputs)
    return cast(T, done.result)
