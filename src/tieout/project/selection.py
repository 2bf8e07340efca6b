"""Which nodes the user asked for, in dbt's own syntax."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Selection:
    """It is false if the user gave none."""

    select: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    selector: str | None = None

    def __bool__(self) -> bool:
        return bool(self.select or self.exclude or self.selector)

    @property
    def compares_state(self) -> bool:
        """Such a selection rightly matches nothing when nothing has changed."""
        return any("state:" in word for word in self.select)
