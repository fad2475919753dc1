#include "editor/common/widgets/usages_dialog.h"

#include "core/edit/entries.h"
#include "editor/common/widgets/controls.h"
#include "editor/common/widgets/place_list.h"
#include "editor/document/document.h"
#include "editor/document/text.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace waza::editor {
namespace {

class UsagesDialog : public QDialog {
public:
    UsagesDialog(QWidget& parent, Document& document, QDialogButtonBox::StandardButtons standard)
        : QDialog(&parent), list(new PlaceList(document)), buttons(dialogButtons(*this, standard)),
          document_(&document), heading_(plainLabel()) {
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(heading_);
        layout->addWidget(list);
        layout->addWidget(buttons);
        resize(480, 300);
    }

    void fill(const QString& heading, const std::vector<Place>& places) {
        heading_->setText(heading);
        std::vector<PlaceList::Row> rows;
        rows.reserve(places.size());
        for (const Place& place : places) {
            rows.push_back({.text = describePlace(document_->project(), place), .place = place});
        }
        list->setRows(std::move(rows));
    }

    PlaceList* list;
    QDialogButtonBox* buttons;

private:
    Document* document_;
    QLabel* heading_;
};

} // namespace

void showUsages(QWidget& parent, Document& document,
                const std::function<std::optional<edit::Symbol>()>& symbol) {
    auto* dialog = new UsagesDialog(parent, document, QDialogButtonBox::Close);
    dialog->setObjectName(QStringLiteral("usagesDialog"));
    dialog->setWindowTitle(QDialog::tr("Usages"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->list->setEmptyText(QDialog::tr("Nothing refers to it."));
    // Enter goes to a place; it must not close the list as well.
    dialog->buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    const auto follow = [dialog, &document, symbol] {
        if (const std::optional<edit::Symbol> now = symbol()) {
            dialog->fill(QDialog::tr("Where “%1” is used:").arg(fromUtf8(now->name)),
                         edit::findUsages(document.project(), *now));
        } else {
            dialog->close();
        }
    };
    QObject::connect(&document, &Document::changed, dialog, follow);
    QObject::connect(&document, &Document::replaced, dialog, &QDialog::close);
    follow();
    dialog->show();
}

bool confirmRemoval(QWidget& parent, Document& document, const std::vector<ObjectId>& ids) {
    const std::vector<Place> broken = edit::brokenByRemoving(document.project(), ids);
    if (broken.empty()) {
        return true;
    }
    UsagesDialog dialog(parent, document, QDialogButtonBox::Cancel);
    dialog.setObjectName(QStringLiteral("deleteDialog"));
    dialog.setWindowTitle(QDialog::tr("Delete"));
    dialog.buttons->addButton(QDialog::tr("&Delete Anyway"), QDialogButtonBox::AcceptRole);
    dialog.buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    const auto only =
        ids.size() == 1 ? edit::symbolOf(document.project(), ids.front()) : std::nullopt;
    dialog.fill(
        only ? QDialog::tr("These still refer to “%1”, and would become errors:")
                   .arg(fromUtf8(only->name))
             : QDialog::tr("These still refer to what you are deleting, and would become errors:"),
        broken);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace waza::editor
