#include "editor/common/type_ahead.h"

#include <QKeyEvent>
#include <QMenu>

namespace waza::editor {
namespace {

class TypeAhead : public QObject {
public:
    explicit TypeAhead(QMenu& menu) : QObject(&menu), menu_(&menu) {
        menu.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Show) {
            typed_.clear();
        }
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
            return false;
        }
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier |
                                          Qt::MetaModifier)) {
            return false;
        }
        if (event->type() == QEvent::ShortcutOverride) {
            event->accept();
            return true;
        }
        // A letter that continues no entry starts afresh, so one letter cycles through its entries.
        return !key->text().isEmpty() && (goTo(typed_ + key->text(), 0) || goTo(key->text(), 1));
    }

private:
    bool goTo(const QString& start, int skipped) {
        const QList<QAction*> entries = menu_->actions();
        const qsizetype active = entries.indexOf(menu_->activeAction());
        const qsizetype first = active < 0 ? 0 : active + skipped;
        for (qsizetype i = 0; i < entries.size(); ++i) {
            QAction* entry = entries[(first + i) % entries.size()];
            if (entry->isEnabled() && entry->text().startsWith(start, Qt::CaseInsensitive)) {
                typed_ = start;
                menu_->setActiveAction(entry);
                return true;
            }
        }
        return false;
    }

    QMenu* menu_;
    QString typed_;
};

} // namespace

void addTypeAhead(QMenu& menu) {
    const QString name = QStringLiteral("typeAhead");
    if (menu.findChild<QObject*>(name, Qt::FindDirectChildrenOnly) == nullptr) {
        (new TypeAhead(menu))->setObjectName(name);
    }
}

} // namespace waza::editor
