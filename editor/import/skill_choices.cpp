#include "editor/import/skill_choices.h"

#include "editor/document/text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>

namespace waza::editor {

QPushButton* sideButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    return button;
}

SkillChoices::SkillChoices() {
    setObjectName(QStringLiteral("importAnimations"));
    setHeaderLabels({tr("Make a skill of"), tr("Frames"), tr("Loop")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(nameColumn, QHeaderView::Stretch);
}

QTreeWidgetItem* SkillChoices::addRow(const std::string& name, int frames, bool becomesSkill,
                                      bool loops) {
    auto* row = new QTreeWidgetItem({fromUtf8(name), QString::number(frames)});
    row->setToolTip(nameColumn, plainToolTip(row->text(nameColumn)));
    row->setSizeHint(nameColumn, {0, fontMetrics().height() + 8});
    row->setTextAlignment(lengthColumn, Qt::AlignRight | Qt::AlignVCenter);
    row->setCheckState(nameColumn, becomesSkill ? Qt::Checked : Qt::Unchecked);
    row->setCheckState(loopColumn, loops ? Qt::Checked : Qt::Unchecked);
    addTopLevelItem(row);
    return row;
}

QLayout* SkillChoices::withButtons(const std::function<void(bool)>& tickAll, QWidget* extra) {
    auto* row = new QHBoxLayout;
    for (const bool all : {true, false}) {
        QPushButton* button = sideButton(all ? tr("&All") : tr("&None"));
        connect(button, &QPushButton::clicked, this, [tickAll, all] { tickAll(all); });
        row->addWidget(button);
    }
    row->addStretch();
    if (extra != nullptr) {
        row->addWidget(extra);
    }
    auto* column = new QVBoxLayout;
    column->addWidget(this);
    column->addLayout(row);
    return column;
}

} // namespace waza::editor
