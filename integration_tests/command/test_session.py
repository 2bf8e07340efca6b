"""The session that every command opens."""

import argparse
import threading
from concurrent.futures import ProcessPoolExecutor

import pytest

from integration_tests.harness.dbt_process import FORK_SERVER
from tieout import cli
from tieout.errors import CannotAnalyse


def use_session(folder):
    from tieout.project.options import add_dbt_options, open_session

    parser = argparse.ArgumentParser()
    add_dbt_options(parser)
    arguments = parser.parse_args([f"--project-dir={folder}", f"--profiles-dir={folder}", "--threads=2"])
    both_threads = threading.Barrier(2, timeout=60)
    with open_session(arguments) as session:

        def run(sql):
            both_threads.wait()
            try:
                return session.warehouse.rows(sql), session.macro("shows_keys", {})
            except CannotAnalyse:
                return "refused"

        results = list(session.warehouse.in_parallel(run, ["select n from raw.numbers", "drop table raw.numbers"]))
        (model,) = (node for node in session.nodes.values() if node.kind == "model" and node.is_own)
        return results, [test.columns for test in model.tests]


def test_threads_only_read_and_columns_are_split_as_the_macros_split_them(project):
    project.warehouse.load({"numbers": "select 1 as n"})
    project.write("models/pairs.sql", "select 1 as a, 2 as b")
    grain = {"tieout.grain": {"arguments": {"columns": "a, coalesce(a, b)"}}}
    project.write("models/schema.yml", {"models": [{"name": "pairs", "data_tests": [grain]}]})

    with ProcessPoolExecutor(1, FORK_SERVER) as process:
        results, declared = process.submit(use_session, project.folder).result()

    assert results == [([(1,)], False), "refused"]
    assert declared == [('"a"', 'COALESCE("a", "b")')]


@pytest.mark.parametrize("version", ["1.9.4", "2.0.0a4"])
def test_an_unsupported_dbt_is_refused_in_one_line(monkeypatch, capsys, version):
    monkeypatch.setattr(cli.metadata, "version", lambda name: version)

    assert cli.main(["review"]) == 2
    expected = f"tieout: This command needs dbt Core 1.10 or a later 1.x, and this is {version}. {cli.HOW_TO_INSTALL}\n"
    assert capsys.readouterr().err == expected
