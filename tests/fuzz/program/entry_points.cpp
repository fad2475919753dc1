#include "tests/fuzz/program/json_mutator.h"
#include "tests/fuzz/targets/target.h"
#include "tests/support/files.h"

#include <algorithm>
#include <iostream>

// `waza-fuzz --target=NAME [--seed-into=FOLDER] ...`; libFuzzer ignores flags with two dashes.
namespace {

const waza::fuzz::Target* chosen = nullptr;

std::string_view flagValue(std::span<char*> arguments, std::string_view flag) {
    for (const std::string_view argument : arguments) {
        if (argument.starts_with(flag)) {
            return argument.substr(flag.size());
        }
    }
    return {};
}

} // namespace

extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

extern "C" int LLVMFuzzerInitialize(const int* count, char*** words) {
    const std::span arguments(*words, static_cast<std::size_t>(*count));
    const auto& targets = waza::fuzz::targets();
    const auto found =
        std::ranges::find(targets, flagValue(arguments, "--target="), &waza::fuzz::Target::name);
    if (found == targets.end()) {
        std::cerr << "Give --target=NAME, one of:\n";
        for (const waza::fuzz::Target& target : targets) {
            std::cout << target.name << '\n';
        }
        std::exit(2);
    }
    chosen = &*found;
    if (const std::filesystem::path folder = flagValue(arguments, "--seed-into=");
        !folder.empty()) {
        int number = 0;
        for (const std::string& seed : chosen->seeds()) {
            waza::test::writeFile(folder / ("seed-" + std::to_string(++number)), seed);
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    chosen->run({data, size});
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
    if (size > 0 && data[0] == '{' && seed % 3 != 0) {
        if (const auto json = waza::fuzz::mutatedJson({data, size}, seed);
            json && json->size() <= room) {
            return json->copy(data, room);
        }
    }
    return LLVMFuzzerMutate(data, size, room);
}
