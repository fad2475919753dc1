#include "core/recording/unit_directory.h"

#include <algorithm>
#include <charconv>

namespace waza::recording {

std::string nameOf(const World& world, UnitId unit) {
    const Key key = world.key(unit);
    return key.name.empty() && world.contains(unit) ? std::to_string(key.number)
                                                    : std::string(key.name);
}

UnitId unitNamed(const World& world, std::string_view name) {
    const UnitId named = name.empty() ? UnitId() : world.find(name);
    std::int64_t number = 0;
    const auto [end, fault] = std::from_chars(name.data(), name.data() + name.size(), number);
    return named || fault != std::errc() || end != name.data() + name.size() ? named
                                                                             : world.find(number);
}

UnitDirectory::UnitDirectory(const World& world) {
    for (const UnitId unit : world.units()) {
        add(world, unit, -1);
    }
    std::ranges::sort(order_);
}

void UnitDirectory::update(const World& world) {
    for (const Event& event : world.events()) {
        if (event.type == EventType::Spawn) {
            add(world, event.unit, event.tick);
        }
    }
}

void UnitDirectory::meet(const World& world, UnitId unit) {
    if (world.contains(unit)) {
        add(world, unit, world.tick());
    }
}

const UnitDirectory::Member& UnitDirectory::operator[](UnitId unit) const {
    static const Member nobody;
    const auto found = members_.find(unit);
    return found == members_.end() ? nobody : found->second;
}

void UnitDirectory::forget(int tick) {
    while (!order_.empty() && members_[order_.back()].born >= tick) {
        members_.erase(order_.back());
        order_.pop_back();
    }
}

UnitId UnitDirectory::find(std::string_view name) const {
    const auto found =
        std::ranges::find_if(order_, [&](UnitId unit) { return (*this)[unit].name == name; });
    return found == order_.end() ? UnitId() : *found;
}

void UnitDirectory::add(const World& world, UnitId unit, int born) {
    const auto [entry, isNew] = members_.try_emplace(unit, Member{.born = born});
    entry->second.name = nameOf(world, unit);
    entry->second.character = world.character(unit);
    if (isNew) {
        order_.push_back(unit);
    }
}

} // namespace waza::recording
