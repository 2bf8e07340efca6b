"""The scorer and the picture, on series whose right answers are plain."""

from datetime import date, timedelta
from xml.etree import ElementTree

import pytest

from integration_tests.scoring.__main__ import table
from integration_tests.scoring.picture import banded_days, draw
from integration_tests.scoring.trials import DAMAGE_EVERY, FAULTS, judge

START = date(2023, 1, 1)


@pytest.fixture
def steady_with_a_lost_day(tmp_path):
    """Ten days follow the warm-up, and the last but one is absent."""
    file = tmp_path / "steady.csv"
    file.write_text("day,n\n" + "".join(f"{START + timedelta(days=age)},1000\n" for age in range(108) if age != 106))
    return file


def test_table(steady_with_a_lost_day):
    results = judge([steady_with_a_lost_day], FAULTS, DAMAGE_EVERY, {"low": {"sensitivity": "low"}})
    assert table(results).splitlines()[-1] == "| low | 10.00% | 100.0% | 100% | 100% | 100% | 100% | 100% | 100% |"


def test_picture(steady_with_a_lost_day):
    days = banded_days(steady_with_a_lost_day)
    assert [(day["lower_bound"], day["upper_bound"]) for day in days] == [(900, 1100)] * 10
    assert len(ElementTree.fromstring(draw(days, "Loads & more")).findall("{*}circle")) == 1
