#include "core/runtime/reading.h"
#include "waza/director.h"

namespace waza {

World& Unit::world() const {
    return director_->world();
}

Fixed Unit::skillData(Name name) const {
    const std::optional<runtime::Actor> actor = actorOf(world().internals(), id_);
    return actor ? quietReading(*actor)
                       .withSkill(compiled::indexOf(actor->character.skills, skill_))
                       .skillData(actor->character.dataSlot(name))
                 : 0;
}

Fault Unit::switchTo(StateId state, Name skill) const {
    return director_->switchTo(id_, state, skill);
}

} // namespace waza
