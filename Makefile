# Needs only Python 3.11+ and make: uv is installed into .uv/, and the locked packages into .venv/.
PYTHON ?= python3
UV := .uv/bin/uv
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n auto --dist worksteal
READY := .venv/.ready
BOT_READY := .venv/.bot-ready
# Or each run of pytest would compile the bot and the tests again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo run invite test test-all lint faults bench install install-bot

demo: $(READY)
	$(BIN)/narratrice demo $(ARGS)

run: $(BOT_READY)
	$(BIN)/narratrice run

invite: $(BOT_READY)
	$(BIN)/narratrice invite

test: $(READY)
	$(PYTEST) -m "not slow" --inline-sqlite $(ARGS)

# With the tests marked `slow`, and with nothing about SQLite spared.
test-all: $(READY)
	$(PYTEST) $(ARGS)

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

faults: $(READY)
	$(BIN)/python -m tests.wire.kills $(ARGS)

# `make bench ARGS=rounds` runs one part.
bench: $(READY)
	$(BIN)/python -m tests.benchmarks.speed $(ARGS)

install: $(READY)

install-bot: $(BOT_READY)

$(UV):
	$(PYTHON) -m venv .uv
	.uv/bin/pip install --quiet uv

# The bot alone. --inexact leaves the demo and the tools in place for those who have them.
$(BOT_READY): pyproject.toml uv.lock | $(UV)
	$(UV) sync --locked --compile-bytecode --no-dev --extra postgres --inexact --python $(PYTHON)
	touch $@

$(READY): pyproject.toml uv.lock | $(UV)
	$(UV) sync --locked --compile-bytecode --all-extras --python $(PYTHON)
	touch $@
