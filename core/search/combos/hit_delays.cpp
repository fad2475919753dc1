#include "core/search/combos/hit_delays.h"

#include "core/expr/probe.h"

namespace waza::search {
namespace {

constexpr int never = 1 << 20;

bool canHit(const compiled::Item& item) {
    using namespace compiled;
    return item.is<HitBox>() || item.is<Strike>() || item.is<Spawn>() || item.is<Attach>() ||
           projectileIn(item) != nullptr;
}

/// By its own clips and keyframes, from that playhead.
int ownDelay(const compiled::Skill& skill, int frame) {
    const bool isIrregular = skill.speed || skill.repeats || skill.loop;
    int delay = never;
    for (const compiled::Item& item : skill.items) {
        if (canHit(item) && (isIrregular || std::max(item.end, item.start + 1) > frame)) {
            delay = std::min(delay, isIrregular ? 0 : std::max(item.start - frame, 0));
        }
    }
    return delay;
}

} // namespace

bool isAttacking(const runtime::UnitRef& unit) {
    bool is = false;
    unit.forEachLayer([&](const runtime::UnitRef& self) {
        is = is || (self.layer.isRunning && !self.skill().loop &&
                    ownDelay(self.skill(), self.playhead()) != never);
    });
    return is;
}

bool hasMissed(const runtime::UnitRef& unit) {
    bool has = false;
    unit.forEachLayer([&](const runtime::UnitRef& self) {
        has = has || (self.layer.isRunning && self.skill().isOffensive && !self.layer.connected &&
                      !self.extras().held && ownDelay(self.skill(), self.playhead()) == never);
    });
    return has && unit.world.projectiles.empty() && unit.world.unitSlots.size() <= 2;
}

HitDelays::HitDelays(const Player& player) : player_(&player), quickest_(never) {
    for (const compiled::Skill& skill : player.controls.character->skills) {
        quickest_ = std::min(quickest_, ownDelay(skill, 0));
    }
}

bool HitDelays::mayLeave(const compiled::State& state, const compiled::Skill& skill,
                         int frame) const {
    const compiled::Character& character = *player_->controls.character;
    const auto isOpen = [&](Name window) {
        return std::ranges::any_of(skill.windows, [&](Index index) {
            const compiled::Item& item = skill.items[index];
            return item.start <= frame && frame < item.end &&
                   item.as<compiled::Window>().name == window;
        });
    };
    return std::ranges::count(skill.stateKeys, frame, &compiled::Cue::frame) > 0 ||
           std::ranges::any_of(state.candidates, [&](compiled::Candidate each) {
               const compiled::Transition& way = character.transitions[each.transition];
               const bool isOfFight = way.on == Name("end") || way.on == Name("attack_hit") ||
                                      way.on == Name("hit") || way.on == Name("guard_hit");
               if (isOfFight || (each.isFromAny && !player_->controls.sends(way.on) &&
                                 !player_->reads.conditions[each.transition].isOfPlayer())) {
                   return false;
               }
               const auto truthOf = [&](std::uint32_t part) -> std::optional<bool> {
                   const expr::Node& node = way.when.nodes()[part];
                   const bool isShut = node.op == expr::Op::Window &&
                                       character.layers.size() == 1 &&
                                       !isOpen(expr::nameIn(node.value));
                   const bool isFalse =
                       isShut || node.op == expr::Op::Connected || node.op == expr::Op::Finished;
                   return isFalse ? std::optional(false) : std::nullopt;
               };
               return !way.when ||
                      expr::partialTruth(way.when, way.when.root(), truthOf).value_or(true);
           });
}

const std::vector<int>& HitDelays::tableOf(Index state, Index index) {
    const auto [known, isNew] = tables_.try_emplace({state, index});
    std::vector<int>& table = known->second;
    if (!isNew) {
        return table;
    }
    const compiled::Character& character = *player_->controls.character;
    const compiled::Skill& skill = character.skills[index];
    table.assign(skill.length + 1, std::min(quickest_, ownDelay(skill, skill.length)));
    for (int frame = skill.length - 1; frame >= 0; --frame) {
        const bool isFree = skill.speed || mayLeave(character.states[state], skill, frame);
        table[frame] = std::min(ownDelay(skill, frame), isFree ? quickest_ : table[frame + 1] + 1);
    }
    return table;
}

int HitDelays::of(const runtime::UnitRef& unit) {
    if (!unit.world.projectiles.empty() || unit.world.unitSlots.size() > 2 || !unit.hasStarted()) {
        return 0;
    }
    int delay = never;
    unit.forEachLayer([&](const runtime::UnitRef& self) {
        const runtime::Layer& layer = self.layer;
        if (!layer.isRunning) {
            delay = std::min(delay, quickest_);
        } else if (const int own = tableOf(layer.state, layer.skill)[self.playhead()];
                   self.unit.freeze > 0) {
            // Hit boxes stay live in hit-stop, on the frame before the playhead.
            delay = 0;
        } else {
            delay = std::min({delay, own, layer.connected ? quickest_ : never});
        }
    });
    return delay;
}

int HitDelays::after(const compiled::Transition& transition) {
    const compiled::Character& character = *player_->controls.character;
    const compiled::State& state = character.states[transition.to];
    const bool isPlain = state.redirect.empty() && state.play.size() == 1 && !state.play[0].when;
    const Index skill =
        transition.skill != none || !isPlain ? transition.skill : state.play[0].then;
    return skill == none || !state.redirect.empty() || character.layers.size() > 1
               ? 0
               : tableOf(transition.to, skill).front();
}

} // namespace waza::search
