#include "core/runtime/machine/eval_context.h"
#include "waza/director.h"

namespace waza {

World& Unit::world() const {
    return director_->world();
}

Fixed Unit::skillData(Name name) const {
    const std::optional<runtime::UnitRef> self = refOf(world().internals(), id_);
    return self ? quietContext(*self)
                      .withSkill(compiled::indexOf(self->character.skills, skill_))
                      .skillData(self->character.dataSlot(name))
                : 0;
}

Fault Unit::switchTo(StateId state, Name skill) const {
    return director_->switchTo(id_, state, skill);
}

} // namespace waza
