#include "core/c_api/boundary.h"
#include "core/io/files.h"

using namespace waza;
using namespace waza::c_api;

namespace {

void writeReport(const Diagnostics& diagnostics, char* report, std::int32_t capacity) {
    if (report == nullptr || capacity <= 0) {
        return;
    }
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        text += diagnostic.toString() + '\n';
    }
    std::size_t size = std::min(text.size(), static_cast<std::size_t>(capacity) - 1);
    // Never in the middle of a character.
    while (size > 0 && (static_cast<unsigned char>(text[size]) & 0xC0U) == 0x80U) {
        --size;
    }
    report[text.copy(report, size)] = '\0';
}

waza_result handOver(const Result<Bundle>& loaded, waza_bundle** bundle, char* report,
                     std::int32_t capacity) {
    writeReport(loaded.diagnostics, report, capacity);
    if (!loaded) {
        return WAZA_BAD_DATA;
    }
    *bundle = new waza_bundle{*loaded};
    return WAZA_OK;
}

} // namespace

const char* waza_describe(waza_result result) {
    switch (result) {
    case WAZA_OUT_OF_MEMORY:
        return "out of memory";
    case WAZA_TOO_SMALL:
        return "the array is too small";
    case WAZA_OUT_OF_RANGE:
        return "a count, an index or a constant is out of range";
    case WAZA_NULL_POINTER:
        return "a pointer is null";
    default:
        // describe() gives views of whole literals, which end in 0.
        return result < 0 || result > std::numeric_limits<std::uint8_t>::max()
                   ? "an unknown fault"
                   : describe(static_cast<Fault>(result)).data();
    }
}

waza_name waza_name_of(const char* text) {
    return text == nullptr ? 0 : Name(text).hash();
}

waza_number waza_number_of(double value) {
    return Fixed::fromDouble(value).raw();
}

waza_result waza_bundle_load(const char* path, waza_bundle** bundle, char* report,
                             int32_t capacity) {
    return guarded(
        [&] { return handOver(Bundle::load(io::pathFromUtf8(path)), bundle, report, capacity); },
        path, bundle);
}

waza_result waza_bundle_parse(const char* json, int32_t size, waza_bundle** bundle, char* report,
                              int32_t capacity) {
    return guarded(
        [&]() -> waza_result {
            return size < 0 ? WAZA_OUT_OF_RANGE
                            : handOver(Bundle::parse({json, static_cast<std::size_t>(size)}),
                                       bundle, report, capacity);
        },
        json, bundle);
}

void waza_bundle_free(waza_bundle* bundle) {
    delete bundle;
}

waza_result waza_bundle_fps(const waza_bundle* bundle, int32_t* fps) {
    return guarded([&] { *fps = bundle->bundle.fps(); }, bundle, fps);
}

waza_result waza_bundle_text(const waza_bundle* bundle, waza_name name, char* text,
                             int32_t capacity, int32_t* count) {
    return guarded(
        [&] {
            return copyOut(bundle->bundle.text(nameOf(name)), text, capacity, count,
                           std::identity());
        },
        bundle, count);
}
