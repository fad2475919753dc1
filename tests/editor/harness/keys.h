#pragma once

#include <QPointer>
#include <QTest>

#include <gtest/gtest.h>

#include <array>
#include <ranges>

namespace waza::test {

/// Clicks a key with its modifiers, in a widget or a window, for as long as that exists.
///
/// QTest sends the same events through a raw pointer, though any of them can close a popup.
template <class Target>
void clickKey(Target* target, Qt::Key key, Qt::KeyboardModifiers modifiers, const QString& text) {
    static constexpr std::array modifierKeys{std::pair(Qt::ShiftModifier, Qt::Key_Shift),
                                             std::pair(Qt::ControlModifier, Qt::Key_Control),
                                             std::pair(Qt::AltModifier, Qt::Key_Alt),
                                             std::pair(Qt::MetaModifier, Qt::Key_Meta)};
    const QPointer<Target> guarded(target);
    const auto send = [&](bool isPress, Qt::Key code, Qt::KeyboardModifiers held,
                          const QString& typed) {
        if (guarded) {
            QTest::simulateEvent(guarded.data(), isPress, code, held, typed, false);
        }
    };
    Qt::KeyboardModifiers held;
    for (const auto& [modifier, code] : modifierKeys) {
        if (modifiers.testFlag(modifier)) {
            send(true, code, held, {});
            held |= modifier;
        }
    }
    send(true, key, modifiers, text);
    send(false, key, modifiers, text);
    for (const auto& [modifier, code] : modifierKeys | std::views::reverse) {
        if (modifiers.testFlag(modifier)) {
            send(false, code, held, {});
            held.setFlag(modifier, false);
        }
    }
}

template <class Target>
void clickKey(Target* target, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
    ASSERT_NE(target, nullptr) << "nothing has the keyboard";
    const char letter = QTest::keyToAscii(key);
    clickKey(target, key, modifiers, letter == 0 ? QString() : QString(QChar::fromLatin1(letter)));
}

} // namespace waza::test
