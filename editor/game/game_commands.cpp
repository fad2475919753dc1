#include "editor/game/game_commands.h"

#include "core/compile/tables.h"
#include "editor/common/style/icons.h"
#include "editor/common/style/theme.h"
#include "editor/common/widgets/failure_dialog.h"
#include "editor/document/text.h"
#include "editor/game/session_builder.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QToolButton>

namespace waza::editor {

GameCommands::GameCommands(QWidget& window, Workspace& workspace, ShowProject showProject)
    : WorkspaceUser(workspace), window_(&window), showProject_(std::move(showProject)),
      attachment_(workspace), check_(workspace), button_(new QToolButton(&window)) {
    Actions& actions = workspace.actions;
    QAction* attach = actions.add({.id = "game.attach",
                                   .menu = Menu::Debug,
                                   .text = tr("Attach to Game"),
                                   .shortcut = Qt::CTRL | Qt::Key_F7,
                                   .startsSection = true},
                                  [this] { chooseGame(); });
    pause_ = actions.add({"game.pause", Menu::Debug, tr("Pause Game"), Qt::CTRL | Qt::Key_F8},
                         [this] { attachment_.pause(); });
    resume_ = actions.add({"game.follow", Menu::Debug, tr("Run and Follow Game")}, [this] {
        attachment_.resume();
        if (runSource().game() != nullptr) {
            runSource().setMode(PreviewMode::Play);
            transport().seek(transport().lastTick());
            transport().setPlaying(true);
        }
    });
    QAction* open =
        actions.add({"game.open_recording", Menu::Debug, tr("Open Recording…")}, [this] {
            const QString file = QFileDialog::getOpenFileName(window_, tr("Open Recording"), {},
                                                              tr("Recordings (*.wazarec)"));
            if (!file.isEmpty()) {
                openRecording(file);
            }
        });
    toDivergence_ =
        actions.add({"game.divergence", Menu::Debug, tr("Go to Where the Replay Differs")}, [this] {
            if (const std::optional<int> tick = check_.divergence()) {
                runSource().setMode(PreviewMode::Play);
                transport().setPlaying(false);
                transport().seek(*tick);
            }
        });
    toEarlierPart_ = actions.add({"game.earlier_part", Menu::Debug, tr("Go to Before the Reload")},
                                 [this] { showPart({parts_.file, parts_.all, parts_.shown - 1}); });
    toLaterPart_ = actions.add({"game.later_part", Menu::Debug, tr("Go to After the Reload")},
                               [this] { showPart({parts_.file, parts_.all, parts_.shown + 1}); });
    close_ = actions.add({"game.close", Menu::Debug, tr("Leave Game or Recording")}, [this] {
        attachment_.detach();
        runSource().closeGame();
    });

    button_->setObjectName(QStringLiteral("gameButton"));
    button_->setAutoRaise(true);
    button_->setFocusPolicy(Qt::NoFocus);
    button_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button_->setPopupMode(QToolButton::InstantPopup);
    button_->setMenu(new QMenu(button_));
    button_->menu()->addActions(
        {attach, pause_, resume_, open, toDivergence_, toEarlierPart_, toLaterPart_, close_});
    connect(&attachment_, &Attachment::noticed, this, &GameCommands::noticed);
    connect(&attachment_, &Attachment::changed, this, &GameCommands::followStatus);
    connect(&check_, &ReplayCheck::changed, this, &GameCommands::followCheck);
    connect(&workspace.runSource, &RunSource::changed, this, &GameCommands::followStatus);
    connect(&workspace.transport, &Transport::rebuilt, this, &GameCommands::followStatus);
    followStatus();
}

bool GameCommands::isRecording(const QString& file) {
    return file.endsWith(u".wazarec", Qt::CaseInsensitive);
}

bool GameCommands::refuseRecording(const Diagnostics& why) {
    showFailure(*window_, tr("The recording could not be opened."), why);
    return false;
}

bool GameCommands::openRecording(const QString& file) {
    auto loaded = document().jobs().await(tr("Opening the recording"), [&](ProgressToken&) {
        return recording::loadRecording(toPath(file));
    });
    if (!loaded) {
        return false;
    }
    Result<recording::Recording>& read = *loaded;
    if (!read) {
        return refuseRecording(read.diagnostics);
    }
    const std::size_t last = read->earlier.size();
    return showPart({file, partsOf(std::move(*read)), last});
}

bool GameCommands::showPart(Parts parts) {
    Jobs& jobs = document().jobs();
    const QString title = tr("Opening the recording");
    const recording::Recording& part = parts.all[parts.shown];
    const auto loaded =
        jobs.await(title, [&](ProgressToken&) { return bundleOf(part, parts.file.toStdString()); });
    if (!loaded) {
        return false;
    }
    const Result<Bundle>& bundle = *loaded;
    if (!bundle) {
        return refuseRecording(bundle.diagnostics);
    }
    const QFileInfo found(parts.file);
    if (part.inputLog.end() == part.inputLog.first()) {
        Q_EMIT noticed(tr("%1 was saved before the game had run a tick.").arg(found.fileName()));
        return false;
    }
    const model::Project& inside = bundle->tables().source;
    const bool isOfProject = std::ranges::any_of(inside.characters, [&](const auto& each) {
        return findNamed(document().project().characters, each->name) != nullptr;
    });
    const auto hasArt = [](const model::Project& project) {
        return !project.sheets.empty() || !project.models.empty();
    };
    const bool isUntouched = !hasArt(document().project()) && document().undoStack().count() == 0;
    const bool isSaved = QFileInfo::exists(fromPath(document().path()));
    if ((!isOfProject || (isUntouched && (!isSaved || hasArt(inside)))) &&
        !showProject_(inside, found.absoluteDir(), found.completeBaseName())) {
        return false;
    }
    if (!compiler().finish()) {
        return false;
    }
    auto made = jobs.await(title, [&, own = compiler().tables()](ProgressToken&) {
        return sessionOf(part, found.fileName(), {own.get()});
    });
    if (!made) {
        return false;
    }
    Result<GameSession>& session = *made;
    if (!session) {
        return refuseRecording(session.diagnostics);
    }
    if (session->isOfOtherData) {
        Q_EMIT noticed(tr("The recording plays its own data, which differs from this project."));
    }
    attachment_.detach();
    parts.inputLog = session->inputLog;
    parts_ = std::move(parts);
    runSource().showGame(std::move(*session));
    if (const QString why = doubt(); !why.isEmpty()) {
        Q_EMIT noticed(why);
    }
    return true;
}

void GameCommands::chooseGame() {
    const Result<std::vector<link::RunningGame>> games = link::runningGames();
    if (!games) {
        showFailure(*window_, tr("The editor cannot look for games."), games.diagnostics);
        return;
    }
    if (games->empty()) {
        QMessageBox::information(window_, tr("Attach to Game"),
                                 tr("No game is running with the live link.\n\nStart a development "
                                    "build that makes a waza::Link, on this machine and as this "
                                    "user. The sample does with: katana-game BUNDLE --link"));
        return;
    }
    QStringList labels;
    for (const link::RunningGame& game : *games) {
        labels.append(tr("%1. %2 (process %3)")
                          .arg(QString::number(labels.size() + 1), fromUtf8(game.name),
                               fromUtf8(game.process)));
    }
    QInputDialog choice(window_);
    choice.setWindowTitle(tr("Attach to Game"));
    choice.setLabelText(tr("Game:"));
    choice.setComboBoxItems(labels);
    choice.resize(420, 0);
    if (labels.size() == 1 || choice.exec() == QDialog::Accepted) {
        attachment_.attach((*games)[labels.indexOf(choice.textValue())]);
    }
}

QString GameCommands::doubt() const {
    const GameSession* shown = runSource().game();
    if (shown != nullptr && shown->isOfEarlierRules) {
        return tr("This recording was made under the rules of an earlier Waza, so its replay may "
                  "differ from what the game did.");
    }
    const std::optional<int> tick = check_.divergence();
    return tick ? tr("From tick %1 on, this replay differs from what the game did. Use the editor "
                     "of the Waza that the game was built with.")
                      .arg(*tick)
                : QString();
}

void GameCommands::followCheck() {
    const bool differs = check_.divergence().has_value();
    if (!std::exchange(hasToldOfDivergence_, differs) && differs) {
        Q_EMIT noticed(doubt());
    }
    followStatus();
}

void GameCommands::followStatus() {
    using enum Attachment::Status;
    const Attachment::Status status = attachment_.status();
    const GameSession* shown = runSource().game();
    pause_->setEnabled(status == Running);
    resume_->setEnabled(status == Running || status == Paused);
    close_->setEnabled(status != Detached || shown != nullptr);

    QString text = shown == nullptr ? tr("No game") : tr("Recording: %1").arg(shown->name);
    QIcon picture = icon(QStringLiteral("kind-scenario"));
    if (status == Waiting) {
        text = tr("Waiting for %1 to step").arg(attachment_.name());
    } else if (status == Running) {
        text = tr("%1 is running").arg(attachment_.name());
        picture = icon(QStringLiteral("play"), colors().good);
    } else if (status == Paused) {
        text = tr("%1 is paused").arg(attachment_.name());
        picture = icon(QStringLiteral("pause"), colors().warning);
    }
    if (shown == nullptr || shown->inputLog != parts_.inputLog.lock()) {
        toEarlierPart_->setEnabled(false);
        toLaterPart_->setEnabled(false);
    } else {
        toEarlierPart_->setEnabled(parts_.shown > 0);
        toLaterPart_->setEnabled(parts_.shown + 1 < parts_.all.size());
    }
    if (toEarlierPart_->isEnabled() || toLaterPart_->isEnabled()) {
        text =
            tr("%1 (part %2 of %3)")
                .arg(text, QString::number(parts_.shown + 1), QString::number(parts_.all.size()));
    }
    if (const auto own = compiler().tables();
        shown != nullptr && own && own->fingerprint != shown->start.bundle().tables().fingerprint) {
        text = tr("%1 (different data)").arg(text);
    }
    const std::optional<int> divergence = check_.divergence();
    toDivergence_->setEnabled(divergence.has_value());
    if (divergence) {
        text = tr("%1 (replay differs from tick %2 on)").arg(text, QString::number(*divergence));
    } else if (shown != nullptr && shown->isOfEarlierRules) {
        text = tr("%1 (made under earlier rules)").arg(text);
    }
    button_->setToolTip(doubt());
    if (!button_->toolTip().isEmpty()) {
        picture = icon(QStringLiteral("warning"), colors().warning);
    }
    button_->setText(text.replace(u'&', QStringLiteral("&&")));
    button_->setIcon(picture);
}

} // namespace waza::editor
