#include "editor/common/travel.h"

#include "core/debug/history/unit_view.h"

#include <algorithm>

namespace waza::editor {
namespace {

Name skillToShow(const World& world, UnitId unit, std::optional<std::uint32_t> layer) {
    if (!world.contains(unit)) {
        return {};
    }
    const std::vector<debug::UnitView> layers = debug::UnitView(world, unit).layers();
    const compiled::Skill* skill =
        std::ranges::max(layers, {}, [&](const debug::UnitView& each) {
            const bool plays = each.skill() != nullptr;
            return std::tuple(plays, each.layer() == layer, plays && !each.skill()->loop);
        }).skill();
    return skill == nullptr ? Name() : skill->name;
}

} // namespace

void travel(Workspace& workspace, int tick, const std::string& unit,
            std::optional<std::uint32_t> layer) {
    Transport& transport = workspace.transport;
    if (transport.run() == nullptr) {
        return;
    }
    transport.setPlaying(false);
    transport.seek(tick, [&workspace, &transport, unit, layer] {
        if (workspace.runSource.mode() == PreviewMode::Play) {
            const World& world = *transport.world();
            const model::Project& project = workspace.document.project();
            const UnitId id = recording::unitNamed(world, unit);
            Selection selection = workspace.document.selection();
            if (const auto* open =
                    findNamed(project.characters, world.bundle().text(world.character(id)))) {
                selection.character = open->id;
            }
            if (const auto* open =
                    findNamed(project.skills, world.bundle().text(skillToShow(world, id, layer)))) {
                selection.skill = open->id;
            }
            workspace.document.setSelection(std::move(selection));
        }
        if (workspace.watchedUnit.name() != unit) {
            workspace.watchedUnit.watch(unit);
        }
    });
}

} // namespace waza::editor
