import pytest

from integration_tests.harness.cases import check, load_cases


@pytest.mark.parametrize("case", load_cases(), ids=lambda case: case.name)
def test_case(case, engine, outcomes):
    if engine in case.skip:
        pytest.skip(case.skip[engine])
    check(case, outcomes[case.name])
