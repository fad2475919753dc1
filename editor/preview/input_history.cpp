#include "editor/preview/input_history.h"

#include "core/compile/tables.h"
#include "core/debug/explain/event_formatter.h"
#include "core/debug/history/unit_view.h"
#include "editor/document/text.h"

#include <algorithm>
#include <map>

namespace waza::editor::preview {

namespace {

constexpr std::size_t mostRows = 12;

/// What a unit's player did on one tick.
struct Change {
    std::optional<QPoint> stick;
    std::vector<std::pair<Name, bool>> buttons; ///< In order, and whether each went down.
};
using Changes = std::map<int, Change>;

/// Adds the events of controls that are no buttons of the unit: the world does not remember those.
void addSentEvents(const recording::Run& run, const World& world, UnitId unit, Changes& changes) {
    constexpr int secondsLookedBack = 10;
    const auto& controls = run.bundle().tables().source.controls;
    const auto sendOf = [](const model::Control& control) { return Name(control.send); };
    const int first = world.tick() - secondsLookedBack * run.bundle().fps();
    for (const Event& event : run.events(first, world.tick())) {
        if (event.type != EventType::Send || event.unit != unit ||
            std::ranges::find(controls, event.name, sendOf) == controls.end()) {
            continue;
        }
        auto& buttons = changes[event.tick].buttons;
        if (std::ranges::count(buttons, std::pair(event.name, true)) == 0) {
            buttons.insert(buttons.end(), {{event.name, true}, {event.name, false}});
        }
    }
}

/// The variable that a gamepad's stick would set along the axis with that ending.
std::string stickVariable(const model::Project& project, const std::string& ending) {
    const std::string usual = "move" + ending;
    const auto other = std::ranges::find_if(project.controls, [&](const model::Control& control) {
        return control.variable.ends_with(ending);
    });
    return other == project.controls.end() ||
                   std::ranges::count(project.controls, usual, &model::Control::variable) > 0
               ? usual
               : other->variable;
}

/// Without `axes`, the world remembers no stick, but the script has what the keys set.
void addScriptedStick(const recording::Run& run, const World& world, UnitId unit,
                      Changes& changes) {
    const model::Project& project = run.bundle().tables().source;
    const std::string x = stickVariable(project, "_x");
    const std::string y = stickVariable(project, "_y");
    const std::string name(recording::nameOf(world, unit));
    const auto signOf = [](const Scalar* value, int before) {
        // A 3D camera turns the keys' directions, and this gives the nearest of eight.
        constexpr double deadZone = 0.38;
        const double amount =
            value == nullptr ? before : compiled::datumOf({}, *value).value.toDouble();
        return int{amount > deadZone} - int{amount < -deadZone};
    };
    std::vector<std::pair<int, QPoint>> turns{{0, {}}};
    for (const model::Step& step : run.script().steps()) {
        if (step.tick < world.tick() && !step.set.empty() && step.unit == name) {
            const QPoint before = turns.back().second;
            const QPoint stick(signOf(findEntry(step.set, x), before.x()),
                               signOf(findEntry(step.set, y), before.y()));
            if (stick != before) {
                turns.emplace_back(step.tick, stick);
            }
        }
    }
    for (const auto& [tick, stick] : std::span(turns).last(std::min(turns.size(), 2 * mostRows))) {
        changes[tick].stick = stick;
    }
}

Changes changesOf(const recording::Run& run, const World& world, UnitId unit) {
    const bool hasAxes = debug::UnitView(world, unit).character().axes.has_value();
    std::vector<PastInput> inputs;
    world.listInputs(unit, inputs);
    Changes changes;
    for (const PastInput& input : inputs) {
        Change& change = changes[input.tick];
        change.stick = hasAxes ? std::optional(QPoint(input.x, input.y)) : std::nullopt;
        if (input.button) {
            change.buttons.emplace_back(input.button, input.isDown);
        }
    }
    addSentEvents(run, world, unit, changes);
    if (!hasAxes) {
        addScriptedStick(run, world, unit, changes);
    }
    return changes;
}

} // namespace

std::vector<InputRow> inputRowsOf(const recording::Run& run, const World& world, UnitId unit) {
    if (!world.contains(unit)) {
        return {};
    }
    const debug::EventFormatter formatter(run);
    Changes changes = changesOf(run, world, unit);
    std::vector<InputRow> rows;
    QPoint stick;
    QStringList down;
    QStringList shown; // The buttons of the last row.
    for (const auto& [tick, change] : changes) {
        const QPoint before = std::exchange(stick, change.stick.value_or(stick));
        InputRow row{.tick = tick, .stick = stick};
        for (const auto& [button, isDown] : change.buttons) {
            const QString name = fromUtf8(formatter.text(button));
            down.removeAll(name);
            if (isDown) {
                down += name;
                row.pressed.removeAll(name);
                row.pressed += name;
            }
        }
        std::ranges::copy_if(down, std::back_inserter(row.held),
                             [&](const QString& name) { return !row.pressed.contains(name); });
        for (const Event& event : run.events(tick, tick + 1)) {
            if (event.type == EventType::Command && event.unit == unit) {
                row.commands += fromUtf8(run.bundle().text(event.name));
            }
        }
        if (stick != before || row.held != shown || !row.pressed.empty() || !row.commands.empty()) {
            shown = row.held + row.pressed;
            rows.push_back(std::move(row));
        }
        // A button that went down and up again lasts one tick. The loop comes to this entry next.
        if (shown.size() > down.size() && tick + 1 < world.tick()) {
            changes.try_emplace(tick + 1);
        }
    }
    std::ranges::reverse(rows);
    rows.resize(std::min(rows.size(), mostRows));
    for (int end = world.tick(); InputRow & row : rows) {
        row.ticks = std::exchange(end, row.tick) - row.tick;
    }
    return rows;
}

} // namespace waza::editor::preview
