#include "editor/common/widgets/type_ahead.h"

#include <QInputMethodEvent>
#include <QKeyEvent>
#include <QMenu>

namespace waza::editor {
namespace {

class TypeAhead : public QObject {
public:
    explicit TypeAhead(QMenu& menu) : QObject(&menu), menu_(&menu) {
        menu.installEventFilter(this);
        menu.setAttribute(Qt::WA_InputMethodEnabled);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Show) {
            typed_.clear();
        }
        if (event->type() == QEvent::InputMethod) {
            take(static_cast<QInputMethodEvent*>(event)->commitString());
            return true;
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
        return take(key->text());
    }

private:
    /// A letter that continues no entry starts afresh, so one letter cycles through its entries.
    bool take(const QString& text) {
        return !text.isEmpty() && (goTo(typed_ + text, 0) || goTo(text, 1));
    }

    /// No key gives a Chinese character, so such an entry also answers to the last word of its id.
    static bool startsWith(const QAction& entry, const QString& start) {
        const QString text = entry.text();
        const bool isChinese = !text.isEmpty() && text.front().script() == QChar::Script_Han;
        return text.startsWith(start, Qt::CaseInsensitive) ||
               (isChinese && entry.objectName()
                                 .section(u'.', -1)
                                 .replace(u'_', u' ')
                                 .startsWith(start, Qt::CaseInsensitive));
    }

    bool goTo(const QString& start, int skipped) {
        const QList<QAction*> entries = menu_->actions();
        const qsizetype active = entries.indexOf(menu_->activeAction());
        const qsizetype first = active < 0 ? 0 : active + skipped;
        for (qsizetype i = 0; i < entries.size(); ++i) {
            QAction* entry = entries[(first + i) % entries.size()];
            if (entry->isEnabled() && startsWith(*entry, start)) {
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
