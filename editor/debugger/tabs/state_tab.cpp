#include "core/debug/explain/available_transitions.h"
#include "core/debug/history/unit_view.h"
#include "core/recording/unit_directory.h"
#include "editor/common/style/theme.h"
#include "editor/debugger/line_list.h"
#include "editor/debugger/phrase_list.h"
#include "editor/debugger/tabs/tabs.h"
#include "editor/document/text.h"

#include <QCoreApplication>
#include <QHBoxLayout>

namespace waza::editor {
namespace {

/// For each layer of the watched unit: its state, the one before it, and what can happen next.
class StateTab : public RunView {
    Q_DECLARE_TR_FUNCTIONS(waza::editor::StateTab)

public:
    explicit StateTab(Workspace& workspace)
        : RunView(workspace, Pace::Readable),
          list_(new LineList(workspace.document, "currentState", tr("Current state"), 45)) {
        tightRow(this)->addWidget(list_);
        setFocusProxy(list_);
    }

protected:
    void refresh() override {
        const UnitId unit = watchedUnit().id();
        if (!unit) {
            list_->setLines({}, idleAdvice());
            return;
        }
        const World& world = *transport().world();
        const debug::UnitView view(world, unit);
        if (view.state() == nullptr) {
            list_->setLines(
                {}, tr("It has just appeared, and enters its first state on the next tick."));
            return;
        }
        const std::vector<debug::UnitView> layers = view.layers();
        std::vector<LineList::Line> lines;
        // All states come first, as there is room for few lines.
        for (const debug::UnitView& layer : layers) {
            listState(world, layer, layers.size() > 1, lines);
        }
        for (const debug::UnitView& layer : layers) {
            if (layers.size() > 1) {
                lines.push_back(
                    {{tr("Layer %1").arg(named(world, layer.layerName()))}, colors().accent});
            }
            listProspects(world, unit, layer, lines);
        }
        list_->setLines(std::move(lines));
    }

private:
    static QString named(const World& world, Name name) {
        return u'`' + fromUtf8(world.bundle().text(name)) + u'`';
    }

    static void listState(const World& world, const debug::UnitView& view, bool hasLayers,
                          std::vector<LineList::Line>& lines) {
        if (view.state() == nullptr) {
            return;
        }
        QStringList path;
        for (const compiled::Index state : view.state()->path) {
            path.append(named(world, view.character().states[state].name));
        }
        lines.push_back({.cells = {hasLayers ? tr("State of %1").arg(named(world, view.layerName()))
                                             : tr("State"),
                                   path.join(QStringLiteral(" › "))},
                         .source = view.state()->source});
        for (const compiled::State* blocker : view.blockers()) {
            lines.push_back({.cells = {tr("Blocked by"), named(world, blocker->name)},
                             .color = colors().warning,
                             .source = blocker->source});
        }
        if (const compiled::Skill* skill = view.skill()) {
            lines.push_back(
                {{tr("Playing"), tr("%1, frame %2 of %3")
                                     .arg(named(world, skill->name), QString::number(view.frame()),
                                          QString::number(skill->length))}});
        }
    }

    static void listProspects(const World& world, UnitId unit, const debug::UnitView& view,
                              std::vector<LineList::Line>& lines) {
        const debug::AvailableTransitions available =
            debug::availableTransitionsOf(world, unit, view.layer());
        QStringList destinations;
        for (const std::string& state : available.destinations) {
            destinations.append(named(world, state));
        }
        std::vector<LiveLayer> layers;
        world.listLayers(unit, layers);
        const Name last = layers[view.layer()].lastState;
        lines.push_back({{tr("Last state"), last ? named(world, last) : tr("none")}});
        lines.push_back(
            {{tr("Can go to"),
              destinations.isEmpty() ? tr("none") : destinations.join(QStringLiteral(", "))}});
        for (const auto& [role, other] : {std::pair(tr("Owner"), world.owner(unit)),
                                          std::pair(tr("Grabbed by"), world.holder(unit))}) {
            if (view.layer() == 0 && world.contains(other)) {
                lines.push_back({{role, fromUtf8('`' + recording::nameOf(world, other) + '`')}});
            }
        }
        if (layers.size() == 1) {
            lines.push_back(
                {{available.events.empty() ? tr("No events") : tr("Events")}, colors().accent});
        }
        for (const debug::Prospect& event : available.events) {
            lines.push_back({.cells = {textOf(event.when), textOf(event.then)},
                             .isFaint = event.isPast,
                             .source = event.source});
        }
    }

    LineList* list_;
};

} // namespace

RunView* newStateTab(Workspace& workspace) {
    return new StateTab(workspace);
}

} // namespace waza::editor
