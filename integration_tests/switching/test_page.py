"""What can be checked of docs/switching.md without the other packages. `make switching` checks the rest."""

from integration_tests.harness import PACKAGE
from integration_tests.switching.__main__ import PAIRS, trials_of, wrong_claims
from integration_tests.switching.page import PAGE, generic_tests_in, read_page

ENTRIES = read_page()
REPLACED = [entry for entry in ENTRIES if entry.replacement]


def test_the_page_counts_right_and_nine_in_ten_have_a_replacement():
    text = " ".join(PAGE.read_text(encoding="utf-8").split())
    assert f"Of the {len(ENTRIES)} generic tests" in text and f"{len(REPLACED)} have a replacement" in text
    assert len(REPLACED) >= 0.9 * len(ENTRIES)


def test_each_replacement_is_a_test_of_ours_and_has_its_pair():
    assert {name for entry in REPLACED for name, _ in entry.replacement} <= generic_tests_in(PACKAGE)
    assert [entry.test for entry in REPLACED] == list(PAIRS)


def test_none_says_why():
    assert all(entry.note for entry in ENTRIES if not entry.replacement)


def test_a_wrong_or_missing_verdict_is_reported():
    passing = trials_of(REPLACED[0])[:1]
    theirs = {"theirs_0_1": {"status": "pass"}}
    assert wrong_claims(passing, {**theirs, "ours_0_0": {"status": "pass"}}) == []
    assert "stricter" in wrong_claims(passing, {**theirs, "ours_0_0": {"status": "fail"}})[0]
    assert "did not run" in wrong_claims(passing, theirs)[0]
