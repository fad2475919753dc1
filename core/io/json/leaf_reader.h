#pragma once

#include "core/base/message.h"
#include "core/base/type.h"

namespace waza::io {

/// Reads single values, and knows the place in the file to report their faults at.
class LeafReader {
public:
    LeafReader(std::string file, Diagnostics& diagnostics)
        : file_(std::move(file)), diagnostics_(&diagnostics) {}

    /// Moves the place into a member or an element while it lives.
    class Inside {
    public:
        Inside(LeafReader& reader, std::string_view key);
        ~Inside() { reader_->pointer_.resize(size_); }
        Inside(const Inside&) = delete;
        Inside& operator=(const Inside&) = delete;

    private:
        LeafReader* reader_;
        std::size_t size_;
    };

    /// The loaded object that places are given from.
    struct Owner {
        ObjectId id = 0;
        std::size_t pointerSize = 0;
    };
    Owner owner;
    void becomeOwner(ObjectId id) { owner = {id, pointer_.size()}; }
    bool isAtTop() const { return pointer_.empty(); }

    /// Reads a value of a kind that has no children. False, with `target` unchanged, on a fault.
    bool read(const Value& json, Slot target, const Field& field);
    /// The frame that `time` stands for.
    std::optional<int> readSeconds(const Value& json, const Field& frame, int fps);

    Place place(const Value& json) const;
    void report(const Message& message, const Value& json, std::vector<std::string> arguments,
                std::string suggestion = {});
    /// Reports that `json` is not `expected`. Always false.
    bool wrongType(const Value& json, const Field& field, std::string_view expected);

private:
    std::optional<Fixed> number(const Value& json, const Field& field, bool isWhole);
    std::optional<std::string> term(const Value& json, const Field& field);
    bool readChoice(const Value& json, Slot target, const Field& field);
    bool readScalar(const Value& json, Scalar& target, const Field& field);
    bool readExpression(const Value& json, Expression& target, const Field& field);

    std::string file_;
    Diagnostics* diagnostics_;
    std::string pointer_;
};

} // namespace waza::io
