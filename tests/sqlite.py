"""Two savings for the tests that play on a SQLite file."""

from typing import ClassVar
from unittest.mock import patch

from sqlalchemy.dialects.sqlite.aiosqlite import SQLiteDialect_aiosqlite


class SharedDialect(SQLiteDialect_aiosqlite):
    """One dialect for all engines. SQLAlchemy compiles statements and column types anew for each dialect."""

    supports_statement_cache = True
    compiled: ClassVar = {}
    only = None

    def __new__(cls, **options):
        return cls.only or super().__new__(cls)

    def __init__(self, **options):
        if not SharedDialect.only:
            super().__init__(**options)
            SharedDialect.only = self

    @classmethod
    def engine_created(cls, engine):
        engine.update_execution_options(compiled_cache=cls.compiled)


def inline():
    """Patch aiosqlite to run statements on the spot, and not to wait for the disk.

    The hops to its thread are almost half of a test's time. Transactions then take turns, and never overlap.
    """

    async def execute(connection, function, *args, **options):
        if args[:1] == ("PRAGMA synchronous=FULL",):
            args = ("PRAGMA synchronous=OFF",)
        return function(*args, **options)

    return patch("aiosqlite.Connection._execute", execute)
