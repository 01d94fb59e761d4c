# Every target does its own set-up. It needs Python, and fetches uv into .tools if there is none.
PYTHON ?= python3
UV := $(or $(shell command -v uv),.tools/bin/uv)
RUN := $(UV) run --frozen
LINT := $(RUN) --group lint
FROM_CONDA_FORGE := $(RUN) --isolated --only-group conda python scripts/from_conda_forge.py
export DENO_NO_UPDATE_CHECK := 1

.PHONY: play test test-lowest test-newest test-windows lint format bench bench-coach bench-course bench-backup charts \
	docs messages screenshot

play: | $(UV)
	$(RUN) --no-dev blackjack-web play $(ARGS)

# The tests start Python some hundred times, and without bytecode each would compile all it imports.
# Files go to the workers in their order, so the slow ones are under way long before the end.
test: | $(UV)
	PYTHONDONTWRITEBYTECODE= $(RUN) pytest -n 4 --dist=loadfile --no-loadscope-reorder $(ARGS)

# Quick tests that between them use every dependency.
QUICK := tests/cli tests/classroom/contest tests/classroom/lab/test_reports.py \
	tests/classroom/test_referee.py tests/odds/test_advice.py tests/player/test_names.py \
	tests/servers/test_serve.py tests/storage/test_codec.py tests/storage/test_opening.py \
	tests/storage/test_redis.py tests/web/test_config.py tests/web/test_device.py \
	tests/web/test_requests.py tests/web/test_security.py tests/web/test_session.py \
	tests/test_testing.py

# uv.lock has the newest versions. These are the oldest that pyproject.toml allows.
LOWEST := .tools/lowest
test-lowest: | $(UV)
	$(UV) venv --quiet --clear $(LOWEST)
	$(UV) pip install --quiet --python $(LOWEST) --resolution lowest-direct --only-binary :all: \
		--all-extras --requirements pyproject.toml
	$(UV) pip install --quiet --python $(LOWEST) --editable . hypothesis
	PYTHONDONTWRITEBYTECODE= $(LOWEST)/bin/pytest $(QUICK) $(ARGS)

# The locked versions, on the newest Python that conda-forge has.
NEWEST := .tools/newest
test-newest: | $(UV)
	$(FROM_CONDA_FORGE) python $(NEWEST)/python
	UV_PROJECT_ENVIRONMENT=$(NEWEST)/venv PYTHONDONTWRITEBYTECODE= \
		$(RUN) --python $(NEWEST)/python/bin/python pytest $(QUICK) $(ARGS)

# The wheel, on Python for Windows under Wine. Later Pythons call a function that Wine 8 lacks.
WINDOWS := .tools/windows
WINDOWS_VERSION := 3.11
test-windows: | $(UV)
	$(FROM_CONDA_FORGE) "python $(WINDOWS_VERSION).*" $(WINDOWS)/python win-64
	$(UV) pip install --quiet --python-platform windows --python-version $(WINDOWS_VERSION) \
		--target $(WINDOWS)/python/Lib/site-packages --reinstall-package blackjack-web .
	$(RUN) pytest tests/windows/under_wine.py $(ARGS)

lint: | $(UV)
	$(UV) lock --check
	$(LINT) ruff check
	$(LINT) ruff format --check
	$(LINT) mypy
	$(LINT) lint-imports --no-cache
	$(LINT) djlint templates --check --lint
	$(LINT) deno lint
	$(LINT) deno fmt --check

format: | $(UV)
	$(LINT) ruff format
	$(LINT) deno fmt
	$(LINT) djlint templates --reformat --quiet || true

AGAINST ?= HEAD # the commit to compare with
bench: | $(UV)
	$(RUN) python -m benchmarks.engine
	$(RUN) python -m benchmarks.contest
	$(RUN) python -m benchmarks.lab
	$(RUN) python -m benchmarks.solver
	$(RUN) python -m benchmarks.pages
	$(RUN) python -m benchmarks.first_visit
	$(RUN) python -m benchmarks.friends $(AGAINST)
	$(RUN) python -m benchmarks.moves
	$(RUN) python -m benchmarks.move_cost $(AGAINST)

bench-coach: | $(UV)
	$(RUN) python -m benchmarks.coach

bench-course: | $(UV)
	$(RUN) python -m benchmarks.learners

bench-backup: | $(UV)
	$(RUN) python -m benchmarks.backup $(ARGS)

charts: | $(UV)
	$(RUN) python -m scripts.charts
	$(RUN) python -m scripts.counts

docs: | $(UV)
	$(RUN) python -m scripts.api_reference

messages: | $(UV)
	$(RUN) python -m scripts.messages $(NEW)

screenshot: | $(UV)
	$(RUN) python -m scripts.screenshot
	$(RUN) python -m scripts.preview

.tools/bin/uv:
	$(PYTHON) scripts/get_uv.py

# Firefox's driver, which Debian lacks.
.tools/gecko: | $(UV)
	$(FROM_CONDA_FORGE) geckodriver $@
