#include "core/base/type.h"

#include <algorithm>

namespace waza {
namespace {

const Type& childType(View container) {
    const Type& type = container.type();
    return type.kind == Kind::Variant ? *type.alternatives[container.index()].type : *type.element;
}

bool sameExtra(const std::shared_ptr<const Value>& a, const std::shared_ptr<const Value>& b) {
    return a == b || (a && b && *a == *b);
}

bool isMarked(View record, const Field& field) {
    const void* written = static_cast<const std::byte*>(record.address()) + field.writtenOffset;
    return field.writtenBit != 0 &&
           (static_cast<const WrittenDefaults*>(written)->bits & field.writtenBit) != 0;
}

void setMark(Slot record, const Field& field, bool isOn) {
    if (field.writtenBit != 0) {
        void* written = &record.as<std::byte>() + field.writtenOffset;
        std::uint64_t& bits = static_cast<WrittenDefaults*>(written)->bits;
        bits = isOn ? bits | field.writtenBit : bits & ~field.writtenBit;
    }
}

bool sameChildren(View a, View b) {
    if (a.size() != b.size()) {
        return false;
    }
    for (std::size_t i = 0; i < a.size(); ++i) {
        if ((a.kind() == Kind::Map && a.key(i) != b.key(i)) || !sameValue(a[i], b[i])) {
            return false;
        }
    }
    for (const Field& field : a.type().fields) {
        if (field.writtenBit != 0 && isMarked(a, field) != isMarked(b, field) &&
            hasDefault(a, field)) {
            return false;
        }
    }
    const Object* object = a.object();
    return object == nullptr || (sameExtra(object->meta, b.object()->meta) &&
                                 sameExtra(object->unknown, b.object()->unknown));
}

} // namespace

const Field* Type::field(std::string_view fieldKey) const {
    const auto found = std::ranges::find(fields, fieldKey, &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

std::size_t View::size() const {
    return type_->size == nullptr ? type_->fields.size() : type_->size(value_);
}

View View::operator[](std::size_t child) const {
    assert(child < size());
    if (kind() == Kind::Record) {
        return (*this)[type_->fields[child]];
    }
    return {childType(*this), type_->at(value_, child)};
}

View View::operator[](const Field& field) const {
    return {*field.type, static_cast<const std::byte*>(value_) + field.offset};
}

// The casts below share one accessor with Slot; nothing is written through them.
const std::string& View::key(std::size_t child) const {
    return *type_->key(const_cast<void*>(value_), child);
}

const Object* View::object() const {
    return type_->object == nullptr ? nullptr : type_->object(const_cast<void*>(value_));
}

Slot Slot::operator[](std::size_t child) const {
    assert(child < size());
    if (kind() == Kind::Record) {
        return (*this)[type_->fields[child]];
    }
    return {childType(view()), type_->edit(value_, child)};
}

Slot Slot::operator[](const Field& field) const {
    return {*field.type, static_cast<std::byte*>(value_) + field.offset};
}

Slot Slot::insert(std::size_t child) const {
    type_->insert(value_, child);
    return (*this)[child];
}

Slot Slot::append(View other, std::size_t child) const {
    const Slot element = insert(size());
    element.assign(other[child]);
    if (kind() == Kind::Map) {
        key(size() - 1) = other.key(child);
    }
    return element;
}

void Slot::assign(View other) const {
    assert(&other.type() == type_);
    type_->assign(value_, other.address());
}

bool sameValue(View a, View b) {
    if (&a.type() != &b.type()) {
        return false;
    }
    if (a.address() == b.address()) {
        return true;
    }
    switch (a.kind()) {
    case Kind::Flag:
        return a.as<bool>() == b.as<bool>();
    case Kind::Whole:
        return a.as<int>() == b.as<int>();
    case Kind::Number:
        return a.as<Fixed>() == b.as<Fixed>();
    case Kind::Text:
        return a.as<std::string>() == b.as<std::string>();
    case Kind::Choice:
        return a.index() == b.index();
    case Kind::Scalar:
        return a.as<Scalar>() == b.as<Scalar>();
    case Kind::Expression:
        return a.as<Expression>() == b.as<Expression>();
    default:
        return sameChildren(a, b);
    }
}

bool hasDefault(View record, const Field& field) {
    return sameValue(record[field], View(record.type(), record.type().defaults)[field]);
}

bool isSet(View record, const Field& field) {
    return isMarked(record, field) || !hasDefault(record, field);
}

void markSet(Slot record, const Field& field) {
    if (field.writtenBit != 0 && field.merge == MergeRule::Replace) {
        setMark(record, field, hasDefault(record.view(), field));
    }
}

void unset(Slot record, const Field& field) {
    record[field].assign(View(record.type(), record.type().defaults)[field]);
    setMark(record, field, false);
}

} // namespace waza
