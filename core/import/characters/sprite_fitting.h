#pragma once

#include "core/import/pixels.h"
#include "core/import/source.h"
#include "core/model/skill.h"

namespace waza::imports {

/// Fits shapes to what a sheet's pictures show. Where pixels cannot be read, it goes by rectangles.
class SpriteFitter {
public:
    /// `sheet` was imported from `source`. Both must outlive it.
    SpriteFitter(const model::Sheet& sheet, const Source& source);

    /// As high as the picture, and as wide as its bulk, which leaves out a weapon or a scarf.
    std::optional<Box> bodyOf(const model::AnimationClip& picture);
    /// Around what sticks out in front of the body, while the picture that reaches farthest shows.
    std::optional<model::HitBoxClip> hitBoxOf(const model::Skill& attack, const Box& body);

private:
    /// A column of a picture that shows something. Its numbers count from the unit's origin.
    struct Column {
        int x = 0;
        int top = 0;
        int bottom = 0;
        int pixels = 0;
    };

    /// From left to right.
    std::vector<Column> columnsOf(const model::AnimationClip& picture);
    const Bitmap* imageOf(const model::Sprite& sprite);

    const model::Sheet* sheet_;
    const Source* source_;
    std::map<std::string, std::optional<Bitmap>> images_;
};

} // namespace waza::imports
