#include "editor/browser/problems_panel.h"

#include "core/edit/objects.h"
#include "editor/common/widgets/controls.h"
#include "editor/common/widgets/place_list.h"
#include "editor/document/text.h"

#include <QClipboard>
#include <QGuiApplication>

#include <algorithm>

namespace waza::editor {

ProblemsPanel::ProblemsPanel(Workspace& workspace)
    : Panel(workspace), list_(new PlaceList(workspace.document)) {
    identify(*list_, "problemList", tr("Problems"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setEmptyText(tr("No problems.\nThe project is checked after every edit. Click a problem "
                           "here to go to it."));
    stack(*this, {list_});
    setFocusProxy(list_);
    workspace.actions.add({.id = "project.next_problem",
                           .menu = Menu::Project,
                           .text = tr("Go to Next Problem"),
                           .shortcut = Qt::Key_F4},
                          [this] { goToNext(); });
    connect(&compiler(), &ProjectCompiler::problemsChanged, this, &ProblemsPanel::refresh);
    connect(&labResults(), &LabResults::problemsChanged, this, &ProblemsPanel::refresh);
    connect(list_, &PlaceList::chosen, this, [this](int row) {
        if (list_->rows()[row].severity) {
            Q_EMIT labResults().problemChosen(Diagnostic(all_[row]));
        }
    });
    connect(&document(), &Document::replaced, this, [this] { setFileProblems({}); });
    refresh();
}

void ProblemsPanel::setFileProblems(Diagnostics problems) {
    fileProblems_ = std::move(problems);
    refresh();
}

int ProblemsPanel::count(Severity severity) const {
    return static_cast<int>(std::ranges::count(all_, severity, &Diagnostic::severity));
}

void ProblemsPanel::refresh() {
    // Each row costs a search of the project, and this runs on every step of a drag.
    constexpr std::size_t mostRows = 200;
    const model::Project& project = document().project();
    all_ = fileProblems_;
    all_.insert(all_.end(), labResults().problems().begin(), labResults().problems().end());
    all_.insert(all_.end(), compiler().problems().begin(), compiler().problems().end());
    std::ranges::stable_sort(all_, std::greater(), &Diagnostic::severity);
    std::vector<PlaceList::Row> rows;
    for (const Diagnostic& each : std::span(all_).first(std::min(all_.size(), mostRows))) {
        rows.push_back({fromUtf8(each.message()), describePlace(project, each.place), each.place,
                        each.severity});
    }
    if (all_.size() > mostRows) {
        rows.push_back({.text = tr("And %1 more.").arg(all_.size() - mostRows)});
    }
    list_->setRows(std::move(rows));
    Q_EMIT refreshed();
}

void ProblemsPanel::goToNext() {
    Q_EMIT attentionWanted();
    if (list_->count() > 0) {
        list_->setCurrentRow((list_->currentRow() + 1) % list_->count());
        Q_EMIT list_->activated(list_->currentIndex());
    }
}

bool ProblemsPanel::canDo(EditCommand command) const {
    return command == EditCommand::Copy && list_->currentRow() >= 0;
}

void ProblemsPanel::perform(EditCommand /*command*/) {
    const PlaceList::Row& row = list_->rows()[list_->currentRow()];
    QGuiApplication::clipboard()->setText(row.where + QStringLiteral(": ") + row.text);
}

} // namespace waza::editor
