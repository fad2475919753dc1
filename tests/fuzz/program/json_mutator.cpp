#include "tests/fuzz/program/json_mutator.h"

#include "core/io/json/json.h"

#include <array>
#include <random>

namespace waza::fuzz {
namespace {

constexpr std::array edgeNumbers{
    "0",       "-1",     "1",          "2",           "0.0001",          "-0.0001",
    "1000",    "999999", "1000000",    "10000000",    "2000000001",      "2147483647",
    "-999999", "1e300",  "4294967296", "-2147483647", "922337203685477", "-922337203685477"};

void listValues(Value& value, std::vector<Value*>& all) {
    all.push_back(&value);
    for (Value& item : value.items) {
        listValues(item, all);
    }
}

void mutateOnce(Value& root, std::minstd_rand& random) {
    std::vector<Value*> all;
    listValues(root, all);
    Value& value = *all[random() % all.size()];
    // One of the same key, where a few tries find it, is likeliest to fit.
    const Value* found = all[random() % all.size()];
    for (auto tries = random() % 200; tries > 0 && found->key != value.key; --tries) {
        found = all[random() % all.size()];
    }
    Value other = *found;
    const auto choice = random() % 4;
    if (value.kind == Value::Kind::Number && choice != 0) {
        value.text = edgeNumbers[random() % edgeNumbers.size()];
    } else if (value.items.empty() || choice == 0) {
        other.key = value.key;
        value = std::move(other);
    } else if (choice == 1) {
        value.items.erase(value.items.begin() +
                          static_cast<std::ptrdiff_t>(random() % value.items.size()));
    } else if (other.kind == value.kind && !other.items.empty()) {
        const Value& item = other.items[random() % other.items.size()];
        if (value.kind == Value::Kind::Array || value.find(item.key) == nullptr) {
            value.items.push_back(item);
        }
    }
}

} // namespace

std::optional<std::string> mutatedJson(std::string_view text, unsigned seed) {
    Result<io::JsonText> json = io::parseJson(text);
    if (!json) {
        return std::nullopt;
    }
    std::minstd_rand random(seed);
    for (auto changes = 1 + random() % 3; changes > 0; --changes) {
        mutateOnce(json->root, random);
    }
    return io::formatJsonLine(json->root);
}

} // namespace waza::fuzz
