#include "core/edit/objects.h"
#include "core/edit/symbols/references.h"
#include "core/io/save/save.h"
#include "tests/editor/window_bench/window_bench.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QDockWidget>
#include <QGraphicsItem>
#include <QGraphicsView>
#include <QHelpEvent>
#include <QLabel>
#include <QTabBar>
#include <QTextDocument>
#include <QToolTip>

#include <set>

namespace waza::test {
namespace {

/// Qt would take the tag for rich text, and the ampersand for a mnemonic.
const QString markup = QStringLiteral("<i>&z");

model::Project withMarkupInEveryName(model::Project project) {
    std::vector<std::pair<ObjectId, std::string>> names;
    edit::forEachObject(viewOf(project), [&](View each) {
        const Field* name = each.type().field("name");
        if (name != nullptr && &each.type() != &typeOf<model::Sprite>()) {
            names.emplace_back(each.object()->id, each[*name].as<std::string>());
        }
    });
    for (const auto& [id, name] : names) {
        edit::rename(project, id, markup.toStdString() + name);
    }
    for (const auto& character : model::Project(project).characters) {
        for (const auto& variable : character->variables) {
            edit::rename(project, {Referent::Variable, variable.name, character->id},
                         markup.toStdString() + variable.name);
        }
    }
    return project;
}

/// Collects the texts in which a name would not show as it is.
class MarkupFinder {
public:
    std::set<std::string> faults;
    int toolTipsWithNames = 0;

    void inspect(QWidget& window) {
        QApplication::processEvents();
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            inspectWidget(*widget);
        }
        for (const QAction* action : window.findChildren<QAction*>()) {
            withMnemonics(*action, action->text());
        }
    }

    /// Some widgets make up their tooltips under the mouse.
    void hover(QWidget& window) {
        for (const QAbstractScrollArea* area : window.findChildren<QAbstractScrollArea*>()) {
            QWidget* view = area->viewport();
            for (int y = 4; view->isVisible() && y < view->height(); y += 23) {
                for (int x = 4; x < view->width(); x += 97) {
                    QHelpEvent help(QEvent::ToolTip, {x, y}, view->mapToGlobal(QPoint(x, y)));
                    QApplication::sendEvent(view, &help);
                    toolTip(*area, QToolTip::text());
                }
            }
        }
    }

private:
    void fault(const QObject& where, const QString& text) {
        faults.insert(std::string(where.metaObject()->className()) + ": " + text.toStdString());
    }

    void toolTip(const QObject& where, const QString& text) {
        const bool isRich = Qt::mightBeRichText(text);
        toolTipsWithNames += text.contains(markup.toHtmlEscaped()) ? 1 : 0;
        if (text.contains(isRich ? markup : markup.toHtmlEscaped())) {
            fault(where, text);
        }
    }

    void withMnemonics(const QObject& where, const QString& text) {
        if (text.contains(markup)) {
            fault(where, text);
        }
    }

    void inspectRows(const QAbstractItemView& view, const QModelIndex& parent) {
        const QAbstractItemModel& model = *view.model();
        for (int row = 0; row < std::min(model.rowCount(parent), 60); ++row) {
            for (int column = 0; column < model.columnCount(parent); ++column) {
                toolTip(view, model.index(row, column, parent).data(Qt::ToolTipRole).toString());
            }
            if (const QModelIndex child = model.index(row, 0, parent); model.hasChildren(child)) {
                inspectRows(view, child);
            }
        }
    }

    void inspectWidget(const QWidget& widget) {
        toolTip(widget, widget.toolTip());
        if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
            if (label->textFormat() != Qt::PlainText || label->buddy() != nullptr) {
                withMnemonics(*label->parent(), label->text());
            }
        } else if (const auto* button = qobject_cast<const QAbstractButton*>(&widget)) {
            withMnemonics(widget, button->text());
        } else if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
            for (int i = 0; i < tabs->count(); ++i) {
                withMnemonics(widget, tabs->tabText(i));
            }
        } else if (const auto* rows = qobject_cast<const QAbstractItemView*>(&widget)) {
            if (rows->model() != nullptr) {
                inspectRows(*rows, {});
            }
        } else if (const auto* canvas = qobject_cast<const QGraphicsView*>(&widget)) {
            for (const QGraphicsItem* item : canvas->items()) {
                toolTip(widget, item->toolTip());
            }
        }
    }
};

TEST(PlainText, NoLabelOrToolTipTakesANameForMarkup) {
    WindowBench bench;
    const io::ProjectFile sample = io::loadProject(sourcePath("samples/moba")).value.value();
    const std::filesystem::path file = bench.folder / "<i>&z/project.json";
    ASSERT_TRUE(io::saveProject(withMarkupInEveryName(sample.project), file, sample));
    ASSERT_TRUE(bench.window.files().open(file));
    ASSERT_FALSE(hasErrors(bench.compiler().problems()));
    bench.runSource().setMode(editor::PreviewMode::Play);
    bench.transport().setPlaying(false);
    bench.transport().seek(200);

    MarkupFinder finder;
    std::map<const Type*, ObjectId> oneOfEach;
    edit::forEachObject(viewOf(bench.project()),
                        [&](View each) { oneOfEach[&each.type()] = each.object()->id; });
    for (const auto& [type, id] : oneOfEach) {
        bench.document().select({id});
        finder.inspect(bench.window);
    }
    for (QDockWidget* dock : bench.window.findChildren<QDockWidget*>()) {
        dock->show();
        dock->raise();
        finder.inspect(*dock);
        for (QTabBar* tabs : dock->findChildren<QTabBar*>()) {
            for (int i = tabs->count() - 1; i >= 0; --i) {
                tabs->setCurrentIndex(i);
                finder.inspect(*dock);
            }
        }
        finder.hover(*dock);
    }
    EXPECT_THAT(finder.faults, testing::IsEmpty());
    EXPECT_GT(finder.toolTipsWithNames, 0);
}

} // namespace
} // namespace waza::test
