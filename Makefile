# Every target does its own set-up. ARGS goes to the command that it runs.
PYTHON ?= python3
# Tests spend much of their time waiting, so four at once suit two cores. 0 runs them in one process.
JOBS ?= 4
BIN := .venv/bin
# The tests start hundreds of servers, and each would compile the source again.
unexport PYTHONDONTWRITEBYTECODE
INSTALL := $(BIN)/uv pip install --quiet --compile-bytecode --python .venv --constraint .ci/constraints.txt

# Without npm the API still runs, and the tests that need it are left out.
ifneq ($(shell command -v npm),)
NPM_PROJECTS := web/client web/assets examples examples/relay tests/interop benchmarks
STATIC := web/static/client/index.html web/static/graphiql/index.html
endif
NPM_PACKAGES := $(NPM_PROJECTS:%=%/node_modules/.package-lock.json)
PYTEST_OPTIONS = --numprocesses $(JOBS) --dist worksteal
sources = $(shell find $(1) -name node_modules -prune -o -name generated -prune -o -type f -print)

.PHONY: run check test test-slow test-newest lint lint-python lint-typescript links format schema bench cluster programs constraints

run: .venv/.runtime $(STATIC)
	$(BIN)/durak serve $(ARGS)

# While you work: Python's linters, and the tests that `tests/conftest.py` marks as quick.
check: lint-python $(STATIC)
	$(BIN)/pytest $(PYTEST_OPTIONS) -m quick $(ARGS)

# Before you commit: every real part, without the long matrices and simulations, unless ARGS has --long.
test: MARKERS = $(if $(filter --long,$(ARGS)),,not slow)
test: programs .venv/.dev $(STATIC) $(NPM_PACKAGES)
	$(if $(STATIC),npm --prefix web/client test,@echo "Left out: the web client's unit tests, which need Node.js.")
	$(BIN)/pytest $(PYTEST_OPTIONS) -m "$(MARKERS)" $(ARGS)

# All that `make test` leaves out. ARGS=--long runs the simulations at full length.
test-slow: programs .venv/.dev $(STATIC) $(NPM_PACKAGES)
	$(BIN)/pytest $(PYTEST_OPTIONS) -m slow $(ARGS)

# The tests of `make test` that need no other program, on the newest Python.
test-newest: .venv/newest $(STATIC)
	$(subst --python .venv,--python $<,$(INSTALL)) --editable '.[dev]'
	$</bin/python -m pytest $(PYTEST_OPTIONS) --ignore tests/packaging --ignore tests/benchmarks \
		-m "not (slow or external)" $(ARGS)

lint: lint-python lint-typescript

lint-python: links .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/mypy setup.py examples/play.py examples/site benchmarks deploy
	PYTHONPATH=src $(BIN)/lint-imports --no-cache

lint-typescript: $(NPM_PACKAGES)
	set -e; for project in $(NPM_PROJECTS); do npm --prefix $$project run lint; npm --prefix $$project run typecheck; done

links:
	@for folder in api domain persistence web; do test -d src/durak_online/$$folder || { \
		echo "src/durak_online/$$folder is not a link to a folder, so mypy and import-linter would check nothing."; \
		echo "Git has checked symlinks out as text. Clone again with: git clone -c core.symlinks=true"; \
		exit 1; }; done >&2

format: .venv/.dev
	$(BIN)/ruff check --fix
	$(BIN)/ruff format

schema: .venv/.runtime
	$(BIN)/durak schema > .venv/schema.graphql && mv .venv/schema.graphql schema.graphql

bench: programs .venv/.dev benchmarks/node_modules/.package-lock.json
	$(BIN)/python -m benchmarks $(ARGS)

cluster: programs .venv/.dev $(STATIC)
	$(BIN)/python deploy/cluster.py $(ARGS)

programs:
	@.ci/install-programs

# Pins today's versions of the Python libraries.
constraints: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --extra dev --upgrade --no-header --no-annotate \
		--python-version 3.11 --output-file .ci/constraints.txt pyproject.toml

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv

.venv/newest: | $(BIN)/uv
	if command -v micromamba; then micromamba create --quiet --yes --prefix $(CURDIR)/$@ --channel conda-forge python; \
	else $(BIN)/uv venv --managed-python $@; fi

.venv/.runtime: pyproject.toml .ci/constraints.txt | $(BIN)/uv
	$(INSTALL) --editable .
	@touch $@

.venv/.dev: pyproject.toml .ci/constraints.txt | $(BIN)/uv
	$(INSTALL) --editable '.[dev]'
	@touch $@ .venv/.runtime

%/node_modules/.package-lock.json: %/package-lock.json
	npm --prefix $* ci --include=dev --no-audit --no-fund

web/static/client/index.html: web/client/node_modules/.package-lock.json schema.graphql $(call sources,web/client)
	npm --prefix web/client run build

web/static/graphiql/index.html: web/assets/node_modules/.package-lock.json domain/features/gifts/catalogue.py $(call sources,web/assets)
	npm --prefix web/assets run build
