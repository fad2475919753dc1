#!/usr/bin/env python3
"""generate.py [--check]: writes src/raw.ts from waza.h, or fails if that file is stale."""

import re
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent))

import c_header  # noqa: E402

HEADER = c_header.read()
STRUCTS = {struct.name: struct for struct in HEADER.structs}
ENUMS = {
    "WAZA_": ("ResultCode", "resultCodes"),
    "WAZA_EVENT_": ("EventType", "eventTypes"),
    "WAZA_REASON_": ("Reason", "reasons"),
    "WAZA_DATUM_": ("DatumKind", "datumKinds"),
    "WAZA_ARENA_": ("ArenaKind", "arenaKinds"),
    "WAZA_USE_": ("ShapeUse", "shapeUses"),
    "WAZA_FORM_": ("ShapeForm", "shapeForms"),
    "WAZA_SOLID_": ("SolidForm", "solidForms"),
    "WAZA_SEVERITY_": ("Severity", "severities"),
    "WAZA_FORWARD_": ("ForwardAxis", "forwardAxes"),
    "WAZA_NAME_": ("NameKind", "nameKinds"),
}
# events.ts reads these by their layouts, only as far as a game asks.
LAYOUT_ONLY = {"waza_event", "waza_datum"}
TRUTH = re.compile(r"is_|flip_|loops|floor|push_bodies|find_hits")
WIDE = {"int64_t", "uint64_t", "waza_number", "waza_name", "waza_unit"}

PROLOGUE = """// Written by generate.py from waza.h. Do not edit it.

import { heap, listAt, numberAt, textAt, wholeAt } from "./memory.js";
import type { Unit } from "./unit.js";

/** @internal Turns the two words of a name or a unit into what a game knows it by. */
export interface Resolver {
  name(low: number, high: number): string;
  unit(low: number, high: number): Unit | undefined;
}
"""


def camel(name: str) -> str:
    return re.sub(r"_(.)", lambda found: found[1].upper(), name.removeprefix("waza_"))


def pascal(name: str) -> str:
    return camel(name)[0].upper() + camel(name)[1:]


def comment(doc: str, indent: str = "") -> str:
    """The sentences of `doc` that are not about C alone."""
    sentences = re.split(r"(?<=\.) ", re.sub(r", as waza::[\w:]+", "", doc))
    kept = " ".join(it for it in sentences if not re.search(r"(?i)waza_|last as long|copied", it))
    kept = re.sub(r"`(\w+)`", lambda found: f"`{camel(found[1])}`", kept)
    kept = kept.replace("Not 0:", "Whether").replace("; 0 before", "; empty before")
    return f"{indent}/** {kept} */\n" if kept else ""


def size_of(kind: str) -> int:
    """In words of 32 bits, which is the size of a pointer."""
    if kind in STRUCTS:
        return layout_of(STRUCTS[kind])["size"]
    return 2 if kind in WIDE else 1


def alignment_of(kind: str) -> int:
    if kind in STRUCTS:
        return max(alignment_of(field.type) for field in STRUCTS[kind].fields)
    return size_of(kind)


def layout_of(struct: c_header.Struct) -> dict[str, int]:
    layout, end = {}, 0
    for field in struct.fields:
        layout[field.name] = end + -end % alignment_of(field.type)
        end = layout[field.name] + size_of(field.type) * (field.length or 1)
    return layout | {"size": end + -end % alignment_of(struct.name)}


def value_of(kind: str, words: str, at: str) -> tuple[str, str]:
    """The TypeScript type of one value, and the expression that reads it."""
    both = f"{words}[{at}], {words}[{at} + 1]"
    if kind in STRUCTS:
        return pascal(kind), f"read{pascal(kind)}({at}{resolver_for(kind, ', resolver')})"
    return {
        "int32_t": ("number", f"{words}[{at}]"),
        "int64_t": ("number", f"wholeAt({words}, {at})"),
        "waza_number": ("number", f"numberAt({words}, {at})"),
        "waza_name": ("string", f"resolver.name({both})"),
        "waza_unit": ("Unit | undefined", f"resolver.unit({both})"),
        "const char*": ("string", f"textAt({words}[{at}])"),
    }[kind]


def item_of(kind: str) -> str:
    """What a pointer to an array points to. Any other type stays as it is."""
    if kind == "const char*":
        return kind
    return "const char*" if "char" in kind else kind.removeprefix("const ").removesuffix("*")


