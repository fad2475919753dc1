#include "editor/inspector/override_bar.h"

#include "core/edit/inheritance/override_origins.h"
#include "core/edit/objects.h"
#include "editor/document/text.h"
#include "editor/inspector/text_button.h"

#include <QHBoxLayout>

namespace waza::editor {

OverrideBar::OverrideBar(Document& document)
    : document_(&document), base_(new TextButton(TextButton::Look::Link)),
      revert_(new TextButton(TextButton::Look::Link)),
      replace_(new TextButton(TextButton::Look::Link)) {
    setObjectName(QStringLiteral("overrides"));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    base_->setObjectName(QStringLiteral("openBase"));
    base_->setToolTip(tr("An edit here changes only this character. Click to open the base's, and "
                         "change it for all."));
    revert_->setObjectName(QStringLiteral("revertObject"));
    revert_->setLabel(tr("Revert"));
    replace_->setObjectName(QStringLiteral("replaceBase"));
    replace_->setLabel(tr("Replace It"));
    replace_->setToolTip(tr("Both transitions apply now. Click to keep only this one."));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 1, 6, 1);
    row->addWidget(base_, 1);
    for (TextButton* button : {revert_, replace_}) {
        button->setFixedWidth(fontMetrics().horizontalAdvance(button->label()) + 16);
        row->addWidget(button);
    }

    connect(base_, &QAbstractButton::clicked, this, [this] {
        const model::Project& project = document_->project();
        Selection selection = document_->selection();
        const ObjectId inBase =
            edit::OverrideOrigins(project, selection.character).counterpartOf(object_);
        selection.character = edit::findOwner<model::Character>(project, inBase)->id;
        selection.objects = {inBase};
        document_->setSelection(std::move(selection));
    });
    connect(revert_, &QAbstractButton::clicked, this, [this] {
        document_->edit(tr("Revert"), [this](model::Project& project, Selection& selection) {
            edit::OverrideOrigins(document_->project(), selection.character)
                .revert(project, object_);
        });
    });
    connect(replace_, &QAbstractButton::clicked, this, [this] {
        document_->edit(tr("Replace the Inherited Transition"),
                        [this](model::Project& project, Selection& selection) {
                            edit::OverrideOrigins(document_->project(), selection.character)
                                .replaceCounterpart(project, object_);
                        });
    });
}

void OverrideBar::setObjects(const std::vector<ObjectId>& objects) {
    object_ = objects.size() == 1 ? objects.front() : 0;
    const edit::OverrideOrigins origins(document_->project(), document_->selection().character);
    const model::Origin origin = object_ == 0 ? model::Origin::Own : origins.of(object_);
    const bool standsBeside = origins.standsBeside(object_);
    setVisible(origin != model::Origin::Own || standsBeside);
    if (!isHidden()) {
        const bool overrides = origin == model::Origin::Overridden;
        const QString label = overrides ? tr("Overrides that of %1") : tr("Inherited from %1");
        base_->setLabel((standsBeside ? tr("Added beside that of %1") : label)
                            .arg(fromUtf8(origins.sourceOf(object_))));
        revert_->setVisible(overrides);
        replace_->setVisible(standsBeside);
    }
}

} // namespace waza::editor
