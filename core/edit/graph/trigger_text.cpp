#include "core/edit/graph/trigger_text.h"

#include "core/edit/form/field_text.h"
#include "core/edit/symbols/scope.h"
#include "core/expr/built_ins.h"
#include "core/expr/tokens.h"
#include "core/model/inheritance.h"

#include <algorithm>
#include <array>

namespace waza::edit {
namespace {

struct ShortSign {
    std::string_view full;
    std::string_view brief;
    bool isSpaced = false;
};

constexpr auto shortSigns = std::to_array<ShortSign>({{"&&", "&", true},
                                                      {"||", "|", true},
                                                      {"==", "="},
                                                      {"!=", "≠"},
                                                      {"<=", "≤"},
                                                      {">=", "≥"},
                                                      {"<", "<"},
                                                      {">", ">"}});
/// The cancel table writes it between an event and its condition.
constexpr std::string_view triggerDot = "·";

bool isOneName(std::string_view text) {
    const std::vector<expr::Token> tokens = expr::tokenize(text);
    return tokens.size() == 1 && (tokens[0].kind == expr::Token::Kind::Name ||
                                  tokens[0].kind == expr::Token::Kind::QuotedName);
}

/// Tells the kinds of name apart, which the short form leaves open.
class TriggerNames {
public:
    TriggerNames(const model::Project& project, ObjectId object)
        : project_(&project), object_(object) {}

    std::vector<std::string> events() const {
        return namesInScope(*project_, object_, Referent::Event);
    }

    /// Whether the word is a whole condition.
    bool isTruth(std::string_view word) const {
        if (const std::size_t dot = word.find('.'); dot != std::string_view::npos) {
            return word.starts_with("waza.") ||
                   expr::findKeyword(expr::qualifiers(), word.substr(0, dot)) != nullptr;
        }
        const std::string name = expr::unquoted(word);
        const Scalar* value = findEntry(model::builtInVariables(), name);
        for (const model::Character* character : charactersInScope(*project_, object_, true)) {
            for (const model::Character* part : lineageOf(*project_, *character)) {
                value = value != nullptr ? value : findEntry(part->variables, name);
            }
        }
        const expr::BuiltIn* builtIn = expr::findBuiltIn(word, false);
        return value != nullptr
                   ? std::holds_alternative<bool>(*value)
                   : word == "true" || word == "false" ||
                         (builtIn != nullptr && builtIn->type == expr::ValueType::Truth);
    }

