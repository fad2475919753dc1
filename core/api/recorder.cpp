#include "waza/recorder.h"

#include "core/io/files.h"
#include "core/recording/input_recorder.h"
#include "core/recording/recording_file.h"

namespace waza {

class Recorder::Implementation final : public recording::InputRecorder {
public:
    using InputRecorder::InputRecorder;

    std::optional<Bundle> data; ///< Made into text only for a file, since that is slow.
    recording::Recording kept;

private:
    void began(const Bundle& bundle, recording::Bytes snapshot, int tick) override {
        data = bundle;
        kept = {.start = std::move(snapshot), .inputLog = recording::InputLog(tick)};
    }
    void wrote(int tick, std::span<const std::byte> inputs) override {
        kept.inputLog.put(tick, inputs);
    }
};

Recorder::Recorder(World& world) : self_(std::make_unique<Implementation>(world)) {
    restart();
}

Recorder::~Recorder() = default;

void Recorder::restart() {
    self_->begin();
}

int Recorder::ticks() const {
    return self_->kept.inputLog.end() - self_->kept.inputLog.first();
}

std::vector<std::byte> Recorder::bytes() const {
    if (self_->kept.bundle.empty()) {
        self_->kept.bundle = recording::textOf(*self_->data);
    }
    return recordingBytes(self_->kept);
}

Diagnostics Recorder::save(const std::filesystem::path& path) const {
    const std::vector<std::byte> content = bytes();
    return io::writeAtomically(path,
                               {reinterpret_cast<const char*>(content.data()), content.size()});
}

} // namespace waza
