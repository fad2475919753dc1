#include "core/recording/register.h"

namespace waza::recording {

std::string nameOf(const World& world, UnitId unit) {
    const Key key = world.key(unit);
    return key.name.empty() && world.contains(unit) ? std::to_string(key.number)
                                                    : std::string(key.name);
}

Register::Register(const World& world) {
    for (const UnitId unit : world.units()) {
        add(world, unit);
    }
}

void Register::update(const World& world) {
    for (const Event& event : world.events()) {
        if (event.type == EventType::Spawn) {
            add(world, event.unit);
        }
    }
}

const Register::Member& Register::operator[](UnitId unit) const {
    static const Member nobody;
    const auto found = members_.find(unit);
    return found == members_.end() ? nobody : found->second;
}

void Register::add(const World& world, UnitId unit) {
    members_[unit] = {nameOf(world, unit), world.character(unit)};
}

} // namespace waza::recording
