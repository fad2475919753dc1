#pragma once

#include <QObject>
#include <QTimer>

#include <array>
#include <memory>
#include <set>
#include <string_view>
#include <vector>

namespace waza::editor::preview {

/// The left stick and the d-pad both give the first four.
enum class PadButton : std::uint8_t { Left, Right, Up, Down, A, B, X, Y, LB, RB, LT, RT, Start };
/// As a control's `key` has them after `Pad`.
inline constexpr auto padButtonNames = std::to_array<std::string_view>(
    {"Left", "Right", "Up", "Down", "A", "B", "X", "Y", "LB", "RB", "LT", "RT"});

/// The connected gamepads. The first is player 1's, and so on.
///
/// SDL starts when it first listens. With no gamepad it then only looks for one, once a second.
class Gamepads : public QObject {
    Q_OBJECT

public:
    Gamepads();
    ~Gamepads() override;

    /// Turned off, it releases every button.
    void setListening(bool listens);
    bool has(int player) const;

Q_SIGNALS:
    void changed(int player, waza::editor::preview::PadButton button, bool isDown);
    void plugged();

private:
    struct Pad;

    void poll();
    void openNew();
    void report(std::size_t slot, const std::set<PadButton>& down);

    QTimer timer_;
    bool hasStarted_ = false;
    /// An unplugged one leaves its slot empty, so that the other players keep theirs.
    std::vector<std::unique_ptr<Pad>> pads_;
};

} // namespace waza::editor::preview
