#include "core/search/combos/link_windows.h"

#include <map>

namespace waza::search {
namespace {

constexpr int widestWindow = Combo::Link::mostFrames;

struct HitTick {
    int tick = 0;
    Tally tally;
    bool isCancel = false;
};

/// Notes, for each skill that the attacker started on this tick, whether it cut an attack short.
void noteCancels(const World& world, const runtime::UnitRef& attacker,
                 std::map<Name, bool>& isCancel) {
    const auto& skills = attacker.character.skills;
    const bool cutsAttack = std::ranges::any_of(world.events(), [&](const Event& event) {
        return event.type == EventType::SkillEnd && event.unit == attacker.id() &&
               event.reason == Reason::Interrupted &&
               skills[compiled::indexOf(skills, event.name)].isOffensive;
    });
    for (const Event& event : world.events()) {
        if (event.type == EventType::SkillStart && event.unit == attacker.id()) {
            isCancel[event.name] = cutsAttack;
        }
    }
}

/// With the press of `from` on the tick `to`. With `takesRest`, the later inputs move along.
Inputs withPressMoved(Inputs inputs, int from, int to, bool takesRest) {
    const Input press = inputs[from];
    inputs[from].pressed = 0;
    inputs[from].command = -1;
    if (takesRest && to > from) {
        inputs.insert(inputs.begin() + from, to - from,
                      inputs[from - 1].acts() ? Input() : inputs[from - 1]);
    } else if (takesRest) {
        inputs.erase(inputs.begin() + to, inputs.begin() + from);
    }
    inputs.resize(std::max<std::size_t>(inputs.size(), to + 1));
    // The stick goes with it, and stays until the press would have acted.
    for (int tick = to; tick <= std::max(to, takesRest ? to : from); ++tick) {
        inputs[tick].x = press.x;
        inputs[tick].y = press.y;
    }
    inputs[to].pressed |= press.pressed;
    inputs[to].command = std::max(inputs[to].command, press.command);
    return inputs;
}

std::vector<HitTick> hitsOf(Referee& referee, const Line& line, const Inputs& spelled) {
    std::vector<HitTick> hits;
    World world = referee.begin(line.start);
    world.setReported(EventType::SkillStart, true);
    world.setReported(EventType::SkillEnd, true);
    Tally tally;
    std::map<Name, bool> isCancel;
    for (const Input& input : spelled) {
        const Outcome outcome = referee.step(world, input, tally, true);
        if (outcome > Outcome::Hit) {
            break;
        }
        noteCancels(world, referee.attackerIn(world), isCancel);
        if (outcome == Outcome::Hit) {
            hits.push_back({world.tick() - 1, tally, isCancel[tally.ender]});
        }
    }
    return hits;
}

} // namespace

std::optional<Combo::Link> findTightestLink(Referee& referee, const Line& line) {
    const Controls& controls = referee.matchup.attacker.controls;
    const Inputs spelled = controls.spelledOut(line.inputs);
    const std::vector<HitTick> hits = hitsOf(referee, line, spelled);
    World world = referee.begin(line.start);
    Tally tally;

    // It stays ahead of every tick that a moved press can change.
    World early = referee.begin(line.start);
    Tally earlyTally;
    std::optional<Combo::Link> tightest;
    for (int tick = hits.empty() ? 0 : hits.front().tick + 1; tick < std::ssize(spelled); ++tick) {
        const auto next = std::ranges::lower_bound(hits, tick, {}, &HitTick::tick);
        if (!line.inputs[tick].acts() || next == hits.end()) {
            continue;
        }
        while (early.tick() < tick - widestWindow - controls.longestCommand()) {
            referee.step(early, spelled[early.tick()], earlyTally, true);
        }
        // The later links of a very long combo repeat its earlier ones.
        if (constexpr int mostHits = 100; next->tally.hits > mostHits) {
            break;
        }
        const Inputs upToHit(line.inputs.begin(), line.inputs.begin() + next->tick + 1);
        const auto lands = [&](int to, bool takesRest) {
            Inputs moved = controls.spelledOut(withPressMoved(upToHit, tick, to, takesRest));
            moved.resize(moved.size() + widestWindow);
            world = early;
            tally = earlyTally;
            while (world.tick() < std::ssize(moved) && tally.hits < next->tally.hits &&
                   referee.step(world, moved[world.tick()], tally, true) <= Outcome::Hit) {
            }
            return tally.route == next->tally.route;
        };
        const int widest = tightest ? tightest->frames : widestWindow;
        int frames = 1;
        for (const int way : {1, -1}) {
            for (int to = tick + way;
                 frames < widest && to > 0 && (lands(to, false) || lands(to, true)); to += way) {
                ++frames;
            }
        }
        if (!tightest || frames < tightest->frames) {
            tightest = {frames, std::string(referee.matchup.bundle.text(next->tally.ender)),
                        next->isCancel};
        }
    }
    return tightest;
}

} // namespace waza::search
