#pragma once

#include "core/edit/objects.h"
#include "core/expr/tokens.h"

namespace waza::edit {

struct Completion {
    std::string text;  ///< What takes the word's place.
    std::string usage; ///< What a list shows.
    std::string help;
};

struct Completions {
    expr::Span word; ///< The part of a name that ends at the cursor; it may be empty.
    /// Whether what precedes the word, such as `has(` or `skill.`, allows only these.
    bool isNarrowed = false;
    std::vector<Completion> items; ///< Those that start with the word, then those that hold it.
};

/// What may follow `before`, the text up to the cursor of an expression in `object`.
Completions completeExpression(const model::Project& project, ObjectId object, Role role,
                               std::string_view before);

} // namespace waza::edit
