#include "tests/editor/harness/keys.h"

#include <QWindow>

namespace waza::test {
namespace {

/// Goes on its first key, as a menu's window does on Alt.
class FleetingWindow : public QWindow {
public:
    explicit FleetingWindow(std::vector<int>& keys) : keys_(&keys) {}

protected:
    void keyPressEvent(QKeyEvent* event) override {
        keys_->push_back(event->key());
        QMetaObject::invokeMethod(qApp, [this] { delete this; }, Qt::QueuedConnection);
    }

private:
    std::vector<int>* keys_;
};

TEST(Keys, NoneFollowOnceAModifierHasClosedTheWindow) {
    std::vector<int> keys;
    const QPointer<QWindow> window = new FleetingWindow(keys);
    clickKey(window.data(), Qt::Key_X, Qt::AltModifier);
    EXPECT_TRUE(window.isNull());
    EXPECT_EQ(keys, std::vector<int>{Qt::Key_Alt});
}

} // namespace
} // namespace waza::test
