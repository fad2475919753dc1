#pragma once

#include "core/base/message.h"
#include "core/import/art.h"

#include <map>

namespace waza::imports {

/// Hands out each name once. One that is taken gets a number.
class UniqueNames {
public:
    std::string take(const std::string& wanted);
    bool has(const std::string& name) const { return lastNumbers_.contains(name); }

private:
    std::map<std::string, int> lastNumbers_;
};

/// Collects what a reader finds, and holds it to the limits. Only the first error is kept, and
/// nothing is added after it, so a reader may go on regardless.
class Builder {
public:
    Builder(const Context& given, Format format);

    bool failed() const { return failed_; }
    Place wholeFile() const { return {.file = context.file}; }
    void report(Diagnostic diagnostic);
    /// Whether `count` is within `limit`. Reports `excess` if not.
    bool allows(std::size_t count, std::size_t limit, const Message& excess, const Place& place);
    /// Whether so many more frames, boxes or events are within the limit.
    bool spend(std::size_t items, const Place& place);

    /// Returns the name that it got.
    std::string addSprite(model::Sprite sprite, const Place& place);
    /// Its frames, boxes and events are spent already.
    void addAnimation(Animation animation, const Place& place);
    /// Shows each sprite for the same time.
    void addEvenAnimation(const std::string& name, const std::vector<std::string>& sprites,
                          const Place& place);
    /// Makes an animation of each run of sprites whose names differ only in a last number.
    void groupByName();

    /// The unit's origin on an untrimmed picture of that size.
    Point originOn(Point size, std::optional<Point> ownPivot = {}) const;

    Result<Art> finish();

    const Context& context;
    Art art;

private:
    std::string uniqueIn(UniqueNames& names, const std::string& wanted, const Place& place);
    void reportDropped(const Animation& animation, const Place& place);

    Diagnostics diagnostics_;
    std::size_t warnings_ = 0;
    std::size_t items_ = 0;
    bool failed_ = false;
    UniqueNames spriteNames_;
    UniqueNames animationNames_;
};

/// A name that ends in a number, such as `run_07` or `run (7)`.
struct Numbered {
    std::string_view prefix;
    std::string_view number; ///< With no leading zeros, so that a longer one is a larger one.
    const std::string* name = nullptr;

    std::pair<std::size_t, std::string_view> rank() const { return {number.size(), number}; }
};

std::optional<Numbered> splitNumber(const std::string& name);

/// Whether one of the words, in any case, is a word of the name: `hero_Idle2` has `idle`.
bool hasWord(std::string_view name, std::initializer_list<std::string_view> words);
/// Whether the name is that of an idle, a walk or the like.
bool soundsLikeLoop(std::string_view name);
/// `run_1.png` gives `run_1`; `run.1` stays.
std::string withoutImageSuffix(const std::string& name);

} // namespace waza::imports
