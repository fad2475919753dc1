#include "editor/shell/window/main_window.h"

#include "editor/browser/problems_panel.h"
#include "editor/common/style/icons.h"
#include "editor/common/widgets/place_list.h"
#include "editor/game/game_commands.h"
#include "editor/import/import_commands.h"
#include "editor/shell/commands/command_palette.h"
#include "editor/shell/commands/edit_commands.h"
#include "editor/shell/commands/menus.h"
#include "editor/shell/files/asset_check.h"
#include "editor/shell/files/file_commands.h"
#include "editor/shell/files/outside_changes.h"
#include "editor/shell/files/project_files.h"
#include "editor/shell/files/recovery.h"
#include "editor/shell/language/language_menu.h"
#include "editor/shell/manual/manual_window.h"
#include "editor/shell/preferences.h"
#include "editor/shell/window/bake_bar.h"
#include "editor/shell/window/docks.h"
#include "editor/shell/window/job_bar.h"
#include "editor/spreadsheet/balance_commands.h"

#include <QApplication>
#include <QDropEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>
#include <QTimer>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace waza::editor {
namespace {

QStringList localFiles(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            files.append(url.toLocalFile());
        }
    }
    return files;
}

QToolButton* flatButton(const char* name) {
    auto* button = new QToolButton;
    button->setObjectName(QString::fromLatin1(name));
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

} // namespace

MainWindow::MainWindow(QSettings* settings) : settings_(settings) {
    const Preferences remembered =
        settings != nullptr ? Preferences::read(*settings) : Preferences();
    files_ = std::make_unique<ProjectFiles>(*this, workspace_);
    fileCommands_ =
        std::make_unique<FileCommands>(*this, workspace_.actions, *files_, remembered.recentFiles);
    balance_ = std::make_unique<BalanceCommands>(*this, workspace_, files_->onDisk(),
                                                 [this] { return files_->startFolder(); });
    editCommands_ = std::make_unique<EditCommands>(*this, workspace_);
    imports_ = std::make_unique<ImportCommands>(*this, workspace_);
    docks_ = std::make_unique<Docks>(*this, workspace_);
    connect(imports_.get(), &ImportCommands::noticed, docks_.get(), &Docks::notice);
    QAction* searches = workspace_.actions.find(u"lab.after_edits");
    searches->setChecked(remembered.searchesAfterEdits);
    connect(searches, &QAction::toggled, this, &MainWindow::remember);
    guardFiles();
    statusBar()->addPermanentWidget(newJobBar(workspace_));
    addGameCommands();
    addViewActions();
    addProblemCount();
    buildMenus(*menuBar(), workspace_.actions);
    menuBar()->setCornerWidget(docks_->newWorkspaceBar());
    for (const QMenu* menu : menuBar()->findChildren<QMenu*>()) {
        connect(menu, &QMenu::aboutToShow, editCommands_.get(), &EditCommands::refresh);
    }

    connect(files_.get(), &ProjectFiles::changed, this, &MainWindow::updateTitle);
    connect(files_.get(), &ProjectFiles::noticed, docks_.get(), &Docks::notice);
    connect(balance_.get(), &BalanceCommands::noticed, docks_.get(), &Docks::notice);
    connect(&workspace_.document.undoStack(), &QUndoStack::cleanChanged, files_.get(),
            [this] { updateTitle(); });
    connect(fileCommands_.get(), &FileCommands::recentFilesChanged, this, &MainWindow::remember);
    connect(fileCommands_.get(), &FileCommands::recordingChosen, game_.get(),
            &GameCommands::openRecording);
    setAcceptDrops(true);
    setWindowIcon(icon(QStringLiteral("kind-skill"), colors().accent));

    if (!restoreGeometry(remembered.geometry)) {
        const QSize usual(1600, 900);
        resize(usual.boundedTo(screen()->availableSize()));
        // Its frame would not fit otherwise.
        setWindowState(size() == usual ? Qt::WindowNoState : Qt::WindowMaximized);
    }
    docks_->restore(remembered.workspace, remembered.layouts);
    files_->startNew();
}

MainWindow::~MainWindow() = default;

void MainWindow::openLatest() {
    fileCommands_->openLatest();
    // The sample can then be played at once.
    if (files_->isUntitled()) {
        docks_->focus("preview");
    }
}

bool MainWindow::offerUnsavedWork() {
    return recovery_ != nullptr && recovery_->offer();
}

void MainWindow::guardFiles() {
    outsideChanges_ = std::make_unique<OutsideChanges>(*this, workspace_.document, *files_);
    connect(outsideChanges_.get(), &OutsideChanges::noticed, docks_.get(), &Docks::notice);
    if (settings_ != nullptr) {
        recovery_ = std::make_unique<Recovery>(*this, workspace_.document, *files_);
        connect(recovery_.get(), &Recovery::noticed, docks_.get(), &Docks::notice);
    }
}

void MainWindow::addGameCommands() {
    game_ = std::make_unique<GameCommands>(
        *this, workspace_,
        [this](model::Project project, const QDir& folder, const QString& title) {
            return files_->mayDiscard() && files_->showCopy(std::move(project), folder, title);
        });
    statusBar()->addPermanentWidget(game_->button());
    connect(game_.get(), &GameCommands::noticed, docks_.get(), &Docks::notice);
    connect(files_.get(), &ProjectFiles::saved, &game_->attachment(), &Attachment::sendProject);
}

