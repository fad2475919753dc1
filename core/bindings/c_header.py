"""Reads waza.h, so that each binding's declarations are generated and cannot drift from it."""

import re
from dataclasses import dataclass
from pathlib import Path

PATH = Path(__file__).resolve().parent.parent / "include" / "waza" / "waza.h"

COMMENT = r"/\*(?:(?!\*/).)*\*/"
DOC = r"/\*\*(?!<)((?:(?!\*/).)*)\*/\s*"


@dataclass(frozen=True)
class Member:
    """A field or a parameter. `length` is that of an array, or else 0."""

    type: str
    name: str
    length: int = 0
    doc: str = ""


@dataclass(frozen=True)
class Struct:
    name: str
    fields: list[Member]
    doc: str


@dataclass(frozen=True)
class Function:
    name: str
    returns: str
    parameters: list[Member]
    doc: str


@dataclass(frozen=True)
class Enum:
    """`prefix` is what its constants start with, such as WAZA_EVENT_. `values` lacks it."""

    prefix: str
    values: dict[str, int]
    doc: str


@dataclass(frozen=True)
class Header:
    handles: list[str]
    aliases: dict[str, str]
    enums: list[Enum]
    structs: list[Struct]
    functions: list[Function]


def sentence(comment: str) -> str:
    return " ".join(re.sub(r"\n\s*\*", " ", comment).split())


def members(declaration: str, doc: str = "") -> list[Member]:
    """Reads `const char* text`, `waza_number x, y` or `waza_vector3 half_axes[3]`."""
    first, *others = " ".join(declaration.split()).split(", ")
    kind, _, name = first.rpartition(" ")
    found = []
    for declarator in [name, *others]:
        name, _, length = declarator.rstrip("]").partition("[")
        found.append(Member(kind, name, int(length or 0), doc))
    return found


def read_enum(doc: str, body: str) -> Enum:
    values: dict[str, int] = {}
    value = -1
    for name, given in re.findall(r"(\w+)(?: = (-?\d+))?", re.sub(COMMENT, "", body, flags=re.S)):
        value = int(given) if given else value + 1
        values[name] = value
    prefixes = {"_".join(name.split("_")[:2]) + "_" for name in values}
    prefix = prefixes.pop() if len(prefixes) == 1 else "WAZA_"
    return Enum(prefix, {name[len(prefix):]: n for name, n in values.items()}, sentence(doc))


def read_struct(doc: str, name: str, body: str) -> Struct:
    lines = re.findall(r"([^;]+);(?:\s*/\*\*<((?:(?!\*/).)*)\*/)?", body, re.S)
    fields = [field for line, note in lines for field in members(line, sentence(note))]
    return Struct(name, fields, sentence(doc))


def read_function(doc: str, head: str, parameters: str) -> Function:
    [named] = members(head)
    listed = [members(parameter)[0] for parameter in parameters.split(",")]
    return Function(named.name, named.type, listed, sentence(doc))


def read(path: Path = PATH) -> Header:
    text = path.read_text(encoding="utf-8")

    def each(pattern: str) -> list[tuple[str, ...]]:
        return [found.groups() for found in re.finditer(pattern, text, re.S)]

    return Header(
        handles=[name for name, in each(r"typedef struct \w+ (\w+);")],
        aliases={name: kind for kind, name in each(r"typedef (\w+_t) (\w+);")},
        enums=[read_enum(*found) for found in each(DOC + r"enum \{(.*?)\};")],
        structs=[read_struct(*it) for it in each(DOC + r"typedef struct (\w+) \{(.*?)\n\}")],
        functions=[read_function(*found) for found in each(DOC + r"WAZA_API ([^(]+)\((.*?)\);")],
    )
