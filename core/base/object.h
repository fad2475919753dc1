#pragma once

#include "core/base/value.h"
#include "waza/diagnostic.h"
#include "waza/fixed.h"

#include <memory>
#include <string>
#include <variant>
#include <vector>

// The parts that the model is made of. `fields.h` describes them to generic code.
namespace waza {

/// What every JSON object in a project has.
struct Object {
    ObjectId id = 0;
    std::shared_ptr<const Value> meta;    ///< The user's own, carried along.
    std::shared_ptr<const Value> unknown; ///< An object of the fields that this version lacks.
};

/// Which fields of a record are written although they hold their default, so that they override
/// what it inherits. A record joins in with a member `writtenDefaults`; ask isSet().
struct WrittenDefaults {
    std::uint64_t bits = 0;
};

/// The source of an amount, a condition or an action. Empty where none is given.
struct Expression {
    std::string text;
    bool empty() const { return text.empty(); }
    friend bool operator==(const Expression&, const Expression&) = default;
};

/// A literal: a variable's default, a payload's value, a team.
using Scalar = std::variant<Fixed, bool, std::string>;

template <class T> struct Entry {
    std::string name;
    T value;
};

/// A JSON object whose keys are the user's names, in the file's order.
template <class T> using Map = std::vector<Entry<T>>;

template <class T> const T* findEntry(const Map<T>& map, std::string_view name) {
    for (const Entry<T>& entry : map) {
        if (entry.name == name) {
            return &entry.value;
        }
    }
    return nullptr;
}

/// A large value that copies of a project share until one of them edits it.
template <class T> class Shared {
public:
    Shared() : Shared(T{}) {}
    Shared(T value) : value_(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }
    /// Equal addresses mean equal values, which is how caches skip what did not change.
    const T* get() const { return value_.get(); }

    /// Copies the value first if anything else holds it.
    T& edit() {
        if (value_.use_count() > 1) {
            value_ = std::make_shared<T>(*value_);
        }
        return *value_;
    }

    /// The file that holds it, relative to the project's; empty where it is inline or new.
    std::string file;

private:
    std::shared_ptr<T> value_;
};

} // namespace waza
