"""Runs the package as users do: through real dbt, in a project of its own, on a real engine."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[2]
