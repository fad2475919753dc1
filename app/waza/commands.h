#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace waza::cli {

enum class Exit : std::uint8_t { Success, FaultInData, WrongCall };

Exit check(const std::string& file);

struct SimulateCall {
    std::string file;
    std::optional<std::string> scenario;
    bool printsJson = false;
};
Exit simulate(const SimulateCall& call);

struct TestCall {
    std::string file;
    std::optional<std::string> junit;
};
Exit test(const TestCall& call);

struct ExportCall {
    std::string file;
    std::string output;
    std::optional<std::string> skill;
};
Exit exportFile(const ExportCall& call);

Exit schema(const std::string& kind);

} // namespace waza::cli
