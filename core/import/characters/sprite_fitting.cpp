#include "core/import/characters/sprite_fitting.h"

#include "core/model/project.h"
#include "core/model/skill_items.h"

#include <algorithm>

namespace waza::imports {
namespace {

int wholePixels(Fixed length) {
    return static_cast<int>(length.toInt());
}

} // namespace

SpriteFitter::SpriteFitter(const model::Sheet& sheet, const Source& source)
    : sheet_(&sheet), source_(&source) {}

const Bitmap* SpriteFitter::imageOf(const model::Sprite& sprite) {
    const model::ImportedSprite* record = findEntry(sheet_->source->sprites, sprite.name);
    const model::Sprite* original =
        record == nullptr ? nullptr : model::findNamed(source_->art.sprites, record->sprite);
    const auto file = source_->images.find(original == nullptr ? "" : original->image);
    if (original == nullptr || file == source_->images.end()) {
        return nullptr;
    }
    const auto [known, isNew] = images_.try_emplace(file->first);
    if (isNew) {
        known->second = source_->art.patches.empty() ? readBitmap(file->second)
                                                     : media::decodePng(source_->paintedImage);
    }
    return known->second ? &*known->second : nullptr;
}

std::vector<SpriteFitter::Column> SpriteFitter::columnsOf(const model::AnimationClip& picture) {
    constexpr int faint = 64; // A shadow or a glow is no part of the body.
    const model::Sprite* sprite = model::findNamed(sheet_->sprites, picture.sprite);
    if (sprite == nullptr) {
        return {};
    }
    const Box& rect = sprite->rect;
    const int width = wholePixels(sprite->rotated ? rect.height : rect.width);
    const int height = wholePixels(sprite->rotated ? rect.width : rect.height);
    const Bitmap* image = imageOf(*sprite);
    const bool isReadable = image != nullptr && rect.x >= 0 && rect.y >= 0 &&
                            rect.x + rect.width <= image->width &&
                            rect.y + rect.height <= image->height;
    const int left = wholePixels(picture.offset.x - sprite->origin.x);
    const int top = wholePixels(picture.offset.y - sprite->origin.y);
    const auto shows = [&](int x, int y) {
        x = sprite->flipX ? width - 1 - x : x;
        y = sprite->flipY ? height - 1 - y : y;
        return image->at(wholePixels(rect.x) + (sprite->rotated ? height - 1 - y : x),
                         wholePixels(rect.y) + (sprite->rotated ? x : y))[3] > faint;
    };
    std::vector<Column> columns;
    for (int x = 0; x < width; ++x) {
        Column column{left + x, top, top + height, isReadable ? 0 : height};
        for (int y = 0; isReadable && y < height; ++y) {
            if (shows(x, y)) {
                column.top = column.pixels++ == 0 ? top + y : column.top;
                column.bottom = top + y + 1;
            }
        }
        if (column.pixels > 0) {
            columns.push_back(column);
        }
    }
    return columns;
}

std::optional<Box> SpriteFitter::bodyOf(const model::AnimationClip& picture) {
    std::vector<Column> columns = columnsOf(picture);
    if (columns.empty()) {
        return std::nullopt;
    }
    const int fullest = std::ranges::max(columns, {}, &Column::pixels).pixels;
    std::erase_if(columns, [&](const Column& column) { return 3 * column.pixels < fullest; });
    const int top = std::ranges::min(columns, {}, &Column::top).top;
    // It stands on its origin, even where the picture leaves a margin under the feet.
    const int bottom = top < 0 ? 0 : std::ranges::max(columns, {}, &Column::bottom).bottom;
    return Box{columns.front().x, top, columns.back().x + 1 - columns.front().x, bottom - top};
}

std::optional<model::HitBoxClip> SpriteFitter::hitBoxOf(const model::Skill& attack,
                                                        const Box& body) {
    const int front = wholePixels(body.x + body.width);
    const int margin = std::max(wholePixels(body.height) / 8, 1);
    const model::AnimationClip* striking = nullptr;
    std::vector<Column> limb;
    for (const auto* picture : model::itemsOf<model::AnimationClip>(attack)) {
        std::vector<Column> columns = columnsOf(*picture);
        std::erase_if(columns, [&](const Column& column) { return column.x < front; });
        if (!columns.empty() && (limb.empty() || columns.back().x > limb.back().x)) {
            striking = picture;
            limb = std::move(columns);
        }
    }
    if (striking == nullptr) {
        return std::nullopt;
    }
    // Nearer in, a leg or the head may lean forward too.
    const int reach = limb.back().x + 1;
    std::erase_if(limb, [&](const Column& column) { return 2 * column.x + 2 < front + reach; });
    const int top = std::ranges::min(limb, {}, &Column::top).top - margin;
    const int bottom = std::ranges::max(limb, {}, &Column::bottom).bottom + margin;
    model::HitBoxClip clip;
    clip.start = striking->start;
    clip.end = striking->end;
    clip.shape.first.box = {front - margin, top, reach - front + 2 * margin, bottom - top};
    return clip;
}

} // namespace waza::imports
