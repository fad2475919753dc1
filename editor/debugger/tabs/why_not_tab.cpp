#include "core/debug/explain/why_not.h"
#include "core/debug/explain/wordings.h"
#include "core/debug/history/history.h"
#include "core/debug/history/unit_properties.h"
#include "editor/common/style/theme.h"
#include "editor/debugger/line_list.h"
#include "editor/debugger/phrase_list.h"
#include "editor/debugger/tabs/tabs.h"
#include "editor/document/text.h"

#include <QCoreApplication>
#include <QHBoxLayout>

#include <algorithm>

namespace waza::editor {
namespace {

/// Each transition that the watched unit could take on this tick, with the runtime's verdict.
class WhyNotTab : public RunView {
    Q_DECLARE_TR_FUNCTIONS(waza::editor::WhyNotTab)

public:
    explicit WhyNotTab(Workspace& workspace)
        : RunView(workspace, Pace::Readable),
          list_(new LineList(workspace.document, "whyNot", tr("Why not?"), 38)) {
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
        const recording::Run& run = *transport().run();
        const debug::EventFormatter formatter(run);
        const int tick = transport().tick();
        std::vector<LineList::Line> lines;
        for (const Event& event : run.events(tick, tick + 1)) {
            if (debug::EventFormatter::subjectOf(event) != unit || !debug::topicOf(run, event)) {
                continue;
            }
            const debug::Phrases cause = fullCause(formatter, event);
            if (event.type == EventType::Miss || event.type == EventType::HitCancelled ||
                event.type == EventType::StatusResisted ||
                (event.type == EventType::Switch && event.reason == Reason::Interrupted) ||
                event.type == EventType::InputExpired || tellsOfMishap(cause)) {
                lines.push_back(
                    {.cells = {textOf(formatter.what(event)), textOf(cause)},
                     .color = event.reason == Reason::AlreadyHit ? QColor() : colors().warning,
                     .source = event.source});
            }
        }
        std::vector<debug::Pass> passes = debug::whyNot(run, tick, tick + 1, unit);
        if (!transport().world()->state(unit)) {
            lines.push_back(
                {{tr("It has just appeared, and tries its transitions from the next tick.")}});
        } else if (passes.empty() || passes.front().isAfterHit) {
            lines.push_back({{textOf(debug::words::frozen())}});
        }
        listUntakenInputs(formatter, *transport().world(), unit, passes, lines);
        // The last look decided where the unit is, and there is room for few lines.
        std::ranges::reverse(passes);
        // Of the layers, one that was given an event comes first.
        std::vector<bool> isPressed(formatter.characterOf(unit).layers.size());
        for (const debug::Pass& pass : passes) {
            isPressed[pass.layer] =
                isPressed[pass.layer] || std::ranges::any_of(pass.rulings, hasItsEvent);
        }
        std::ranges::stable_sort(passes, {}, [&](const debug::Pass& pass) {
            return std::pair(!isPressed[pass.layer], pass.layer);
        });
        for (const debug::Pass& pass : passes) {
            listPass(formatter, formatter.characterOf(unit), pass, lines);
        }
        list_->setLines(std::move(lines));
    }

private:
    using Line = LineList::Line; // lupdate would take a qualified return type for the context.

    static bool hasItsEvent(const debug::Ruling& ruling) {
        return !ruling.transition->on.empty() && ruling.outcome <= debug::Outcome::Refused;
    }

    static Line lineOfRuling(const debug::Ruling& ruling, int place) {
        using enum debug::Outcome;
        const model::Transition& transition = *ruling.transition;
        const bool isPressed = hasItsEvent(ruling);
        QString route = textOf(debug::words::entered(transition.to));
        if (isPressed) {
            route += u' ' + textOf(debug::words::on(transition.on));
        }
        QColor color;
        if (ruling.outcome <= Refreshed) {
            color = colors().good;
        } else if (ruling.outcome == Stuck) {
            color = colors().error;
        } else if (ruling.outcome == Lost || isPressed) {
            color = colors().warning;
        }
        return {.cells = {route, textOf(ruling.why)},
                .color = color,
                .isFaint = ruling.outcome == Waiting,
                .source = transition.id,
                .help = tr("Evaluation order %1: %2 %3")
                            .arg(QString::number(place), fromUtf8(debug::routeOf(transition)),
                                 textOf(debug::triggerOf(transition)))};
    }

    static void listPass(const debug::EventFormatter& formatter,
                         const compiled::Character& character, const debug::Pass& pass,
                         std::vector<LineList::Line>& lines) {
        const std::string state = formatter.text(pass.state);
        QString heading = (pass.isAfterHit ? tr("After the hit, from `%1`:") : tr("From `%1`:"))
                              .arg(fromUtf8(state));
        if (pass.rulings.empty()) {
            heading = textOf(debug::words::noTransitions(state));
        }
        if (character.layers.size() > 1) {
            heading =
                tr("Layer `%1`. %2")
                    .arg(fromUtf8(formatter.text(character.layers[pass.layer].name)), heading);
        }
        lines.push_back({{heading}, colors().accent});
        std::vector<const debug::Ruling*> rulings;
        for (const debug::Ruling& ruling : pass.rulings) {
            if (ruling.outcome != debug::Outcome::NotTried) {
                rulings.push_back(&ruling);
            }
        }
        // A press that was refused is what one looks for, so it comes before the standing
        // conditions.
        std::ranges::stable_sort(rulings, {}, [](const debug::Ruling* ruling) {
            return std::pair(ruling->outcome, ruling->transition->on.empty());
        });
        for (const debug::Ruling* ruling : rulings) {
            lines.push_back(
                lineOfRuling(*ruling, static_cast<int>(ruling - pass.rulings.data()) + 1));
        }
    }

    /// The buffered inputs that no line of a transition tells of.
    static void listUntakenInputs(const debug::EventFormatter& formatter, const World& world,
                                  UnitId unit, const std::vector<debug::Pass>& passes,
                                  std::vector<LineList::Line>& lines) {
        for (const debug::UnitProperty& property : debug::propertiesOf(world, unit)) {
            if (property.kind != debug::UnitProperty::Kind::Pending ||
                !formatter.isBuffered(unit, property.name)) {
                continue;
            }
            const auto triesIt = [&](const debug::Pass& pass) {
                return !pass.isAfterHit &&
                       std::ranges::any_of(pass.rulings, [&](const debug::Ruling& ruling) {
                           return Name(ruling.transition->on) == property.name;
                       });
            };
            if (std::ranges::none_of(passes, triesIt)) {
                lines.push_back(lineOfUntaken(formatter, unit, property, passes));
            }
        }
    }

    static Line lineOfUntaken(const debug::EventFormatter& formatter, UnitId unit,
                              const debug::UnitProperty& input,
                              const std::vector<debug::Pass>& passes) {
        const std::string name = formatter.text(input.name);
        debug::Phrases why = valueOf(formatter.run().bundle(), input);
        for (const compiled::Index layer :
             debug::layersThatTake(formatter.characterOf(unit), input.name)) {
            if (const auto pass = std::ranges::find(passes, layer, &debug::Pass::layer);
                pass != passes.end() && !pass->isAfterHit) {
                why.push_back(debug::words::noTaker(formatter.text(pass->state), name));
                appendNew(why, pass->skillEnd);
                appendNew(why, pass->block);
            }
        }
        return {{textOf(debug::words::sent(name)), textOf(why)}, colors().warning};
    }

    LineList* list_;
};

} // namespace

RunView* newWhyNotTab(Workspace& workspace) {
    return new WhyNotTab(workspace);
}

} // namespace waza::editor
