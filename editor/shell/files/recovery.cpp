#include "editor/shell/files/recovery.h"

#include "core/io/save/unsaved_work.h"
#include "editor/common/asset_files.h"
#include "editor/common/widgets/failure_dialog.h"
#include "editor/document/text.h"
#include "editor/shell/files/outside_changes.h"
#include "editor/shell/files/project_files.h"

#include <QDateTime>
#include <QLocale>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QUuid>

#include <utility>

namespace waza::editor {
namespace {

QString lockFileOf(const QString& folder) {
    return folder + QStringLiteral(".lock");
}

/// A lock is free only once its process has ended, however old it is.
bool takeLock(QLockFile& lock) {
    lock.setStaleLockTime(0);
    return lock.isLocked() || lock.tryLock(0);
}

} // namespace

QString Recovery::home() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
           QStringLiteral("/recovery");
}

Recovery::Recovery(QWidget& window, Document& document, ProjectFiles& files)
    : window_(&window), document_(&document), files_(&files),
      folder_(QDir(home()).filePath(QUuid::createUuid().toString(QUuid::WithoutBraces))),
      lock_(lockFileOf(folder_)),
      keeping_(document.jobs(), tr("Keeping a copy of unsaved work"), false) {
    due_.setInterval(2000);
    due_.setSingleShot(true);
    connect(&due_, &QTimer::timeout, this, [this] {
        if (document_->isDragging() || keeping_.isRunning()) {
            due_.start();
        } else if (!document_->undoStack().isClean()) {
            keep();
        }
    });
    connect(&document, &Document::changed, this, &Recovery::follow);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &Recovery::follow);
    connect(&files, &ProjectFiles::changed, this, &Recovery::follow);
}

Recovery::~Recovery() {
    keeping_.abandon();
    QDir(folder_).removeRecursively();
}

void Recovery::follow() {
    if (!document_->undoStack().isClean()) {
        if (!due_.isActive()) {
            due_.start();
        }
    } else if (std::exchange(hasCopy_, false)) {
        keeping_.abandon();
        QDir(folder_).removeRecursively();
    }
}

void Recovery::keep() {
    const io::UnsavedWork work{files_->title().toStdString(), files_->onDisk().path,
                               files_->onDisk().project, document_->project()};
    QDir().mkpath(home());
    takeLock(lock_);
    hasCopy_ = true;
    // Its pictures are in a temporary folder, which a restart of the machine may empty.
    const QString assets =
        files_->isUntitled() ? fromPath(document_->path().parent_path()) : QString();
    keeping_.startAside([this, work, assets, folder = folder_](ProgressToken&) {
        io::UnsavedWork carried = work;
        Diagnostics faults =
            assets.isEmpty() ? Diagnostics() : carryAssets(carried.edited, assets, folder);
        std::ranges::move(io::keepUnsavedWork(carried, toPath(folder)), std::back_inserter(faults));
        return [this, faults] {
            isKept_ = !hasErrors(faults);
            if (!isKept_) {
                Q_EMIT noticed(tr("Unsaved work is not safe from a crash: %1")
                                   .arg(fromUtf8(faults.front().message())));
            }
        };
    });
}

bool Recovery::offer() {
    for (const QFileInfo& each :
         QDir(home()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        QLockFile lock(lockFileOf(each.filePath()));
        if (each.filePath() != folder_ && takeLock(lock) && offerFolder(each.filePath())) {
            return true;
        }
    }
    return false;
}

bool Recovery::offerFolder(const QString& folder) {
    if (!io::holdsUnsavedWork(toPath(folder))) {
        QDir(folder).removeRecursively();
        return false;
    }
    const Result<io::UnsavedWork> work = io::readUnsavedWork(toPath(folder));
    const QString when = QLocale()
                             .toString(QFileInfo(folder).lastModified(), QLocale::ShortFormat)
                             .replace(u' ', QChar::Nbsp);
    QMessageBox box(QMessageBox::Question, tr("Waza"), {}, QMessageBox::NoButton, window_);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* discard = box.addButton(tr("&Discard"), QMessageBox::DestructiveRole);
    QPushButton* accept = box.addButton(tr("&Not Now"), QMessageBox::RejectRole);
    box.setEscapeButton(accept);
    if (work) {
        box.setText(
            tr("Waza ended unexpectedly, with unsaved work on “%1” from %2.\n%3")
                .arg(fromUtf8(work->title), when, QDir::toNativeSeparators(fromPath(work->path)))
                .trimmed());
        accept = box.addButton(tr("&Restore"), QMessageBox::AcceptRole);
    } else {
        box.setText(tr("Waza ended unexpectedly, and its copy of unsaved work from %1 cannot be "
                       "read.\n\n%2")
                        .arg(when, listErrors(work.diagnostics)));
    }
    box.setDefaultButton(accept);
    box.exec();
    const bool isRestored = work && box.clickedButton() == accept && restore(*work, folder);
    // The old copy goes only once there is a new one.
    const bool isSaved = document_->undoStack().isClean();
    if (isRestored && !isSaved) {
        keep();
        keeping_.wait();
    }
    if (box.clickedButton() == discard || (isRestored && (isSaved || isKept_))) {
        QDir(folder).removeRecursively();
    }
    return isRestored;
}

bool Recovery::restore(const io::UnsavedWork& work, const QString& folder) {
    if (!files_->mayDiscard()) {
        return false;
    }
    auto read =
        work.path.empty() ? std::optional(Result<io::ProjectFile>()) : files_->read(work.path);
    if (!read) {
        return false;
    }
    Result<io::ProjectFile>& loaded = *read;
    if (loaded) {
        return restoreOver(std::move(loaded), work);
    }
    const QDir assets(work.path.empty() ? folder : fromPath(work.path.parent_path()));
    if (!files_->showCopy(work.edited, assets, fromUtf8(work.title))) {
        return false;
    }
    document_->undoStack().resetClean();
    if (!work.path.empty()) {
        showFailure(*window_,
                    tr("The project’s own file cannot be opened, so your work is restored as a new "
                       "project."),
                    loaded.diagnostics);
    }
    return true;
}

bool Recovery::restoreOver(Result<io::ProjectFile> loaded, const io::UnsavedWork& work) {
    const model::Project onDisk = loaded->project;
    const io::Merge mine = io::withUnsavedWork(onDisk, work, io::Side::Ours);
    const std::optional<io::Side> winner =
        mine.conflicts.empty() ? io::Side::Ours
                               : OutsideChanges::askWhoWins(*window_, work.path, mine.conflicts);
    if (!winner) {
        return false;
    }
    files_->adopt(std::move(loaded));
    document_->edit(tr("Restore Unsaved Work"),
                    [&](model::Project& project, Selection&) { project = mine.project; });
    // As a step of its own, so that Undo brings the user's version back.
    if (winner == io::Side::Theirs) {
        document_->edit(tr("Take Theirs"), [&](model::Project& project, Selection&) {
            project = io::withUnsavedWork(onDisk, work, io::Side::Theirs).project;
        });
        if (sameValue(viewOf(document_->project()), viewOf(onDisk))) {
            document_->undoStack().setClean();
        }
    }
    return true;
}

} // namespace waza::editor
