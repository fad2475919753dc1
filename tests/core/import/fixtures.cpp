#include "tests/core/import/fixtures.h"

namespace waza::test {

std::string asepriteJson(const std::vector<int>& milliseconds, const std::string& meta) {
    std::string json = R"({"frames": {)";
    for (std::size_t i = 0; i < milliseconds.size(); ++i) {
        json += "\n\"hero " + std::to_string(i) + R"(.ase": {"frame": {"x": )" +
                std::to_string(20 * i) + R"(, "y": 0, "w": 20, "h": 30}, "duration": )" +
                std::to_string(milliseconds[i]) + "},";
    }
    return json + "},\n" + R"("meta": {"image": "hero.png", )" + meta + "}}";
}

std::string tagJson(const std::string& name, int from, int to, const std::string& more) {
    return R"({"name": ")" + name + R"(", "from": )" + std::to_string(from) + R"(, "to": )" +
           std::to_string(to) + ", " + more + "},";
}

std::string smallPng() {
    const std::string hex =
        "89504e470d0a1a0a0000000d494844520000000600000004010300000097cadc00000000"
        "06504c5445000000ff00001bff8d220000000174524e530040e6d8660000001049444154"
        "78da6368606061606070000003dc00c5fe72fda50000000049454e44ae426082";
    std::string bytes;
    for (std::size_t i = 0; i < hex.size(); i += 2) {
        bytes += static_cast<char>(std::stoi(hex.substr(i, 2), nullptr, 16));
    }
    return bytes;
}

std::string smallWav() {
    using namespace std::string_literals;
    return "RIFF\x56\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x64\0\0\0\x64\0\0\0\1\0\x08\0"s +
           "data\x32\0\0\0"s + std::string(50, '\x80');
}

imports::Art artOf(const std::string& bytes, const imports::Context& context) {
    Result<imports::Art> art = imports::readArt(bytes, context);
    if (!art) {
        throw std::runtime_error(linesOf(art.diagnostics));
    }
    return std::move(*art);
}

std::vector<std::string> shown(const std::vector<imports::Frame>& frames) {
    std::vector<std::string> texts;
    texts.reserve(frames.size());
    for (const imports::Frame& frame : frames) {
        texts.push_back(frame.sprite + ':' + std::to_string(frame.ticks));
    }
    return texts;
}

std::string linesOf(const Diagnostics& diagnostics) {
    std::string lines;
    for (const Diagnostic& diagnostic : diagnostics) {
        lines += diagnostic.toString() + '\n';
    }
    return lines;
}

std::vector<std::string> messagesOf(const Diagnostics& diagnostics) {
    std::vector<std::string> texts;
    for (const Diagnostic& diagnostic : diagnostics) {
        texts.push_back(diagnostic.message());
    }
    return texts;
}

} // namespace waza::test
