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

waza_result handOverBundle(const Result<Bundle>& loaded, waza_bundle** bundle) {
    if (!loaded) {
        return WAZA_BAD_DATA;
    }
    *bundle = new waza_bundle{*loaded};
    return WAZA_OK;
}

waza_result opened(const Result<Bundle>& loaded, waza_bundle** bundle,
                   waza_diagnostics** diagnostics) {
    handOver(loaded.diagnostics, diagnostics);
    return handOverBundle(loaded, bundle);
}

waza_result reported(const Result<Bundle>& loaded, waza_bundle** bundle, char* report,
                     std::int32_t capacity) {
    writeReport(loaded.diagnostics, report, capacity);
    return handOverBundle(loaded, bundle);
}

Result<Bundle> parsed(const char* json, std::int32_t size, const char* fileName) {
    const std::string_view text(json, static_cast<std::size_t>(size));
    return fileName == nullptr ? Bundle::parse(text)
                               : Bundle::parse(text, io::pathFromUtf8(fileName));
}

} // namespace

waza_name waza_name_of(const char* text) {
    return text == nullptr ? 0 : Name(text).hash();
}

waza_number waza_number_of(double value) {
    return Fixed::fromDouble(value).raw();
}

waza_result waza_bundle_load_with(const char* path, waza_bundle** bundle,
                                  waza_diagnostics** diagnostics) {
    return guarded(
        [&] { return opened(Bundle::load(io::pathFromUtf8(path)), bundle, diagnostics); }, path,
        bundle);
}

waza_result waza_bundle_parse_with(const char* json, int32_t size, const char* file_name,
                                   waza_bundle** bundle, waza_diagnostics** diagnostics) {
    return size < 0
               ? WAZA_OUT_OF_RANGE
               : guarded([&] { return opened(parsed(json, size, file_name), bundle, diagnostics); },
                         json, bundle);
}

waza_result waza_bundle_load(const char* path, waza_bundle** bundle, char* report,
                             int32_t capacity) {
    return guarded(
        [&] { return reported(Bundle::load(io::pathFromUtf8(path)), bundle, report, capacity); },
        path, bundle);
}

waza_result waza_bundle_parse(const char* json, int32_t size, waza_bundle** bundle, char* report,
                              int32_t capacity) {
    return size < 0
               ? WAZA_OUT_OF_RANGE
               : guarded(
                     [&] {
                         return reported(parsed(json, size, nullptr), bundle, report, capacity);
                     },
                     json, bundle);
}

void waza_bundle_free(waza_bundle* bundle) {
    delete bundle;
}

waza_result waza_bundle_fps(const waza_bundle* bundle, int32_t* fps) {
    return guarded([&] { *fps = bundle->bundle.fps(); }, bundle, fps);
}

waza_result waza_bundle_fingerprint(const waza_bundle* bundle, uint64_t* fingerprint) {
    return guarded([&] { *fingerprint = bundle->bundle.fingerprint(); }, bundle, fingerprint);
}

waza_result waza_bundle_text(const waza_bundle* bundle, waza_name name, char* text,
                             int32_t capacity, int32_t* count) {
    return guarded(
        [&] { return copyOut(bundle->bundle.text(nameOf(name)), text, capacity, count); }, bundle,
        count);
}

waza_result waza_bundle_names(const waza_bundle* bundle, int32_t kind, waza_name character,
                              waza_name* names, int32_t capacity, int32_t* count) {
    if (kind < 0 || kind > WAZA_NAME_LAYER) {
        return WAZA_OUT_OF_RANGE;
    }
    return guarded(
        [&] {
            return copyOut(bundle->bundle.names(static_cast<NameKind>(kind), nameOf(character)),
                           names, capacity, count, &Name::hash);
        },
        bundle, count);
}
