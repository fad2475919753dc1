#include "core/expr/tokens.h"

#include <algorithm>
#include <array>

namespace waza::expr {
namespace {

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

// Every byte outside ASCII counts as a letter, so that Chinese names need no quotes.
bool isNamePart(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || isDigit(c) ||
           static_cast<unsigned char>(c) >= 0x80;
}

std::size_t numberLength(std::string_view text) {
    std::size_t size = 1;
    for (; size < text.size(); ++size) {
        const char c = text[size];
        const bool signsExponent =
            (c == '-' || c == '+') && (text[size - 1] == 'e' || text[size - 1] == 'E');
        if (!isNamePart(c) && c != '.' && !signsExponent) {
            break;
        }
    }
    return size;
}

std::pair<Token::Kind, std::size_t> firstToken(std::string_view text) {
    if (isDigit(text[0]) || (text[0] == '.' && text.size() > 1 && isDigit(text[1]))) {
        return {Token::Kind::Number, numberLength(text)};
    }
    if (isNamePart(text[0])) {
        return {Token::Kind::Name, std::ranges::find_if_not(text, isNamePart) - text.begin()};
    }
    if (text[0] == '\'') {
        std::size_t close = text.find('\'', 1);
        while (close != std::string_view::npos && text.substr(close).starts_with("''")) {
            close = text.find('\'', close + 2);
        }
        if (close == std::string_view::npos) {
            return {Token::Kind::Invalid, text.size()};
        }
        return {Token::Kind::QuotedName, close + 1};
    }
    constexpr std::array<std::string_view, 8> pairs{"<=", ">=", "==", "!=", "&&", "||", "+=", "-="};
    if (std::ranges::find(pairs, text.substr(0, 2)) != pairs.end()) {
        return {Token::Kind::Operator, 2};
    }
    const bool known =
        std::string_view("!-*/%+<>?:()[],.=").find(text[0]) != std::string_view::npos;
    return {known ? Token::Kind::Operator : Token::Kind::Invalid, 1};
}

} // namespace

std::vector<Token> tokenize(std::string_view text) {
    std::vector<Token> tokens;
    std::size_t at = text.find_first_not_of(" \t\r\n");
    while (at != std::string_view::npos) {
        const auto [kind, size] = firstToken(text.substr(at));
        tokens.push_back({kind, {static_cast<int>(at), static_cast<int>(size)}});
        at = text.find_first_not_of(" \t\r\n", at + size);
    }
    return tokens;
}

std::string unquoted(std::string_view token) {
    if (!token.starts_with('\'')) {
        return std::string(token);
    }
    std::string name;
    for (std::size_t i = 1; i + 1 < token.size(); i += token[i] == '\'' ? 2 : 1) {
        name += token[i];
    }
    return name;
}

std::string quoted(std::string_view name) {
    const bool isKeyword = name == "true" || name == "false" || name == "state" || name == "last";
    if (!name.empty() && !isDigit(name[0]) && std::ranges::all_of(name, isNamePart) && !isKeyword) {
        return std::string(name);
    }
    std::string text = "'";
    for (const char c : name) {
        text.append(c == '\'' ? 2 : 1, c);
    }
    return text + '\'';
}

} // namespace waza::expr
