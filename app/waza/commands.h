#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace waza::cli {

enum class Exit : std::uint8_t { Success, FaultInData, WrongCall };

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

struct ExportCall {
    std::string file;
    std::string output;
    std::optional<std::string> skill;
    bool isStrict = false;
};
Exit exportFile(const ExportCall& call);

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
};
Exit importFile(const ImportCall& call);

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