def resolver_for(kind: str, text: str) -> str:
    """`text`, if there is a name or a unit anywhere in `kind`."""
    if kind in STRUCTS:
        is_needed = any(resolver_for(item_of(it.type), text) for it in STRUCTS[kind].fields)
    else:
        is_needed = kind in ("waza_name", "waza_unit")
    return text if is_needed else ""


def field_of(struct: c_header.Struct, field: c_header.Member, words: str) -> tuple[str, str]:
    layout = layout_of(struct)
    at = f"at + {layout[field.name]}".removesuffix(" + 0")
    if constants := re.search(r"A (WAZA_\w+) constant", field.doc):
        enum, listed = ENUMS[constants[1]]
        return enum, f"{listed}[{words}[{at}]]"
    if TRUTH.match(field.name):
        return "boolean", f"{words}[{at}] !== 0"
    item = item_of(field.type)
    if field.length:
        start, count = at, str(field.length)
    elif item != field.type:
        [length] = [name for name in layout if name.endswith("_count")
                    and field.name.startswith(name.removesuffix("_count"))]
        start, count = f"{words}[{at}] >> 2", f"{words}[at + {layout[length]}]"
    else:
        return value_of(item, words, at)
    kind, read = value_of(item, words, "item")
    return f"{kind}[]", f"listAt({start}, {count}, {size_of(item)}, (item) => {read})"


def struct_source(struct: c_header.Struct) -> str:
    offsets = ", ".join(f"{camel(name)}: {at}" for name, at in layout_of(struct).items())
    layout = f"/** @internal */\nexport const {camel(struct.name)}Layout = {{ {offsets} }};\n"
    if struct.name in LAYOUT_ONLY:
        return layout
    name, members, reads = pascal(struct.name), "", ""
    for field in struct.fields:
        if not field.name.endswith("_count"):
            kind, read = field_of(struct, field, "heap")
            members += f"{comment(field.doc, '  ')}  {camel(field.name)}: {kind};\n"
            reads += f"    {camel(field.name)}: {read},\n"
    parameters = "at: number" + resolver_for(struct.name, ", resolver: Resolver")
    return (f"{comment(struct.doc)}export interface {name} {{\n{members}}}\n{layout}"
            f"/** @internal */\nexport function read{name}({parameters}): {name} {{\n"
            f"  return {{\n{reads}  }};\n}}\n")


def table_source() -> str:
    info = STRUCTS["waza_unit_info"]
    methods = ""
    for field in info.fields:
        kind, read = field_of(info, field, "this.words")
        methods += (f"{comment(field.doc, '  ')}  {camel(field.name)}(row: number): {kind} {{\n"
                    f"    const at = this.startOf(row);\n"
                    f"    return {read.replace('resolver', 'this.resolver')};\n  }}\n")
    return ("/** Each member of a UnitInfo, for the unit in a row. */\n"
            "export abstract class UnitColumns {\n"
            "  /** @internal */\n  abstract readonly words: Int32Array;\n"
            "  /** @internal */\n  abstract resolver: Resolver;\n"
            "  /** @internal */\n  abstract startOf(row: number): number;\n"
            f"{methods}}}\n")


def enum_source(enum: c_header.Enum) -> str:
    name, words = ENUMS[enum.prefix]
    listed = "".join(f'  "{constant.lower()}",\n' for constant in enum.values)
    first = min(enum.values.values())
    source = (f"export const {words} = [\n{listed}] as const;\n"
              f"export type {name} = (typeof {words})[number];\n")
    return source + (f"/** @internal */\nexport const first{name} = {first};\n" if first else "")


def function_source(function: c_header.Function) -> str:
    def kind_of(kind: str) -> str:
        return "bigint" if kind in WIDE else "void" if kind == "void" else "number"

    parameters = ", ".join(f"{camel(it.name)}: {kind_of(it.type)}" for it in function.parameters)
    return f"  _{function.name}: ({parameters}) => {kind_of(function.returns)};\n"


def source() -> str:
    functions = "".join(map(function_source, HEADER.functions))
    return "\n".join([
        PROLOGUE,
        *map(enum_source, HEADER.enums),
        *map(struct_source, HEADER.structs),
        table_source(),
        f"/** @internal */\nexport interface Functions {{\n{functions}}}\n",
    ])


def main() -> None:
    path = HERE / "src" / "raw.ts"
    if sys.argv[1:] != ["--check"]:
        path.write_text(source(), encoding="utf-8")
    elif path.read_text(encoding="utf-8") != source():
        sys.exit(f"{path} is stale. Run {__file__}.")


main()
