import re
import subprocess
import sys

import pytest

from integration_tests.demo import REPORT, run_demo
from integration_tests.harness import PACKAGE
from integration_tests.harness.docs import DOCS, code_blocks
from integration_tests.harness.engines import DuckDB
from integration_tests.harness.example import set_up_example
from integration_tests.harness.project import Project


def without_times(text):
    return " ".join(re.sub(r"since .* UTC", "", text).split())


def test_the_demo_tells_the_story_and_writes_the_report():
    REPORT.unlink(missing_ok=True)
    demo = subprocess.run([sys.executable, "-m", "integration_tests.demo"], cwd=PACKAGE, capture_output=True, text=True)
    assert demo.returncode == 0, demo.stderr
    for told in ("says 41.8 sacks", "says 47.3 sacks a hectare (+13%)", "still says 41.8", "2024-02-21", "2024-03-11"):
        assert told in demo.stdout
    for plot in ("P104", "P111", "P117", "P126"):
        assert demo.stdout.split("one message")[0].count(plot) == 2
    (message,) = code_blocks(DOCS / "alerts.md", "text")
    assert without_times(message) in without_times(demo.stdout)
    (diff,) = code_blocks(DOCS / "diff.md", "text")
    assert without_times(diff) in without_times(demo.stdout)
    assert "4 incidents" in REPORT.read_text(encoding="utf-8"), "the fan-out and the three later faults are unrelated"
    assert "usual_number_of_tickets" in REPORT.read_text(encoding="utf-8")
    assert subprocess.run(["git", "check-ignore", "--quiet", REPORT], cwd=PACKAGE).returncode == 0


def test_the_demo_fails_when_a_test_misses_its_incident(tmp_path):
    project = set_up_example(Project(tmp_path, DuckDB(tmp_path)), recipes=False)
    schema = tmp_path / "models" / "marts" / "schema.yml"
    schema.write_text(schema.read_text().replace("tolerance: 0.5", "tolerance_percent: 200"))
    with pytest.raises(SystemExit, match="production_matches_tickets missed its incident"):
        run_demo(project, tmp_path / "report.html")
