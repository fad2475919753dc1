#include "core/io/plain_json.h"

#include "core/base/limits.h"
#include "core/io/json.h"
#include "core/io/unicode.h"

#include <algorithm>

namespace waza::io {
namespace {

// Each key is compared with all before it.
constexpr std::size_t mostPlainMembers = 200;
// Far below what overflows a double, which is an error.
constexpr std::size_t mostPlainDigits = 100;

class PlainParser {
public:
    explicit PlainParser(std::string_view text) : text_(text) {}

    std::optional<Value> parse() {
        const bool isWhole = readValue({}, 0) && next() == '\0' && at_ == text_.size();
        return isWhole ? std::optional(std::move(open_.front())) : std::nullopt;
    }

private:
    char here() const { return at_ < text_.size() ? text_[at_] : '\0'; }

    /// Steps over white space.
    char next() {
        for (;; ++at_) {
            const char c = here();
            if (c == '\n' || (c == '\r' && text_.substr(at_, 2) != "\r\n")) {
                ++line_;
                lineStart_ = at_ + 1;
            } else if (c != ' ' && c != '\t' && c != '\r') {
                return c;
            }
        }
    }

    bool take(char wanted) {
        const bool isNext = next() == wanted;
        at_ += isNext ? 1 : 0;
        return isNext;
    }

    /// Adds it to open_.
    bool readValue(std::string&& key, int depth) {
        const char first = next();
        Value& value = open_.emplace_back();
        value.key = std::move(key);
        value.line = line_;
        value.column = static_cast<int>(at_ - lineStart_) + 1;
        if (++count_ > mostJsonValues) {
            return false;
        }
        switch (first) {
        case '"':
            value.kind = Value::Kind::Text;
            return readString(value.text);
        case '[':
        case '{':
            value.kind = first == '{' ? Value::Kind::Object : Value::Kind::Array;
            ++at_;
            return depth < limits::jsonDepth && readItems(first == '{', depth + 1);
        case 't':
        case 'f':
            value.kind = Value::Kind::Flag;
            value.text = first == 't' ? "true" : "false";
            return readWord(value.text);
        case 'n':
            return readWord("null");
        default:
            value.kind = Value::Kind::Number;
            return readNumber(value.text);
        }
    }

    /// Of the last value in open_. They wait behind it until their number is known.
    bool readItems(bool areMembers, int depth) {
        const char close = areMembers ? '}' : ']';
        if (take(close)) {
            return true;
        }
        const std::ptrdiff_t first = std::ssize(open_);
        do {
            std::string key;
            if ((areMembers && !readKey(key, first)) || !readValue(std::move(key), depth)) {
                return false;
            }
        } while (take(','));
        open_[first - 1].items.assign(std::make_move_iterator(open_.begin() + first),
                                      std::make_move_iterator(open_.end()));
        open_.resize(first);
        return take(close);
    }

    bool readKey(std::string& key, std::ptrdiff_t firstMember) {
        return next() == '"' && readString(key) && take(':') &&
               open_.size() - firstMember < mostPlainMembers &&
               std::ranges::find(open_.begin() + firstMember, open_.end(), key, &Value::key) ==
                   open_.end();
    }

    bool readString(std::string& text) {
        for (std::size_t start = ++at_;;) {
            const auto byte = static_cast<unsigned char>(here());
            if (byte == '"' || byte == '\\') {
                text.append(text_.substr(start, at_++ - start));
                if (byte == '"' || !readEscape(text)) {
                    return byte == '"';
                }
                start = at_;
            } else if (byte >= 0x20 && byte < 0x80) {
                ++at_;
            } else if (const std::size_t size = byte < 0x20 ? 0 : characterSize(text_.substr(at_));
                       size > 0) {
                at_ += size;
                lineStart_ += size - 1;
            } else {
                return false;
            }
        }
    }

    bool readEscape(std::string& text) {
        constexpr std::string_view written = "\"\\/bfnrt";
        constexpr std::string_view meant = "\"\\/\b\f\n\r\t";
        const std::size_t which = written.find(here());
        if (which == std::string_view::npos) {
            return false;
        }
        text += meant[which];
        ++at_;
        return true;
    }

    bool readWord(std::string_view word) {
        const bool isThere = text_.substr(at_).starts_with(word);
        at_ += isThere ? word.size() : 0;
        return isThere;
    }

    bool readDigits() {
        const std::size_t start = at_;
        while (here() >= '0' && here() <= '9') {
            ++at_;
        }
        return at_ > start && at_ - start < mostPlainDigits;
    }

    bool readNumber(std::string& digits) {
        const std::size_t start = at_;
        readWord("-");
        const bool isSound = (readWord("0") || readDigits()) && (!readWord(".") || readDigits());
        digits = text_.substr(start, at_ - start);
        return isSound;
    }

    std::string_view text_;
    std::size_t at_ = 0;
    int line_ = 1;
    std::size_t lineStart_ = 0; ///< Moved on by the extra bytes of wide characters.
    int count_ = 0;
    std::vector<Value> open_; ///< The containers being read, each followed by its items so far.
};

} // namespace

std::optional<Value> parsePlainJson(std::string_view text) {
    return PlainParser(text).parse();
}

} // namespace waza::io
