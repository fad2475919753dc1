#include "core/edit/form/field_text.h"

#include "core/base/message.h"
#include "core/base/overloaded.h"
#include "core/base/underflow.h"
#include "core/expr/tokens.h"

#include <algorithm>
#include <limits>

namespace waza::edit {
namespace {

constexpr Message typedNoNumber{Severity::Error, "not-a-number", "“{0}” is not a number"};
constexpr Message typedNoChoice{Severity::Error, "not-a-choice", "“{0}” is not one of the choices"};
constexpr Message typedTooLittle{Severity::Warning, "held-to-least", "the minimum is {0}"};
constexpr Message typedTooMuch{Severity::Warning, "held-to-most", "the maximum is {0}"};
constexpr Message typedFraction{Severity::Warning, "held-to-whole", "it takes whole numbers"};

Scalar typedScalar(std::string_view text) {
    text = trimmed(text);
    if (text == "true" || text == "false") {
        return text == "true";
    }
    if (const std::optional<Fixed> number = Fixed::parse(text)) {
        return *number;
    }
    const bool isQuoted = text.size() >= 2 && text.front() == '"' && text.back() == '"';
    return std::string(isQuoted ? text.substr(1, text.size() - 2) : text);
}

std::string scalarAsTyped(const Scalar& scalar) {
    return std::visit(Overloaded{[](Fixed number) { return number.toString(); },
                                 [](bool truth) { return std::string(truth ? "true" : "false"); },
                                 [&](const std::string& text) {
                                     return typedScalar(text) == scalar ? text : '"' + text + '"';
                                 }},
                      scalar);
}

Diagnostics setTypedNumber(Slot value, const Field& field, std::string_view text) {
    const std::optional<Fixed> typed = Fixed::parse(trimmed(text));
    if (!typed) {
        return {typedNoNumber.at({}, {std::string(text)})};
    }
    const bool isWhole = value.kind() == Kind::Whole;
    const Fixed limit = isWhole ? Fixed(std::numeric_limits<int>::max()) : Fixed::max();
    const Fixed number =
        std::clamp(*typed, field.least.value_or(-limit), field.most.value_or(limit));
    if (isWhole) {
        value.as<int>() = static_cast<int>(number.toInt());
    } else {
        value.as<Fixed>() = number;
    }
    if (number != *typed) {
        return {(number > *typed ? typedTooLittle : typedTooMuch).at({}, {number.toString()})};
    }
    return isWhole && number != number.toInt() ? Diagnostics{typedFraction.at({})} : Diagnostics();
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

bool isSingle(const Type& type) {
    return type.kind != Kind::Record && type.size == nullptr;
}

std::string fieldText(View value) {
    switch (value.kind()) {
    case Kind::Flag:
        return scalarAsTyped(value.as<bool>());
    case Kind::Whole:
        return std::to_string(value.as<int>());
    case Kind::Number:
        return value.as<Fixed>().toString();
    case Kind::Text:
        return value.as<std::string>();
    case Kind::Choice:
        return std::string(value.type().choices[value.index()]);
    case Kind::Scalar:
        return scalarAsTyped(value.as<Scalar>());
    case Kind::Expression:
        return value.as<Expression>().text;
    default:
        return {};
    }
}

Diagnostics setFieldText(Slot value, const Field& field, std::string_view text) {
    if ((value.kind() == Kind::Number || value.kind() == Kind::Scalar) &&
        underflows(trimmed(text))) {
        return {constantUnderflows.at({}, {std::string(trimmed(text))})};
    }
    switch (value.kind()) {
    case Kind::Flag:
        value.as<bool>() = text == "true";
        break;
    case Kind::Text:
        value.as<std::string>() = text;
        break;
    case Kind::Choice: {
        const std::vector<std::string_view>& choices = value.type().choices;
        const auto found = std::ranges::find(choices, text);
        if (found == choices.end()) {
            return {typedNoChoice.at({}, {std::string(text)})};
        }
        value.choose(found - choices.begin());
        break;
    }
    case Kind::Scalar:
        value.as<Scalar>() = typedScalar(text);
        break;
    case Kind::Expression:
        value.as<Expression>().text = trimmed(text);
        break;
    default:
        assert(isSingle(value.type()));
        return setTypedNumber(value, field, text);
    }
    return {};
}

std::vector<std::string> splitLevels(std::string_view expression) {
    expression = trimmed(expression);
    if (!expression.starts_with('[') || !expression.ends_with(']')) {
        return {};
    }
    std::vector<std::string> levels;
    int depth = 0;
    int start = 1;
    for (const expr::Token& token : expr::tokenize(expression)) {
        const std::string_view text = token.span.in(expression);
        depth += text == "(" || text == "[" ? 1 : 0;
        depth -= text == ")" || text == "]" ? 1 : 0;
        if (depth <= 0 || (depth == 1 && text == ",")) {
            levels.emplace_back(trimmed(expression.substr(start, token.span.start - start)));
            start = token.span.end();
        }
        if (depth <= 0) {
            break;
        }
    }
    // `[1, 2] + [3, 4]` is no single list.
    return start == std::ssize(expression) ? levels : std::vector<std::string>();
}

std::string joinLevels(const std::vector<std::string>& levels) {
    std::string text;
    for (const std::string& level : levels) {
        text += (text.empty() ? "" : ", ") + level;
    }
    return levels.size() > 1 ? '[' + text + ']' : text;
}

} // namespace waza::edit
