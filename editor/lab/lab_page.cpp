#include "editor/lab/lab_page.h"

#include "core/compile/compile.h"
#include "core/edit/objects.h"
#include "editor/common/context_menu.h"
#include "editor/common/widgets/controls.h"
#include "editor/common/widgets/failure_dialog.h"
#include "editor/document/text.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace waza::editor::lab {

LabPage::LabPage(Workspace& workspace, const std::string& id, const QString& title,
                 const QString& saveText)
    : WorkspaceUser(workspace), list_(new PlaceList(workspace.document)),
      status_(plainLabel((id + "Status").c_str())),
      save_(
          workspace.actions.add({("lab.save_" + id).c_str(), Menu::Play, saveText, {}, "file-save"},
                                [this] { saveChosen(); })) {
    identify(*list_, (id + "List").c_str(), title);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setMinimumHeight(40);
    list_->setContextMenuPolicy(Qt::CustomContextMenu);
    setFocusProxy(list_);
    status_->setContentsMargins(8, 4, 8, 0);
    save_->setEnabled(false);
    connect(list_, &PlaceList::chosen, this, [this](int row) { playRow(row); });
    connect(list_, &PlaceList::currentRowChanged, this, &LabPage::enableSaving);
    connect(list_, &PlaceList::customContextMenuRequested, this, &LabPage::showMenu);
}

void LabPage::layOut(std::initializer_list<QWidget*> top, std::initializer_list<QWidget*> buttons) {
    QVBoxLayout* column = stack(*this, top);
    column->addWidget(list_, 1);
    column->addWidget(status_);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 2, 4, 2);
    row->setSpacing(4);
    for (QWidget* button : buttons) {
        row->addWidget(button);
    }
    row->addStretch();
    row->addWidget(textButton(save_));
    column->addLayout(row);
}

void LabPage::setStatus(const QString& text) {
    status_->setText(text);
    status_->setVisible(!text.isEmpty());
    tint(*status_, colors().dimText);
}

void LabPage::enableSaving() {
    // The rows of a hidden list may be out of date.
    save_->setEnabled(isVisible() && scenarioToSave(list_->currentRow()) != nullptr);
}

void LabPage::invalidate() {
    if (isVisible()) {
        refresh();
    }
    enableSaving();
}

bool LabPage::mayUseProject() {
    if (!compiler().finish()) {
        return false;
    }
    if (hasErrors(compiler().problems())) {
        Q_EMIT noticed(tr("The project has errors. Fix those in Problems first."));
        return false;
    }
    return true;
}

void LabPage::play(const model::Scenario& scenario, std::function<void()> ready) {
    // A copy, since a search can end during the wait.
    model::Scenario draft = scenario;
    if (mayUseProject()) {
        runSource().openDraft(std::move(draft), std::move(ready));
        if (runSource().draft() == nullptr) {
            Q_EMIT noticed(tr("This was found before an edit, and no longer fits the project."));
        }
    }
}

void LabPage::saveChosen() {
    const model::Scenario* chosen = scenarioToSave(list_->currentRow());
    if (chosen == nullptr) {
        return;
    }
    model::Scenario scenario = *chosen;
    if (!mayUseProject()) {
        return;
    }
    model::Project grown = document().project();
    scenario.name = edit::freeName(scenario.name, model::namesOf(grown.scenarios));
    model::clearIds(slotOf(scenario));
    model::giveIds(slotOf(scenario), grown.lastId);
    grown.scenarios.emplace_back(scenario);
    const auto checked = document().jobs().await(
        tr("Checking the new scenario"),
        [&, before = compiler().tables()](ProgressToken& progress) {
            return compiled::compileProject(grown, before.get(), progress).diagnostics;
        });
    if (checked && hasErrors(*checked)) {
        showFailure(*this, tr("This was found before an edit, and no longer fits the project."),
                    *checked);
    } else if (checked) {
        document().edit(save_->text(),
                        [&](model::Project& project, Selection&) { project = grown; });
        Q_EMIT noticed(tr("Saved as the scenario %1.").arg(fromUtf8(scenario.name)));
    }
}

void LabPage::showMenu(QPoint position) {
    if (list_->currentRow() < 0) {
        return;
    }
    QMenu* menu = newContextMenu(*this);
    menu->addAction(tr("Show"), this, [this] {
        if (list_->currentRow() >= 0) {
            Q_EMIT list_->activated(list_->currentIndex());
        }
    });
    menu->addAction(save_);
    menu->popup(list_->viewport()->mapToGlobal(position));
}

QToolButton* LabPage::textButton(QAction* action) {
    QToolButton* button = toolButton(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    // A narrow dock cuts its text, and is not held open by it.
    button->setMinimumWidth(28);
    return button;
}

void LabPage::tint(QLabel& label, const QColor& color) {
    QPalette own;
    own.setColor(QPalette::WindowText, color);
    label.setPalette(own);
}

void LabPage::showEvent(QShowEvent* /*event*/) {
    invalidate();
}

void LabPage::hideEvent(QHideEvent* /*event*/) {
    save_->setEnabled(false);
}

void LabPage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && isVisible()) {
        refresh();
    }
}

} // namespace waza::editor::lab
