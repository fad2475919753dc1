#include "tests/core/import/aseprite_export.h"

#include "tests/core/import/fixtures.h"

namespace waza::test {
namespace {

std::string filledIn(std::string format, const std::map<std::string, std::string>& values) {
    for (const auto& [key, value] : values) {
        if (const std::size_t at = format.find('{' + key + '}'); at != std::string::npos) {
            format.replace(at, key.size() + 2, value);
        }
    }
    return format;
}

const AseTag* innerTagOf(const AseDocument& document, int frame) {
    const AseTag* inner = nullptr;
    for (const AseTag& tag : document.tags) {
        if (tag.from <= frame && frame <= tag.to &&
            (inner == nullptr || tag.to - tag.from < inner->to - inner->from)) {
            inner = &tag;
        }
    }
    return inner;
}

/// The entries of one layer, or of all together, for one tag or the whole document.
std::string entriesOf(const AseDocument& document, const AseTag* tag, const std::string& layer,
                      const AseOptions& options) {
    const auto [from, to] =
        tag != nullptr
            ? std::pair(tag->from, tag->to)
            : options.range.value_or(std::pair(0, static_cast<int>(document.ticks.size()) - 1));
    const std::string usual = std::string("{title}") + (layer.empty() ? "" : " ({layer})") +
                              (tag == nullptr ? "" : " #{tag}") + (from == to ? "" : " {frame}") +
                              ".aseprite";
    std::string json;
    for (int frame = from; frame <= to; ++frame) {
        if (options.ignoresEmpty && document.empty.contains(frame)) {
            continue;
        }
        const AseTag* inner = tag != nullptr ? tag : innerTagOf(document, frame);
        const int inTag = frame - (inner != nullptr ? inner->from : from);
        const std::string name = filledIn(options.format.empty() ? usual : options.format,
                                          {{"title", document.title},
                                           {"layer", layer},
                                           {"tag", inner != nullptr ? inner->name : ""},
                                           {"frame", std::to_string(frame - from)},
                                           {"frame1", std::to_string(frame - from + 1)},
                                           {"tagframe", std::to_string(inTag)},
                                           {"tagframe01", '0' + std::to_string(inTag + 1)}});
        json += R"({"filename": ")" + name + R"(", "frame": {"x": 0, "y": 0, "w": 8, "h": 8},)" +
                R"("duration": )" + std::to_string(document.ticks[frame] * 1000 / 60) + "},\n";
    }
    return json;
}

std::string entriesOf(const AseDocument& document, const AseOptions& options) {
    std::vector<const AseTag*> tags;
    for (const AseTag& tag : document.tags) {
        if (options.splitsTags || tag.name == options.onlyTag) {
            tags.push_back(&tag);
        }
    }
    tags.resize(std::max<std::size_t>(tags.size(), 1));
    std::string json;
    for (const AseTag* tag : tags) {
        json += options.splitsLayers ? entriesOf(document, tag, "shadow", options) +
                                           entriesOf(document, tag, "Layer 1", options)
                                     : entriesOf(document, tag, "", options);
    }
    return json;
}

} // namespace

std::string exportSheet(const std::vector<AseDocument>& documents, const AseOptions& options) {
    std::string frames;
    std::string tags;
    std::string slices;
    for (const AseDocument& document : documents) {
        frames += entriesOf(document, options);
        for (const AseTag& tag : document.tags) {
            tags +=
                tagJson(filledIn(options.tagFormat, {{"title", document.title}, {"tag", tag.name}}),
                        tag.from, tag.to);
        }
        if (document.attack) {
            slices += R"({"name": "attack", "keys": [{"frame": )" +
                      std::to_string(*document.attack) +
                      R"(, "bounds": {"x": 1, "y": 1, "w": 2, "h": 2}}, {"frame": )" +
                      std::to_string(*document.attack + 1) +
                      R"(, "bounds": {"x": 0, "y": 0, "w": 0, "h": 0}}]},)";
        }
    }
    const std::string layers =
        options.listsLayers ? R"("layers": [{"name": "shadow"}, {"name": "Layer 1"}],)" : "";
    return R"({"frames": [)" + frames + R"(], "meta": {"version": ")" + options.version + R"(", )" +
           layers + R"("frameTags": [)" + tags + R"(], "slices": [)" + slices + "]}}";
}

std::string stripPng(const std::vector<int>& shades) {
    imports::Bitmap strip{20 * static_cast<int>(shades.size()), 30};
    strip.pixels.resize(shades.size() * 20 * 30);
    for (int i = 0; i < std::ssize(shades); ++i) {
        if (shades[i] != 0) {
            strip.at(20 * i + 5, 5) = {static_cast<std::uint8_t>(shades[i]), 0, 0, 255};
        }
    }
    return media::encodePng(strip);
}

} // namespace waza::test
