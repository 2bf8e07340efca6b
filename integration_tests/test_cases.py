import pytest

from integration_tests.harness.cases import check, load_cases


@pytest.mark.parametrize("case", load_cases(), ids=lambda case: case.name)
def test_case(case, engine, outcomes):
    if engine in case.skip:
        pytest.skip(case.skip[engine])
    outcome = outcomes[case.name]
    if outcome.had_no_data and outcome.status != "error" and not case.error:
        pytest.skip("its SQL is valid, but its table is too large for this engine")
    check(case, outcome)