void MainWindow::addViewActions() {
    Actions& actions = workspace_.actions;
    const std::function<void()> openPalette = addCommandPalette(*this, workspace_);
    const QAction* open = actions.add({.id = "view.palette",
                                       .menu = Menu::View,
                                       .text = tr("Command Palette"),
                                       .shortcut = Qt::CTRL | Qt::Key_K,
                                       .icon = "search",
                                       .startsSection = true},
                                      [this, openPalette] {
                                          editCommands_->refresh();
                                          openPalette();
                                      });
    QToolButton* button = flatButton("paletteButton");
    button->setIcon(open->icon());
    button->setText(tr("Commands (%1)").arg(open->shortcut().toString(QKeySequence::NativeText)));
    connect(button, &QToolButton::clicked, open, &QAction::trigger);
    statusBar()->addPermanentWidget(button);
    statusBar()->setSizeGripEnabled(false);

    actions.addToggle({"view.light_theme", Menu::View, tr("Light Theme")},
                      currentTheme() == Theme::Light, [this](bool light) {
                          applyTheme(light ? Theme::Light : Theme::Dark);
                          remember();
                      });
    if (settings_ != nullptr) {
        connect(new LanguageMenu(*this, actions, *settings_), &LanguageMenu::reopenWanted, this,
                [this] {
                    remember();
                    Q_EMIT reopenWanted();
                });
    }
    addManual(*this, actions, [this] { return docks_->pageInFocus(); });
    actions.add({"help.about", Menu::Help, tr("About Waza")}, [this] {
        QMessageBox::about(
            this, tr("About Waza"),
            tr("Waza %1\nA skill editor for action games.\n\nBuilt with Qt %2.")
                .arg(QApplication::applicationVersion(), QString::fromLatin1(qVersion())));
    });
}

void MainWindow::addProblemCount() {
    auto* problems = findChild<ProblemsPanel*>();
    QToolButton* button = flatButton("problemCount");
    statusBar()->addPermanentWidget(button);
    const auto showPanel = [this] { docks_->focus("problems"); };
    connect(button, &QToolButton::clicked, this, showPanel);
    connect(files_.get(), &ProjectFiles::exportRefused, this, showPanel);
    assetCheck_ =
        std::make_unique<AssetCheck>(workspace_.document, workspace_.assets, workspace_.models);
    const auto listProblems = [this, problems] {
        Diagnostics all = files_->problems();
        std::ranges::copy(assetCheck_->problems(), std::back_inserter(all));
        std::ranges::copy(workspace_.models.problems(), std::back_inserter(all));
        problems->setFileProblems(std::move(all));
    };
    connect(assetCheck_.get(), &AssetCheck::changed, problems, listProblems);
    connect(&workspace_.models, &Models::problemsChanged, problems, listProblems);
    problems->layout()->addWidget(newBakeBar(*this, workspace_));
    connect(files_.get(), &ProjectFiles::changed, problems, [listProblems, problems] {
        listProblems();
        if (problems->count(Severity::Error) > 0) {
            Q_EMIT problems->attentionWanted();
        }
    });
    connect(problems, &ProblemsPanel::refreshed, button, [problems, button] {
        const int errors = problems->count(Severity::Error);
        const int warnings = problems->count(Severity::Warning);
        QStringList counts;
        if (errors > 0) {
            counts.append(errors == 1 ? tr("1 error") : tr("%1 errors").arg(errors));
        }
        if (warnings > 0) {
            counts.append(warnings == 1 ? tr("1 warning") : tr("%1 warnings").arg(warnings));
        }
        const QString text = counts.isEmpty() ? tr("No problems") : counts.join(tr(", "));
        if (text == button->text()) {
            return;
        }
        button->setText(text);
        button->setIcon(counts.isEmpty()
                            ? icon(QStringLiteral("check"))
                            : severityIcon(errors > 0 ? Severity::Error : Severity::Warning));
    });
}

void MainWindow::updateTitle() {
    // Qt takes a lone `[*]` for the place of the mark of unsaved work.
    const QString name = files_->title().replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"));
    setWindowTitle(
        (files_->isUntitled() ? tr("%1[*] (not saved yet) – Waza") : tr("%1[*] – Waza")).arg(name));
    setWindowModified(!workspace_.document.undoStack().isClean());
}

void MainWindow::remember() {
    if (settings_ != nullptr) {
        Preferences{currentTheme(),
                    saveGeometry(),
                    docks_->workspaceId(),
                    docks_->layouts(),
                    fileCommands_->recentFiles(),
                    workspace_.actions.find(u"lab.after_edits")->isChecked()}
            .write(*settings_);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->mayDiscard());
    if (event->isAccepted()) {
        workspace_.transport.setPlaying(false);
        remember();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFiles(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the program they came from does not wait on a dialog of ours.
    QTimer::singleShot(0, this,
                       [this, files = localFiles(*event->mimeData())] { takeDropped(files); });
}

void MainWindow::takeDropped(const QStringList& files) {
    for (const QString& file : imports_->importPaths(files)) {
        if (GameCommands::isRecording(file)) {
            game_->openRecording(file);
        } else if (file.endsWith(u".csv", Qt::CaseInsensitive)) {
            balance_->importTable(file);
        } else {
            fileCommands_->replaceBy(file);
            return;
        }
    }
}

} // namespace waza::editor
