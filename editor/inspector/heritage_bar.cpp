#include "editor/inspector/heritage_bar.h"

#include "core/edit/heritage.h"
#include "core/edit/objects.h"
#include "editor/document/text.h"
#include "editor/inspector/text_button.h"

#include <QHBoxLayout>

namespace waza::editor {

HeritageBar::HeritageBar(Document& document)
    : document_(&document), base_(new TextButton(TextButton::Look::Link)),
      revert_(new TextButton(TextButton::Look::Link)) {
    setObjectName(QStringLiteral("heritage"));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    base_->setObjectName(QStringLiteral("openBase"));
    base_->setToolTip(tr("An edit here changes only this character. Click to open the base's, and "
                         "change it for all."));
    revert_->setObjectName(QStringLiteral("revertObject"));
    revert_->setLabel(tr("Revert"));
    revert_->setFixedWidth(fontMetrics().horizontalAdvance(revert_->label()) + 16);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 1, 6, 1);
    row->addWidget(base_, 1);
    row->addWidget(revert_);

    connect(base_, &QAbstractButton::clicked, this, [this] {
        const model::Project& project = document_->project();
        Selection selection = document_->selection();
        const ObjectId inBase = edit::Heritage(project, selection.character).counterpartOf(object_);
        selection.character = edit::findOwner<model::Character>(project, inBase)->id;
        selection.objects = {inBase};
        document_->setSelection(std::move(selection));
    });
    connect(revert_, &QAbstractButton::clicked, this, [this] {
        document_->edit(tr("Revert"), [this](model::Project& project, Selection& selection) {
            edit::Heritage(document_->project(), selection.character).revert(project, object_);
        });
    });
}

void HeritageBar::setObjects(const std::vector<ObjectId>& objects) {
    object_ = objects.size() == 1 ? objects.front() : 0;
    const edit::Heritage heritage(document_->project(), document_->selection().character);
    const model::Origin origin = object_ == 0 ? model::Origin::Own : heritage.of(object_);
    setVisible(origin != model::Origin::Own);
    if (origin != model::Origin::Own) {
        const bool overrides = origin == model::Origin::Overridden;
        base_->setLabel((overrides ? tr("Overrides that of %1") : tr("Inherited from %1"))
                            .arg(fromUtf8(heritage.sourceOf(object_))));
        revert_->setVisible(overrides);
    }
}

} // namespace waza::editor
