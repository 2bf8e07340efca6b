"""What a diff finds. The fields are those of the JSON, which docs/diff.md describes."""

from dataclasses import dataclass, field
from typing import Literal

ModelStatus = Literal["same", "changed", "new", "removed", "not_compared"]
ColumnStatus = Literal["same", "changed", "added", "removed", "retyped"]


@dataclass
class Rows:
    before: int
    after: int
    added: int
    removed: int
    changed: int


@dataclass
class ColumnDiff:
    name: str
    status: ColumnStatus
    changed_rows: int = 0
    sum_before: str | None = None
    sum_after: str | None = None
    nulls_before: int | None = None
    nulls_after: int | None = None
    type_before: str | None = None
    type_after: str | None = None


@dataclass
class ModelDiff:
    model: str
    status: ModelStatus
    kind: str = "model"
    reason: str | None = None
    own_effect: bool = True
    edited: bool = False
    caused_by: list[str] = field(default_factory=list)
    keys: list[str] = field(default_factory=list)
    rows: Rows | None = None
    columns: list[ColumnDiff] = field(default_factory=list)
    volatile_columns: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    examples: dict[str, list[dict[str, object]]] = field(default_factory=dict)
    query: str | None = None

    @property
    def differs(self) -> bool:
        return self.status in ("changed", "new", "removed")


@dataclass
class Report:
    models: list[ModelDiff]
    shows_keys: bool

    def having(self, status: ModelStatus) -> list[ModelDiff]:
        return [model for model in self.models if model.status == status]
