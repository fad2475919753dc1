#include "editor/common/widgets/advantage_field.h"

#include "editor/common/widgets/controls.h"
#include "editor/document/text.h"

#include <QMouseEvent>

namespace waza::editor {

AdvantageField::AdvantageField(OpenSkillAdvantage& advantage, bool isOnGuard)
    : advantage_(&advantage), isOnGuard_(isOnGuard) {
    identify(*this, isOnGuard ? "advantageOnGuard" : "advantageOnHit",
             isOnGuard ? tr("Advantage on guard") : tr("Advantage on hit"));
    setToolTip(plainToolTip(
        isOnGuard
            ? tr("Advantage on guard, in frames. Type one to get the guard stun that gives it.")
            : tr("Advantage on hit, in frames. Type one to get the stun that gives it.")));
    const QString prefix = isOnGuard ? tr("Guard") : tr("Hit");
    setPrefix(prefix);
    setPlaceholderText(QStringLiteral("–"));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setFixedWidth(fontMetrics().horizontalAdvance(prefix + QStringLiteral("+000")) + 16);
    connect(&advantage, &OpenSkillAdvantage::changed, this, &AdvantageField::refresh);
    connect(this, &LineField::committed, this, [this](const QString& text) {
        if (advantage_ && !text.trimmed().isEmpty()) {
            advantage_->setter().set(advantage_->goal(isOnGuard_, hit_), text, *this,
                                     [this](const QString& why) { Q_EMIT refused(why); });
        }
    });
    refresh();
}

void AdvantageField::refresh() {
    const std::optional<int> frames = advantage_->frames(isOnGuard_);
    setValue(frames ? fromUtf8(debug::advantageText(*frames)) : QString());
    setEnabled(advantage_->isOfAttack());
    if (isVisible()) {
        advantage_->want();
    }
}

void AdvantageField::showEvent(QShowEvent* event) {
    LineField::showEvent(event);
    advantage_->want();
}

void AdvantageField::mousePressEvent(QMouseEvent* event) {
    // A figure is typed over, and not edited.
    if (event->button() == Qt::LeftButton && !isPending()) {
        selectAll();
    } else {
        LineField::mousePressEvent(event);
    }
}

} // namespace waza::editor
