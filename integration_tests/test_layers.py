"""The call graph of the macros."""

import re

from integration_tests.harness.macros import code_of, read_macros

LAYERS = ["sql", "adapters", "core", "forecast", "operations", "tests"]
WAREHOUSES = "duckdb|postgres|spark|databricks|snowflake|bigquery|redshift|trino"
MACROS = {macro.name: macro for macro in read_macros()}
CALLS = [(macro, MACROS[name]) for macro in MACROS.values() for name in sorted(macro.calls)]


def test_layers_call_only_downward():
    def height(macro):
        return LAYERS.index(macro.folders[0])

    assert len(CALLS) > 500
    assert [(caller.name, called.name) for caller, called in CALLS if height(called) > height(caller)] == []


def test_no_test_reaches_into_anothers_folder():
    into_tests = [(caller, called) for caller, called in CALLS if called.folders[0] == "tests"]
    assert [(caller.name, called.name) for caller, called in into_tests if caller.folders != called.folders] == []


def test_only_adapters_and_shortcuts_know_a_warehouse():
    files = {macro.file for macro in MACROS.values() if macro.folders[0] != "adapters"}
    knows = rf"(?i){WAREHOUSES}|target\.type|adapter\.type|adapter\.dispatch\(.*'tieout'"
    assert [file for file in files if file.name != "shortcuts.sql" and re.search(knows, code_of(file))] == []
