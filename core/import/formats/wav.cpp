#include "core/import/builder.h"
#include "core/import/formats/readers.h"
#include "core/media/sound_reader.h"

namespace waza::imports {

Result<Art> readWav(std::string_view bytes, const Context& context) {
    Result<media::SoundReader> sound = media::SoundReader::ofBytes(bytes, context.file);
    if (!sound) {
        return {{}, std::move(sound.diagnostics)};
    }
    Builder builder(context, Format::Wav);
    builder.art.seconds = sound->seconds();
    return builder.finish();
}

} // namespace waza::imports
