#include "app/waza/commands.h"
#include "app/waza/constants.h"
#include "core/base/limits.h"
#include "core/gltf/reader.h"
#include "core/io/files.h"
#include "core/io/json/schema.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace waza::cli {
namespace {

void addFileArgument(CLI::App& command, std::string& file) {
    command.add_option("FILE", file, "A project, its folder, a bundle or a bare timeline")
        ->required()
        ->type_name("");
}

void addStrictFlag(CLI::App& command, bool& isStrict) {
    command.add_flag("--strict", isStrict, "Fail on any warning that `waza check` gives");
}

constexpr const char* spriteGroup = "For sprites";
constexpr const char* modelGroup = "For models";

CLI::Option* addNames(CLI::App& command, const char* flag, std::vector<std::string>& names,
                      const char* help) {
    return command.add_option(flag, names, help)->type_name("NAME")->allow_extra_args(false);
}

void addModelOptions(CLI::App& command, ModelFlags& flags) {
    command.option_defaults()->group(modelGroup);
    addNames(command, "--clips", flags.clipFiles, "Another file of clips for the same skeleton")
        ->type_name("FILE");
    command
        .add_option("--character", flags.character,
                    "Who gets the model and its skills; made if need be")
        ->type_name("NAME");
    command.add_option("--scale", flags.scale, "Pixels in one unit of the file: 100 for metres")
        ->check(CLI::Range(0.0001, 1e6).description(""))
        ->type_name("PX");
    command.add_option("--forward", flags.forward, "The way that it faces in the file")
        ->check(CLI::IsMember({"+z", "-z", "+x", "-x"}))
        ->type_name("");
    CLI::Option* root =
        command.add_option("--root-bone", flags.rootBone, "The bone whose travel moves the unit")
            ->type_name("NAME");
    command.add_flag("--no-root-bone", flags.hasNoRootBone, "No clip moves the unit")
        ->excludes(root);
    addNames(command, "--hide", flags.hidden, "A mesh that is not drawn");
    addNames(command, "--show", flags.shown, "A mesh that is drawn");
    addNames(command, "--loop", flags.looping, "A clip whose skill loops");
    addNames(command, "--no-loop", flags.once, "A clip whose skill plays once");
    command.add_flag("--no-skills", flags.makesNoSkills, "No clip becomes a skill")
        ->excludes("--only");
    addNames(command, "--bone", flags.bones, "A bone whose position is printed for each frame")
        ->needs("--json");
}

/// An option that would have no effect on this kind of file is a wrong call.
void refuseIdleOptions(const CLI::App& command, const std::string& file) {
    const bool isModel = gltf::isModelFile(io::pathFromUtf8(file));
    for (const CLI::Option* option : command.get_options()) {
        if (option->count() > 0 && option->get_group() == (isModel ? spriteGroup : modelGroup)) {
            throw CLI::ValidationError(option->get_name(),
                                       isModel ? "this is not for a model"
                                               : "this is only for a glTF or GLB file");
        }
    }
}

void addImportOptions(CLI::App& command, ImportCall& call) {
    command
        .add_option(
            "FILE", call.file,
            "JSON from Aseprite, TexturePacker or Spine; a glTF, GLB, AIR, PNG or WAV file; or a "
            "folder of images")
        ->required()
        ->type_name("");
    command.add_option("--into", call.into, "The project to change; without it, only report")
        ->type_name("PROJECT");
    command.add_flag("--json", call.printsJson, "Print one JSON object");
    addNames(command, "--only", call.only, "An animation that becomes a skill; by default, all");
    command.option_defaults()->group(spriteGroup);
    addNames(command, "--hit", call.hit, "A slice that is a hit box");
    addNames(command, "--hurt", call.hurt, "A slice that is a hurt box");
    addNames(command, "--neither", call.neither, "A slice that is no box");
    command.add_option("--cell", call.cell, "The size of a grid's cells")
        ->delimiter('x')
        ->type_name("WxH");
    command.add_flag("--join-rows,!--no-join-rows", call.joinsRows,
                     "A grid is one animation, not one for each row");
    command.add_option("--hold", call.hold, "How long a picture with no duration shows")
        ->check(CLI::Range(1, limits::skillFrames).description(""))
        ->type_name("FRAMES");
    command.add_option("--pivot", call.pivot, "Each sprite's origin, in fractions of its size")
        ->delimiter(',')
        ->check(CLI::Range(-2.0, 3.0).description(""))
        ->type_name("X,Y");
    command
        .add_option("--images", call.images, "The image, or the folder of them, if it has moved")
        ->check([](const std::string& path) {
            // CLI11's own check takes the path in the system's code page.
            std::error_code ignored;
            return std::filesystem::exists(io::pathFromUtf8(path), ignored)
                       ? std::string()
                       : "Path does not exist: " + path;
        })
        ->type_name("PATH");
    addModelOptions(command, call.model);
}

void addBalanceCommands(CLI::App& app, BalanceCall& call, std::optional<Exit>& status) {
    CLI::App* balance = app.add_subcommand("balance", "Edit cooldowns, costs and data as CSV");
    balance->require_subcommand(1);
    CLI::App* out = balance->add_subcommand("export", "Write the table");
    addFileArgument(*out, call.file);
    out->add_option("-o,--output", call.table, "The file to write")->required()->type_name("OUT");
    out->callback([&] { status = exportBalance(call); });
    CLI::App* in = balance->add_subcommand("import", "Print what a table changes, and save that");
    addFileArgument(*in, call.file);
    in->add_option("TABLE", call.table, "A CSV file")->required()->type_name("");
    in->add_flag("--dry-run", call.isDryRun, "Save nothing");
    in->add_flag("--drop-comments", call.dropsComments, "Save even where a file has comments");
    in->callback([&] { status = importBalance(call); });
    for (CLI::App* command : {out, in}) {
        command->add_option("--decimal", call.decimal, "The decimal mark")
            ->check(CLI::IsMember({"point", "comma"}))
            ->type_name("");
    }
}

void addEffortOptions(CLI::App& command, std::int64_t& budget, int& threads) {
    command.add_option("--budget", budget, "How many ticks it may play")
        ->check(CLI::Range(std::int64_t{1}, std::int64_t{1} << 40U).description(""))
        ->capture_default_str()
        ->type_name("TICKS");
    command.add_option("--threads", threads, "By default, one for each core; it changes no result")
        ->check(CLI::PositiveNumber.description(""))
        ->type_name("N");
}

void addCombosOptions(CLI::App& command, CombosCall& call) {
    addFileArgument(command, call.file);
    command.add_option("--attacker", call.query.attacker, "Whose combos to find")
        ->required()
        ->type_name("CHARACTER");
    command.add_option("--victim", call.query.victim, "Who takes them")
        ->required()
        ->type_name("CHARACTER");
    command
        .add_option("--scenario", call.query.scenario,
                    "Whose arena to use; by default, the first that has the attacker")
        ->type_name("NAME");
    command.add_flag("--json", call.printsJson, "Print one JSON object, with a scenario for each");
    command
        .add_option_function<std::string>(
            "--max-damage",
            [&call](const std::string& text) {
                call.mostDamage = Fixed::parse(text);
                if (!call.mostDamage) {
                    throw CLI::ValidationError("--max-damage", "'" + text + "' is not a number");
                }
            },
            "Fail if a combo deals more")
        ->type_name("N");
    command.add_flag("--no-infinites", call.refusesInfinites, "Fail if there is an infinite");
    addEffortOptions(command, call.query.budget, call.query.threads);
}

} // namespace

