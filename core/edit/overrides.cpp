#include "core/edit/overrides.h"

#include "core/base/message.h"
#include "core/edit/inherited_parts.h"

#include <algorithm>

namespace waza::edit {
namespace {

constexpr Message cannotOverride{Severity::Error, "inherited",
                                 "this comes from “{0}”, and can only be changed so there"};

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

} // namespace waza::edit
