#include "core/runtime/skills/cooldowns.h"

namespace waza::runtime {
namespace {

SpentCharges* spentOf(const UnitRef& self, Name timer) {
    return self.world.charges.find(self.extras().charges, timer, &SpentCharges::timer);
}

/// A cooldown that starts as its skill ends is set at the start, and stands still until then. So
/// the skill cannot be started again meanwhile.
bool isHeldBack(const UnitRef& self, Name timer) {
    bool isHeld = false;
    self.forEachLayer([&](const UnitRef& each) {
        isHeld = isHeld || (each.layer.isRunning && each.skill().timer == timer &&
                            each.skill().cooldownStarts == model::CooldownStart::End);
    });
    return isHeld;
}

} // namespace

void setCooldown(const UnitRef& self, Name timer, int frames) {
    self.world.cooldowns.removeIf(self.unit.cooldowns, [&](const Cooldown& old) {
        return old.timer == timer || framesLeftOf(self, old) <= 0;
    });
    if (frames > 0) {
        const auto now = clockOf(self);
        self.world.cooldowns.append(self.unit.cooldowns,
                                    {timer, now + static_cast<std::uint32_t>(frames)});
    }
}

void startCooldown(const EvalContext& context) {
    if (context.skill == none) {
        return;
    }
    const compiled::Skill& skill = context.self.character.skills[context.skill];
    if (const int frames = context.frames(skill.cooldown); frames > 0) {
        setCooldown(context.self, skill.timer, frames);
    }
}

Charges chargesOf(const EvalContext& context) {
    if (context.skill == none) {
        return {};
    }
    const compiled::Skill& skill = context.self.character.skills[context.skill];
    const int most = context.frames(skill.charges);
    const SpentCharges* spent = spentOf(context.self, skill.timer);
    return spent == nullptr ? Charges{most, most}
                            : Charges{std::max(most - spent->count, 0), most, spent->framesLeft};
}

int rechargeOf(const EvalContext& context) {
    const SpentCharges* spent =
        context.skill == none
            ? nullptr
            : spentOf(context.self, context.self.character.skills[context.skill].timer);
    return spent == nullptr ? 0 : spent->framesLeft;
}

void setCharges(const EvalContext& context, int left) {
    const UnitRef& self = context.self;
    if (context.skill == none || !self.character.skills[context.skill].charges) {
        return;
    }
    const compiled::Skill& skill = self.character.skills[context.skill];
    const Charges before = chargesOf(context);
    const int recharge = skill.recharge ? std::max(context.frames(skill.recharge), 1) : 0;
    ListHandle& all = self.editExtras().charges;
    self.world.charges.removeIf(all,
                                [&](const SpentCharges& old) { return old.timer == skill.timer; });
    if (left < before.max) {
        // The charge that is on its way keeps its progress.
        self.world.charges.append(all,
                                  {skill.timer, before.max - left,
                                   before.recharge > 0 ? before.recharge : recharge, recharge});
    }
}

void delayCooldowns(const UnitRef& self, int frames) {
    for (Cooldown& cooldown : self.world.cooldowns.of(self.unit.cooldowns)) {
        cooldown.end += static_cast<std::uint32_t>(frames);
    }
}

void holdCooldowns(const UnitRef& self) {
    for (Cooldown& cooldown : self.world.cooldowns.of(self.unit.cooldowns)) {
        cooldown.end += isHeldBack(self, cooldown.timer) ? 1 : 0;
    }
}

bool keepRunningCooldowns(const UnitRef& self) {
    self.world.cooldowns.removeIf(
        self.unit.cooldowns, [&](const Cooldown& each) { return framesLeftOf(self, each) <= 0; });
    return !self.unit.cooldowns.empty();
}

void ageCharges(const UnitRef& self) {
    self.world.charges.removeIf(self.editExtras().charges, [](SpentCharges& spent) {
        if (spent.framesLeft == 1) {
            --spent.count;
            spent.framesLeft = spent.recharge;
        } else if (spent.framesLeft > 1) {
            --spent.framesLeft;
        }
        return spent.count <= 0;
    });
}

} // namespace waza::runtime
