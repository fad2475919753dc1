#include "editor/preview/input_history.h"

#include "core/compile/tables.h"
#include "core/debug/explain/event_formatter.h"
#include "editor/document/text.h"

#include <algorithm>
#include <ranges>

namespace waza::editor::preview {

namespace {

/// Adds the events of controls that are no buttons of the unit: the world does not remember those.
void addSentEvents(const recording::Run& run, const World& world, UnitId unit,
                   std::vector<PastInput>& inputs) {
    constexpr int secondsLookedBack = 10;
    const auto& controls = run.bundle().tables().source.controls;
    const auto sendOf = [](const model::Control& control) { return Name(control.send); };
    const int first = world.tick() - secondsLookedBack * run.bundle().fps();
    for (const Event& event : run.events(first, world.tick())) {
        if (event.type != EventType::Send || event.unit != unit ||
            std::ranges::find(controls, event.name, sendOf) == controls.end()) {
            continue;
        }
        const auto same = std::ranges::equal_range(inputs, event.tick, {}, &PastInput::tick);
        if (std::ranges::find(same, event.name, &PastInput::button) == same.end()) {
            const PastInput before = same.end() == inputs.begin() ? PastInput() : *(same.end() - 1);
            inputs.insert(same.end(), {event.tick, event.name, true, before.x, before.y});
        }
    }
}

} // namespace

std::vector<InputRow> inputRowsOf(const recording::Run& run, const World& world, UnitId unit) {
    std::vector<PastInput> inputs;
    world.listInputs(unit, inputs);
    addSentEvents(run, world, unit, inputs);
    std::vector<InputRow> rows;
    for (const PastInput& input : inputs | std::views::reverse) {
        if (rows.empty() || rows.back().tick != input.tick) {
            const int end = rows.empty() ? world.tick() : rows.back().tick;
            rows.push_back(
                {.tick = input.tick, .ticks = end - input.tick, .stick = {input.x, input.y}});
            for (const Event& event : run.events(input.tick, input.tick + 1)) {
                if (event.type == EventType::Command && event.unit == unit) {
                    rows.back().commands += fromUtf8(run.bundle().text(event.name));
                }
            }
        }
        if (input.button) {
            (input.isDown ? rows.back().pressed : rows.back().released)
                .prepend(fromUtf8(debug::EventFormatter(run).text(input.button)));
        }
    }
    return rows;
}

} // namespace waza::editor::preview
