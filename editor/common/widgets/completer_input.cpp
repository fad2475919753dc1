#include "editor/common/widgets/completer_input.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QCoreApplication>

namespace waza::editor {
namespace {

class InputMethodRelay : public QObject {
public:
    explicit InputMethodRelay(QCompleter& completer)
        : QObject(&completer), completer_(&completer) {}

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        return event->type() == QEvent::InputMethodQuery &&
               QCoreApplication::sendEvent(completer_->widget(), event);
    }

private:
    QCompleter* completer_;
};

} // namespace

void keepInputMethod(QCompleter& completer) {
    completer.popup()->installEventFilter(new InputMethodRelay(completer));
}

} // namespace waza::editor
