"""A throwaway dbt project with the package installed."""

from pathlib import Path
from typing import Any

import yaml

from integration_tests.harness import PACKAGE
from integration_tests.harness.dbt_process import Run, run_dbt
from integration_tests.harness.engines import Row, Warehouse

FAILURES_SCHEMA = "main_dbt_test__audit"


class Project:
    def __init__(self, folder: Path, warehouse: Warehouse, packages: dict[str, Path] | None = None) -> None:
        self.folder, self.warehouse = folder, warehouse
        packages = {"tieout": PACKAGE} if packages is None else packages
        (folder / "dbt_packages").mkdir(parents=True, exist_ok=True)
        for name, path in packages.items():
            (folder / "dbt_packages" / name).symlink_to(path)
        self.write("packages.yml", {"packages": [{"local": str(path)} for path in packages.values()]})
        self.write("profiles.yml", {"consumer": {"target": "dev", "outputs": {"dev": warehouse.profile()}}})
        self.configure()

    def write(self, name: str, content: Any) -> None:
        """Write text as it is, and anything else as YAML."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str) else yaml.safe_dump(content, sort_keys=False, allow_unicode=True)
        path.write_text(text, encoding="utf-8")

    def configure(self, settings: dict[str, Any] | None = None) -> None:
        """Write dbt_project.yml, with `settings` such as vars and hooks."""
        flags = {"send_anonymous_usage_stats": False, "version_check": True}
        self.write("dbt_project.yml", {"name": "consumer", "profile": "consumer", "flags": flags, **(settings or {})})

    def declare_sources(self, tables: dict[str, dict[str, Any]]) -> None:
        """Declare tables of the schema `raw`, each with its properties, such as `data_tests`."""
        declared = [{"name": name, **properties} for name, properties in tables.items()]
        self.write("models/sources.yml", {"sources": [{"name": "raw", "tables": declared}]})

    def dbt(self, *arguments: str) -> Run:
        return run_dbt(self.folder, *arguments, attach=self.warehouse.attach)

    def stored_failures(self, test_name: str) -> list[Row]:
        return self.warehouse.query(f"select * from {FAILURES_SCHEMA}.{test_name}")


def declared(test: str, name: str, config: dict[str, Any] | None = None, **arguments: Any) -> dict[str, Any]:
    """The entry for one of the package's tests under `data_tests`."""
    return {f"tieout.{test}": {"name": name, "arguments": arguments, "config": config or {}}}
