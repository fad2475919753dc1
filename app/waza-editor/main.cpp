#include "core/base/limits.h"
#include "editor/shell/launch.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

int main(int argc, char** argv) {
    waza::editor::LaunchOptions options{.version = WAZA_VERSION};
    std::pair<int, int> size;
    std::string file;
    std::string screenshot;
    CLI::App app("A skill editor for action games.", "waza-editor");
    app.set_version_flag("--version", "waza-editor " + options.version);
    app.add_option("FILE", file,
                   "A project, its folder, a timeline or a recording. By default the latest "
                   "project, or a sample.");
    const CLI::Option* picture =
        app.add_option("--screenshot", screenshot,
                       "Render the window to a PNG file and exit. It needs no display.")
            ->option_text("OUT.png");
    const CLI::Option* sized = app.add_option("--size", size, "The window's size, as 1366x768.")
                                   ->delimiter('x')
                                   ->check(CLI::Range(320, 8192))
                                   ->option_text("WxH");
    app.add_option("--tick", options.tick, "Show the first scenario at this tick.")
        ->check(CLI::Range(0, waza::limits::ticks))
        ->option_text("N");
    app.add_option("--theme", options.theme, "The colours.")
        ->check(CLI::IsMember({"dark", "light"}))
        ->option_text("dark|light");
    app.add_option("--lang", options.language, "The language, for this run.")
        ->check(CLI::IsMember({"en", "zh_CN"}))
        ->option_text("en|zh_CN");
    try {
        app.parse(argc, argv);
        if (*picture && screenshot.empty()) {
            throw CLI::ValidationError("--screenshot", "the file's name is empty");
        }
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    options.file = file;
    options.screenshot = screenshot;
    options.size = *sized ? std::optional(size) : std::nullopt;
    return waza::editor::launch(options, argv[0]);
}
