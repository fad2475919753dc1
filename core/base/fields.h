#pragma once

#include "core/base/type.h"

#include <type_traits>

// Builds the field tables. A struct joins in with `void describe(Fields<It>&)`, and an enum with
// `Choices choicesOf(It)`, in its own namespace.
namespace waza {

using Choices = std::vector<std::string_view>;

template <class T> const Type& typeOf();

template <class T> View viewOf(const T& value) {
    return {typeOf<T>(), &value};
}

template <class T> Slot slotOf(T& value) {
    return {typeOf<T>(), &value};
}

/// The table of the record T, while it is filled in.
template <class T> class Fields {
public:
    explicit Fields(Type& type) : type_(&type) {}

    void named(std::string_view name, std::string_view help) {
        type_->name = name;
        type_->help = help;
    }
    void tuple() { type_->isTuple = true; }
    void shorthand(std::string_view key) { type_->shorthand = key; }

    template <class Member, class Owner>
    Field& add(std::string_view key, Member Owner::* member, std::string_view label,
               std::string_view help) {
        const T& record = *static_cast<const T*>(type_->defaults);
        const auto offsetOf = [&](const void* inside) {
            const void* start = &record;
            return static_cast<std::size_t>(static_cast<const std::byte*>(inside) -
                                            static_cast<const std::byte*>(start));
        };
        Field& field = type_->fields.emplace_back();
        field.key = key;
        field.label = label;
        field.help = help;
        field.type = &typeOf<Member>();
        field.offset = offsetOf(&(record.*member));
        if constexpr (requires { record.writtenDefaults; }) {
            assert(type_->fields.size() <= 64);
            field.writtenOffset = offsetOf(&record.writtenDefaults);
            field.writtenBit = std::uint64_t{1} << (type_->fields.size() - 1);
        }
        return field;
    }

private:
    Type* type_;
};

namespace typing {

template <class T> T& cast(void* value) {
    return *static_cast<T*>(value);
}

template <class T> const T& cast(const void* value) {
    return *static_cast<const T*>(value);
}

template <class T> void fill(Type& type, const T* /*tag*/) {
    if constexpr (std::is_same_v<T, bool>) {
        type.kind = Kind::Flag;
    } else if constexpr (std::is_same_v<T, int>) {
        type.kind = Kind::Whole;
    } else if constexpr (std::is_same_v<T, Fixed>) {
        type.kind = Kind::Number;
    } else if constexpr (std::is_same_v<T, std::string>) {
        type.kind = Kind::Text;
    } else if constexpr (std::is_same_v<T, Scalar>) {
        type.kind = Kind::Scalar;
    } else if constexpr (std::is_same_v<T, Expression>) {
        type.kind = Kind::Expression;
    } else if constexpr (std::is_enum_v<T>) {
        type.kind = Kind::Choice;
        type.choices = choicesOf(T{});
        type.index = [](const void* it) { return static_cast<std::size_t>(cast<T>(it)); };
        type.choose = [](void* it, std::size_t index) { cast<T>(it) = static_cast<T>(index); };
    } else {
        static const T defaults{};
        type.defaults = &defaults;
        if constexpr (std::is_base_of_v<Object, T>) {
            type.object = [](void* it) -> Object* { return &cast<T>(it); };
        }
        Fields<T> fields(type);
        describe(fields);
    }
}

template <class List> void fillResizing(Type& type) {
    type.size = [](const void* it) { return cast<List>(it).size(); };
    type.insert = [](void* it, std::size_t i) {
        cast<List>(it).emplace(cast<List>(it).begin() + static_cast<std::ptrdiff_t>(i));
    };
    type.erase = [](void* it, std::size_t i) {
        cast<List>(it).erase(cast<List>(it).begin() + static_cast<std::ptrdiff_t>(i));
    };
}

template <class T> void fill(Type& type, const std::vector<T>* /*tag*/) {
    using List = std::vector<T>;
    type.kind = Kind::List;
    type.element = &typeOf<T>();
    fillResizing<List>(type);
    type.at = [](const void* it, std::size_t i) -> const void* { return &cast<List>(it)[i]; };
    type.edit = [](void* it, std::size_t i) -> void* { return &cast<List>(it)[i]; };
}

template <class T> void fill(Type& type, const Map<T>* /*tag*/) {
    using List = Map<T>;
    type.kind = Kind::Map;
    type.element = &typeOf<T>();
    fillResizing<List>(type);
    type.at = [](const void* it, std::size_t i) -> const void* { return &cast<List>(it)[i].value; };
    type.edit = [](void* it, std::size_t i) -> void* { return &cast<List>(it)[i].value; };
    type.key = [](void* it, std::size_t i) { return &cast<List>(it)[i].name; };
}

template <class T> void fill(Type& type, const std::optional<T>* /*tag*/) {
    using Maybe = std::optional<T>;
    type.kind = Kind::Optional;
    type.element = &typeOf<T>();
    type.size = [](const void* it) -> std::size_t { return cast<Maybe>(it) ? 1 : 0; };
    type.at = [](const void* it, std::size_t) -> const void* { return &*cast<Maybe>(it); };
    type.edit = [](void* it, std::size_t) -> void* { return &*cast<Maybe>(it); };
    type.insert = [](void* it, std::size_t) { cast<Maybe>(it).emplace(); };
    type.erase = [](void* it, std::size_t) { cast<Maybe>(it).reset(); };
}

template <class T> void fill(Type& type, const Shared<T>* /*tag*/) {
    using One = Shared<T>;
    type.kind = Kind::Shared;
    type.element = &typeOf<T>();
    type.size = [](const void*) -> std::size_t { return 1; };
    type.at = [](const void* it, std::size_t) -> const void* { return cast<One>(it).get(); };
    type.edit = [](void* it, std::size_t) -> void* { return &cast<One>(it).edit(); };
    type.key = [](void* it, std::size_t) { return &cast<One>(it).file; };
}

/// A variant of lists, whose elements give their `tag` and `listKey`, and a text for other tags.
template <class... Items>
void fill(Type& type, const std::variant<std::string, std::vector<Items>...>* /*tag*/) {
    using Any = std::variant<std::string, std::vector<Items>...>;
    type.kind = Kind::Variant;
    type.alternatives = {{{}, {}, &typeOf<std::string>()},
                         {Items::tag, Items::listKey, &typeOf<std::vector<Items>>()}...};
    type.index = [](const void* it) { return cast<Any>(it).index(); };
    type.choose = [](void* it, std::size_t index) {
        cast<Any>(it) = std::vector<Any>{std::string(), std::vector<Items>()...}[index];
    };
    type.size = [](const void*) -> std::size_t { return 1; };
    type.at = [](const void* it, std::size_t) {
        return std::visit([](const auto& held) -> const void* { return &held; }, cast<Any>(it));
    };
    type.edit = [](void* it, std::size_t) {
        return std::visit([](auto& held) -> void* { return &held; }, cast<Any>(it));
    };
}

} // namespace typing

/// There is one Type for each T, so types compare by address.
template <class T> const Type& typeOf() {
    static const Type described = [] {
        Type type;
        typing::fill(type, static_cast<const T*>(nullptr));
        type.assign = [](void* to, const void* from) {
            typing::cast<T>(to) = typing::cast<T>(from);
        };
        return type;
    }();
    return described;
}

} // namespace waza
