#!/usr/bin/env python3
"""tidy.py BUILD [TARGET...]: runs clang-tidy on the sources of a configured build.

Nearly all of clang-tidy's time goes on the headers of Qt and the standard library, so each target's
sources are checked as one batch. A batch whose preprocessed text has passed before is skipped.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CONFIG = ROOT / ".clang-tidy"
OF_GCC = ("-W", "-fmax", "--param", "-mstringop")
TIDY = os.environ.get("CLANG_TIDY", "clang-tidy-19")


@dataclass
class Batch:
    target: str
    compiler: str
    flags: list[str]
    sources: list[Path] = field(default_factory=list)


def read_batches(build: Path) -> list[Batch]:
    batches: dict[str, Batch] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"])
        target = re.search(r"CMakeFiles/([^/]+)\.dir/", entry["command"])
        if target is None or build in source.parents:
            continue
        compiler, *words = shlex.split(entry["command"])
        flags = [word for word in words[: words.index("-o")] if not word.startswith(OF_GCC)]
        # Assertions are code too.
        batch = Batch(target[1], compiler, [*flags, "-UNDEBUG"])
        batches.setdefault(batch.target, batch).sources.append(source)
    return sorted(batches.values(), key=lambda batch: -len(batch.sources))


def passes(batch: Batch, folder: Path) -> bool:
    source = folder / f"{batch.target}{batch.sources[0].suffix}"
    source.write_text("".join(f'#include "{path}"\n' for path in sorted(batch.sources)))
    expanded = subprocess.run(
        [batch.compiler, *batch.flags, "-E", "-C", str(source)], capture_output=True, check=False
    )
    digest = hashlib.sha256(expanded.stdout + CONFIG.read_bytes()).hexdigest()
    stamp = source.with_suffix(".passed")
    if expanded.returncode == 0 and stamp.exists() and stamp.read_text() == digest:
        return True
    options = ["--quiet", f"--config-file={CONFIG}"]
    if ROOT / "tests" in batch.sources[0].parents:
        # A copy costs a test nothing, and looking for them is a fifth of the time.
        options.append("--checks=-performance-unnecessary-value-param")
    tidy = subprocess.run(
        [TIDY, *options, str(source), "--", *batch.flags],
        capture_output=True,
        text=True,
        check=False,
    )
    if tidy.returncode == 0:
        stamp.write_text(digest)
        print(f"clang-tidy: {batch.target} passed", flush=True)
    else:
        print(f"{tidy.stdout}{tidy.stderr}clang-tidy: {batch.target} FAILED", flush=True)
    return tidy.returncode == 0


def main(build: Path, targets: list[str]) -> int:
    batches = [batch for batch in read_batches(build) if not targets or batch.target in targets]
    if len(batches) < max(len(set(targets)), 1):
        print(f"{build} lacks some of these targets: {targets}", file=sys.stderr)
        return 2
    folder = build / "tidy"
    folder.mkdir(exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda batch: passes(batch, folder), batches))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]) if len(sys.argv) > 1 else __doc__)
