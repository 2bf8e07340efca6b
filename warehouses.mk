# The engines and dbt versions that `make test` leaves out. docs/warehouses.md says what each target shows.
.PHONY: test-spark spark-cluster test-compiled test-dbt-versions

CASES := integration_tests/test_cases.py
WAREHOUSES := integration_tests/warehouses
DBT_VERSIONS := dbt-1.10 dbt-1.11 dev

test-spark: .venv/spark/installed
	.venv/spark/bin/pytest --engines=spark $(CASES) $(WAREHOUSES)/test_operations.py $(WAREHOUSES)/test_spark_plans.py $(ARGS)

spark-cluster: .venv/spark/installed
	.venv/spark/bin/pytest $(WAREHOUSES)/test_spark_cluster.py $(ARGS)

test-compiled: .venv/compiled/installed
	.venv/compiled/bin/pytest -n 2 --dist loadgroup --engines=bigquery,snowflake $(CASES) \
		$(addprefix $(WAREHOUSES)/,test_operations.py test_other_adapters.py test_rust_engine.py) $(ARGS)

# What depends on dbt's version. The rest of the suite tests the SQL, the statistics or the Python command.
DBT_TESTS := $(CASES) $(addprefix integration_tests/,test_dbt_features.py test_pull_requests.py test_recipes.py history)

test-dbt-versions: $(DBT_VERSIONS:%=.venv/%/installed)
	for version in $(DBT_VERSIONS); do \
		TIEOUT_FORBID_DEPRECATIONS=1 .venv/$$version/bin/pytest -n 2 --dist loadgroup -m "not slow" --engines=duckdb \
			$(DBT_TESTS) $(ARGS) || exit 1; \
	done
