#include "core/media/sound_reader.h"

#include "core/base/translation.h"
#include "core/media/messages.h"

#include <sndfile.h>

#include <algorithm>
#include <fstream>
#include <mutex>
#include <sstream>

namespace waza::media {

/// What libsndfile reads from. It seeks past the end of a file that was cut short, which a string
/// stream refuses, so the position is kept here.
struct SoundInput {
    std::unique_ptr<std::istream> stream;
    sf_count_t size = 0;
    sf_count_t position = 0;

    static SoundInput& of(void* input) { return *static_cast<SoundInput*>(input); }
    static sf_count_t length(void* input) { return of(input).size; }
    static sf_count_t tell(void* input) { return of(input).position; }

    static sf_count_t seek(sf_count_t offset, int whence, void* input) {
        SoundInput& in = of(input);
        const sf_count_t end = whence == SEEK_END ? in.size : 0;
        const sf_count_t from = whence == SEEK_CUR ? in.position : end;
        if (offset < -from || offset > SF_COUNT_MAX - from) {
            return -1;
        }
        return in.position = from + offset;
    }

    static sf_count_t read(void* bytes, sf_count_t count, void* input) {
        SoundInput& in = of(input);
        in.stream->clear();
        in.stream->seekg(in.position).read(static_cast<char*>(bytes), count);
        in.position += in.stream->gcount();
        return in.stream->gcount();
    }
};

namespace {

/// libsndfile reads other kinds too, but a project promises its game WAV files.
bool isWav(const SF_INFO& info) {
    const int container = info.format & SF_FORMAT_TYPEMASK;
    return container == SF_FORMAT_WAV || container == SF_FORMAT_WAVEX ||
           container == SF_FORMAT_RF64;
}

} // namespace

struct SoundReader::Decoder {
    SoundInput input;
    SF_INFO info{};
    std::unique_ptr<SNDFILE, decltype(&sf_close)> file{nullptr, sf_close};
};

SoundReader::SoundReader(std::unique_ptr<Decoder> decoder) : decoder_(std::move(decoder)) {}
SoundReader::SoundReader(SoundReader&&) noexcept = default;
SoundReader& SoundReader::operator=(SoundReader&&) noexcept = default;
SoundReader::~SoundReader() = default;

Result<SoundReader> SoundReader::open(const std::filesystem::path& file, const std::string& name) {
    // Opening a pipe would never end.
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored)) {
        return {{},
                {messages::badSound.at({.file = name}, {name, translated("it is not a file")})}};
    }
    return ofStream(std::make_unique<std::ifstream>(file, std::ios::binary), name);
}

Result<SoundReader> SoundReader::ofBytes(std::string_view bytes, const std::string& name) {
    return ofStream(std::make_unique<std::istringstream>(std::string(bytes)), name);
}

Result<SoundReader> SoundReader::ofStream(std::unique_ptr<std::istream> stream,
                                          const std::string& name) {
    const auto refusal = [&](const std::string& cause) {
        return Result<SoundReader>{{}, {messages::badSound.at({.file = name}, {name, cause})}};
    };
    const sf_count_t size = stream->seekg(0, std::ios::end).tellg();
    if (size < 0) {
        return refusal(translated("the file cannot be read"));
    }
    auto decoder = std::make_unique<Decoder>();
    decoder->input = {std::move(stream), size};
    SF_VIRTUAL_IO io{SoundInput::length, SoundInput::seek, SoundInput::read, nullptr,
                     SoundInput::tell};
    {
        // libsndfile keeps the cause of a failed open in a global.
        static std::mutex opening;
        const std::scoped_lock lock(opening);
        decoder->file.reset(sf_open_virtual(&io, SFM_READ, &decoder->info, &decoder->input));
        if (!decoder->file && sf_error(nullptr) != SF_ERR_UNRECOGNISED_FORMAT) {
            return refusal(sf_strerror(nullptr));
        }
    }
    const SF_INFO& info = decoder->info;
    if (!decoder->file || !isWav(info)) {
        return refusal(translated("it is not a WAV file"));
    }
    if (info.frames <= 0) {
        return refusal(translated("it holds no samples"));
    }
    if (info.channels > mostChannels || info.samplerate > mostSampleRate) {
        return {{},
                {messages::soundPastLimit.at({.file = name}, {name, std::to_string(info.channels),
                                                              std::to_string(info.samplerate),
                                                              std::to_string(mostChannels),
                                                              std::to_string(mostSampleRate)})}};
    }
    return {SoundReader(std::move(decoder)), {}};
}

int SoundReader::channels() const {
    return decoder_->info.channels;
}

int SoundReader::sampleRate() const {
    return decoder_->info.samplerate;
}

double SoundReader::seconds() const {
    return static_cast<double>(decoder_->info.frames) / sampleRate();
}

std::span<float> SoundReader::read(std::span<float> samples) {
    const sf_count_t frames =
        sf_readf_float(decoder_->file.get(), samples.data(), std::ssize(samples) / channels());
    return samples.first(static_cast<std::size_t>(std::max<sf_count_t>(frames, 0) * channels()));
}

} // namespace waza::media
