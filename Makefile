PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint .ci/constraints.txt --editable
PINS := pyproject.toml .ci/constraints.txt

.PHONY: demo dev test test-slow lint

demo: .venv/.product
	$(BIN)/ocr-assets run samples
	$(BIN)/ocr-assets sql "select name, pages, language, label from documents order by name"
	$(BIN)/ocr-assets sql "select sender, date, total, currency from receipts order by date"

dev: .venv/.product
	$(BIN)/ocr-assets dev

test: .venv/.tools
	$(BIN)/ocr-assets models
	$(BIN)/python -m pytest -m "not slow" --numprocesses 2 --dist loadfile

test-slow: .venv/.tools
	$(BIN)/ocr-assets models
	$(BIN)/python -m pytest -m slow --numprocesses 2 --dist loadfile

lint: .venv/.tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(None if (3, 11) <= sys.version_info < (3, 15) else \
		"This needs Python 3.11 to 3.14. Name one, as in: make PYTHON=python3.13")'
	$(PYTHON) -m venv .venv

.venv/.product: $(PINS) | $(BIN)/python
	$(INSTALL) .
	touch $@

.venv/.tools: $(PINS) | $(BIN)/python
	$(INSTALL) ".[dev,aws,gcp,azure,ray,spark]"
	touch $@ .venv/.product
