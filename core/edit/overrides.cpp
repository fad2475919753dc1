#include "core/edit/overrides.h"

#include "core/base/message.h"
#include "core/edit/objects.h"

#include <algorithm>

namespace waza::edit {
namespace {

using model::Origin;

constexpr Message cannotOverride{Severity::Error, "inherited",
                                 "this comes from “{0}”, and can only be changed so there"};

std::set<ObjectId> objectIdsIn(View value) {
    std::set<ObjectId> ids;
    forEachObject(value, [&](View each) { ids.insert(each.object()->id); });
    return ids;
}

template <class T> const T* withThisId(const std::vector<T>& list, ObjectId id) {
    const auto found = std::ranges::find(list, id, &T::id);
    return found == list.end() ? nullptr : &*found;
}

template <class T> bool areEqual(const T& a, const T& b) {
    return sameValue(viewOf(a), viewOf(b));
}

View defaultOf(const Type& record, const Field& field) {
    return View(record, record.defaults)[field];
}

/// The object's hit, if that names a preset.
const model::Hit* presetHitOf(const model::Project& project, ObjectId object) {
    const std::optional<View> found =
        project.hitPresets.empty() ? std::nullopt : findObject(project, object);
    const Field* field = found ? found->type().field("hit") : nullptr;
    if (field == nullptr || field->type != &typeOf<model::Hit>()) {
        return nullptr;
    }
    const auto& hit = (*found)[*field].as<model::Hit>();
    return hit.preset.empty() ? nullptr : &hit;
}

Slot openHit(model::Project& project, ObjectId object) {
    const Slot owner = *openObject(project, object);
    return owner[*owner.type().field("hit")];
}

/// Null unless the character has a base, and the view is of it.
const model::Character* heirIn(const model::Project& project, const Viewpoint& view) {
    const auto found = std::ranges::find(project.characters, view.character,
                                         [](const auto& each) { return each->id; });
    if (found == project.characters.end() || (*found)->extends.empty() || view.objects.empty()) {
        return nullptr;
    }
    const bool isIts = objectIdsIn(viewOf(**found)).contains(view.objects.front()) ||
                       inherits(project, **found, view.objects.front());
    return isIts ? found->get() : nullptr;
}

/// Writes one field of `own` as it must be to play as `edited`. False where no value does that.
bool overrideField(Slot own, const Field& field, View before, View edited, View inherited) {
    if (sameValue(edited[field], before[field])) {
        return true;
    }
    const View leftOut = defaultOf(own.type(), field);
    const bool wasLeftOut = sameValue(own.view()[field], leftOut);
    const bool isName = field.key == "name" || field.key == "extends" || field.key == "preset";
    own[field].assign(!isName && sameValue(edited[field], inherited[field]) ? leftOut
                                                                            : edited[field]);
    return !wasLeftOut || !sameValue(edited[field], leftOut);
}

template <class T> Map<T> entriesThatDiffer(Map<T> edited, const Map<T>& inherited) {
    std::erase_if(edited, [&](const Entry<T>& entry) {
        const T* usual = findEntry(inherited, entry.name);
        return usual != nullptr && areEqual(*usual, entry.value);
    });
    return edited;
}

/// Takes from an edited character what its base gives.
class Subtraction {
public:
    Subtraction(const model::Character& written, const model::Character& before,
                const model::Character& edited, const model::Character& inherited)
        : written_(&written), before_(&before), edited_(&edited), inherited_(&inherited) {}

