#pragma once

#include "core/search/combos.h"
#include "core/search/playtest.h"

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace waza::cli {

enum class Exit : std::uint8_t { Success, FaultInData, WrongCall };

/// The arguments are those of main(), in UTF-8.
Exit runCommandLine(int count, const char* const* arguments);

struct CheckCall {
    std::string file;
    bool isStrict = false;
};
Exit check(const CheckCall& call);

struct SimulateCall {
    std::string file;
    std::optional<std::string> scenario;
    bool printsJson = false;
};
Exit simulate(const SimulateCall& call);

struct TestCall {
    std::string file;
    std::optional<std::string> junit;
    bool printsJson = false;
    bool isStrict = false;
};
Exit test(const TestCall& call);

struct FramesCall {
    std::string file;
    bool printsJson = false;
    bool printsCsv = false;
};
Exit frames(const FramesCall& call);

struct CombosCall {
    std::string file;
    search::ComboQuery query;
    std::optional<Fixed> mostDamage;
    bool refusesInfinites = false;
    bool printsJson = false;
};
Exit combos(const CombosCall& call);

struct ExploreCall {
    std::string file;
    search::PlaytestQuery query;
    bool printsJson = false;
};
Exit explore(const ExploreCall& call);

struct ExportCall {
    std::string file;
    std::string output;
    std::optional<std::string> skill;
    bool isStrict = false;
};
Exit exportFile(const ExportCall& call);

struct PackCall {
    std::string file;
    std::string folder;
    bool isStrict = false;
};
Exit packFolder(const PackCall& call);

struct NamesCall {
    std::string file;
    std::optional<std::string> output;
    std::string language; ///< Empty where the ending of `output` is to tell.
    std::string scope;    ///< Empty for the language's default.
};
Exit names(const NamesCall& call);

/// What `import` takes only with a model.
struct ModelFlags {
    std::vector<std::string> bones;
    std::vector<std::string> clipFiles;
    std::optional<double> scale;
    std::optional<std::string> forward;
    std::optional<std::string> rootBone;
    bool hasNoRootBone = false;
    std::vector<std::string> hidden;
    std::vector<std::string> shown;
    std::vector<std::string> looping;
    std::vector<std::string> once;
    bool makesNoSkills = false;
    std::string character;
};

struct ImportCall {
    std::string file;
    std::optional<std::string> into;
    bool printsJson = false;
    std::vector<std::string> only;
    std::vector<std::string> hit;
    std::vector<std::string> hurt;
    std::vector<std::string> neither;
    std::optional<std::pair<int, int>> cell;
    std::optional<bool> joinsRows;
    std::optional<int> hold;
    std::optional<std::pair<double, double>> pivot;
    std::optional<std::string> images;
    ModelFlags model;
};
Exit importFile(const ImportCall& call);

Exit bake(const std::string& path);

struct BalanceCall {
    std::string file;
    std::string table;
    std::string decimal; ///< `point`, `comma`, or empty.
    bool isDryRun = false;
    bool dropsComments = false;
};
Exit exportBalance(const BalanceCall& call);
Exit importBalance(const BalanceCall& call);

Exit schema(const std::string& kind);

} // namespace waza::cli
