"""Checks what may include what, as docs/architecture.md draws it. Prints each breach, and exits with 1 if any."""

import graphlib
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

LAYERS = ["domain", "rules", "results", "github", "store", "workflows", "demo", "live", "items"]
OPEN_TO_WIDGETS = {"domain", "rules", "live", "items"}

Includes = dict[Path, list[Path]]


def read_includes() -> Includes:
    sources = [path for top in ("app", "models", "widgets") for path in Path(top).rglob("*")
               if path.suffix in (".cpp", ".h")]
    includes: Includes = {}
    for source in sorted(sources):
        names = re.findall(r'^#include "(.+)"', source.read_text(encoding="utf-8"), re.MULTILINE)
        roots = (source.parent, Path("models"), Path("widgets"), Path("app"))
        includes[source] = [root / name for name in names for root in roots if (root / name).is_file()]
    return includes


def layer_of(path: Path) -> str:
    return path.parts[1] if path.parts[0] == "models" else path.parts[0]


def upward_includes(includes: Includes) -> Iterator[str]:
    order = LAYERS + ["widgets", "app"]
    for source, headers in includes.items():
        for header in headers:
            if order.index(layer_of(header)) > order.index(layer_of(source)):
                yield f"{source} includes {header}, which stands above it."


def reaches_past_the_live_layer(includes: Includes) -> Iterator[str]:
    """Headers of the live layer and the item models count too, since widgets see all that those include."""
    waiting = [source for source in includes if layer_of(source) == "widgets"]
    for source in waiting:
        if layer_of(source) == "widgets" and re.search(r"\bWorkspace\b", source.read_text(encoding="utf-8")):
            yield f"{source} names the Workspace. Ask an object of models/live instead."
        for header in includes[source]:
            if layer_of(header) not in OPEN_TO_WIDGETS | {"widgets"}:
                yield f"{source} shows {header} to the widgets."
            elif header not in waiting:
                waiting.append(header)


def folder_cycles(includes: Includes) -> Iterator[str]:
    uses: dict[Path, set[Path]] = defaultdict(set)
    for source, headers in includes.items():
        uses[source.parent] |= {header.parent for header in headers} - {source.parent}
    while True:
        try:
            graphlib.TopologicalSorter(uses).prepare()
            return
        except graphlib.CycleError as error:
            cycle: list[Path] = error.args[1][::-1]
            yield "These folders include each other: " + " -> ".join(map(str, cycle))
            uses[cycle[0]].remove(cycle[1])


def main() -> int:
    includes = read_includes()
    breaches = [*upward_includes(includes), *reaches_past_the_live_layer(includes), *folder_cycles(includes)]
    for breach in breaches:
        print(breach, file=sys.stderr)
    return 1 if breaches else 0


if __name__ == "__main__":
    sys.exit(main())
