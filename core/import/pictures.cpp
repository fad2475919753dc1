#include "core/import/builder.h"
#include "core/import/formats/png.h"
#include "core/import/formats/readers.h"
#include "core/import/messages.h"
#include "core/io/json/unicode.h"

#include <algorithm>

// Images that come with no data: a grid, and a folder.
namespace waza::imports {
namespace {

void cutCells(const Coverage& image, int width, int height, Builder& builder) {
    const Place place = builder.wholeFile();
    const int columns = image.size.width / width;
    const int rows = image.size.height / height;
    const bool isOneAnimation = builder.context.settings.joinsRows || rows == 1 || columns == 1;
    std::vector<std::string> run;
    for (int row = 0; row < rows && !builder.failed(); ++row) {
        const std::string name =
            builder.art.name + (isOneAnimation ? "" : "_row" + std::to_string(row + 1));
        for (int column = 0; column < columns && !builder.failed(); ++column) {
            if (!image.isBlank(column * width, row * height, width, height)) {
                model::Sprite sprite;
                sprite.name = name + '_' + std::to_string(run.size());
                sprite.image = builder.art.images.front().name;
                sprite.rect = {column * width, row * height, width, height};
                sprite.origin = builder.originOn({width, height});
                run.push_back(builder.addSprite(std::move(sprite), place));
            }
        }
        if (!isOneAnimation || row == rows - 1) {
            builder.addEvenAnimation(name, run, place);
            run.clear();
        }
    }
}

} // namespace

Result<Art> readGrid(std::string_view bytes, const Context& context) {
    Result<Coverage> image = readCoverage(bytes, context.file);
    if (!image) {
        return {{}, std::move(image.diagnostics)};
    }
    Builder builder(context, Format::Grid);
    const Place place = builder.wholeFile();
    const auto [width, height] = image->size;
    // A strip of square cells is the commonest sheet.
    const int side = std::min(width, height);
    const Point cell = context.settings.cell.value_or(
        std::max(width, height) % side == 0 ? Point{side, side} : Point{width, height});
    if (cell.x < 1 || cell.y < 1 || cell.x > width || cell.y > height) {
        return {{}, {messages::badCell.at(place, {std::to_string(width), std::to_string(height)})}};
    }
    const auto cellWidth = static_cast<int>(cell.x.toInt());
    const auto cellHeight = static_cast<int>(cell.y.toInt());
    if (width % cellWidth != 0 || height % cellHeight != 0) {
        builder.report(messages::cellsLeaveRest.at(
            place, {std::to_string(cellWidth), std::to_string(cellHeight), std::to_string(width),
                    std::to_string(height)}));
    }
    builder.art.images.push_back({context.file.substr(context.file.find_last_of('/') + 1), place});
    cutCells(*image, cellWidth, cellHeight, builder);
    if (builder.art.sprites.empty()) {
        builder.report(messages::noSprites.at(place));
    }
    return builder.finish();
}

Result<Art> readFolder(const Context& context) {
    Builder builder(context, Format::Folder);
    const Place place = builder.wholeFile();
    for (const Picture& picture : context.pictures) {
        // A project could not tell two such names apart.
        if (io::decodeText(picture.file).value != picture.file) {
            builder.report(
                messages::unnamedPicture.at({.file = context.file + '/' + picture.file}));
            continue;
        }
        model::Sprite sprite;
        sprite.name = withoutImageSuffix(picture.file);
        sprite.image = picture.file;
        sprite.rect = {0, 0, picture.width, picture.height};
        sprite.origin = builder.originOn({picture.width, picture.height});
        builder.addSprite(std::move(sprite), place);
        builder.art.images.push_back({picture.file, place});
    }
    if (builder.art.images.empty()) {
        builder.report(messages::noPictures.at(place));
    }
    builder.groupByName();
    return builder.finish();
}

} // namespace waza::imports
