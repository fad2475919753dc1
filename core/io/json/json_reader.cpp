#include "core/base/limits.h"
#include "core/base/translation.h"
#include "core/io/json/json.h"
#include "core/io/json/unicode.h"
#include "core/io/messages.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <sstream>
#include <unordered_map>

namespace waza::io {
namespace {

// An object's first keys are compared one by one, which is faster than hashing them.
constexpr std::ptrdiff_t unhashedKeys = 32;
// A number with no exponent and fewer digits fits a double.
constexpr std::size_t safeDigits = 300;

Diagnostics conflictMarkers(std::string_view text, const std::string& file) {
    Diagnostics markers;
    LineCounter lines(text);
    bool isInside = false;
    for (std::size_t at = 0; at < text.size();
         at = std::min(text.find('\n', at), text.size()) + 1) {
        const std::string_view start = text.substr(at, 7);
        const bool isStray = !isInside && (start == "=======" || start == ">>>>>>>");
        if (start == "<<<<<<<" || isStray) {
            markers.push_back(messages::mergeConflict.at(lines.placeAt(at, file)));
            isInside = true;
        }
        isInside = isInside && start != ">>>>>>>";
    }
    return markers;
}

/// Words for a `word` that is no JSON token.
std::string describeStray(const std::string& word) {
    if (word == "NaN" || word == "Infinity") {
        return translated("unexpected `{0}`; a number must be finite", {word});
    }
    if (word.starts_with("```")) {
        return translated("unexpected `{0}`; remove the Markdown fence around the JSON", {word});
    }
    if (word.starts_with("，") || word.starts_with("：")) {
        return translated("unexpected `{0}`; commas and colons must be half-width", {word});
    }
    return translated("unexpected `{0}`; keys and texts stand in straight double quotes, and true, "
                      "false and null are in lower case",
                      {word});
}

bool overflowsDouble(const std::string& digits) {
    std::istringstream stream(digits);
    stream.imbue(std::locale::classic());
    double number = 0;
    return !(stream >> number) && std::abs(number) > 1;
}

/// Recursive descent over valid UTF-8. Each `read` gives false once it has set fault_.
class JsonParser {
public:
    JsonParser(std::string_view text, const std::string& file, RepeatedKeys repeats)
        : text_(text), file_(&file), repeats_(repeats) {}

    Result<JsonText> parse() {
        // Some tools add a second byte-order mark.
        stepTo(text_.starts_with("\xEF\xBB\xBF") ? 3 : 0);
        if (next() == '\0') {
            return {{}, {messages::emptyFile.at({.file = *file_, .line = 1, .column = 1})}};
        }
        if (readValue({}, 0) && (next() == '\0' || unexpected(translatable("end of input")))) {
            return {JsonText{std::move(open_.front()), hasComments_}, std::move(duplicates_)};
        }
        duplicates_.push_back(std::move(fault_));
        Diagnostics markers = conflictMarkers(text_, *file_);
        return {{}, markers.empty() ? std::move(duplicates_) : std::move(markers)};
    }

private:
    using HashedKeys = std::unordered_map<std::string, std::ptrdiff_t>;

    /// Zero at the end, since decodeText() lets no zero byte through.
    char here() const { return at_ < text_.size() ? text_[at_] : '\0'; }

    int column() const { return static_cast<int>(at_ - lineStart_) + 1; }

    /// Counts lines and columns on the way. A LineCounter's second pass would slow every load.
    void stepTo(std::size_t end) {
        while (at_ < end) {
            const char c = text_[at_++];
            if (c == '\n' || (c == '\r' && here() != '\n')) {
                ++line_;
                lineStart_ = at_;
            } else if (isContinuation(c)) {
                ++lineStart_;
            }
        }
    }

    /// Steps over white space and comments.
    char next() {
        for (;;) {
            const char c = here();
            if (c == ' ' || c == '\t') {
                ++at_;
            } else if (c == '\n' || c == '\r') {
                stepTo(at_ + 1);
            } else if (c != '/' || !takeComment()) {
                return c;
            }
        }
    }

    bool takeComment() {
        const std::string_view start = text_.substr(at_, 2);
        const std::size_t close = start == "/*" ? text_.find("*/", at_ + 2) : std::string::npos;
        if (start == "//") {
            stepTo(std::min(text_.find_first_of("\r\n", at_), text_.size()));
        } else if (close != std::string::npos) {
            stepTo(close + 2);
        } else {
            return false;
        }
        hasComments_ = true;
        return true;
    }

    bool take(char wanted) {
        const bool isNext = next() == wanted;
        at_ += isNext ? 1 : 0;
        return isNext;
    }

