#pragma once

#include <string>
#include <vector>

// Writes PNG and WAV files byte by byte, in the forms that art tools do.
namespace waza::test {

struct PngForm {
    unsigned width = 1;
    unsigned height = 1;
    unsigned depth = 8;
    unsigned colour = 6; ///< 0 is grey, 2 RGB and 3 a palette; 4 more adds alpha.
    bool isInterlaced = false;
    std::string palette;
    std::string transparency; ///< The body of `tRNS`.
};

/// Each pixel is its samples, and they come row by row. With none, the file has no pixels.
std::string pngFile(const PngForm& form, const std::vector<std::vector<unsigned>>& pixels);

struct WavForm {
    unsigned bits = 16;
    bool isFloat = false;
    bool isExtensible = false;
    unsigned channels = 1;
    unsigned rate = 48'000;
    std::string note; ///< The body of a chunk before the samples.
};

/// Each channel has the same samples, whose full scale is 1.
std::string wavFile(const WavForm& form, const std::vector<float>& samples);

} // namespace waza::test
