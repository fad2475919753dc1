#include "core/debug/explain/command_progress.h"

#include "core/debug/explain/event_formatter.h"
#include "core/debug/explain/wordings.h"

#include <algorithm>

namespace waza::debug {
namespace {

/// The directions and presses of the last `ticks`, in the words of a command.
std::string latelyEntered(const runtime::UnitRef& self, int ticks) {
    std::string steps;
    std::string_view pointing = "neutral";
    for (const runtime::InputRecord& input : self.world.history.of(self.extras().history)) {
        const std::string_view now =
            std::ranges::find_if(model::stickDirections, [&](const auto& each) {
                return each.x == input.x * self.facing() && each.y == input.y;
            })->name;
        const bool isRecent = input.tick >= self.world.tick - ticks;
        if (!isRecent) {
            // What was held as those ticks began counts too.
            steps = now == "neutral" ? "" : std::string(now) + ' ';
        }
        if (std::exchange(pointing, now) != now && isRecent) {
            steps.append(now) += ' ';
        }
        if (input.isDown && isRecent) {
            steps.append(self.simulation.bundle.text(input.button)) += ' ';
        }
    }
    return steps.substr(0, steps.find_last_not_of(' ') + 1);
}

/// For how many ticks a charge step was last held. 0 where that ended before `earliest`.
int lastCharge(const runtime::UnitRef& self, const compiled::CommandStep& step, int earliest,
               int now) {
    bool isHeld = false;
    int since = 0;
    int ticks = 0;
    for (const runtime::InputRecord& input : self.world.history.of(self.extras().history)) {
        if (step.input && input.button != step.input) {
            continue;
        }
        // A diagonal counts for both of its directions.
        const bool isLoose = step.x != 0 || step.y != 0;
        const int facing = input.facing != 0 ? input.facing : self.facing();
        const bool points = (input.x * facing == step.x || (isLoose && step.x == 0)) &&
                            (input.y == step.y || (isLoose && step.y == 0));
        if (step.input ? input.isDown : points) {
            since = isHeld ? since : input.tick;
            isHeld = true;
        } else if (isHeld) {
            ticks = input.tick > earliest ? input.tick - since : 0;
            isHeld = false;
        }
    }
    return isHeld ? now - since + 1 : ticks;
}

/// Its charges that have reached `leastPercent` of their frames, and not all of them.
Phrases chargesUnderWay(const runtime::UnitRef& self, const compiled::Command& command, int now,
                        int leastPercent) {
    const std::vector<model::Command>& all = self.character.source->commands;
    const auto written = std::ranges::find(all, command.source, &model::Command::id);
    Phrases phrases;
    for (std::size_t i = 0; written != all.end() && i < command.steps.size(); ++i) {
        const compiled::CommandStep& step = command.steps[i];
        const int ticks = step.mode == model::StepMode::Charge
                              ? lastCharge(self, step, now - command.within, now)
                              : 0;
        if (ticks > 0 && ticks < step.frames && ticks * 100 >= step.frames * leastPercent) {
            phrases.push_back(words::charged(written->sequence[i].input, std::to_string(ticks),
                                             std::to_string(step.frames), written->send));
        }
    }
    return phrases;
}

} // namespace

Phrases howToEnter(const runtime::UnitRef& self, Name event) {
    Phrases all;
    int within = 0;
    for (const model::Command& command : self.character.source->commands) {
        if (Name(command.send) == event) {
            all.push_back(stepsOf(command));
            within = std::max(within, command.within);
        }
    }
    if (const std::string steps = all.empty() ? "" : latelyEntered(self, within); !steps.empty()) {
        all.push_back(words::entering(steps));
    }
    for (const compiled::Command& command : self.character.commands) {
        if (command.event == event) {
            appendNew(all, chargesUnderWay(self, command, self.world.tick, 0));
        }
    }
    return all;
}

Phrases shortCharges(const runtime::UnitRef& self, Name button, int now) {
    Phrases all;
    for (const compiled::Command& command : self.character.commands) {
        if (!command.steps.empty() && command.steps.back().button == button) {
            appendNew(all, chargesUnderWay(self, command, now, 50));
        }
    }
    return all;
}

} // namespace waza::debug
