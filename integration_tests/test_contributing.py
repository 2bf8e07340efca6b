"""The walk-through in CONTRIBUTING.md gives a working test."""

import shutil

import yaml

from integration_tests.harness import PACKAGE
from integration_tests.harness.cases import Case, check, run_cases
from integration_tests.harness.docs import code_blocks
from integration_tests.harness.engines import DuckDB
from integration_tests.harness.project import Project

PAGE = PACKAGE / "CONTRIBUTING.md"


def test_a_new_test_needs_only_its_own_folder(tmp_path):
    package = tmp_path / "package"
    shutil.copytree(PACKAGE / "macros", package / "macros")
    shutil.copy(PACKAGE / "dbt_project.yml", package)
    project = Project(tmp_path, DuckDB(tmp_path), {"tieout": package})
    project.write("package/macros/tests/not_constant/not_constant.sql", code_blocks(PAGE, "sql")[0])

    shown = yaml.safe_load(code_blocks(PAGE, "yaml")[0])
    cases = [Case(name, "not_constant", **fields) for name, fields in shown.items()]
    outcomes = run_cases(project, cases)
    assert len(cases) == 3
    for case in cases:
        check(case, outcomes[case.name])
