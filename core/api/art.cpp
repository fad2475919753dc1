#include "waza/art.h"

#include "core/compile/tables.h"

namespace waza {

Art artOf(const Bundle& bundle) {
    const model::Project& project = bundle.tables().source;
    Art art;
    for (const auto& sheet : project.sheets) {
        Art::Sheet& listed = art.sheets.emplace_back(Art::Sheet{sheet->name, sheet->image});
        for (const model::Sprite& sprite : sheet->sprites) {
            listed.sprites.push_back({sprite.name, sprite.rect, sprite.origin});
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
