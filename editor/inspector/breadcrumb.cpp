#include "editor/inspector/breadcrumb.h"

#include "core/edit/form/form.h"
#include "core/edit/inheritance/overrides.h"
#include "editor/common/style/icons.h"
#include "editor/document/text.h"
#include "editor/inspector/labels.h"
#include "editor/inspector/text_button.h"

#include <QBoxLayout>

#include <algorithm>

namespace waza::editor {

Breadcrumb::Breadcrumb(Document& document)
    : document_(&document), trail_(new QHBoxLayout),
      title_(new TextButton(TextButton::Look::Heading)) {
    auto* lines = new QVBoxLayout(this);
    lines->setContentsMargins(6, 3, 6, 2);
    lines->setSpacing(0);
    lines->addLayout(trail_);
    lines->addWidget(title_);
    trail_->addStretch(1);
    title_->setObjectName(QStringLiteral("title"));
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    title_->setFocusPolicy(Qt::NoFocus);
    title_->setAttribute(Qt::WA_TransparentForMouseEvents);
}

void Breadcrumb::setObjects(const std::vector<ObjectId>& objects) {
    const model::Project& project = document_->project();
    const std::map<ObjectId, edit::Path> paths = edit::pathsOf(project, objects);
    edit::Path shared = paths.begin()->second;
    const View first = edit::viewAt(project, shared);
    bool isOneType = true;
    for (const auto& [id, path] : paths) {
        shared.erase(std::ranges::mismatch(shared, path).in1, shared.end());
        isOneType = isOneType && &edit::viewAt(project, path).type() == &first.type();
    }
    owners_.clear();
    for (std::size_t depth = 0; depth < shared.size() + (paths.size() > 1 ? 1 : 0); ++depth) {
        View owner = edit::viewAt(project, std::span(shared).first(depth));
        // An edit to what the open character inherits goes to that character, not to its base.
        if (const model::Character* open = document_->character();
            open != nullptr && &owner.type() == &typeOf<model::Character>() &&
            edit::inherits(project, *open, objects.front())) {
            owner = viewOf(*open);
        }
        if (owner.object() != nullptr) {
            const QString summary = depth == 0 ? QString() : fromUtf8(edit::summaryOf(owner));
            showOwner(owners_.size(), summary.isEmpty() ? typeLabel(owner.type()) : summary);
            owners_.push_back(owner.object()->id);
        }
    }
    for (std::size_t i = 0; i < links_.size(); ++i) {
        links_[i]->setVisible(i < owners_.size());
    }
    const QString count = tr("%1 selected").arg(paths.size());
    if (paths.size() == 1) {
        title_->setLabel(typeLabel(first.type()), fromUtf8(edit::summaryOf(first)));
    } else {
        title_->setLabel(isOneType ? typeLabel(first.type()) : count,
                         isOneType ? count : tr("shared fields"));
    }
}

void Breadcrumb::showOwner(std::size_t index, const QString& name) {
    if (index == links_.size()) {
        auto* link = links_.emplace_back(new TextButton(TextButton::Look::Link));
        link->setObjectName(QStringLiteral("owner%1").arg(index));
        if (index > 0) {
            link->setIcon(icon(QStringLiteral("field-closed")));
        }
        trail_->insertWidget(static_cast<int>(index), link);
        connect(link, &QAbstractButton::clicked, this, [this, index] {
            // A key can still reach a link that has been hidden.
            if (index < owners_.size()) {
                document_->select({owners_[index]});
            }
        });
    }
    links_[index]->setLabel(name);
    links_[index]->setToolTip(plainToolTip(name));
}

} // namespace waza::editor