    bool takeWord(std::string_view word) {
        const bool isThere = text_.substr(at_).starts_with(word);
        at_ += isThere ? word.size() : 0;
        return isThere;
    }

    bool takeDigits() {
        const std::size_t start = at_;
        while (here() >= '0' && here() <= '9') {
            ++at_;
        }
        return at_ > start;
    }

    /// Adds it to open_.
    bool readValue(std::string&& key, int depth) {
        const char first = next();
        if (++count_ > mostJsonValues) {
            return fail(at_, std::to_string(mostJsonValues), messages::tooManyValues);
        }
        Value& value = open_.emplace_back();
        value.key = std::move(key);
        value.line = line_;
        value.column = column();
        if (first == '"') {
            value.kind = Value::Kind::Text;
            return readString(value.text);
        }
        if (first == '[' || first == '{') {
            value.kind = first == '{' ? Value::Kind::Object : Value::Kind::Array;
            return depth < limits::jsonDepth
                       ? readItems(first == '{', depth + 1)
                       : fail(at_, std::to_string(limits::jsonDepth), messages::nestedTooDeep);
        }
        if (first == '-' || (first >= '0' && first <= '9')) {
            value.kind = Value::Kind::Number;
            return readNumber(value.text);
        }
        if (takeWord("true") || takeWord("false")) {
            value.kind = Value::Kind::Flag;
            value.text = first == 't' ? "true" : "false";
            return true;
        }
        return takeWord("null") || unexpected(translatable("a value"));
    }

    /// Of the last value in open_. They wait behind it until their number is known.
    bool readItems(bool areMembers, int depth) {
        const char close = areMembers ? '}' : ']';
        const std::ptrdiff_t first = std::ssize(open_);
        HashedKeys hashed;
        for (++at_; !take(close);) {
            const std::ptrdiff_t index = std::ssize(open_) - first;
            const std::size_t known = duplicates_.size();
            const bool isRead =
                areMembers ? readMember(first, hashed, depth) : readValue({}, depth);
            for (std::size_t i = known; !areMembers && i < duplicates_.size(); ++i) {
                duplicates_[i].place.pointer.insert(0, '/' + std::to_string(index));
            }
            if (!isRead) {
                return false;
            }
            if (!take(',') && next() != close) {
                return unexpected(areMembers ? translatable("',' or '}'")
                                             : translatable("',' or ']'"));
            }
        }
        open_[first - 1].items.assign(std::make_move_iterator(open_.begin() + first),
                                      std::make_move_iterator(open_.end()));
        open_.resize(first);
        return true;
    }

    /// Of the object whose members begin at `first` in open_.
    bool readMember(std::ptrdiff_t first, HashedKeys& hashed, int depth) {
        if (next() != '"') {
            return unexpected(translatable("a key in double quotes"));
        }
        const int line = line_;
        const int keyColumn = column();
        std::string key;
        if (!readString(key) || (!take(':') && !unexpected("':'"))) {
            return false;
        }
        const std::ptrdiff_t own = std::ssize(open_);
        const auto end = open_.begin() + std::min(own, first + unhashedKeys);
        std::ptrdiff_t earlier =
            std::ranges::find(open_.begin() + first, end, key, &Value::key) - open_.begin();
        if (earlier == first + unhashedKeys) {
            earlier = hashed.try_emplace(key, own).first->second;
        }
        keyLines_.resize(own);
        keyLines_.push_back(line);
        const std::size_t known = duplicates_.size();
        const bool isRead = readValue(std::move(key), depth);
        if (isRead && earlier != own &&
            (repeats_ == RepeatedKeys::Refused || open_[own] != open_[earlier])) {
            duplicates_.push_back(
                messages::duplicateKey.at({.file = *file_, .line = line, .column = keyColumn},
                                          {open_[own].key, std::to_string(keyLines_[earlier])}));
        }
        for (std::size_t i = known; i < duplicates_.size(); ++i) {
            duplicates_[i].place.pointer.insert(0, '/' + pointerStep(open_[own].key));
        }
        if (isRead && earlier != own) {
            open_.pop_back();
        }
        return isRead;
    }

    bool readString(std::string& text) {
        const std::size_t quote = at_;
        for (std::size_t start = ++at_;;) {
            const char c = here();
            if (c == '"' || c == '\\') {
                text.append(text_.substr(start, at_++ - start));
                if (c == '"' || !readEscape(text)) {
                    return c == '"';
                }
                start = at_;
            } else if (static_cast<unsigned char>(c) >= ' ') {
                ++at_;
                lineStart_ += isContinuation(c) ? 1 : 0;
            } else if (c == '\n' || c == '\r' || c == '\0') {
                return fail(c == '\0' ? at_ : quote,
                            translated("the string has no closing quote on its line"));
            } else {
                return fail(at_, translated("a tab or other control character in a string must be "
                                            "written as an escape, such as `\\t`"));
            }
        }
    }

