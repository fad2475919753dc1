#include "core/debug/explain/event_formatter.h"
#include "core/debug/history/unit_properties.h"
#include "core/debug/history/unit_view.h"
#include "editor/common/context_menu.h"
#include "editor/common/style/theme.h"
#include "editor/common/widgets/controls.h"
#include "editor/common/widgets/expression_edit.h"
#include "editor/debugger/line_list.h"
#include "editor/debugger/phrase_list.h"
#include "editor/debugger/tabs/tabs.h"
#include "editor/document/text.h"

#include <QCoreApplication>
#include <QHBoxLayout>
#include <QMenu>

namespace waza::editor {
namespace {

/// The watched unit's variables, layers, statuses, timers and buffered inputs, and the user's
/// watches.
class VariablesTab : public RunView {
    Q_DECLARE_TR_FUNCTIONS(waza::editor::VariablesTab)

public:
    explicit VariablesTab(Workspace& workspace)
        : RunView(workspace, Pace::Readable),
          variables_(new LineList(workspace.document, "variables", tr("Variables"), 55)),
          others_(new LineList(workspace.document, "watches", tr("Watches and statuses"), 55)),
          newWatch_(new ExpressionEdit(workspace, this)) {
        QHBoxLayout* row = tightRow(this);
        for (LineList* list : {variables_, others_}) {
            row->addWidget(list, list == variables_ ? 4 : 5);
            list->setContextMenuPolicy(Qt::CustomContextMenu);
            connect(list, &QWidget::customContextMenuRequested, this,
                    [this, list](QPoint point) { showMenu(*list, point); });
        }
        setFocusProxy(variables_);
        connect(variables_, &LineList::editBegan, this, [this] { transport().setPlaying(false); });
        connect(variables_, &LineList::edited, this, &VariablesTab::setVariable,
                Qt::QueuedConnection);
        connect(others_, &LineList::edited, this, &VariablesTab::setWatch, Qt::QueuedConnection);
        newWatch_->setPlaceholderText(tr("Add a watch"));
        identify(*newWatch_, "newWatch", newWatch_->placeholderText());
        connect(newWatch_, &LineField::committed, this, [this](const QString& text) {
            setWatch(static_cast<int>(breakpoints().watches().size()), text);
            newWatch_->setValue({});
            newWatch_->revert();
        });
        connect(&workspace.breakpoints, &Breakpoints::changed, this, &VariablesTab::invalidate);
        addToolRow()->addWidget(newWatch_);
    }

    bool canDelete() const override {
        return !variables_->hasFocus() && others_->chosen() >= 0 &&
               others_->chosen() < breakpoints().watches().size();
    }

    void deleteChosen() override { setWatch(others_->chosen(), {}); }

protected:
    void forget(int tick) override {
        if (tick == 0) {
            watchesBefore_ = {};
        }
    }

    void refresh() override {
        variableProperties_.clear();
        otherProperties_.clear();
        const UnitId unit = watchedUnit().id();
        if (!unit) {
            variables_->setLines({}, idleAdvice());
            others_->setLines({});
            return;
        }
        const World& world = *transport().world();
        const bool hasLayers = debug::UnitView(world, unit).character().layers.size() > 1;
        for (const debug::UnitProperty& property : debug::propertiesOf(world, unit)) {
            if (property.kind == debug::UnitProperty::Kind::Variable) {
                variableProperties_.push_back(property);
            } else if (property.kind != debug::UnitProperty::Kind::Machine ||
                       (property.name == "hit-stop" && property.value > 0) ||
                       (property.name == "state" && hasLayers)) {
                otherProperties_.push_back(property);
            }
        }
        const debug::EventFormatter formatter(*transport().run());
        const World worldBefore = transport().run()->copyBefore(transport().tick());
        const std::vector<debug::UnitProperty> before = debug::propertiesOf(worldBefore, unit);
        listVariables(formatter, before);
        listOthers(formatter, before, worldBefore);
    }

private:
    using Line = LineList::Line; // lupdate would take a qualified return type for the context.

    static Line lineOfValue(const QString& name, const QString& value, const QString& before) {
        if (value == before) {
            return {{name, value}};
        }
        return {{name, tr("`%1`  was %2").arg(value, before)}, colors().live};
    }

    /// A timer that only counts is none.
    static bool isNews(const debug::UnitProperty& was, const debug::UnitProperty& now) {
        using enum debug::UnitProperty::Kind;
        if (now.kind == Charges || now.kind == Height || now.type == expr::ValueType::Text) {
            return was.value != now.value;
        }
        return was.value < now.value && now.kind != Held;
    }