Exit runCommandLine(int count, const char* const* arguments) {
    CLI::App app("Checks, plays and exports the skills and state machines of Waza.", "waza");
    app.set_version_flag("--version", "waza " WAZA_VERSION);
    app.footer("It exits with 1 if the data has errors or a test fails, "
               "and with 2 if it is called wrongly.");
    app.require_subcommand(0, 1);
    std::optional<Exit> status;

    CheckCall checked;
    CLI::App* command = app.add_subcommand("check", "Report every problem in a project");
    addFileArgument(*command, checked.file);
    addStrictFlag(*command, checked.isStrict);
    command->callback([&] { status = check(checked); });

    SimulateCall simulated;
    command = app.add_subcommand("simulate", "Play a scenario and print what happens");
    addFileArgument(*command, simulated.file);
    command->add_option("--scenario", simulated.scenario, "By default, the first")
        ->type_name("NAME");
    command->add_flag("--json", simulated.printsJson, "Print one JSON object a line");
    command->callback([&] { status = simulate(simulated); });

    TestCall tested;
    command = app.add_subcommand("test", "Play every scenario and check its expectations");
    addFileArgument(*command, tested.file);
    command->add_option("--junit", tested.junit, "Also write a JUnit XML report")->type_name("OUT");
    command->add_flag("--json", tested.printsJson, "Print one JSON object a line");
    addStrictFlag(*command, tested.isStrict);
    command->callback([&] { status = test(tested); });

    FramesCall measured;
    command = app.add_subcommand("frames", "Measure each skill by playing it against a dummy");
    addFileArgument(*command, measured.file);
    CLI::Option* json = command->add_flag("--json", measured.printsJson, "Print a JSON array");
    command->add_flag("--csv", measured.printsCsv, "Print CSV for a spreadsheet")->excludes(json);
    command->callback([&] { status = frames(measured); });

    CombosCall searched;
    command = app.add_subcommand("combos", "Find a character's best combos, and any infinite");
    addCombosOptions(*command, searched);
    command->callback([&] { status = combos(searched); });

    ExploreCall explored;
    command = app.add_subcommand("explore", "Play many random fights, and report what goes wrong");
    addFileArgument(*command, explored.file);
    command->add_flag("--json", explored.printsJson, "Print one JSON object");
    command->add_option("--seed", explored.query.seed, "Another number plays other fights")
        ->type_name("N");
    addEffortOptions(*command, explored.query.budget, explored.query.threads);
    command->callback([&] { status = explore(explored); });

    ExportCall exported;
    command = app.add_subcommand("export", "Write the one file that a game loads");
    addFileArgument(*command, exported.file);
    command->add_option("-o,--output", exported.output, "The file to write")
        ->required()
        ->type_name("OUT");
    command->add_option("--skill", exported.skill, "Only this skill, as a timeline")
        ->type_name("NAME");
    addStrictFlag(*command, exported.isStrict);
    command->callback([&] { status = exportFile(exported); });

    PackCall packed;
    command = app.add_subcommand("pack", "Fill a folder with the bundle and the files it uses");
    addFileArgument(*command, packed.file);
    command->add_option("-o,--output", packed.folder, "The folder to ship")
        ->required()
        ->type_name("FOLDER");
    addStrictFlag(*command, packed.isStrict);
    command->callback([&] { status = packFolder(packed); });

    NamesCall named;
    command = app.add_subcommand("names", "Write a project's names as constants for a game's code");
    addFileArgument(*command, named.file);
    command->add_option("-o,--output", named.output, "The file to write; by default, print it")
        ->type_name("OUT");
    command->add_option("--language", named.language, "By default, the ending of OUT tells")
        ->check(CLI::IsMember(languageNames()))
        ->type_name("");
    command->add_option("--namespace", named.scope, "For C++ and C#; by default, names or Names")
        ->type_name("NAME");
    command->callback([&] { status = names(named); });

    ImportCall imported;
    command = app.add_subcommand("import", "Read art from another tool, or add it to a project");
    addImportOptions(*command, imported);
    command->callback([&, command] {
        refuseIdleOptions(*command, imported.file);
        status = importFile(imported);
    });

    std::string baked;
    command = app.add_subcommand("bake", "Sample the bone paths that skills need, and save them");
    command->add_option("PROJECT", baked, "A project or its folder")->required()->type_name("");
    command->callback([&] { status = bake(baked); });

    BalanceCall balanced;
    addBalanceCommands(app, balanced, status);

    std::string kind;
    command = app.add_subcommand("schema", "Print JSON Schema, for completion in text editors");
    command->add_option("KIND", kind, "One kind of file; by default, any")
        ->check(CLI::IsMember(io::schemaKinds()))
        ->type_name("");
    command->callback([&] { status = schema(kind); });

    try {
        app.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Exit::Success : Exit::WrongCall;
    }
    if (!status) {
        std::cerr << app.help();
    }
    if (!std::cout.flush()) {
        std::cerr << "error: cannot write to standard output\n";
        return Exit::FaultInData;
    }
    return status.value_or(Exit::WrongCall);
}

} // namespace waza::cli
