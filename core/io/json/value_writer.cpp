#include "core/io/json/record_fields.h"
#include "core/io/json/values.h"

#include <algorithm>

namespace waza::io {
namespace {

/// A number or a truth value where reading it back gives the same text; otherwise a string.
Value termJson(std::string_view text) {
    if (text == "true" || text == "false") {
        return jsonFlag(text == "true");
    }
    const std::optional<Fixed> number = Fixed::parse(text);
    return number && number->toString() == text ? jsonNumber(std::string(text)) : jsonText(text);
}

/// The terms of a list by level such as `[40, max(a, b)]`; none for any other text.
std::vector<Value> levelsIn(std::string_view text) {
    if (!text.starts_with('[') || !text.ends_with(']')) {
        return {};
    }
    std::vector<Value> levels;
    std::size_t start = 1;
    int depth = 0;
    bool isQuoted = false;
    for (std::size_t at = 1; at < text.size(); ++at) {
        const char c = text[at];
        isQuoted = isQuoted != (c == '\'');
        if (isQuoted) {
            continue;
        }
        if (depth == 0 && (c == ',' || at + 1 == text.size())) {
            const std::size_t first = text.find_first_not_of(' ', start);
            if (first == at) {
                return {};
            }
            const std::size_t last = text.find_last_not_of(' ', at - 1);
            levels.push_back(termJson(text.substr(first, last + 1 - first)));
            start = at + 1;
        } else if (c == '(' || c == '[') {
            ++depth;
        } else if ((c == ')' || c == ']') && --depth < 0) {
            return {};
        }
    }
    return start == text.size() ? levels : std::vector<Value>();
}

Value expressionJson(const Expression& expression) {
    std::vector<Value> levels = levelsIn(expression.text);
    return levels.empty() ? termJson(expression.text) : jsonArray(std::move(levels));
}

Value scalarJson(const Scalar& scalar) {
    if (const auto* number = std::get_if<Fixed>(&scalar)) {
        return jsonNumber(number->toString());
    }
    const auto* flag = std::get_if<bool>(&scalar);
    return flag != nullptr ? jsonFlag(*flag) : jsonText(std::get<std::string>(scalar));
}

/// To the microsecond, which lands on the same frame again at any frame rate.
Value secondsJson(int frame, int fps) {
    constexpr std::int64_t scale = 1'000'000;
    const std::int64_t micros = (std::abs(std::int64_t{frame}) * scale + fps / 2) / fps;
    std::string fraction = std::to_string(scale + micros % scale).substr(1);
    fraction.resize(std::max<std::size_t>(fraction.find_last_not_of('0') + 1, 1));
    return jsonNumber((frame < 0 ? "-" : "") + std::to_string(micros / scale) + '.' + fraction);
}

class ValueWriter {
public:
    explicit ValueWriter(const WriteOptions& options) : options_(&options) {}

    Value write(View value) {
        switch (value.kind()) {
        case Kind::Flag:
            return jsonFlag(value.as<bool>());
        case Kind::Whole:
            return jsonNumber(value.as<int>());
        case Kind::Number:
            return jsonNumber(value.as<Fixed>().toString());
        case Kind::Text:
            return jsonText(value.as<std::string>());
        case Kind::Choice:
            return jsonText(value.type().choices[value.index()]);
        case Kind::Scalar:
            return scalarJson(value.as<Scalar>());
        case Kind::Expression:
            return expressionJson(value.as<Expression>());
        case Kind::Record:
            return value.type().isTuple ? writeChildren(value) : writeRecord(value);
        case Kind::List:
        case Kind::Map:
            return writeChildren(value);
        default:
            return value.size() == 0 ? Value() : write(value[0]);
        }
    }

private:
    Value writeChildren(View container) {
        const bool isMap = container.kind() == Kind::Map;
        Value json = isMap ? jsonObject() : jsonArray();
        json.items.reserve(container.size());
        for (std::size_t i = 0; i < container.size(); ++i) {
            addMember(json, isMap ? std::string_view(container.key(i)) : "", write(container[i]));
        }
        return json;
    }

    Value writeRecord(View record) {
        Value json = jsonObject();
        Value contents =
            jsonObject(); // A variant's long list comes after its owner's short fields.
        for (const Field& field : jsonFieldsOf(record.type())) {
            if (field.type->kind != Kind::Variant) {
                addField(json, record, field);
                continue;
            }
            const View variant = record[field];
            const Alternative& held = variant.type().alternatives[variant.index()];
            addMember(json, field.key, held.tag.empty() ? write(variant[0]) : jsonText(held.tag));
            if (!held.tag.empty()) {
                addMember(contents, held.key, write(variant[0]));
            }
        }
        std::ranges::move(contents.items, std::back_inserter(json.items));
        if (const Object* object = record.object()) {
            addExtras(json, *object);
        }
        const std::string_view shorthand = record.type().shorthand;
        if (!shorthand.empty() && json.items.size() == 1 && json.items[0].key == shorthand) {
            return jsonText(json.items[0].text);
        }
        return json;
    }

    void addField(Value& json, View record, const Field& field) {
        if (field.isEditorOnly && options_->omitsEditorOnly) {
            return;
        }
        const View value = record[field];
        if (options_->writeEntries && value.kind() == Kind::List &&
            value.type().element->kind == Kind::Shared) {
            if (Value entries = options_->writeEntries(field); !entries.items.empty()) {
                addMember(json, field.key, std::move(entries));
            }
            return;
        }
        if (!field.isAlwaysWritten && !isSet(record, field)) {
            return;
        }
        if (field.hasSeconds && options_->secondsAtFps > 0) {
            addMember(json, secondsKey, secondsJson(value.as<int>(), options_->secondsAtFps));
        }
        Value member = write(value);
        const bool standsAlone = field.isOneOrMany && member.items.size() == 1 &&
                                 member.items[0].kind != Value::Kind::Array;
        addMember(json, field.key, std::move(standsAlone ? member.items[0] : member));
    }

    static void addExtras(Value& json, const Object& object) {
        if (object.meta) {
            addMember(json, metaKey, *object.meta);
        }
        if (!object.unknown) {
            return;
        }
        const std::ptrdiff_t known = std::ssize(json.items);
        for (const Value& member : object.unknown->items) {
            const auto end = json.items.begin() + known;
            if (std::ranges::find(json.items.begin(), end, member.key, &Value::key) == end) {
                json.items.push_back(member);
            }
        }
    }

    const WriteOptions* options_;
};

} // namespace

Value writeValue(View value, const WriteOptions& options) {
    return ValueWriter(options).write(value);
}

} // namespace waza::io