    /// None where no overrides make it play as edited.
    std::optional<model::Character> result() {
        model::Character own = *written_;
        own.meta = edited_->meta;
        for (const Field& field : typeOf<model::Character>().fields) {
            const Kind kind = field.type->kind;
            if (kind != Kind::List && kind != Kind::Map && field.key != "layout") {
                isPossible_ &= overrideField(slotOf(own), field, viewOf(*before_), viewOf(*edited_),
                                             viewOf(*inherited_));
            }
        }
        if (!areEqual(edited_->variables, before_->variables)) {
            own.variables = entriesThatDiffer(edited_->variables, inherited_->variables);
        }
        if (!areEqual(edited_->inputs, before_->inputs)) {
            own.inputs = entriesThatDiffer(edited_->inputs, inherited_->inputs);
        }
        own.layout = edited_->layout;
        own.layout.nodes = entriesThatDiffer(edited_->layout.nodes, inherited_->layout.nodes);
        own.states = states();
        own.transitions = transitions();
        own.commands = replacing(&model::Character::commands,
                                 [](const auto& a, const auto& b) { return a.send == b.send; });
        own.handlers = handlers();
        own.skills = edited_->skills;
        for (const std::string& skill : inherited_->skills) {
            if (const auto found = std::ranges::find(own.skills, skill);
                found != own.skills.end()) {
                own.skills.erase(found);
            } else {
                isPossible_ = false;
            }
        }
        return isPossible_ ? std::optional(std::move(own)) : std::nullopt;
    }

private:
    std::vector<model::State> states() {
        std::vector<model::State> all;
        for (const model::State& state : edited_->states) {
            const model::State* base = findState(*inherited_, state.name);
            const model::State* before = withThisId(before_->states, state.id);
            if (base == nullptr || before == nullptr) {
                all.push_back(state);
                continue;
            }
            model::State bare;
            bare.id = state.id;
            bare.name = state.name;
            const model::State* written = withThisId(written_->states, state.id);
            model::State own = written == nullptr ? bare : *written;
            own.meta = state.meta == before->meta ? own.meta : state.meta;
            for (const Field& field : typeOf<model::State>().fields) {
                isPossible_ &= overrideField(slotOf(own), field, viewOf(*before), viewOf(state),
                                             viewOf(*base));
            }
            if (written != nullptr || !areEqual(own, bare)) {
                all.push_back(std::move(own));
            }
        }
        return inWrittenOrder(std::move(all), &model::Character::states);
    }

    /// The flattened list has overrides in their base's order. The file keeps its own, unless the
    /// edit was one of order.
    template <class T>
    std::vector<T> inWrittenOrder(std::vector<T> all, std::vector<T> model::Character::* list) {
        if (std::ranges::equal(edited_->*list, before_->*list, {}, &T::id, &T::id)) {
            std::ranges::stable_sort(all, {}, [&](const T& each) {
                return std::ranges::find(written_->*list, each.id, &T::id);
            });
        }
        return all;
    }

    /// The inherited elements that the edit changed or removed.
    template <class T> std::vector<T> touchedIn(std::vector<T> model::Character::* list) const {
        std::vector<T> touched;
        for (const T& base : inherited_->*list) {
            const T* now = withThisId(edited_->*list, base.id);
            if (withThisId(before_->*list, base.id) != nullptr &&
                (now == nullptr || !areEqual(*now, base))) {
                touched.push_back(base);
            }
        }
        return touched;
    }

    /// One of the heir's replaces all of the base's that are alike, so those come with it.
    template <class T, class Alike>
    std::vector<T> replacing(std::vector<T> model::Character::* list, const Alike& areAlike) {
        const std::vector<T> touched = touchedIn(list);
        std::vector<T> all = edited_->*list;
        std::erase_if(all, [&](const T& each) {
            return withThisId(inherited_->*list, each.id) != nullptr &&
                   std::ranges::none_of(touched, [&](const T& base) {
                       return base.id == each.id || areAlike(each, base);
                   });
        });
        return inWrittenOrder(std::move(all), list);
    }

    std::vector<model::Transition> transitions() {
        auto all = replacing(&model::Character::transitions, model::overrides);
        for (const model::Transition& base : touchedIn(&model::Character::transitions)) {
            if (std::ranges::none_of(all, [&](const auto& own) { return overrides(own, base); })) {
                all.push_back({.from = base.from, .to = base.to, .on = base.on, .when = {"false"}});
            }
        }
        return all;
    }

    std::vector<model::Handler> handlers() {
        isPossible_ &= touchedIn(&model::Character::handlers).empty();
        std::vector<model::Handler> all = edited_->handlers;
        std::erase_if(all, [&](const model::Handler& each) {
            return withThisId(inherited_->handlers, each.id) != nullptr;
        });
        return all;
    }

