#include "editor/preview/input_history.h"

#include "editor/document/text.h"

#include <ranges>

namespace waza::editor::preview {

std::vector<InputRow> inputRowsOf(const recording::Run& run, const World& world, UnitId unit) {
    std::vector<PastInput> inputs;
    world.listInputs(unit, inputs);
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
                .prepend(fromUtf8(run.bundle().text(input.button)));
        }
    }
    return rows;
}

} // namespace waza::editor::preview
