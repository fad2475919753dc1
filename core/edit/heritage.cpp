#include "core/edit/heritage.h"

#include "core/base/message.h"
#include "core/edit/inherited_parts.h"

namespace waza::edit {
namespace {

using model::Origin;

/// A field of a record, and perhaps an entry of that.
struct FieldStep {
    const Field* field = nullptr;
    std::optional<std::string> entry; ///< As a step of a pointer.
};

/// No field for what lies deeper than is overridden by itself.
FieldStep fieldStepOf(const Type& record, const std::string& pointer) {
    const std::size_t slash = pointer.find('/');
    const Field* field = record.field(std::string_view(pointer).substr(0, slash));
    if (field == nullptr || slash == std::string::npos) {
        return {field, {}};
    }
    return field->type->kind == Kind::Map ? FieldStep{field, pointer.substr(slash + 1)}
                                          : FieldStep();
}

std::optional<std::size_t> entryIndex(View map, const std::string& step) {
    for (std::size_t i = 0; i < map.size(); ++i) {
        if (pointerStep(map.key(i)) == step) {
            return i;
        }
    }
    return std::nullopt;
}

} // namespace

Heritage::Heritage(const model::Project& project, ObjectId character) : project_(&project) {
    for (const Shared<model::Character>& each : project.characters) {
        if (each->id == character && !each->extends.empty()) {
            own_ = each.get();
            inherited_ = inheritedBy(project, *own_);
            inheritedIds_ = objectIdsIn(viewOf(inherited_));
            inheritedIds_.erase(inherited_.id);
        }
    }
}

std::optional<View> Heritage::inheritedAs(ObjectId object) const {
    if (own_ == nullptr || object == own_->id) {
        return own_ == nullptr ? std::nullopt : std::optional(viewOf(inherited_));
    }
    const model::State* state = withThisId(own_->states, object);
    for (const model::State& base : inherited_.states) {
        if (base.id == object || (state != nullptr && base.name == state->name)) {
            return viewOf(base);
        }
    }
    const model::Transition* transition = withThisId(own_->transitions, object);
    for (const model::Transition& base : inherited_.transitions) {
        if (base.id == object || (transition != nullptr && overrides(*transition, base))) {
            return viewOf(base);
        }
    }
    return std::nullopt;
}

Origin Heritage::of(ObjectId object) const {
    if (inheritedIds_.contains(object)) {
        return Origin::Inherited;
    }
    return inheritedAs(object) && object != own_->id ? Origin::Overridden : Origin::Own;
}

Origin Heritage::of(ObjectId object, const std::string& pointer) const {
    if (const model::Hit* hit = presetHitOf(*project_, object)) {
        const Field* field = typeOf<model::Hit>().field(pointer);
        return field == nullptr
                   ? Origin::Own
                   : model::originOfField(viewOf(*hit), viewOf(presetOf(*project_, *hit)), *field);
    }
    const std::optional<View> base = inheritedAs(object);
    const auto [field, entry] = base ? fieldStepOf(base->type(), pointer) : FieldStep();
    if (field == nullptr) {
        return Origin::Own;
    }
    if (inheritedIds_.contains(object)) {
        return model::originOfField(View(base->type(), base->type().defaults), *base, *field);
    }
    const View own = *findObject(*project_, object);
    if (entry) {
        if (!entryIndex((*base)[*field], *entry)) {
            return Origin::Own;
        }
        return entryIndex(own[*field], *entry) ? Origin::Overridden : Origin::Inherited;
    }
    const Kind kind = field->type->kind;
    if (object == own_->id) {
        // Its lists and tables are merged, and it is their entries that have an origin.
        const bool isMerged = kind == Kind::List || kind == Kind::Map || field->key == "layout";
        return isMerged ? Origin::Own : model::originOfField(own, *base, *field);
    }
    if (field->key == "name" || sameValue(own[*field], (*base)[*field])) {
        return Origin::Own;
    }
    const bool isLeftOut = &own.type() == &typeOf<model::State>() &&
                           sameValue(own[*field], defaultOf(own.type(), *field));
    return isLeftOut ? Origin::Inherited : Origin::Overridden;
}

ObjectId Heritage::counterpartOf(ObjectId object) const {
    if (inheritedIds_.contains(object)) {
        return object;
    }
    const std::optional<View> base = inheritedAs(object);
    return base ? base->object()->id : 0;
}

std::string Heritage::sourceOf(ObjectId object) const {
    if (const model::Hit* hit = presetHitOf(*project_, object)) {
        return hit->preset;
    }
    const auto* base = findOwner<model::Character>(*project_, counterpartOf(object));
    return base == nullptr ? std::string() : base->name;
}

void Heritage::revert(model::Project& project, ObjectId object) const {
    if (of(object) == Origin::Overridden && findObject(project, object)) {
        removeObjects(project, std::span(&object, 1));
        if (const std::optional<Slot> base = openObject(project, counterpartOf(object))) {
            base->object()->id = object;
        }
    }
}

void Heritage::revert(model::Project& project, ObjectId object, const std::string& pointer) const {
    if (of(object, pointer) != Origin::Overridden) {
        return;
    }
    const Slot own = presetHitOf(*project_, object) != nullptr ? openHit(project, object)
                                                               : *openObject(project, object);
    const auto [field, entry] = fieldStepOf(own.type(), pointer);
    if (entry) {
        own[*field].erase(*entryIndex(own.view()[*field], *entry));
        return;
    }
    // A transition replaces its base's whole, so it has no field to leave out.
    const bool isTransition = &own.type() == &typeOf<model::Transition>();
    own[*field].assign(isTransition ? (*inheritedAs(object))[*field]
                                    : defaultOf(own.type(), *field));
    const bool isSpent =
        isTransition
            ? sameValue(own.view(), *inheritedAs(object)) &&
                  std::ranges::count_if(own_->transitions,
                                        [&](const model::Transition& each) {
                                            return overrides(each, own.as<model::Transition>());
                                        }) == 1
            : &own.type() == &typeOf<model::State>() &&
                  areEqual(own.as<model::State>(),
                           model::State{.name = own.as<model::State>().name});
    if (isSpent) {
        revert(project, object);
    }
}

} // namespace waza::edit
