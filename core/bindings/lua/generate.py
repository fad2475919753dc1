"""generate.py [--check]: writes the Lua that follows from waza.h, or fails if it is stale."""

import re
import sys
import textwrap
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent))

import c_header  # noqa: E402

NOTE = "-- Written by generate.py from waza.h. Do not edit it.\n"

# What the header's int32_t fields stand for, where that is not a count.
BOOLEAN = re.compile(r"is_\w+|flip_\w|loops|floor|push_bodies|find_hits")
ENUM_FIELDS = {
    "diagnostic.severity": "severity",
    "event.type": "event",
    "event.reason": "reason",
    "arena.kind": "arena",
    "shape.use": "use",
    "shape.form": "form",
    "solid.use": "use",
    "solid.form": "solid",
    "model.forward": "forward",
}
ENUM_TYPES = {
    "event": "EventType",
    "arena": "ArenaKind",
    "form": "ShapeForm",
    "solid": "SolidForm",
    "name": "NameKind",
    "datum": "DatumKind",
}
# events.lua reads these two, since an event and its payload become one table.
READ_BY_HAND = {"waza_event", "waza_datum"}
# The names that are never none.
ALWAYS_NAMED = re.compile(r"\w+\.name|sprite\.sheet|unit_info\.character")

# For each C type: its Lua type, and how to read it.
SCALARS = {
    "int32_t": ("integer", "{}"),
    "int64_t": ("integer", "tonumber({})"),
    "waza_number": ("number", "number({})"),
    "waza_name": ("string?", "text({}, owner)"),
    "waza_unit": ("waza.Unit?", "unit({})"),
    "const char*": ("string", "ffi.string({})"),
}


def short(name: str) -> str:
    return name.lower().removeprefix("waza_").rstrip("_")


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in short(name).split("_"))


def camel(name: str) -> str:
    return name[0] + pascal(name)[1:]


def enum_type(name: str) -> str:
    return "waza." + ENUM_TYPES.get(name, pascal(name))


def wrapped(line: str) -> str:
    return textwrap.fill(line, 100, subsequent_indent="    ")


def declare(member: c_header.Member) -> str:
    return f"{member.type} {member.name}" + (f"[{member.length}]" if member.length else "")


def declarations(header: c_header.Header) -> str:
    lines = [f"typedef struct {name} {name};" for name in header.handles]
    lines += [f"typedef {kind} {name};" for name, kind in header.aliases.items()]
    for struct in header.structs:
        fields = " ".join(declare(field) + ";" for field in struct.fields)
        lines.append(f"typedef struct {{ {fields} }} {struct.name};")
    for function in header.functions:
        parameters = ", ".join(map(declare, function.parameters))
        lines.append(f"{function.returns} {function.name}({parameters});")
    body = "\n".join(map(wrapped, lines))
    return (f'{NOTE}local ffi = require("ffi")\n\nffi.cdef([[\n{body}\n]])\n\n'
            'return ffi.load("waza_c")\n')


def enums(header: c_header.Header) -> str:
    lines = [NOTE + "local enums = {}"]
    for enum in header.enums:
        name = short(enum.prefix) or "result"
        lines += ["", f"---@alias {enum_type(name)}"]
        lines += [f'---| "{word.lower()}"' for word in enum.values]
        lines += ["", f"---@type table<integer, {enum_type(name)}>", f"enums.{name} = {{"]
        lines += [f'    [{value}] = "{word.lower()}",' for word, value in enum.values.items()]
        lines.append("}")
    return "\n".join([*lines, "", "return enums", ""])


def reading(kind: str, source: str) -> tuple[str, str]:
    """The Lua type of a value of the C type `kind`, and the expression that reads it."""
    struct = (f"waza.{pascal(kind)}", f"structs.{camel(short(kind))}({{}}, owner)")
    lua_type, expression = SCALARS.get(kind, struct)
    return lua_type, expression.format(source)


def count_of(field: c_header.Member) -> str:
    """The field that has a pointer's length: `wall_count` for `walls`."""
    return re.sub(r"(?<=sh)es$|s$", "_count", field.name)


