export DO_NOT_TRACK := 1
PYTHON ?= python3
DEV := .venv/dev/bin
VERSION := $(shell sed -n 's/^version: "\(.*\)"/\1/p' dbt_project.yml)

.PHONY: demo test test-slow lint format bench bench-history bench-diff bench-review switching dist lock

demo: .venv/demo/installed
	@.venv/demo/bin/python -m integration_tests.demo

test: .venv/dev/installed
	$(DEV)/pytest -n 2 --dist loadgroup -m "not slow" $(ARGS)

test-slow: .venv/dev/installed .venv/actionlint/installed
	PATH="$$PATH:$(CURDIR)/.venv/actionlint/bin" $(DEV)/pytest -n 2 --dist loadgroup -m slow $(ARGS)

lint: .venv/dev/installed
	$(DEV)/ruff check .
	$(DEV)/ruff format --check .
	$(DEV)/mypy
	$(DEV)/sqlfluff lint integration_tests/example/models
	$(DEV)/python -m integration_tests.lint_macros

format: .venv/dev/installed
	$(DEV)/ruff format .
	$(DEV)/python -m integration_tests.lint_macros --fix

bench: .venv/dev/installed
	$(DEV)/python -m integration_tests.benchmarks $(or $(PEERS),$(error set PEERS to a folder of installed dbt packages)) $(ARGS)

bench-history: .venv/dev/installed
	$(DEV)/python -m integration_tests.benchmarks.history_speed $(ARGS)

bench-review: .venv/dev/installed
	PYTHONPATH=src $(DEV)/python -m integration_tests.benchmarks.review_speed

switching: .venv/dev/installed
	$(DEV)/python -m integration_tests.switching $(or $(PEERS),$(error set PEERS to a folder of installed dbt packages)) $(ARGS)

bench-diff: .venv/dev/installed
	$(DEV)/python -m integration_tests.benchmarks.diff_speed $(or $(PEERS),$(error set PEERS to a folder of installed dbt packages)) $(ARGS)

dist:
	mkdir -p dist
	git archive --prefix=tieout/ --output=dist/tieout-$(VERSION).tar.gz HEAD -- \
		$$(git ls-tree --name-only HEAD dbt_project.yml packages.yml macros models tests README.md LICENSE CHANGELOG.md)

lock:
	for file in requirements/*.in; do \
		case $$file in */dbt-1.*) python=$(OLDER_PYTHON);; *) python=$$(cat .python-version);; esac; \
		uv pip compile --quiet --upgrade --universal --python-version $$python --no-header --no-annotate \
			$$file -o $${file%.in}.txt || exit 1; \
	done

# One environment for each lock file.
.venv/%/installed: requirements/%.txt
	$(PYTHON) -m venv --clear .venv/$*
	.venv/$*/bin/pip install --quiet --disable-pip-version-check --no-deps --requirement $<
	@touch $@

include warehouses.mk
