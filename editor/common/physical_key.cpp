#include "editor/common/physical_key.h"

#include <QKeyEvent>

#include <string_view>

namespace waza::editor {
namespace {

// The keys that type something, by their codes. A space stands for any other key.
#ifdef Q_OS_MACOS
constexpr std::string_view keysByCode = R"(ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\,/NM.  `)";
#else
constexpr std::string_view keysByCode = R"(  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \ZXCVBNM,./)";
#endif

/// Past the table where the event tells no place.
std::size_t codeOfKey(const QKeyEvent& event) {
#if defined(Q_OS_MACOS)
    return event.nativeVirtualKey() == 0 && event.nativeScanCode() == 0 ? keysByCode.size()
                                                                        : event.nativeVirtualKey();
#elif defined(Q_OS_WIN)
    return event.nativeScanCode();
#else
    // X11 and Wayland count from 8.
    constexpr std::size_t firstCode = 8;
    return event.nativeScanCode() < firstCode ? keysByCode.size()
                                              : event.nativeScanCode() - firstCode;
#endif
}

} // namespace

int physicalKey(const QKeyEvent& event) {
    const int key = event.key() == Qt::Key_Backtab ? Qt::Key_Tab : event.key();
    const bool isAccent = key >= Qt::Key_Dead_Grave && key <= Qt::Key_Dead_Longsolidusoverlay;
    const bool types = key < Qt::Key_Escape || key == Qt::Key_unknown || isAccent;
    const std::size_t code = codeOfKey(event);
    const bool isPlaced = types && key != Qt::Key_Space && code < keysByCode.size() &&
                          keysByCode[code] != ' ' &&
                          !event.modifiers().testFlag(Qt::KeypadModifier);
    return isPlaced ? keysByCode[code] : key;
}

bool hasPhysicalKey(int key) {
    return key > ' ' && key <= '~' &&
           keysByCode.find(static_cast<char>(key)) != std::string_view::npos;
}

} // namespace waza::editor
