#pragma once

#include "core/import/builder.h"

namespace waza::imports {

/// A JSON value, or the lack of one, that knows its place. Asking it for what it is not reports
/// an error and gives a harmless value. It is valid while the node that it came from is.
class Node {
public:
    Node(const Value& root, Builder& builder, std::string_view file)
        : value_(&root), builder_(&builder), file_(file) {}

    /// Whether it is there, and not `null`.
    explicit operator bool() const {
        return value_ != nullptr && value_->kind != Value::Kind::Null;
    }
    bool isObject() const { return *this && value_->kind == Value::Kind::Object; }
    bool isArray() const { return *this && value_->kind == Value::Kind::Array; }
    std::string_view key() const { return key_; }
    Place place() const;

    /// A member, which may be absent.
    Node operator[](std::string_view member) const;
    /// Visits the elements of an array or the members of an object, until there is an error.
    void forEach(const std::function<void(const Node&)>& visit) const;

    /// Without a fallback it must be there. It may stand in quotes.
    double number(double least, double most, std::optional<double> fallback = {}) const;
    /// The key of a member, as a name.
    std::string name() const;
    std::string text(std::optional<std::string_view> fallback = {}) const;
    bool flag() const;
    Fixed coordinate() const;
    Fixed length() const;
    /// From `x`, `y`, `w` and `h`.
    Box box() const;

    void reportWrongType(std::string_view wanted) const;

private:
    std::string label() const;
    std::string limited(std::string_view text) const;

    const Value* value_;
    Builder* builder_;
    std::string_view file_;
    const Node* parent_ = nullptr;
    std::string_view key_;
    std::optional<std::size_t> index_;
};

} // namespace waza::imports
