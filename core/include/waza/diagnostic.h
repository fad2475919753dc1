#pragma once

#include <cassert>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace waza {

/// Identifies a loaded object: a state, a transition, a clip. Given on load, never saved. 0 is
/// none.
using ObjectId = std::uint32_t;

/// An error stops a project from playing; a warning does not.
enum class Severity : std::uint8_t { Warning, Error };

/// Where a problem is. Parts that are not known are empty or 0.
struct Place {
    std::string file;    ///< UTF-8.
    std::string pointer; ///< A JSON pointer into that file.
    int line = 0;        ///< From 1.
    int column = 0;      ///< From 1, in characters.
    ObjectId object = 0; ///< The loaded object at fault.
    std::string field;   ///< A JSON pointer from that object, without the first slash: `enter/2`.
    int spanStart = 0;   ///< The first byte at fault, where the field is an expression.
    int spanLength = 0;  ///< In bytes.
    friend bool operator==(const Place&, const Place&) = default;
};

/// One problem, in parts that a program can match and a translator can reword.
struct Diagnostic {
    Severity severity = Severity::Error; ///< Whether it stops the project from playing.
    std::string code;                    ///< Stable across releases: `unknown-state`.
    std::string pattern;                 ///< English, with `{0}`, `{1}` for the arguments.
    std::vector<std::string> arguments;  ///< Names and numbers from the data.
    std::string suggestion;              ///< The nearest valid name, if there is one.
    Place place;                         ///< Where the cause is.

    /// The cause and, where known, the fix.
    std::string message() const;
    /// `file:line:column: error: message (at pointer) [code]`
    std::string toString() const;
    friend bool operator==(const Diagnostic&, const Diagnostic&) = default;
};

/// All the problems of one call.
using Diagnostics = std::vector<Diagnostic>;

/// Whether any of them is an error.
bool hasErrors(const Diagnostics& diagnostics);

/// A value, or the errors that prevented it. Warnings may come with either.
template <class T> struct [[nodiscard]] Result {
    std::optional<T> value;  ///< None where there were errors.
    Diagnostics diagnostics; ///< Errors and warnings.

    /// Whether there is a value.
    explicit operator bool() const { return value.has_value(); }
    /// The value. This and the three that follow need one.
    T& operator*() {
        assert(value);
        return *value;
    }
    const T& operator*() const {
        assert(value);
        return *value;
    }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
};

} // namespace waza
