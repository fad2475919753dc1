#include "editor/shell/launch.h"

#include "editor/common/no_display.h"
#include "editor/document/text.h"
#include "editor/game/game_commands.h"
#include "editor/shell/language.h"
#include "editor/shell/language_menu.h"
#include "editor/shell/preferences.h"
#include "editor/shell/project_files.h"
#include "editor/shell/window_keeper.h"

#include <QApplication>
#include <QSaveFile>
#include <QSettings>
#include <QStandardPaths>

#include <iostream>

namespace waza::editor {
namespace {

constexpr int faultInData = 1;
constexpr int wrongCall = 2;

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

void print(const Diagnostics& diagnostics) {
    for (const Diagnostic& each : diagnostics) {
        std::cerr << each.toString() << '\n';
    }
}

int takeScreenshot(MainWindow& window, const std::filesystem::path& output) {
    window.workspace().document.jobs().finish();
    // Layouts, and the panels' first fit, each wait for a turn of the event loop.
    for (int turn = 0; turn < 4; ++turn) {
        QApplication::processEvents();
    }
    QSaveFile file(fromPath(output));
    if (file.open(QFile::WriteOnly) && window.grab().save(&file, "PNG") && file.commit()) {
        return 0;
    }
    std::cerr << file.fileName().toStdString()
              << ": error: cannot write the picture: " << file.errorString().toStdString() << '\n';
    return faultInData;
}

int runWindow(const LaunchOptions& options, Result<io::ProjectFile> loaded) {
    // A screenshot is the same for everyone: it neither reads nor changes the settings.
    const bool isScreenshot = !options.screenshot.empty();
    const auto settings = isScreenshot ? nullptr : std::make_unique<QSettings>();
    Theme theme = settings ? Preferences::read(*settings).theme : Theme::Dark;
    if (!options.theme.empty()) {
        theme = options.theme == "light" ? Theme::Light : Theme::Dark;
    }
    applyTheme(theme);
    if (!options.language.empty()) {
        applyLanguage(languageOf(fromUtf8(options.language)));
    } else if (settings) {
        applyLanguage(languageOf(LanguageMenu::setting(*settings)));
    }
    if (currentLanguage() != Language::English && loaded && !loaded.diagnostics.empty()) {
        // These were worded in English, for the terminal.
        loaded = io::loadProject(options.file);
    }
    WindowKeeper keeper(settings.get());
    MainWindow& window = keeper.window();
    if (options.size || isScreenshot) {
        const auto [width, height] = options.size.value_or(std::pair(1600, 900));
        window.setWindowState(Qt::WindowNoState);
        window.resize(width, height);
    }
    window.show();
    if (loaded) {
        window.files().adopt(std::move(loaded));
    } else {
        window.openLatest();
    }
    window.offerUnsavedWork();
    if (GameCommands::isRecording(fromPath(options.file))) {
        window.game().openRecording(fromPath(options.file));
    }
    if (options.tick) {
        window.workspace().document.jobs().finish();
        window.workspace().playback.setMode(Playback::Mode::Play);
        window.workspace().playback.setPlaying(false);
        window.workspace().playback.seek(*options.tick);
    }
    return isScreenshot ? takeScreenshot(window, options.screenshot) : QApplication::exec();
}

} // namespace

int launch(const LaunchOptions& options, char* programName) {
    const bool isScreenshot = !options.screenshot.empty();
    Result<io::ProjectFile> loaded;
    if (GameCommands::isRecording(fromPath(options.file))) {
        const Result<recording::Recording> read = recording::loadRecording(options.file);
        const Diagnostics faults =
            read ? bundleOf(*read, options.file.string()).diagnostics : read.diagnostics;
        print(faults);
        if (hasErrors(faults)) {
            return faultInData;
        }
    } else if (!options.file.empty()) {
        loaded = io::loadProject(options.file);
        print(loaded.diagnostics);
        if (!loaded || (isScreenshot && hasErrors(loaded.diagnostics))) {
            return faultInData;
        }
    }
    if (isScreenshot) {
        useNoDisplay();
        // So that it shows none of this user's breakpoints.
        QStandardPaths::setTestModeEnabled(true);
    } else if (!hasDisplay()) {
        std::cerr << "error: there is no display to open a window on; --screenshot needs none\n";
        return wrongCall;
    }
    int argumentCount = 1;
    std::array<char*, 2> arguments{programName, nullptr};
    const QApplication application(argumentCount, arguments.data());
    QApplication::setOrganizationName(QStringLiteral("waza"));
    QApplication::setApplicationName(QStringLiteral("waza-editor"));
    QApplication::setApplicationVersion(fromUtf8(options.version));
    return runWindow(options, std::move(loaded));
}

} // namespace waza::editor
