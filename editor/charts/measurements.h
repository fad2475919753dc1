#pragma once

#include "core/debug/frame_data.h"

#include <QObject>
#include <QTimer>

namespace waza::editor {

class Document;

/// The frame data of the open project. It is measured only while it is wanted, once edits have
/// paused, and a few milliseconds at a time.
class Measurements : public QObject {
    Q_OBJECT

public:
    enum class Levels : std::uint8_t { First, All };

    Measurements(const Document& document, Levels levels);

    void setWanted(bool wanted);
    /// By character, skill and level. They stay until newer ones are complete.
    const std::vector<debug::FrameData>& rows() const { return rows_; }
    /// Whether rows() are yet to be measured after the last edit.
    bool isOutdated() const { return isOutdated_; }
    /// The project has errors, and rows() are from before them.
    bool isStale() const { return isStale_; }

Q_SIGNALS:
    void changed();

private:
    void outdate();
    void work();
    /// Returns false once there is nothing left.
    bool measureNext();

    const Document* document_;
    Levels levels_;
    std::vector<debug::FrameData> rows_;
    bool isWanted_ = false;
    bool isOutdated_ = true;
    bool isStale_ = false;
    QTimer timer_;

    // The pass in progress.
    bool hasBegun_ = false;
    std::shared_ptr<const compiled::Project> tables_;
    std::optional<debug::FrameMeter> meter_;
    std::size_t character_ = 0;
    std::size_t skill_ = 0;
    int level_ = 1;
    std::vector<debug::FrameData> growing_;
};

} // namespace waza::editor
