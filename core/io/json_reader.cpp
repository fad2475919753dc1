#include "core/base/limits.h"
#include "core/base/translation.h"
#include "core/io/json.h"
#include "core/io/messages.h"
#include "core/io/plain_json.h"
#include "core/io/unicode.h"

#include <nlohmann/json.hpp>

#include <array>
#include <unordered_map>

namespace waza::io {
namespace {

constexpr std::string_view jsonSpace = " \t\r\n";

/// The offset after the string that opens at `start`. An unclosed one ends with its line.
std::size_t endOfString(std::string_view text, std::size_t start) {
    std::size_t at = start + 1;
    while (at < text.size() && text[at] != '"' && text[at] != '\n') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return std::min(at + 1, text.size());
}

/// The offset after the number, `true`, `false` or `null` at `start`.
std::size_t endOfLiteral(std::string_view text, std::size_t start) {
    if (text[start] == 't' || text[start] == 'f' || text[start] == 'n') {
        return start + (text[start] == 'f' ? 5 : 4);
    }
    return std::min(text.find_first_not_of("0123456789+-.eE", start), text.size());
}

/// The offset after the comment that opens at `start`; `start` where none does, or none closes.
std::size_t endOfComment(std::string_view text, std::size_t start) {
    if (text.substr(start, 2) == "//") {
        return std::min(text.find_first_of("\r\n", start), text.size());
    }
    const std::size_t close =
        text.substr(start, 2) == "/*" ? text.find("*/", start + 2) : std::string_view::npos;
    return close == std::string_view::npos ? start : close + 2;
}

/// Turns comments and trailing commas into spaces, so that offsets stay true. Says whether there
/// were comments.
bool blankExtras(std::string& text) {
    bool hasComments = false;
    std::size_t comma = std::string::npos;
    char previous = '[';
    for (std::size_t at = 0; at < text.size();) {
        const char c = text[at];
        if (c == '/') {
            const std::size_t size = endOfComment(text, at) - at;
            if (size == 0) {
                break; // The parser reports it.
            }
            text.replace(at, size, size, ' ');
            hasComments = true;
            at += size;
        } else if (c == ' ' || c == '\n' || c == '\r' || c == '\t') {
            ++at;
        } else {
            if ((c == ']' || c == '}') && comma != std::string::npos) {
                text[comma] = ' ';
            }
            const bool followsValue = previous != '[' && previous != '{' && previous != ',';
            comma = c == ',' && followsValue ? at : std::string::npos;
            previous = c;
            at = c == '"' ? endOfString(text, at) : at + 1;
        }
    }
    return hasComments;
}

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

/// The cause in one of nlohmann's messages, without its own position and its echo of the input.
std::string causeIn(std::string_view what) {
    if (what.find("number overflow") != std::string_view::npos) {
        return translatable("the number is too large");
    }
    if (const std::size_t dash = what.find(" - "); dash != std::string_view::npos) {
        what.remove_prefix(dash + 3);
    }
    if (what.find("control character U+000A") != std::string_view::npos ||
        what.find("control character U+000D") != std::string_view::npos) {
        return translatable("the string has no closing quote on its line");
    }
    return std::string(what.substr(0, what.find("; last read")));
}

/// A cause from causeIn(), in the user's language.
std::string translatedCause(const std::string& cause) {
    [[maybe_unused]] constexpr std::array nlohmannsWords{
        translatable("end of input"),
        translatable("string literal"),
        translatable("number literal"),
        translatable("true literal"),
        translatable("false literal"),
        translatable("null literal"),
        translatable("'[', '{', or a literal"),
        translatable("',' or '}'"),
        translatable("',' or ']'"),
        translatable("invalid string: missing closing quote"),
        translatable("invalid string: forbidden character after backslash"),
        translatable("invalid string: '\\u' must be followed by 4 hex digits"),
        translatable(
            "invalid string: control character U+0009 (HT) must be escaped to \\u0009 or \\t"),
        translatable("invalid number; expected digit after '-'"),
        translatable("invalid number; expected digit after '.'"),
        translatable("invalid number; expected digit after exponent sign"),
        translatable("invalid number; expected '+', '-', or digit after exponent")};
    constexpr std::string_view start = "unexpected ";
    constexpr std::string_view joint = "; expected ";
    if (!cause.starts_with(start)) {
        return translated(cause);
    }
    const std::size_t end = std::min(cause.find(joint), cause.size());
    const std::string found = translated(cause.substr(start.size(), end - start.size()));
    return end == cause.size() ? translated("unexpected {0}", {found})
                               : translated("unexpected {0}; expected {1}",
                                            {found, translated(cause.substr(end + joint.size()))});
}

/// Words for the text at the start of `rest`, which is no JSON token.
std::string describeStray(std::string_view rest) {
    const std::string word(firstBytes(rest.substr(0, rest.find_first_of(" \t\r\n,:]}", 1)), 24));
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

/// Builds a Value from nlohmann's events. These have no positions, and their numbers follow the
/// locale, so it steps over the same tokens in the text.
class ValueBuilder final : public nlohmann::json::json_sax_t {
public:
    ValueBuilder(std::string_view strict, std::string_view original, const std::string& file,
                 RepeatedKeys repeats)
        : text_(strict), original_(original), lines_(original), file_(&file), repeats_(repeats) {}

    Value root;
    Diagnostics diagnostics;

    bool null() override { return add(Value::Kind::Null, {}, takeToken()); }
    bool boolean(bool /*flag*/) override { return addToken(Value::Kind::Flag); }
    bool number_integer(number_integer_t /*n*/) override { return addToken(Value::Kind::Number); }
    bool number_unsigned(number_unsigned_t /*n*/) override { return addToken(Value::Kind::Number); }
    bool number_float(number_float_t /*n*/, const string_t& /*digits*/) override {
        return addToken(Value::Kind::Number);
    }
    bool string(string_t& text) override { return add(Value::Kind::Text, text, takeToken()); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Value::Kind::Object); }
    bool start_array(std::size_t /*size*/) override { return open(Value::Kind::Array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& key) override {
        const std::size_t start = takeToken();
        lines_.moveTo(start);
        Level& level = levels_.back();
        const auto [first, isNew] =
            level.members.try_emplace(key, Member{lines_.line(), level.value.items.size()});
        level.key = key;
        if (!isNew) {
            Place place = lines_.placeAt(start, *file_);
            place.pointer = pointer();
            level.duplicate = messages::duplicateKey.at(std::move(place),
                                                        {key, std::to_string(first->second.line)});
        }
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        // `position` counts the bytes read. A wrong token is shown at its start.
        std::size_t at = std::max<std::size_t>(position, 1) - 1;
        const std::size_t token = text_.find_first_not_of(" \t\r\n,:]}", cursor_);
        std::string cause = causeIn(error.what());
        if (!cause.starts_with("invalid string")) {
            at = std::min(at, token);
        }
        if (text_.substr(std::min(at, text_.size()), 2) == "/*") {
            cause = translated("the comment has no end");
        } else if (cause.starts_with("invalid literal")) {
            cause = describeStray(text_.substr(std::min(at, text_.size())));
        } else {
            if (at == token && cause.starts_with("unexpected") &&
                (cause.ends_with("expected '}'") || cause.ends_with("expected ']'"))) {
                cause.insert(cause.size() - 3, "',' or ");
            }
            cause = translatedCause(cause);
        }
        diagnostics.push_back(
            messages::malformedJson.at(LineCounter(original_).placeAt(at, *file_), {cause}));
        return false;
    }

private:
    struct Member {
        int line = 0;
        std::size_t index = 0;
    };
    struct Level {
        Value value;
        std::string key;                     ///< Of the member that is being read.
        std::optional<Diagnostic> duplicate; ///< Where that key has come before.
        std::unordered_map<std::string, Member> members;
    };

    /// Steps over the next key or value, or the bracket that opens it, and returns its start.
    std::size_t takeToken() {
        const std::size_t start = text_.find_first_not_of(" \t\r\n,:]}", cursor_);
        if (text_[start] == '"') {
            cursor_ = endOfString(text_, start);
        } else if (text_[start] == '[' || text_[start] == '{') {
            cursor_ = start + 1;
        } else {
            cursor_ = endOfLiteral(text_, start);
        }
        return start;
    }

    std::string pointer() const {
        std::string steps;
        for (const Level& level : levels_) {
            steps += '/';
            steps += level.value.kind == Value::Kind::Array
                         ? std::to_string(level.value.items.size())
                         : pointerStep(level.key);
        }
        return steps;
    }

    bool addToken(Value::Kind kind) {
        const std::size_t start = takeToken();
        return add(kind, text_.substr(start, cursor_ - start), start);
    }

    bool add(Value::Kind kind, std::string_view text, std::size_t start) {
        lines_.moveTo(start);
        return attach({kind, {}, std::string(text), {}, lines_.line(), lines_.column()});
    }

    bool open(Value::Kind kind) {
        lines_.moveTo(takeToken());
        if (std::ssize(levels_) == limits::jsonDepth) {
            return refuse(messages::nestedTooDeep, limits::jsonDepth);
        }
        levels_.emplace_back().value = {kind, {}, {}, {}, lines_.line(), lines_.column()};
        return true;
    }

    bool close() {
        Value value = std::move(levels_.back().value);
        levels_.pop_back();
        return attach(std::move(value));
    }

    bool attach(Value value) {
        if (++count_ > mostJsonValues) {
            return refuse(messages::tooManyValues, mostJsonValues);
        }
        if (levels_.empty()) {
            root = std::move(value);
            return true;
        }
        Level& level = levels_.back();
        value.key = level.key;
        if (!level.duplicate) {
            level.value.items.push_back(std::move(value));
        } else if (repeats_ == RepeatedKeys::Refused ||
                   value != level.value.items[level.members[level.key].index]) {
            diagnostics.push_back(std::move(*level.duplicate));
        }
        level.duplicate.reset();
        return true;
    }

    bool refuse(const Message& message, int limit) {
        diagnostics.push_back(message.at(lines_.placeAt(0, *file_), {std::to_string(limit)}));
        return false;
    }

    std::string_view text_;
    std::string_view original_;
    LineCounter lines_;
    const std::string* file_;
    RepeatedKeys repeats_;
    std::size_t cursor_ = 0;
    int count_ = 0;
    std::vector<Level> levels_;
};

} // namespace

Result<JsonText> parseJson(std::string_view bytes, const std::string& file, RepeatedKeys repeats) {
    if (std::optional<Value> plain = parsePlainJson(bytes)) {
        return {JsonText{std::move(*plain)}, {}};
    }
    const Result<std::string> text = decodeText(bytes, file);
    if (!text) {
        return {{}, text.diagnostics};
    }
    std::string strict = *text;
    const bool hasComments = blankExtras(strict);
    if (strict.find_first_not_of(jsonSpace) == std::string::npos) {
        return {{}, {messages::emptyFile.at({.file = file, .line = 1, .column = 1})}};
    }
    // nlohmann skips a byte-order mark of its own accord, so a second one must not reach it.
    if (strict.starts_with("\xEF\xBB\xBF")) {
        strict.replace(0, 3, 3, ' ');
    }
    ValueBuilder builder(strict, *text, file, repeats);
    if (nlohmann::json::sax_parse(strict.data(), strict.data() + strict.size(), &builder)) {
        return {JsonText{std::move(builder.root), hasComments}, std::move(builder.diagnostics)};
    }
    Diagnostics markers = conflictMarkers(*text, file);
    return {{}, markers.empty() ? std::move(builder.diagnostics) : std::move(markers)};
}

} // namespace waza::io
