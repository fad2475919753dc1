#include "core/io/json/json.h"
#include "core/io/json/unicode.h"

#include <algorithm>

namespace waza::io {
namespace {

constexpr std::size_t widestLine = 160;

void appendQuoted(std::string& out, std::string_view text) {
    constexpr std::string_view escaped = "\"\\\n\r\t";
    constexpr std::string_view escapes = "\"\\nrt";
    constexpr std::string_view hex = "0123456789abcdef";
    out += '"';
    while (!text.empty()) {
        const auto byte = static_cast<unsigned char>(text.front());
        const std::size_t size = characterSize(text);
        if (const std::size_t known = escaped.find(text.front()); known != std::string_view::npos) {
            out += {'\\', escapes[known]};
        } else if (byte < 0x20) {
            out += {'\\', 'u', '0', '0', hex[byte >> 4U], hex[byte & 0xFU]};
        } else {
            out += size == 0 ? "\xEF\xBF\xBD" : text.substr(0, size);
        }
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
    out += '"';
}

void appendKey(std::string& out, const Value& container, const Value& item) {
    if (container.kind == Value::Kind::Object) {
        appendQuoted(out, item.key);
        out += ": ";
    }
}

/// Gives up, soon after `out` has grown past `most` bytes.
void appendOnOneLine(std::string& out, const Value& value, std::size_t most) {
    if (value.kind == Value::Kind::Text) {
        appendQuoted(out, value.text);
    } else if (value.kind == Value::Kind::Array || value.kind == Value::Kind::Object) {
        out += value.kind == Value::Kind::Array ? '[' : '{';
        for (std::size_t i = 0; i < value.items.size() && out.size() <= most; ++i) {
            out += i == 0 ? "" : ", ";
            appendKey(out, value, value.items[i]);
            appendOnOneLine(out, value.items[i], most);
        }
        out += value.kind == Value::Kind::Array ? ']' : '}';
    } else {
        out += value.kind == Value::Kind::Null ? "null" : value.text;
    }
}

/// Whether it is, or holds, a list or a map of objects.
bool listsObjects(const Value& value) {
    const auto isObject = [](const Value& item) { return item.kind == Value::Kind::Object; };
    const bool isList = value.kind == Value::Kind::Array
                            ? std::ranges::any_of(value.items, isObject)
                            : !value.items.empty() && std::ranges::all_of(value.items, isObject);
    return isList || std::ranges::any_of(value.items, listsObjects);
}

bool isRowOfNumbers(const Value& value) {
    return value.kind == Value::Kind::Array &&
           std::ranges::all_of(value.items,
                               [](const Value& item) { return item.kind == Value::Kind::Number; });
}

void appendLaidOut(std::string& out, const Value& value, std::size_t depth) {
    if (value.items.empty() || isRowOfNumbers(value)) {
        appendOnOneLine(out, value, std::string::npos);
        return;
    }
    // A file's own lists and maps have a line for each entry, so that changes to two merge.
    if (depth > 1 && !listsObjects(value)) {
        const std::size_t start = out.size();
        const std::size_t most = out.rfind('\n') + widestLine;
        appendOnOneLine(out, value, most);
        if (out.size() <= most) {
            return;
        }
        out.resize(start);
    }
    out += value.kind == Value::Kind::Array ? '[' : '{';
    for (const Value& item : value.items) {
        out += &item == value.items.data() ? "\n" : ",\n";
        out.append(2 * (depth + 1), ' ');
        appendKey(out, value, item);
        appendLaidOut(out, item, depth + 1);
    }
    out += '\n';
    out.append(2 * depth, ' ');
    out += value.kind == Value::Kind::Array ? ']' : '}';
}

} // namespace

std::string formatJson(const Value& value) {
    std::string out;
    appendLaidOut(out, value, 0);
    out += '\n';
    return out;
}

std::string formatJsonLine(const Value& value) {
    std::string out;
    appendOnOneLine(out, value, std::string::npos);
    return out;
}

Value jsonText(std::string_view text) {
    return {.kind = Value::Kind::Text, .text = std::string(text)};
}

Value jsonNumber(std::string digits) {
    return {.kind = Value::Kind::Number, .text = std::move(digits)};
}

Value jsonNumber(std::int64_t number) {
    return jsonNumber(std::to_string(number));
}

Value jsonFlag(bool flag) {
    return {.kind = Value::Kind::Flag, .text = flag ? "true" : "false"};
}

Value jsonArray(std::vector<Value> items) {
    return {.kind = Value::Kind::Array, .items = std::move(items)};
}

Value jsonObject() {
    return {.kind = Value::Kind::Object};
}

Value& addMember(Value& object, std::string_view key, Value member) {
    member.key = key;
    return object.items.emplace_back(std::move(member));
}

} // namespace waza::io
