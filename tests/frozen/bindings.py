"""bindings.py [LIST]: prints the names that the bindings declare, or checks that LIST's remain.

Each line of LIST has a language, a type and that type's members.
"""

import re
import sys
from pathlib import Path

BINDINGS = Path(__file__).resolve().parents[2] / "core" / "bindings"

# For each language: its files, a line that begins a type, and lines that declare its members.
DECLARATIONS = {
    "csharp": (
        "csharp/package/**/*.cs",
        r"    public [\w ]*?(?:class|struct|enum) (\w+)",
        [
            r" {8}public [^=({;]*?(\w+(?:, \w+)*)(?:<\w+>)?(?:[(;]| =| \{|$)",
            r" {8}(\w+) = -?\d+,",
        ],
    ),
    "typescript": (
        "web/src/*.ts",
        r"export (?:abstract )?(?:class|interface|const) (\w+)",
        [
            r"  (?:(?:static|async|declare|readonly|get|set) )*(\w+)\??(?:[(:<]| =)",
            r"    readonly (\w+):",
            r'  "(\w+)",',
        ],
    ),
    "lua": (
        "lua/**/*.lua",
        r"(?:---@(?:class|alias) waza\.|function (?=\w+[.:]))(\w+)",
        [r"function \w+[.:](\w+)", r"---@field (?!private|package)(\w+)", r'---\| "(\w+)"'],
    ),
}


def declared() -> set[tuple[str, str, str]]:
    names: set[tuple[str, str, str]] = set()
    for language, (files, owners, members) in DECLARATIONS.items():
        for file in BINDINGS.glob(files):
            owner = ""
            text = re.sub(r"@internal.*\n.*", "", file.read_text(encoding="utf-8"))
            for line in text.splitlines():
                if found := re.match(owners, line):
                    owner = found[1]
                elif line.startswith(("}", "]")):
                    owner = ""
                for pattern in members:
                    if owner and (found := re.match(pattern, line)):
                        names.update((language, owner, name) for name in found[1].split(", "))
    return names


def main() -> int:
    names = declared()
    if len(sys.argv) == 1:
        print("\n".join(" ".join(name) for name in sorted(names)))
        return 0
    lines = [line.split() for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()]
    frozen = {(language, owner, name) for language, owner, *rest in lines for name in rest}
    for language, owner, name in sorted(frozen - names):
        print(f"The {language} binding no longer has {owner}.{name}")
    return 0 if frozen and frozen <= names else 1


if __name__ == "__main__":
    sys.exit(main())
