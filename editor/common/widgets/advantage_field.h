#pragma once

#include "editor/common/advantage.h"
#include "editor/common/widgets/line_field.h"

namespace waza::editor {

/// The open skill's advantage on hit or on guard. Typing one sets the stun that gives it.
class AdvantageField : public LineField {
    Q_OBJECT

public:
    AdvantageField(OpenSkillAdvantage& advantage, bool isOnGuard);

    /// The one whose stun it sets. With 0, that is the one that decides.
    void setHit(ObjectId hit) { hit_ = hit; }

Q_SIGNALS:
    void refused(const QString& why);

protected:
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void refresh();

    QPointer<OpenSkillAdvantage> advantage_; ///< It may go first, as a window closes.
    bool isOnGuard_;
    ObjectId hit_ = 0;
};

} // namespace waza::editor
