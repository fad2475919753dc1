#pragma once

class QKeyEvent;

namespace waza::editor {

/// The Qt::Key that a US keyboard has in the place of the event's, without Shift. A game's keys go
/// by their places, so that WASD is the same four keys in every layout.
int physicalKey(const QKeyEvent& event);

/// Whether physicalKey() gives this letter, digit or sign for some key.
bool hasPhysicalKey(int key);

} // namespace waza::editor
