#include "tests/support/media_files.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

namespace waza::test {
namespace {

std::string lowFirst(std::uint64_t number, unsigned bytes) {
    std::string text;
    for (unsigned i = 0; i < bytes; ++i) {
        text += static_cast<char>(number >> (8 * i));
    }
    return text;
}

std::string highFirst(std::uint64_t number, unsigned bytes) {
    std::string text = lowFirst(number, bytes);
    std::ranges::reverse(text);
    return text;
}

std::string pngChunk(const std::string& name, const std::string& body) {
    std::uint32_t crc = ~0U;
    for (const char byte : name + body) {
        crc ^= static_cast<unsigned char>(byte);
        for (int bit = 0; bit < 8; ++bit) {
            crc = (crc >> 1U) ^ ((crc & 1U) * 0xEDB88320U);
        }
    }
    return body.empty() && name != "IEND"
               ? ""
               : highFirst(body.size(), 4) + name + body + highFirst(~crc, 4);
}

/// A zlib stream of one uncompressed block, so of less than 64 KiB.
std::string storedStream(const std::string& bytes) {
    std::uint32_t sum = 1;
    std::uint32_t sumOfSums = 0;
    for (const char byte : bytes) {
        sum = (sum + static_cast<unsigned char>(byte)) % 65521;
        sumOfSums = (sumOfSums + sum) % 65521;
    }
    return "\x78\x01\x01" + lowFirst(bytes.size(), 2) + lowFirst(~bytes.size(), 2) + bytes +
           highFirst(sumOfSums, 2) + highFirst(sum, 2);
}

/// With the byte that says "no filter".
std::string packedRow(const std::vector<unsigned>& samples, unsigned depth) {
    std::string row(1 + (samples.size() * depth + 7) / 8, '\0');
    for (std::size_t bit = 0; bit < samples.size() * depth; ++bit) {
        const unsigned value = (samples[bit / depth] >> (depth - 1 - bit % depth)) & 1U;
        char& byte = row[1 + bit / 8];
        byte = static_cast<char>(static_cast<unsigned char>(byte) | (value << (7 - bit % 8)));
    }
    return samples.empty() ? "" : row;
}

std::string riffChunk(const std::string& name, const std::string& body) {
    return name + lowFirst(body.size(), 4) + body + std::string(body.size() % 2, '\0');
}

std::string storedSample(float sample, const WavForm& form) {
    if (form.isFloat) {
        return form.bits == 32 ? lowFirst(std::bit_cast<std::uint32_t>(sample), 4)
                               : lowFirst(std::bit_cast<std::uint64_t>(double{sample}), 8);
    }
    const std::int64_t whole = std::llround(std::ldexp(sample, static_cast<int>(form.bits) - 1));
    return lowFirst(whole + (form.bits == 8 ? 128 : 0), form.bits / 8);
}

} // namespace

std::string pngFile(const PngForm& form, const std::vector<std::vector<unsigned>>& pixels) {
    struct Pass {
        unsigned left, top, stepX, stepY;
    };
    const std::vector<Pass> adam7{{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                                  {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    std::string rows;
    for (const Pass& pass : form.isInterlaced ? adam7 : std::vector<Pass>{{0, 0, 1, 1}}) {
        for (unsigned y = pass.top; y < form.height && !pixels.empty(); y += pass.stepY) {
            std::vector<unsigned> samples;
            for (unsigned x = pass.left; x < form.width; x += pass.stepX) {
                std::ranges::copy(pixels.at(y * form.width + x), std::back_inserter(samples));
            }
            rows += packedRow(samples, form.depth);
        }
    }
    return "\x89PNG\r\n\x1A\n" +
           pngChunk("IHDR", highFirst(form.width, 4) + highFirst(form.height, 4) +
                                highFirst(form.depth, 1) + highFirst(form.colour, 1) +
                                highFirst(form.isInterlaced ? 1 : 0, 3)) +
           pngChunk("PLTE", form.palette) + pngChunk("tRNS", form.transparency) +
           pngChunk("IDAT", storedStream(rows)) + pngChunk("IEND", "");
}

std::string wavFile(const WavForm& form, const std::vector<float>& samples) {
    using namespace std::string_literals;
    const unsigned kind = form.isFloat ? 3 : 1;
    const unsigned frameBytes = form.channels * form.bits / 8;
    std::string format = lowFirst(form.isExtensible ? 0xFFFE : kind, 2) +
                         lowFirst(form.channels, 2) + lowFirst(form.rate, 4) +
                         lowFirst(std::uint64_t{form.rate} * frameBytes, 4) +
                         lowFirst(frameBytes, 2) + lowFirst(form.bits, 2);
    if (form.isExtensible) {
        format += lowFirst(22, 2) + lowFirst(form.bits, 2) + lowFirst(0, 4) + lowFirst(kind, 4) +
                  "\0\0\x10\0\x80\0\0\xAA\0\x38\x9B\x71"s;
    }
    std::string data;
    for (const float sample : samples) {
        for (unsigned channel = 0; channel < form.channels; ++channel) {
            data += storedSample(sample, form);
        }
    }
    return riffChunk("RIFF", "WAVE" + riffChunk("fmt ", format) +
                                 (form.note.empty() ? "" : riffChunk("bext", form.note)) +
                                 riffChunk("data", data));
}

} // namespace waza::test
