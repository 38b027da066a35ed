# Each target sets up .venv by itself. Options go in ARGS: make demo ARGS="--hapi --port 9000"
PYTHON ?= python3
BIN := .venv/bin
PIP_INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
# pip does not compile an editable install, and Python may be told not to.
COMPILE := $(BIN)/python -m compileall -qq smart_app
# CI keeps to one process, which leaves a core for HAPI and Chromium.
SIDE_BY_SIDE := $(if $(CI),,--numprocesses auto --maxprocesses 4 --dist loadgroup)

.PHONY: install install-all demo test test-all lint bench

install: .venv/.for-development

install-all: .venv/.for-everything

demo: .venv/.for-running
	@$(BIN)/chartproof demo $(ARGS)

test: .venv/.for-development
	$(BIN)/pytest $(SIDE_BY_SIDE) $(ARGS)

test-all: .venv/.for-everything
	CI=true $(BIN)/pytest $(ARGS)

lint: .venv/.for-development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	@# The rest of fhir.resources is other FHIR versions, and import-linter cannot see inside it.
	@! grep -rnE --include='*.py' '^ *(from|import) fhir[. ]' smart_app tests benchmarks scripts \
		| grep -vE '(from|import) fhir\.resources\.R4B' \
		|| { echo "Import only fhir.resources.R4B."; exit 1; }

bench: .venv/.for-running
	@$(BIN)/python -m benchmarks $(ARGS)

# A step leaves its mark last, so one that was interrupted is done again.
.venv/.created:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "Chartproof needs Python 3.11 or newer, and $(PYTHON) is older or missing."; \
		echo "Name another, as in: make $(or $(MAKECMDGOALS),install) PYTHON=python3.12"; \
		exit 1; } >&2
	$(PYTHON) -m venv .venv
	@touch $@

.venv/.for-running: .venv/.created pyproject.toml constraints.txt
	@echo "Installing Chartproof into .venv. This happens once."
	@$(PIP_INSTALL) -e .
	@$(COMPILE)
	@touch $@

.venv/.for-development: .venv/.created pyproject.toml constraints.txt
	@echo "Installing Chartproof and its development tools into .venv. This happens once."
	@$(PIP_INSTALL) -e '.[dev]'
	@$(COMPILE)
	@touch .venv/.for-running $@

.venv/.for-everything: .venv/.created pyproject.toml constraints.txt scripts/install_name_model.py
	@echo "Installing Chartproof, every extra and the name model into .venv. This happens once."
	@$(PIP_INSTALL) -e '.[bench,dev,model,postgresql,redis]'
	@$(COMPILE)
	@$(BIN)/python scripts/install_name_model.py
	@touch .venv/.for-running .venv/.for-development $@