    const model::Character* written_;
    const model::Character* before_;
    const model::Character* edited_;
    const model::Character* inherited_;
    bool isPossible_ = true;
};

/// `project` is withInherited(), edited. False where the edit cannot be said.
bool subtractBase(model::Project& project, const model::Project& original,
                  const model::Character& written) {
    const model::Character edited = *project.characters.front();
    project.characters.erase(project.characters.begin());
    const model::Character inherited =
        inheritedBy(project, model::Character{.name = edited.name, .extends = written.extends});
    std::optional<model::Character> own =
        Subtraction(written, flattened(original, written), edited, inherited).result();
    if (!own) {
        return false;
    }
    const std::set<ObjectId> taken = objectIdsIn(viewOf(*own));
    for (const ObjectId id : objectIdsIn(viewOf(inherited))) {
        if (const std::optional<Slot> hidden =
                taken.contains(id) ? openObject(project, id) : std::nullopt) {
            hidden->object()->id = project.newId();
        }
    }
    const auto home =
        std::ranges::find(original.characters, &written, &Shared<model::Character>::get);
    Shared<model::Character> kept = *home;
    kept.edit() = std::move(*own);
    project.characters.insert(project.characters.begin() + (home - original.characters.begin()),
                              std::move(kept));
    return true;
}

bool subtractPreset(Slot hit, const model::Project& original, const model::Hit& written) {
    const model::Hit before = flattened(original, written);
    const model::Hit preset = presetOf(original, written);
    model::Hit own = written;
    bool isPossible = true;
    for (const Field& field : hit.type().fields) {
        isPossible &= overrideField(slotOf(own), field, viewOf(before), hit.view(), viewOf(preset));
        if (sameValue(viewOf(written)[field], defaultOf(hit.type(), field))) {
            model::clearIds(slotOf(own)[field]);
        }
    }
    hit.assign(viewOf(own));
    return isPossible;
}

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

bool inherits(const model::Project& project, const model::Character& heir, ObjectId object) {
    return !heir.extends.empty() && !objectIdsIn(viewOf(heir)).contains(object) &&
           objectIdsIn(viewOf(flattened(project, heir))).contains(object);
}

std::optional<model::Project> withInherited(const model::Project& project, const Viewpoint& view) {
    std::optional<model::Project> whole;
    if (const model::Character* heir = heirIn(project, view)) {
        auto& all = whole.emplace(project).characters;
        const auto place = std::ranges::find(all, heir, &Shared<model::Character>::get);
        place->edit() = flattened(project, *heir);
        std::rotate(all.begin(), place, place + 1);
    }
    for (const ObjectId object : view.objects) {
        if (const model::Hit* hit = presetHitOf(project, object)) {
            openHit(whole ? *whole : whole.emplace(project), object).as<model::Hit>() =
                flattened(project, *hit);
        }
    }
    return whole;
}

Diagnostics editInherited(model::Project& project, const Viewpoint& view,
                          const std::function<Diagnostics(model::Project&)>& change) {
    std::optional<model::Project> whole = withInherited(project, view);
    if (!whole) {
        return change(project);
    }
    const model::Project before = *whole;
    Diagnostics diagnostics = change(*whole);
    if (hasErrors(diagnostics) || areEqual(*whole, before)) {
        return diagnostics;
    }
    std::string source;
    for (const ObjectId object : view.objects) {
        if (const model::Hit* hit = presetHitOf(project, object)) {
            source = hit->preset;
            if (findObject(*whole, object) &&
                !subtractPreset(openHit(*whole, object), project, *hit)) {
                return {cannotOverride.at({}, {source})};
            }
        }
    }
    const model::Character* heir = heirIn(project, view);
    if ((heir != nullptr && !subtractBase(*whole, project, *heir)) || areEqual(*whole, project)) {
        return {cannotOverride.at({}, {heir == nullptr ? source : heir->extends})};
    }
    project = std::move(*whole);
    return diagnostics;
}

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
