#include "core/import/formats/readers.h"

#include "core/import/formats/json_formats.h"
#include "core/import/formats/png.h"
#include "core/import/messages.h"
#include "core/io/json/unicode.h"
#include "core/io/json/values.h"

#include <set>

namespace waza::imports {
namespace {

bool isFromAseprite(const Value& root) {
    const Value* meta = root.find("meta");
    const Value* frames = root.find("frames");
    return (meta != nullptr && meta->find("frameTags") != nullptr) ||
           (!frames->items.empty() && frames->items.front().find("duration") != nullptr &&
            root.find("animations") == nullptr);
}

std::optional<Format> formatOfJson(const Value& root) {
    const auto has = [&](std::string_view key) { return root.find(key) != nullptr; };
    if (has("tracks") || has("skills") || has("characters")) {
        return std::nullopt;
    }
    if (has("frames") && isFromAseprite(root)) {
        return Format::Aseprite;
    }
    if (has("frames") || has("textures")) {
        return Format::TexturePacker;
    }
    if (has("bones") || has("skeleton")) {
        return Format::Spine;
    }
    return has("sprites") ? std::optional(Format::Sheet) : std::nullopt;
}

void readOwnSheet(const Value& root, Builder& builder) {
    model::Sheet sheet;
    Diagnostics diagnostics;
    io::readValue(root, slotOf(sheet), diagnostics, {.file = builder.context.file});
    for (Diagnostic& diagnostic : diagnostics) {
        builder.report(std::move(diagnostic));
    }
    const Place place = builder.wholeFile();
    builder.allows(std::max(sheet.name.size(), sheet.image.size()), most::nameBytes,
                   messages::nameTooLong, place);
    builder.art.name = sheet.name.empty() ? builder.art.name : sheet.name;
    std::set<std::string> images;
    for (std::size_t i = 0; i < sheet.sprites.size() && !builder.failed(); ++i) {
        model::Sprite& sprite = sheet.sprites[i];
        sprite.image = sprite.image.empty() ? sheet.image : sprite.image;
        if (images.insert(sprite.image).second) {
            builder.art.images.push_back({sprite.image, place});
        }
        builder.addSprite(std::move(sprite), place);
    }
    builder.groupByName();
}

/// Whether it starts as JSON does, and not as an AIR file: `[Begin Action 0]`.
bool startsAsJson(std::string_view bytes) {
    using namespace std::string_view_literals;
    const std::size_t first = bytes.find_first_not_of(" \t\r\n\0\xEF\xBB\xBF\xFE\xFF"sv);
    return first == std::string_view::npos || bytes[first] == '{' || bytes[first] == '/';
}

} // namespace

Result<Art> readJsonArt(std::string_view bytes, const Context& context) {
    Result<io::JsonText> json =
        io::parseJson(bytes, context.file, io::RepeatedKeys::AllowedIfEqual);
    if (!json || hasErrors(json.diagnostics)) {
        return {{}, std::move(json.diagnostics)};
    }
    const std::optional<Format> format = formatOfJson(json->root);
    if (!format) {
        return {{}, {messages::unknownJson.at({.file = context.file})}};
    }
    Builder builder(context, *format);
    const Node root(json->root, builder, context.file);
    if (format == Format::Aseprite) {
        readAseprite(root, builder);
    } else if (format == Format::TexturePacker) {
        readTexturePacker(root, builder);
    } else if (format == Format::Spine) {
        readSpine(root, builder);
    } else {
        readOwnSheet(json->root, builder);
    }
    if (builder.art.sprites.empty() && builder.art.animations.empty()) {
        builder.report((format == Format::Spine ? messages::noAnimations : messages::noSprites)
                           .at(builder.wholeFile()));
    }
    return builder.finish();
}

bool isJsonArt(std::string_view bytes) {
    const Result<io::JsonText> json = io::parseJson(bytes);
    return json && formatOfJson(json->root);
}

Result<Art> readArt(std::string_view bytes, const Context& context) {
    const std::string file = io::lowerCase(context.file);
    if (bytes.starts_with(pngSignature)) {
        return readGrid(bytes, context);
    }
    if (bytes.starts_with("RIFF") || file.ends_with(".wav")) {
        return readWav(bytes, context);
    }
    if (file.ends_with(".png")) {
        return readGrid(bytes, context);
    }
    if (file.ends_with(".air")) {
        return readAir(bytes, context);
    }
    if (file.ends_with(".json") || startsAsJson(bytes)) {
        return readJsonArt(bytes, context);
    }
    if (Result<Art> air = readAir(bytes, context)) {
        return air;
    }
    const bool isDocument = file.ends_with(".ase") || file.ends_with(".aseprite");
    return {{},
            {(isDocument ? messages::asepriteDocument : messages::unknownFormat)
                 .at({.file = context.file})}};
}

} // namespace waza::imports
