#include "core/io/json/leaf_reader.h"

#include "core/base/arithmetic.h"
#include "core/base/translation.h"
#include "core/base/underflow.h"
#include "core/io/json/json.h"
#include "core/io/json/record_fields.h"
#include "core/io/json/unicode.h"
#include "core/io/messages.h"

namespace waza::io {
namespace {

std::string shortened(std::string_view text) {
    const std::string_view start = firstBytes(text, 40);
    return std::string(start) + (start.size() < text.size() ? "..." : "");
}

std::string described(const Value& json) {
    switch (json.kind) {
    case Value::Kind::Null:
        return "null";
    case Value::Kind::Text:
        return translated("the text {0}", {formatJsonLine(jsonText(shortened(json.text)))});
    case Value::Kind::Array:
        return translated("a list of {0}", {std::to_string(json.items.size())});
    case Value::Kind::Object:
        return translated("an object");
    default:
        return shortened(json.text);
    }
}

/// A number, or a string that holds one.
std::optional<Fixed> numberIn(const Value& json) {
    const bool mayBe = json.kind == Value::Kind::Number || json.kind == Value::Kind::Text;
    return mayBe ? Fixed::parse(json.text) : std::nullopt;
}

} // namespace

LeafReader::Inside::Inside(LeafReader& reader, std::string_view key)
    : reader_(&reader), size_(reader.pointer_.size()) {
    reader.pointer_ += '/';
    reader.pointer_ += pointerStep(key);
}

Place LeafReader::place(const Value& json) const {
    Place place{file_, pointer_, json.line, json.column, owner.id};
    if (owner.id != 0 && owner.pointerSize < pointer_.size()) {
        place.field = pointer_.substr(owner.pointerSize + 1);
    }
    return place;
}

void LeafReader::report(const Message& message, const Value& json,
                        std::vector<std::string> arguments, std::string suggestion) {
    diagnostics_->push_back(message.at(place(json), std::move(arguments), std::move(suggestion)));
}

bool LeafReader::wrongType(const Value& json, const Field& field, std::string_view expected) {
    report(messages::wrongType, json,
           {std::string(field.key), translated(expected), described(json)});
    return false;
}

std::optional<Fixed> LeafReader::number(const Value& json, const Field& field, bool isWhole) {
    const std::optional<Fixed> value = numberIn(json);
    const bool isExact = value && isExactDecimal(json.text);
    const bool isSaturated = value && !isExact && abs(*value) == Fixed::max();
    if (!value || (isWhole && !isSaturated && (!isExact || *value % 1 != 0))) {
        wrongType(json, field, isWhole ? translatable("a whole number") : translatable("a number"));
        return std::nullopt;
    }
    const Fixed largest = isWhole ? Fixed(std::numeric_limits<int>::max()) : Fixed::max();
    const Fixed least = field.least.value_or(-largest);
    const Fixed most = field.most.value_or(largest);
    if (*value < least && field.least && !field.most) {
        report(messages::belowRange, json,
               {std::string(field.key), least.toString(), shortened(json.text)});
        return std::nullopt;
    }
    if (*value < least || *value > most || isSaturated) {
        report(messages::outOfRange, json,
               {std::string(field.key), least.toString(), most.toString(), shortened(json.text)});
        return std::nullopt;
    }
    if (!isExact && *value == 0) {
        report(constantUnderflows, json, {shortened(json.text)});
    } else if (!isExact) {
        report(messages::lostDigits, json, {shortened(json.text), value->toString()});
    }
    return value;
}

std::optional<int> LeafReader::readSeconds(const Value& json, const Field& frame, int fps) {
    const std::optional<Fixed> seconds = numberIn(json);
    if (!seconds) {
        wrongType(json, {.key = secondsKey}, translatable("a number of seconds"));
        return std::nullopt;
    }
    const std::int64_t nearest = nearestFrame(json.text, fps).value_or(0);
    const Fixed least = frame.least.value_or(0);
    const Fixed most = frame.most.value_or(std::numeric_limits<int>::max());
    if (*seconds < 0 || nearest < least || nearest > most) {
        report(messages::timeOutOfRange, json,
               {shortened(json.text), least.toString(), most.toString()});
        return std::nullopt;
    }
    return static_cast<int>(nearest);
}

bool LeafReader::readChoice(const Value& json, Slot target, const Field& field) {
    const std::vector<std::string> choices(target.type().choices.begin(),
                                           target.type().choices.end());
    std::string listed;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (json.kind == Value::Kind::Text && isWord(json.text, choices[i])) {
            target.choose(i);
            return true;
        }
        listed += (i == 0 ? "" : ", ") + choices[i];
    }
    if (json.kind != Value::Kind::Text) {
        return wrongType(json, field, translated("one of {0}", {listed}));
    }
    report(messages::unknownChoice, json, {std::string(field.key), listed, shortened(json.text)},
           nearestName(json.text, choices));
    return false;
}

