"""Collects the edits to a project's YAML files, and writes them as one patch."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from difflib import unified_diff
from io import StringIO
from pathlib import Path

from tieout.project.nodes import Node
from tieout.suggest.schema_file import CannotMerge, SchemaFile

NEW_FILE = "schema.yml"
NO_NEWLINE = "\n\\ No newline at end of file\n"


class Patch:
    def __init__(self, project_dir: Path, nodes: Iterable[Node]) -> None:
        self.tests = 0
        self._project_dir = project_dir.resolve()
        self._files: dict[Path, SchemaFile] = {}
        self._described: dict[Path, list[Node]] = defaultdict(list)
        for node in nodes:
            if node.yaml_file:
                self._described[Path(node.yaml_file)].append(node)

    def add(self, node: Node, test: Mapping[str, object], comment: str) -> None:
        file = (self._project_dir / self._file_for(node)).resolve()
        if not file.is_relative_to(self._root()):
            raise CannotMerge("it lies outside the repository")
        if file not in self._files:
            self._files[file] = SchemaFile(_read(file))
        self._files[file].add(node, test, comment)
        self.tests += 1

    def text(self) -> str:
        texts = {file: self._files[file].text() for file in sorted(self._files)}
        return "".join(self._diff(file, text) for file, text in texts.items() if text != _read(file))

    def _file_for(self, node: Node) -> Path:
        """Its own file; or else the one that describes most of its neighbours; or else a new one beside it."""
        if node.yaml_file:
            return Path(node.yaml_file)
        folder = Path(node.file).parent
        neighbours = {
            file: sum(other.kind == node.kind for other in nodes)
            for file, nodes in sorted(self._described.items())
            if file.parent == folder and [other.name for other in nodes] != [file.stem.lstrip("_")]
        }
        return max(filter(neighbours.get, neighbours), key=neighbours.__getitem__, default=folder / NEW_FILE)

    def _root(self) -> Path:
        """git reads the paths of a patch from the top of the repository, wherever in it `git apply` is run."""
        folders = (self._project_dir, *self._project_dir.parents)
        return next((folder for folder in folders if (folder / ".git").exists()), self._project_dir)

    def _diff(self, file: Path, text: str) -> str:
        path = file.relative_to(self._root()).as_posix()
        header = f"diff --git a/{path} b/{path}\n" + ("" if file.exists() else "new file mode 100644\n")
        before, after = (StringIO(content, newline="\n").readlines() for content in (_read(file), text))
        lines = unified_diff(before, after, f"a/{path}" if file.exists() else "/dev/null", f"b/{path}")
        return header + "".join(line if line.endswith("\n") else line + NO_NEWLINE for line in lines)


def _read(file: Path) -> str:
    return file.read_bytes().decode() if file.exists() else ""
