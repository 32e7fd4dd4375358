"""Databases for the tests. Those on PostgreSQL run when TEST_POSTGRES_URL names a server.

Mark a test `slow` if it starts a process or a browser, plays at random, or fills something to its limit:
`make test` leaves it to `make test-all`.
"""

import asyncio
import gc
import os
import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import pytest
from sqlalchemy import make_url
from sqlalchemy.dialects import registry

from tests import sqlite
from tests.stored_messages import only_stored_messages_are_stored  # noqa: F401 (a fixture)

gc.disable()  # Until the tests are collected: imports leave little garbage.
registry.register("sqlite.aiosqlite", "tests.sqlite", "SharedDialect")


def pytest_addoption(parser):
    parser.addoption("--inline-sqlite", action="store_true", help="Spare most tests aiosqlite's threads.")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Every test on the wire, on PostgreSQL or with Hypothesis is slow, with no need to say so."""
    for item in items:
        is_random = hasattr(item.obj, "hypothesis")
        if item.path.parent.name == "wire" or "postgres_url" in item.fixturenames or is_random:
            item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    """Spare the garbage collector going through all that was imported, again and again."""
    gc.freeze()
    gc.set_threshold(50_000)
    gc.enable()


@pytest.fixture
def inline_sqlite(request):
    """For tests that play one command at a time. Those marked `races` always keep aiosqlite's threads."""
    is_inline = request.config.getoption("inline_sqlite") and not request.node.get_closest_marker("races")
    with sqlite.inline() if is_inline else nullcontext():
        yield


def run_on_server(server, statement):
    import asyncpg

    async def execute():
        connection = await asyncpg.connect(server.set(drivername="postgresql").render_as_string(False))
        try:
            await connection.execute(statement)
        finally:
            await connection.close()

    # In a thread of its own, so as to leave the test's event loop alone.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, execute()).result()


@pytest.fixture
def postgres_url():
    """The URL of a blank PostgreSQL database, dropped after the test."""
    if not os.environ.get("TEST_POSTGRES_URL"):
        pytest.skip("TEST_POSTGRES_URL does not name a PostgreSQL server")
    server, name = make_url(os.environ["TEST_POSTGRES_URL"]), f"narratrice_test_{secrets.token_hex(6)}"
    run_on_server(server, f"CREATE DATABASE {name}")
    yield server.set(database=name).render_as_string(hide_password=False)
    run_on_server(server, f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def database_url(request, tmp_path):
    """The URL of a blank database of each kind, not yet migrated."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return f"sqlite:///{tmp_path / 'narratrice.db'}"