    bool readEscape(std::string& text) {
        constexpr std::string_view written = "\"\\/bfnrt";
        constexpr std::string_view meant = "\"\\/\b\f\n\r\t";
        if (const std::size_t which = written.find(here()); which != std::string_view::npos) {
            text += meant[which];
            ++at_;
            return true;
        }
        if (!takeWord("u")) {
            return fail(at_, translated("a backslash in a string must be written twice"));
        }
        std::u16string units;
        if (!readCodeUnit(units)) {
            return false;
        }
        const bool opensPair = (units[0] & 0xFC00U) == 0xD800U;
        const bool lacksPair = opensPair && !(takeWord("\\") && takeWord("u"));
        if (opensPair && !lacksPair && !readCodeUnit(units)) {
            return false;
        }
        return appendUtf16(units, text) ||
               fail(lacksPair ? at_ : at_ - 1,
                    translated("the `\\u` escape is only half of a surrogate pair"));
    }

    bool readCodeUnit(std::u16string& units) {
        const std::string_view digits = text_.substr(at_, 4);
        std::uint16_t unit = 0;
        const auto size =
            std::from_chars(digits.data(), digits.data() + digits.size(), unit, 16).ptr -
            digits.data();
        at_ += size;
        units += static_cast<char16_t>(unit);
        return size == 4 || fail(at_, translated("`\\u` needs four hexadecimal digits"));
    }

    bool readNumber(std::string& digits) {
        const std::size_t start = at_;
        takeWord("-");
        bool isWhole = (takeWord("0") || takeDigits()) && (!takeWord(".") || takeDigits());
        const bool hasExponent = isWhole && (takeWord("e") || takeWord("E"));
        if (hasExponent) {
            at_ += here() == '+' || here() == '-' ? 1 : 0;
            isWhole = takeDigits();
        }
        digits = text_.substr(start, at_ - start);
        if (!isWhole) {
            return fail(start, translated("a digit must follow `{0}`", {digits}));
        }
        const bool fits = (!hasExponent && digits.size() < safeDigits) || !overflowsDouble(digits);
        return fits || fail(start, translated("the number is too large"));
    }

    /// Fails at the next token, in whose place `expected` should stand.
    bool unexpected(const std::string& expected) {
        const char first = next();
        const std::size_t start = at_;
        const std::string_view rest = text_.substr(start);
        if (std::string ignored; first == '"' && !readString(ignored)) {
            return false;
        }
        if (rest.starts_with("/*")) {
            return fail(start, translated("the comment has no end"));
        }
        const std::string word(
            firstBytes(rest.substr(0, rest.find_first_of(" \t\r\n,:]}", 1)), 24));
        if (rest.find_first_not_of("\"[]{},:-0123456789") == 0 && word != "true" &&
            word != "false" && word != "null") {
            return fail(start, describeStray(word));
        }
        const std::string found = rest.empty()   ? translated("end of input")
                                  : first == '"' ? translated("string literal")
                                                 : '`' + word + '`';
        return fail(start,
                    translated("unexpected {0}; expected {1}", {found, translated(expected)}));
    }

    bool fail(std::size_t offset, std::string detail,
              const Message& message = messages::malformedJson) {
        fault_ = message.at(LineCounter(text_).placeAt(offset, *file_), {std::move(detail)});
        return false;
    }

    std::string_view text_;
    const std::string* file_;
    RepeatedKeys repeats_;
    std::size_t at_ = 0;
    int line_ = 1;
    std::size_t lineStart_ = 0; ///< Moved on by the extra bytes of wide characters.
    int count_ = 0;
    bool hasComments_ = false;
    std::vector<Value> open_;   ///< The containers being read, each followed by its items so far.
    std::vector<int> keyLines_; ///< Of the members in open_, at the same indices.
    Diagnostics duplicates_; ///< Each container puts its step before their pointers as it returns.
    Diagnostic fault_;
};

} // namespace

Result<JsonText> parseJson(std::string_view bytes, const std::string& file, RepeatedKeys repeats) {
    const Result<std::string> text = decodeText(bytes, file);
    return text ? JsonParser(*text, file, repeats).parse() : Result<JsonText>{{}, text.diagnostics};
}

} // namespace waza::io
