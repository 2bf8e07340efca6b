# The engines and dbt versions that `make test` leaves out. docs/warehouses.md says what each target shows.
.PHONY: test-spark spark-cluster test-trino test-compiled test-dbt-versions test-dbt-v2

CASES := integration_tests/test_cases.py
WAREHOUSES := integration_tests/warehouses
OPERATIONS := $(WAREHOUSES)/test_operations.py

test-spark: .venv/spark/installed
	.venv/spark/bin/pytest --engines=spark $(CASES) $(OPERATIONS) $(WAREHOUSES)/test_spark_plans.py $(ARGS)

spark-cluster: .venv/spark/installed
	.venv/spark/bin/pytest $(WAREHOUSES)/test_spark_cluster.py $(ARGS)

test-trino: .venv/trino/installed .venv/trino-server/bin/trino-server
	.venv/trino/bin/pytest --engines=trino $(CASES) $(ARGS)
	.venv/trino/bin/pytest --engines=iceberg $(OPERATIONS) $(ARGS)

# The package is the same on every platform, and runs on the machine's own Java 17.
.venv/trino-server/bin/trino-server:
	micromamba create --yes --quiet --prefix $(CURDIR)/.venv/trino-server --channel conda-forge \
		--platform linux-64 --no-deps trino-server=434

test-compiled: .venv/compiled/installed
	.venv/compiled/bin/pytest -n 2 --dist loadgroup --engines=bigquery,snowflake,redshift $(CASES) $(OPERATIONS) \
		$(WAREHOUSES)/test_other_adapters.py $(WAREHOUSES)/test_bigquery_scans.py $(ARGS)

# What depends on dbt's version. The rest of the suite tests the SQL, the statistics or the Python command.
DBT_TESTS := $(OPERATIONS) integration_tests/test_dbt_features.py integration_tests/test_snapshots.py \
	integration_tests/test_round_trips.py
DBT_VERSIONS := dbt-1.10 dbt-1.11 dev

test-dbt-versions: $(DBT_VERSIONS:%=.venv/%/installed)
	for version in $(DBT_VERSIONS); do \
		TIEOUT_FORBID_DEPRECATIONS=1 .venv/$$version/bin/pytest -n 2 --dist loadgroup -m "not slow" --engines=duckdb \
			$(DBT_TESTS) integration_tests/test_ordinary_projects.py $(ARGS) || exit 1; \
	done

# dbt 1.10 and 1.11 do not start on Python 3.14.
OLDER_PYTHON := 3.13
OLDER_DBT := .venv/dbt-1.10/installed .venv/dbt-1.11/installed
$(OLDER_DBT): override PYTHON = .venv/older-python/bin/python
$(OLDER_DBT): | .venv/older-python/bin/python

.venv/older-python/bin/python:
	micromamba create --yes --quiet --prefix $(CURDIR)/.venv/older-python --channel conda-forge python=$(OLDER_PYTHON)

test-dbt-v2: .venv/dev/installed .venv/libduckdb/libduckdb.so
	TIEOUT_DBT_V2=1 LD_LIBRARY_PATH=$(CURDIR)/.venv/libduckdb .venv/dev/bin/pytest -n 2 --dist loadgroup \
		--engines=duckdb $(CASES) $(DBT_TESTS) $(WAREHOUSES)/test_dbt_v2.py $(ARGS)

# dbt v2 loads DuckDB as a shared library, which DuckDB's own npm package holds.
.venv/libduckdb/libduckdb.so:
	mkdir -p $(@D)
	cd $(@D) && tar --extract --strip-components=1 package/libduckdb.so \
		--file "$$(npm pack --silent @duckdb/node-bindings-linux-$$(node --print process.arch)@2.0.0-r.1)"
