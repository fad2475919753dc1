#!/usr/bin/env python3
"""Brings waza_zh_CN.ts up to date with the sources, and lists what is left to translate.

lupdate finds the editor's tr() calls. The core has no Qt, so its English is collected here, and
handed to lupdate as the context "Core".
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
CATALOGUE = Path(__file__).with_name("waza_zh_CN.ts")

PIECE = r'"(?:\\.|[^"\\\n])*"'
LITERAL = rf"(?:{PIECE}\s*)+"
TOKEN = re.compile(rf"//[^\n]*|R\"(\w*)\(.*?\)\1\"|({LITERAL})|'(?:\\.|[^'\\])'", re.S)

# Where the core keeps its English, with each literal written as @ and its number.
PLACES = [
    r"\btranslat(?:ed|able)\(\s*(@\d+)",
    r"\b(?:Message|Wording) \w+\s*(?:\{|=)[^;]*(@\d+)[)}];",
    r"\b(?:caution|failure)\(\s*@\d+,\s*(@\d+)\)",
    r"\.add\(\s*@\d+,\s*&[\w:]+,\s*(@\d+,\s*@\d+)",
    r"\.(?:named|in)\(([^()]*)\)",
    r"\bChoices choicesOf\([^()]*\) \{\s*return \{([^}]*)\}",
    r"\bstring_view tag = (@\d+)",
    r"\bdescribeItem\(\s*fields,\s*(@\d+)",
]
PLACES_IN_FILE = {
    "core/expr/built_ins.cpp": [r"\{@\d+,\s*@\d+,\s*(@\d+)"],
    "core/runtime/world/world.cpp": [r"describe\(Fault fault\) \{([^}]*)\}"],
}
# Files that only programs read have field tables too.
NEVER_SHOWN = {"core/debug/breakpoints/breakpoint_file.cpp", "core/edit/timeline/clipboard.cpp",
               "core/io/save/journal.cpp", "core/io/save/unsaved_work.cpp"}

Key = tuple[str, str]  # A context and a source text.


def english_in(file: Path) -> Iterator[str]:
    """Yields texts as C++ spells them, without their quotes."""
    literals: list[str] = []

    def numbered(token: re.Match[str]) -> str:
        if token[2] is None:
            return ""
        literals.append("".join(piece[1:-1] for piece in re.findall(PIECE, token[2])))
        return f"@{len(literals) - 1}"

    code = TOKEN.sub(numbered, file.read_text(encoding="utf-8"))
    name = file.relative_to(ROOT).as_posix()
    places = PLACES[:3] if name in NEVER_SHOWN or name.startswith("editor/") else PLACES
    for place in places + PLACES_IN_FILE.get(name, []):
        for found in re.findall(place, code):
            yield from (literals[int(number)] for number in re.findall(r"@(\d+)", found))
    # The inspector heads a track's items with the key of their list.
    for number in re.findall(r"\bstring_view listKey = @(\d+)", code):
        yield literals[int(number)].capitalize()


def update(catalogue: Path, lupdate: str, scratch: Path) -> list[str]:
    """Returns lupdate's complaints: each means a text that would be looked up in vain."""
    files = sorted(file for folder in ("core", "editor") for file in (ROOT / folder).rglob("*")
                   if file.suffix in (".cpp", ".h"))
    texts = sorted({text for file in files for text in english_in(file) if text})
    core = scratch / "core.cpp"
    core.write_text("".join(f'QT_TRANSLATE_NOOP("Core", "{text}");\n' for text in texts),
                    encoding="utf-8")
    guesses = [word for each in ("sametext", "similartext") for word in ("-disable-heuristic", each)]
    run = subprocess.run(
        [lupdate, "-silent", "-locations", "none", "-no-obsolete", *guesses, "-I", ROOT, core,
         *(file for file in files if file.is_relative_to(ROOT / "editor")),
         "-target-language", "zh_CN", "-ts", catalogue],
        capture_output=True, text=True, check=True)
    return [line for line in run.stderr.splitlines() if str(ROOT) in line]


def read(catalogue: Path) -> dict[Key, str]:
    """An unfinished translation counts as empty."""
    return {
        (context.findtext("name", ""), message.findtext("source", "")):
            "" if translation.get("type") else "".join(translation.itertext())
        for context in ElementTree.parse(catalogue).iter("context")
        for message in context.iter("message")
        for translation in message.iter("translation")
    }


def marks(text: str) -> list[str]:
    """What a translation must keep: places, backquotes, a mnemonic, a file filter's patterns."""
    return sorted(re.findall(r"%[\dnd]|\{\d\}|`|&(?=\w)|\[\*\]|\*\.\w+|;;", text))


def faults_in(translations: dict[Key, str]) -> Iterator[str]:
    for (context, source), text in translations.items():
        if not text:
            yield f"{context}: not translated: {source!r}"
        elif marks(text) != marks(source):
            yield f"{context}: {text!r} does not have the marks of {source!r}"
        elif re.search(r"[a-z]{2} [a-z]{2}", source) and text == source:
            yield f"{context}: still English: {text!r}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing")
    parser.add_argument("--lupdate", default=shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        fresh = Path(shutil.copy(CATALOGUE, scratch)) if options.check else CATALOGUE
        faults = update(fresh, options.lupdate, scratch)
        translations = read(fresh)
    faults += faults_in(translations)
    faults += (f"{context}: no longer in the sources: {source!r}"
               for context, source in read(CATALOGUE) if (context, source) not in translations)
    for fault in faults:
        print(fault)
    if faults:
        print(f"Run ./dev translations, and then mend these in {CATALOGUE.relative_to(ROOT)}.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