def read_field(struct: c_header.Struct, field: c_header.Member) -> tuple[str, str]:
    """The field's Lua type, and the statements that read it."""
    path = f"{short(struct.name)}.{field.name}"
    source, target = f"from.{field.name}", f"to.{camel(field.name)}"
    if field.length or field.type.endswith("*") and field.type not in SCALARS:
        item = re.sub(r"^const (\w+)\*$|^(.*) const\*$", r"\1\2", field.type)
        lua_type, expression = reading(item, f"{source}[i - 1]")
        count = field.length or f"from.{count_of(field)}"
        return (lua_type.rstrip("?") + "[]",
                f"{target} = {{}}\n    for i = 1, {count} do\n"
                f"        {target}[i] = {expression}\n    end")
    if path in ENUM_FIELDS:
        return enum_type(ENUM_FIELDS[path]), f"{target} = enums.{ENUM_FIELDS[path]}[{source}]"
    if BOOLEAN.fullmatch(field.name):
        return "boolean", f"{target} = {source} ~= 0"
    lua_type, expression = reading(field.type, source)
    return (lua_type.rstrip("?") if ALWAYS_NAMED.fullmatch(path) else lua_type,
            f"{target} = {expression}")


def structs(header: c_header.Header) -> str:
    lines = [
        NOTE + "-- Each function copies a C struct to a table, which then holds no pointer.",
        'local ffi = require("ffi")',
        'local enums = require("waza.enums")',
        'local values = require("waza.values")',
        "",
        "local number, text, unit = values.number, values.text, values.unit",
        "local structs = {}",
    ]
    for struct in header.structs:
        if struct.name in READ_BY_HAND:
            continue
        fields = [field for field in struct.fields if not field.name.endswith("_count")]
        read = [read_field(struct, field) for field in fields]
        name = f"waza.{pascal(struct.name)}"
        owner = "owner" if any("owner)" in statement for _, statement in read) else "_"
        lines += ["", f"---@class {name}"]
        lines += [f"---@field {camel(it.name)} {kind}" for it, (kind, _) in zip(fields, read)]
        lines += ["", "---@param from any", f"---@param {owner}? waza.NameOwner",
                  f"---@return {name}",
                  f"function structs.{camel(short(struct.name))}(from, {owner})",
                  f"    local to = newTable(0, {len(fields)})"]
        lines += [f"    {statement}" for _, statement in read]
        lines += ["    return to", "end"]
    lines.insert(2, 'local newTable = require("table.new")')
    return "\n".join([*lines, "", "return structs", ""])


def unit_columns(header: c_header.Header) -> str:
    lines = [
        NOTE + "-- Each method reads one field of one row of a waza.UnitTable.",
        'local values = require("waza.values")',
        "",
        "local number, text, unit = values.number, values.text, values.unit",
        "",
        "---@class waza.UnitColumns",
        "---@field _row fun(self: waza.UnitColumns, row: integer): any",
        "---@field _owner waza.NameOwner",
        "local UnitColumns = {}",
    ]
    info = next(struct for struct in header.structs if struct.name == "waza_unit_info")
    for field in info.fields:
        lua_type, _ = read_field(info, field)
        _, expression = reading(field.type, f"self:_row(row).{field.name}")
        lines += ["", "---@param row integer", f"---@return {lua_type}",
                  f"function UnitColumns:{camel(field.name)}(row)",
                  "    return " + expression.replace(", owner)", ", self._owner)")
                  + ("" if field.type != "waza_name" or lua_type.endswith("?")
                     else " --[[@as string]]"), "end"]
    return "\n".join([*lines, "", "return UnitColumns", ""])


def main() -> None:
    header = c_header.read()
    writers = {"c": declarations, "enums": enums, "structs": structs, "unit_columns": unit_columns}
    for name, write in writers.items():
        path = HERE / "waza" / f"{name}.lua"
        if sys.argv[1:] != ["--check"]:
            path.write_text(write(header), encoding="utf-8")
        elif path.read_text(encoding="utf-8") != write(header):
            sys.exit(f"{path} is stale. Run: python3 {HERE / 'generate.py'}")


if __name__ == "__main__":
    main()