    /// Whether `[inside]` stands for `window(inside)`.
    bool isWindow(std::string_view inside) const {
        return isOneName(inside) &&
               (!isTruth(inside) ||
                std::ranges::count(namesInScope(*project_, object_, Referent::Window),
                                   expr::unquoted(inside)) > 0);
    }

private:
    const model::Project* project_;
    ObjectId object_;
};

std::string expanded(std::string_view text, const TriggerNames& names) {
    std::string full;
    for (text = trimmed(text); !text.empty();) {
        std::size_t taken = 1;
        const auto sign = std::ranges::find_if(shortSigns, [&](const ShortSign& each) {
            return text.starts_with(each.full) || text.starts_with(each.brief);
        });
        const std::size_t close = text.starts_with('[') ? text.find(']') : std::string_view::npos;
        if (sign != shortSigns.end() && !text.starts_with(sign->full)) {
            full = std::string(trimmed(full)) + ' ' + std::string(sign->full) + ' ';
            text = trimmed(text.substr(sign->brief.size()));
            continue;
        }
        if (close != std::string_view::npos && names.isWindow(trimmed(text.substr(1, close - 1)))) {
            full += "window(" + std::string(trimmed(text.substr(1, close - 1))) + ')';
            text.remove_prefix(close + 1);
            continue;
        }
        if (sign != shortSigns.end()) {
            taken = sign->full.size();
        } else if (text.starts_with('\'')) {
            taken = std::min(text.find('\'', 1), text.size() - 1) + 1;
        }
        full += text.substr(0, taken);
        text.remove_prefix(taken);
    }
    return std::string(trimmed(full));
}

/// The first place of something that only a condition has.
std::size_t firstSignIn(std::string_view text) {
    std::size_t first = text.find_first_of("[(!&|=<>'+*/%?");
    for (const std::string_view sign : {"≠", "≤", "≥", " - ", triggerDot.data()}) {
        first = std::min(first, text.find(sign));
    }
    return first;
}

/// How much of `text` is the event.
std::size_t eventLength(std::string_view text, const TriggerNames& names) {
    // An event that the project has may be called anything.
    std::size_t known = 0;
    for (const std::string& event : names.events()) {
        const bool leads = text.starts_with(event + ' ') && firstSignIn(event) < event.size();
        known = leads || text == event ? std::max(known, event.size()) : known;
    }
    if (known > 0) {
        return known;
    }
    const std::size_t sign = std::min(firstSignIn(text), text.size());
    const std::string_view head = trimmed(text.substr(0, sign));
    const std::string_view rest = text.substr(sign);
    const std::size_t lastWord = head.rfind(' ') + 1; // With no space, npos + 1 is 0.
    if (rest.empty()) {
        return names.isTruth(head.substr(lastWord)) ? lastWord : text.size();
    }
    const bool opens = (rest.starts_with('!') && !rest.starts_with("!=")) ||
                       (head.size() < sign && (rest.starts_with('(') || rest.starts_with('\'')) &&
                        expr::findBuiltIn(head.substr(lastWord), true) == nullptr);
    return opens || rest.starts_with('[') || rest.starts_with(triggerDot) ? sign : lastWord;
}

/// What a pair of brackets round the whole holds; the last may be missing. Else all of it.
std::string_view withoutBrackets(std::string_view text) {
    if (!text.starts_with('[')) {
        return text;
    }
    int depth = 0;
    for (const expr::Token& token : expr::tokenize(text)) {
        depth += token.span.in(text) == "[" ? 1 : 0;
        depth -= token.span.in(text) == "]" ? 1 : 0;
        if (depth == 0) {
            return token.span.end() == std::ssize(text) ? trimmed(text.substr(1, text.size() - 2))
                                                        : text;
        }
    }
    return trimmed(text.substr(1));
}

} // namespace

std::string shortCondition(std::string_view condition) {
    const std::vector<expr::Token> tokens = expr::tokenize(condition);
    const auto textAt = [&](std::size_t index) {
        return index < tokens.size() ? tokens[index].span.in(condition) : std::string_view();
    };
    std::string brief;
    const ShortSign* previous = nullptr;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const auto found = std::ranges::find(shortSigns, textAt(i), &ShortSign::full);
        const ShortSign* sign = found == shortSigns.end() ? nullptr : &*found;
        const ShortSign* near = sign != nullptr ? sign : previous;
        if (i > 0 &&
            (near != nullptr ? near->isSpaced : tokens[i - 1].span.end() < tokens[i].span.start)) {
            brief += ' ';
        }
        if (textAt(i) == "window" && textAt(i + 1) == "(" && textAt(i + 3) == ")" &&
            !brief.ends_with('.')) {
            brief += '[' + std::string(textAt(i + 2)) + ']';
            i += 3;
        } else {
            brief += sign != nullptr ? sign->brief : textAt(i);
        }
        previous = sign;
    }
    return brief;
}

std::string expandCondition(const model::Project& project, ObjectId object,
                            std::string_view typed) {
    return expanded(typed, TriggerNames(project, object));
}

void setTrigger(const model::Project& project, model::Transition& transition,
                std::string_view typed) {
    const TriggerNames names(project, transition.id);
    typed = trimmed(typed);
    const std::size_t length = eventLength(typed, names);
    transition.on = trimmed(typed.substr(0, length));
    std::string_view condition = trimmed(typed.substr(length));
    if (condition.starts_with(triggerDot)) {
        condition = trimmed(condition.substr(triggerDot.size()));
    }
    const std::string_view inside = withoutBrackets(condition);
    if (inside == transition.when.text) {
        return;
    }
    transition.when.text = inside.size() < condition.size() && names.isWindow(inside)
                               ? "window(" + std::string(inside) + ')'
                               : expanded(inside, names);
}

} // namespace waza::edit
