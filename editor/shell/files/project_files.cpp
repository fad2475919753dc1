#include "editor/shell/files/project_files.h"

#include "core/edit/templates/templates.h"
#include "core/edit/timeline/timeline_items.h"
#include "core/io/export.h"
#include "core/io/save/save.h"
#include "core/io/save/save_lock.h"
#include "core/pack/pack.h"
#include "editor/common/asset_files.h"
#include "editor/common/widgets/failure_dialog.h"
#include "editor/common/widgets/line_field.h"
#include "editor/document/text.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>

namespace waza::editor {
namespace {

const QString projectFileName = QStringLiteral("project.json");

QDir folderOf(const std::filesystem::path& file) {
    return QFileInfo(fromPath(file)).absoluteDir();
}

/// A window that is closed by its title bar may not be the active one, so the focus is no guide.
void commitTyping(QWidget& window) {
    for (LineField* field : window.findChildren<LineField*>()) {
        field->commit();
    }
    // Any other field commits as it loses the focus, also to another window.
    if (const QPointer<QWidget> focus = QApplication::focusWidget()) {
        focus->clearFocus();
        if (focus != nullptr) {
            focus->setFocus();
        }
    }
}

/// The first skill is as a rule an idle loop, which shows little of a timeline.
void openFirstAttack(Document& document) {
    for (const auto& skill : document.project().skills) {
        if (!edit::activeSpans(*skill).empty()) {
            Selection selection = document.selection();
            selection.skill = skill->id;
            document.setSelection(std::move(selection));
            return;
        }
    }
}

/// Cancel is the default, since going on loses something.
bool confirmLoss(QWidget& window, const QString& text, const QString& goOn) {
    QMessageBox box(QMessageBox::Warning, QMessageBox::tr("Waza"), {}, QMessageBox::Cancel,
                    &window);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    const QAbstractButton* yes = box.addButton(goOn, QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == yes;
}

QString askWhereToWrite(QWidget& window, const QString& title, const QString& suggestion,
                        const QString& defaultSuffix) {
    QFileDialog dialog(&window, title, QFileInfo(suggestion).path(),
                       QFileDialog::tr("JSON files (*.json)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(defaultSuffix);
    dialog.selectFile(QFileInfo(suggestion).fileName());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QString safeFileName(QString name) {
    return name.replace(QRegularExpression(QStringLiteral(R"([/\\:*?"<>|\x00-\x1f])")),
                        QStringLiteral("_"));
}

bool onlyChangedOnDisk(const Diagnostics& diagnostics) {
    return std::ranges::all_of(diagnostics,
                               [](const Diagnostic& it) { return it.code == "changed-on-disk"; });
}

bool isLocked(const std::filesystem::path& project) {
    return io::SaveLock(project, io::SaveLock::Scope::Project, [] { return false; }).hasGivenUp();
}

} // namespace

ProjectFiles::ProjectFiles(QWidget& window, Workspace& workspace)
    : window_(&window), document_(&workspace.document), compiler_(&workspace.compiler) {
    // Queued, so that it follows what the command says of itself.
    const auto tellIfOutgrown = [this, hasTold = false]() mutable {
        const bool isOutgrown =
            file_.project.isBareTimeline && !document_->project().isBareTimeline;
        if (!std::exchange(hasTold, isOutgrown) && isOutgrown) {
            Q_EMIT noticed(tr("A timeline file holds one skill, so this is a whole project now. "
                              "Saving will ask where to put it."));
        }
    };
    connect(document_, &Document::changed, this, tellIfOutgrown, Qt::QueuedConnection);
}

void ProjectFiles::startNew() {
    showUntitled(edit::newProject(), std::make_unique<QTemporaryDir>(), tr("Untitled"));
}

std::optional<Result<io::ProjectFile>> ProjectFiles::read(const std::filesystem::path& path) {
    return document_->jobs().await(tr("Opening the project"), [&](ProgressToken& progress) {
        return io::loadProject(path, progress);
    });
}

bool ProjectFiles::open(const std::filesystem::path& path) {
    auto read = this->read(path);
    if (!read) {
        return false;
    }
    Result<io::ProjectFile>& loaded = *read;
    if (!loaded) {
        return fail(tr("The file could not be opened."), loaded.diagnostics);
    }
    adopt(std::move(loaded));
    return true;
}

bool ProjectFiles::openCopy(const std::filesystem::path& path) {
    auto read = this->read(path);
    if (!read) {
        return false;
    }
    Result<io::ProjectFile>& loaded = *read;
    if (hasErrors(loaded.diagnostics)) {
        return fail(tr("The sample could not be opened."), loaded.diagnostics);
    }
    return showCopy(std::move(loaded->project), folderOf(loaded->path), fromPath(path.stem()));
}

bool ProjectFiles::showCopy(model::Project project, const QDir& folder, const QString& title) {
    auto scratch = std::make_unique<QTemporaryDir>();
    const Diagnostics faults =
        scratch->isValid() ? carryAssets(project, folder, scratch->path())
                           : Diagnostics{unusableFile(QDir::tempPath(), scratch->errorString())};
    if (hasErrors(faults)) {
        return fail(tr("The project could not be opened."), faults);
    }
    showUntitled(std::move(project), std::move(scratch), title);
    return true;
}

void ProjectFiles::showUntitled(model::Project project, std::unique_ptr<QTemporaryDir> scratch,
                                const QString& title) {
    file_ = {};
    problems_.clear();
    lastExport_.clear();
    untitledName_ = title;
    scratch_ = std::move(scratch);
    document_->reset(std::move(project), toPath(QDir(scratch_->path()).filePath(projectFileName)));
    openFirstAttack(*document_);
    Q_EMIT changed();
}

void ProjectFiles::adopt(Result<io::ProjectFile> loaded) {
    file_ = std::move(*loaded);
    file_.path = toPath(QFileInfo(fromPath(file_.path)).absoluteFilePath());
    problems_ = std::move(loaded.diagnostics);
    lastExport_.clear();
    document_->reset(file_.project, file_.path);
    openFirstAttack(*document_);
    scratch_.reset();
    Q_EMIT changed();
}

void ProjectFiles::takeOver(ProjectFiles& other) {
    commitTyping(*other.window_);
    file_ = other.file_;
    problems_ = other.problems_;
    lastExport_ = other.lastExport_;
    untitledName_ = other.untitledName_;
    scratch_ = std::move(other.scratch_);
    document_->takeOver(*other.document_);
    Q_EMIT changed();
}

void ProjectFiles::setOnDisk(io::ProjectFile file, Diagnostics problems) {
    file_ = std::move(file);
    problems_ = std::move(problems);
    Q_EMIT changed();
}

bool ProjectFiles::mayDiscard() {
    commitTyping(*window_);
    if (document_->undoStack().isClean()) {
        return true;
    }
    QMessageBox box(QMessageBox::Question, tr("Waza"), {},
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("Save the changes to “%1”?").arg(title()));
    box.button(QMessageBox::Discard)->setText(tr("&Don’t Save"));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool ProjectFiles::save() {
    commitTyping(*window_);
    // A timeline that grew into a project does not take the timeline's file.
    if (isUntitled() || file_.project.isBareTimeline != document_->project().isBareTimeline) {
        return saveAs();
    }
    return saveTo(file_.path);
}

bool ProjectFiles::saveAs() {
    commitTyping(*window_);
    const bool isBare = document_->project().isBareTimeline;
    const QString suggestion = QDir(startFolder())
                                   .filePath(isUntitled() || isBare != file_.project.isBareTimeline
                                                 ? safeFileName(title())
                                                 : fromPath(file_.path.filename()));
    QString path =
        isBare ? askWhereToWrite(*window_, tr("Save Timeline"), suggestion, QStringLiteral("json"))
               : askWhereToWrite(*window_, tr("Save Project (a name without .json makes a folder)"),
                                 suggestion, {});
    if (path.isEmpty()) {
        return false;
    }
    if (!isBare && !path.endsWith(u".json", Qt::CaseInsensitive)) {
        path = QDir(path).filePath(projectFileName);
        if (QFileInfo::exists(path) &&
            !confirmLoss(*window_, tr("There is a project in that folder already."),
                         tr("&Replace"))) {
            return false;
        }
    }
    return saveTo(toPath(path));
}

bool ProjectFiles::saveTo(const std::filesystem::path& path) {
    document_->commitDrag(tr("Drag"));
    if (path == file_.path && saveCheck_ && !saveCheck_()) {
        Q_EMIT noticed(tr("Cancelled. The project was not saved."));
        return false;
    }
    if (!(path == file_.path ? mayLoseComments() : mayLoseUnreadParts())) {
        return false;
    }
    const auto write = [&](bool overwrites) {
        const QString title =
            isLocked(path) ? tr("Waiting for another program before saving") : tr("Saving");
        return document_->jobs().awaitWriting(title, [&](ProgressToken& progress) {
            const Result<model::Project> project = projectFor(path);
            return project
                       ? io::saveProject(*project, path, file_,
                                         {.overwritesChanges = overwrites, .progress = &progress})
                       : Result<io::ProjectFile>{{}, project.diagnostics};
        });
    };
    std::optional<Result<io::ProjectFile>> saved = write(false);
    if (saved && !*saved && onlyChangedOnDisk(saved->diagnostics)) {
        if (!confirmLoss(*window_, listErrors(saved->diagnostics), tr("&Overwrite"))) {
            return false;
        }
        saved = write(true);
    }
    if (!saved) {
        Q_EMIT noticed(tr("Cancelled. The project was not saved."));
        return false;
    }
    if (!*saved) {
        return fail(tr("The project was not saved. Your edits are still here."),
                    saved->diagnostics);
    }
    finishSave(std::move(*saved));
    return true;
}

void ProjectFiles::finishSave(Result<io::ProjectFile> saved) {
    file_ = std::move(*saved);
    if (document_->path() != file_.path) {
        document_->setPath(file_.path);
    }
    document_->replaceProject(tr("Change File Paths"), file_.project);
    document_->undoStack().setClean();
    scratch_.reset();
    // A fresh read has ids of its own, so it can only tell which of the old problems remain.
    if (const auto fresh = problems_.empty() ? std::nullopt : read(file_.path)) {
        const Diagnostics& now = fresh->diagnostics;
        std::erase_if(problems_, [&](const Diagnostic& old) {
            return std::ranges::none_of(now, [&](const Diagnostic& each) {
                return each.code == old.code && each.arguments == old.arguments;
            });
        });
    }
    Q_EMIT changed();
    Q_EMIT noticed(tr("Saved %1").arg(QDir::toNativeSeparators(fromPath(file_.path))));
    Q_EMIT this->saved();
    if (!saved.diagnostics.empty()) {
        showFailure(*window_, tr("The project is saved, with a warning."), saved.diagnostics);
    }
}

bool ProjectFiles::mayLoseComments() {
    const auto losing = document_->jobs().await(tr("Saving"), [this](ProgressToken&) {
        return io::filesLosingComments(document_->project(), file_);
    });
    if (!losing) {
        return false;
    }
    QStringList files;
    for (const std::filesystem::path& each : *losing) {
        files.append(folderOf(file_.path).relativeFilePath(fromPath(each)));
    }
    return files.isEmpty() ||
           confirmLoss(*window_, tr("Saving drops the comments in %1.").arg(files.join(u", ")),
                       tr("&Save Anyway"));
}

bool ProjectFiles::mayLoseUnreadParts() {
    return !hasErrors(problems_) ||
           confirmLoss(*window_,
                       tr("Parts of the project could not be read, and the copy will lack them.") +
                           QStringLiteral("\n\n") + listErrors(problems_),
                       tr("&Save Anyway"));
}

Result<model::Project> ProjectFiles::projectFor(const std::filesystem::path& path) const {
    Result<model::Project> project{document_->project()};
    if (isUntitled()) {
        project.diagnostics = carryAssets(*project, scratch_->path(), folderOf(path));
    }
    return hasErrors(project.diagnostics) ? Result<model::Project>{{}, project.diagnostics}
                                          : project;
}

void ProjectFiles::exportBundle() {
    exportAs(title() + QStringLiteral(".bundle.json"), {});
}

void ProjectFiles::exportSkill() {
    if (const model::Skill* skill = document_->skill()) {
        exportAs(fromUtf8(skill->name) + QStringLiteral(".skill.json"), skill->name);
    } else {
        Q_EMIT noticed(tr("The project has no skill to export."));
    }
}

void ProjectFiles::pack() {
    if (!mayExport()) {
        return;
    }
    const QString folder = QFileDialog::getExistingDirectory(
        window_, tr("Pack into Folder"), lastPack_.isEmpty() ? startFolder() : lastPack_);
    if (folder.isEmpty()) {
        return;
    }
    const std::filesystem::path from =
        isUntitled() ? toPath(scratch_->path()) : file_.path.parent_path();
    const auto packed = document_->jobs().awaitWriting(tr("Packing"), [&](ProgressToken& progress) {
        return pack::packProject(document_->project(), from, toPath(folder), &progress);
    });
    if (!packed) {
        Q_EMIT noticed(tr("Cancelled. Nothing was packed."));
        return;
    }
    Diagnostics problems = packed->diagnostics;
    io::locate(file_, problems);
    if (!*packed) {
        fail(tr("Nothing was packed."), problems);
        return;
    }
    lastPack_ = folder;
    Q_EMIT noticed(tr("Packed into %1").arg(QDir::toNativeSeparators(folder)));
    if (!problems.empty()) {
        showFailure(*window_, tr("The project is packed, with a warning."), problems);
    }
}

bool ProjectFiles::mayExport() {
    commitTyping(*window_);
    if (!compiler_->finish()) {
        return false;
    }
    Diagnostics faults = compiler_->problems();
    io::locate(file_, faults);
    faults.insert(faults.begin(), problems_.begin(), problems_.end());
    if (hasErrors(faults)) {
        Q_EMIT exportRefused();
        return fail(tr("A project with errors cannot be exported. Problems lists them."), faults);
    }
    return true;
}

void ProjectFiles::exportAs(const QString& suggestion, const std::optional<std::string>& skill) {
    if (!mayExport()) {
        return;
    }
    const QDir folder = lastExport_.isEmpty() ? QDir(startFolder()) : QFileInfo(lastExport_).dir();
    const QString path = askWhereToWrite(
        *window_, skill ? tr("Export Skill") : tr("Export Bundle"),
        skill || lastExport_.isEmpty() ? folder.filePath(safeFileName(suggestion)) : lastExport_,
        QStringLiteral("json"));
    if (path.isEmpty()) {
        return;
    }
    const auto written =
        document_->jobs().awaitWriting(tr("Exporting"), [&](ProgressToken& progress) {
            Result<model::Project> project =
                skill ? Result<model::Project>{document_->project()} : projectFor(toPath(path));
            if (project) {
                project.diagnostics =
                    io::exportProject(*project, file_, toPath(path), skill, &progress);
            }
            return project;
        });
    if (!written) {
        Q_EMIT noticed(tr("Cancelled. Nothing was exported."));
        return;
    }
    if (hasErrors(written->diagnostics)) {
        fail(tr("Nothing was exported."), written->diagnostics);
        return;
    }
    lastExport_ = skill ? lastExport_ : path;
    Q_EMIT noticed(tr("Exported %1").arg(QDir::toNativeSeparators(path)));
}

QString ProjectFiles::path() const {
    return fromPath(file_.path);
}

QString ProjectFiles::title() const {
    if (isUntitled()) {
        return untitledName_;
    }
    return fromPath(file_.path.filename()) == projectFileName ? folderOf(file_.path).dirName()
                                                              : fromPath(file_.path.stem());
}

QString ProjectFiles::startFolder() const {
    if (!isUntitled()) {
        return folderOf(file_.path).path();
    }
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QFileInfo(documents).isDir() ? documents : QDir::homePath();
}

bool ProjectFiles::fail(const QString& summary, const Diagnostics& diagnostics) {
    showFailure(*window_, summary, diagnostics);
    return false;
}

} // namespace waza::editor