    void listVariables(const debug::EventFormatter& formatter,
                       const std::vector<debug::UnitProperty>& before) {
        const Bundle& bundle = formatter.run().bundle();
        std::vector<LineList::Line> lines;
        for (const debug::UnitProperty& property : variableProperties_) {
            const debug::UnitProperty* earlier = counterpart(before, property);
            const debug::UnitProperty& was = earlier == nullptr ? property : *earlier;
            const QString value = textOf(valueOf(bundle, property));
            LineList::Line& line = lines.emplace_back(
                lineOfValue(fromUtf8(nameOf(formatter, property)), value,
                            was.value == property.value
                                ? value
                                : fromUtf8(debug::describeValue(bundle, was.value, was.type))));
            if (transport().showsGame()) {
                continue;
            }
            line.help = tr("Double-click to set it on the next tick.");
            line.editedCell = 1;
            line.editedText =
                fromUtf8(debug::describeValue(bundle, property.detail, property.type));
        }
        variables_->setLines(std::move(lines));
    }

    void listOthers(const debug::EventFormatter& formatter,
                    const std::vector<debug::UnitProperty>& before, const World& worldBefore) {
        std::vector<LineList::Line> lines;
        for (const QString& watch : breakpoints().watches()) {
            const auto now = watchedUnit().evaluate(watch.toStdString());
            const auto was =
                watchesBefore_.evaluate(worldBefore, watchedUnit().id(), watch.toStdString());
            LineList::Line& line = lines.emplace_back(
                now ? lineOfValue(watch, fromUtf8(now->text), fromUtf8((was ? was : now)->text))
                    : LineList::Line{{watch, firstMessage(now.diagnostics)}, colors().error});
            line.editedCell = 0;
            line.editedText = watch;
        }
        for (const debug::UnitProperty& property : otherProperties_) {
            const debug::UnitProperty* was = counterpart(before, property);
            lines.push_back({{fromUtf8(nameOf(formatter, property)),
                              textOf(valueOf(formatter.run().bundle(), property))},
                             was == nullptr || isNews(*was, property) ? colors().live : QColor()});
        }
        others_->setLines(std::move(lines),
                          tr("No watches, statuses, cooldowns or buffered inputs."));
    }

    void setVariable(int line, const QString& text) {
        if (line >= std::ssize(variableProperties_)) {
            return;
        }
        const debug::UnitProperty property = variableProperties_[line];
        const std::string name(transport().run()->bundle().text(property.name));
        const auto value = watchedUnit().evaluate(text.toStdString(), property.type);
        if (!value) {
            Q_EMIT noticed(
                tr("%1 was not set: %2").arg(fromUtf8(name), firstMessage(value.diagnostics)));
            return;
        }
        const bool isTruth = property.type == expr::ValueType::Truth;
        inject({.set = {{name, isTruth ? Scalar(value->value != 0) : Scalar(value->value)}}});
    }

    void setWatch(int line, const QString& text) {
        QStringList watches = breakpoints().watches();
        watches.resize(std::max<qsizetype>(watches.size(), line + 1));
        watches[line] = fullExpression(document(), text);
        watches.removeAll(QString());
        breakpoints().setWatches(watches);
    }

    void showMenu(LineList& list, QPoint point) {
        const int line = list.indexAt(point).row();
        if (line < 0) {
            return;
        }
        transport().setPlaying(false);
        const Bundle& bundle = transport().run()->bundle();
        const auto watches = static_cast<int>(breakpoints().watches().size());
        QMenu* menu = newContextMenu(*this);
        menu->setObjectName(QStringLiteral("variableMenu"));
        std::string watched;
        std::string holds;
        if (&list == variables_) {
            watched = expr::quoted(bundle.text(variableProperties_[line].name));
            holds = conditionFor(bundle, variableProperties_[line]);
        } else if (line >= watches) {
            holds = conditionFor(bundle, otherProperties_[line - watches]);
        } else {
            watched = breakpoints().watches()[line].toStdString();
            if (const auto value = watchedUnit().evaluate(watched)) {
                holds = '(' + watched + ") == " +
                        (value->type == expr::ValueType::Text ? expr::quoted(value->text)
                                                              : value->text);
            }
            menu->addAction(tr("Remove Watch"), this, [this, line] { setWatch(line, {}); });
        }
        if (!watched.empty()) {
            menu->addAction(tr("Break When It Changes"), this, [this, watched] {
                breakpoints().add({.kind = debug::Breakpoint::Kind::Change,
                                   .name = watched,
                                   .unit = watchedUnit().name()});
            });
        }
        if (!holds.empty()) {
            menu->addAction(
                tr("Expect %1").arg(fromUtf8(holds).replace(u'&', QStringLiteral("&&"))), this,
                [this, holds] { Q_EMIT expectationWanted(fromUtf8(holds)); });
        }
        menu->popup(list.viewport()->mapToGlobal(point));
    }

    LineList* variables_;
    LineList* others_;
    ExpressionEdit* newWatch_;
    std::vector<debug::UnitProperty> variableProperties_;
    std::vector<debug::UnitProperty> otherProperties_; ///< Their lines follow those of the watches.
    debug::Watches watchesBefore_;
};

} // namespace

RunView* newVariablesTab(Workspace& workspace) {
    return new VariablesTab(workspace);
}

} // namespace waza::editor