bool LeafReader::readScalar(const Value& json, Scalar& target, const Field& field) {
    // A variable cannot hold text, so there "2" can only mean the number.
    const bool isVariable =
        field.defines == Referent::Variable || field.keysReferTo == Referent::Variable;
    if (json.kind == Value::Kind::Number || (isVariable && numberIn(json))) {
        const std::optional<Fixed> value = number(json, field, false);
        if (value) {
            target = *value;
        }
        return value.has_value();
    }
    if (json.kind == Value::Kind::Flag) {
        target = json.text == "true";
    } else if (json.kind == Value::Kind::Text) {
        target = json.text;
    } else {
        return wrongType(json, field,
                         isVariable ? translatable("a number, true or false")
                                    : translatable("a number, a text, true or false"));
    }
    return true;
}

std::optional<std::string> LeafReader::term(const Value& json, const Field& field) {
    if (json.kind == Value::Kind::Number) {
        // An expression can keep the digits, for the compiler to report until they are corrected.
        if (underflows(json.text)) {
            return json.text;
        }
        const std::optional<Fixed> value = number(json, field, false);
        return value ? std::optional(value->toString()) : std::nullopt;
    }
    if (json.kind == Value::Kind::Text || json.kind == Value::Kind::Flag) {
        return json.text;
    }
    wrongType(json, field,
              field.role == Role::Action ? translatable("an action in quotes")
              : field.role == Role::Condition
                  ? translatable("a condition in quotes")
                  : translatable("a number, or an expression in quotes"));
    return std::nullopt;
}

bool LeafReader::readExpression(const Value& json, Expression& target, const Field& field) {
    if (json.kind != Value::Kind::Array || json.items.empty()) {
        const std::optional<std::string> text = term(json, field);
        target.text = text.value_or(target.text);
        return text.has_value();
    }
    std::string levels;
    bool isWhole = true;
    for (std::size_t i = 0; i < json.items.size(); ++i) {
        const Inside level(*this, std::to_string(i));
        const std::optional<std::string> text = term(json.items[i], field);
        levels += (i == 0 ? "[" : ", ") + text.value_or("");
        isWhole = isWhole && text;
    }
    if (isWhole) {
        target.text = levels + ']';
    }
    return isWhole;
}

bool LeafReader::read(const Value& json, Slot target, const Field& field) {
    switch (target.kind()) {
    case Kind::Flag:
        if (json.kind != Value::Kind::Flag) {
            return wrongType(json, field, translatable("true or false"));
        }
        target.as<bool>() = json.text == "true";
        return true;
    case Kind::Whole:
    case Kind::Number: {
        const std::optional<Fixed> value = number(json, field, target.kind() == Kind::Whole);
        if (value && target.kind() == Kind::Whole) {
            target.as<int>() = static_cast<int>(value->toInt());
        } else if (value) {
            target.as<Fixed>() = *value;
        }
        return value.has_value();
    }
    case Kind::Choice:
        return readChoice(json, target, field);
    case Kind::Scalar:
        return readScalar(json, target.as<Scalar>(), field);
    case Kind::Expression:
        return readExpression(json, target.as<Expression>(), field);
    default:
        assert(target.kind() == Kind::Text);
        if (json.kind != Value::Kind::Text) {
            return wrongType(json, field, translatable("a text in quotes"));
        }
        target.as<std::string>() = json.text;
        if (isAssetPath(field)) {
            std::ranges::replace(target.as<std::string>(), '\\', '/');
        }
        return true;
    }
}

} // namespace waza::io
