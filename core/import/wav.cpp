#include "core/base/translation.h"
#include "core/import/builder.h"
#include "core/import/messages.h"
#include "core/import/readers.h"

#include <algorithm>

namespace waza::imports {
namespace {

std::size_t littleEndian(std::string_view bytes) {
    std::size_t number = 0;
    for (std::size_t i = bytes.size(); i-- > 0;) {
        number = (number << 8U) | static_cast<unsigned char>(bytes[i]);
    }
    return number;
}

} // namespace

Result<Art> readWav(std::string_view bytes, const Context& context) {
    Builder builder(context, Format::Wav);
    const auto refusal = [&](const std::string& cause) {
        return Result<Art>{{}, {messages::badWav.at(builder.wholeFile(), {cause})}};
    };
    if (bytes.size() < 12 || !bytes.starts_with("RIFF") || bytes.substr(8, 4) != "WAVE") {
        return refusal(translated("it does not start with 'RIFF' and 'WAVE'"));
    }
    std::size_t bytesPerSecond = 0;
    std::optional<std::size_t> samples;
    for (bytes.remove_prefix(12); bytes.size() >= 8;) {
        // A recorder that was cut off leaves a size beyond the end of the file.
        const std::string_view body = bytes.substr(8, littleEndian(bytes.substr(4, 4)));
        if (bytes.starts_with("fmt ") && body.size() >= 16) {
            bytesPerSecond = littleEndian(body.substr(8, 4));
        } else if (bytes.starts_with("data")) {
            samples = body.size();
        }
        bytes.remove_prefix(std::min(8 + body.size() + body.size() % 2, bytes.size()));
    }
    if (bytesPerSecond == 0 || !samples) {
        return refusal(samples ? translated("it has no 'fmt' chunk with a rate")
                               : translated("it has no 'data' chunk"));
    }
    builder.art.seconds = static_cast<double>(*samples) / static_cast<double>(bytesPerSecond);
    return builder.finish();
}

} // namespace waza::imports
