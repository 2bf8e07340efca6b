"""Draws the band that `tieout.volume` puts around one `day,n` file, as SVG."""

import argparse
from datetime import date
from html import escape
from pathlib import Path

from integration_tests.harness.engines import Row
from integration_tests.scoring.trials import UNTOUCHED, judge

WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 880, 320, 80, 860, 56, 290
BAND, LINE, ALARM, GRID = "#cfe3f5", "#1f3b57", "#d1342b", "#e3e3e3"


def banded_days(file: Path) -> list[Row]:
    """Only a failing row shows its band, so each day is judged a second time with far too many rows."""
    trials = judge([file], {"flooded": (1e6, 1)}, 1, {"drawn": {}})["drawn"]
    alarms = {trial["day"] for trial in trials if trial["fault"] == UNTOUCHED and trial["problem"]}
    bands = {trial["day"]: trial for trial in trials if trial["problem"]}
    return [{**band, "is_alarm": day in alarms} for day, band in sorted(bands.items())]


def draw(days: list[Row], title: str) -> str:
    start, span = days[0]["day"], (days[-1]["day"] - days[0]["day"]).days
    ceiling = max(max(day["upper_bound"], day["n"]) for day in days)

    def x(day: Row) -> float:
        return float(round(LEFT + (RIGHT - LEFT) * (day["day"] - start).days / span, 1))

    def y(value: float) -> float:
        return float(round(BOTTOM - (BOTTOM - TOP) * value / ceiling, 1))

    def points(rows: list[Row], column: str) -> str:
        return " ".join(f"{x(day)},{y(day[column])}" for day in rows)

    tick = max(int(float(f"{ceiling / 5:.0e}")), 1)
    shapes = [f'<rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>']
    for value in range(0, int(ceiling) + 1, tick):
        shapes.append(f'<path d="M{LEFT} {y(value)}H{RIGHT}" stroke="{GRID}"/>')
        shapes.append(f'<text x="{LEFT - 8}" y="{y(value) + 4}" text-anchor="end">{value:,}</text>')
    shapes += [
        f'<polygon points="{points(days, "upper_bound")} {points(days[::-1], "lower_bound")}" fill="{BAND}"/>',
        f'<polyline points="{points(days, "n")}" fill="none" stroke="{LINE}" stroke-width="1.5"/>',
        *(f'<circle cx="{x(day)}" cy="{y(day["n"])}" r="4" fill="{ALARM}"/>' for day in days if day["is_alarm"]),
        *(f'<text x="{x(day)}" y="{BOTTOM + 18}">{day["day"]:%b %Y}</text>' for day in days if day["day"].day == 1),
        f'<text x="{LEFT}" y="22" font-size="15" font-weight="bold">{escape(title)}</text>',
        f'<text x="{LEFT}" y="41">Line: the count. Shade: the band, from earlier days only. Dot: reported.</text>',
    ]
    frame = f'viewBox="0 0 {WIDTH} {HEIGHT}" font-family="sans-serif" font-size="12" fill="#333"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>', *shapes, "</svg>"])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m integration_tests.scoring.picture", description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("first_day", type=date.fromisoformat)
    parser.add_argument("last_day", type=date.fromisoformat)
    parser.add_argument("title")
    options = parser.parse_args()
    days = [day for day in banded_days(options.file) if options.first_day <= day["day"] <= options.last_day]
    if len(days) < 2:
        parser.error("the file has fewer than two judged days between first_day and last_day")
    print(draw(days, options.title))


if __name__ == "__main__":
    main()
