#include "waza/art.h"

#include "core/compile/tables.h"

namespace waza {

Art artOf(const Bundle& bundle) {
    const model::Project& project = bundle.tables().source;
    Art art;
    for (const auto& sheet : project.sheets) {
        for (const model::Sprite& sprite : sheet->sprites) {
            art.sprites.push_back({sheet->name, sprite.name,
                                   sprite.image.empty() ? sheet->image : sprite.image, sprite.rect,
                                   sprite.origin, sprite.rotated, sprite.flipX, sprite.flipY});
        }
    }
    for (const model::Effect& effect : project.effects) {
        art.effects.push_back({effect.name,
                               effect.sheet,
                               {effect.sprites.begin(), effect.sprites.end()},
                               effect.hold,
                               effect.loop});
    }
    for (const model::Sound& sound : project.sounds) {
        art.sounds.push_back({sound.name, sound.file});
    }
    return art;
}

} // namespace waza
