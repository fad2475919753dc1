#include "core/edit/inheritance/overrides.h"

#include "core/base/message.h"
#include "core/edit/inheritance/inherited_parts.h"

#include <algorithm>
#include <numeric>

namespace waza::edit {
namespace {

constexpr Message cannotOverride{Severity::Error, "inherited",
                                 "this is inherited from “{0}”; make this change there"};

/// Null unless the character has a base, and the view is of it.
const model::Character* derivedIn(const model::Project& project, const Viewpoint& view) {
    const auto found = std::ranges::find(project.characters, view.character,
                                         [](const auto& each) { return each->id; });
    if (found == project.characters.end() || (*found)->extends.empty() || view.objects.empty()) {
        return nullptr;
    }
    const bool isIts = objectIdsIn(viewOf(**found)).contains(view.objects.front()) ||
                       inherits(project, **found, view.objects.front());
    return isIts ? found->get() : nullptr;
}

/// One value at each stage of an edit.
struct Stages {
    View written;   ///< As it stood in the file.
    View before;    ///< That, merged with what it inherits.
    View edited;    ///< That, after the edit.
    View inherited; ///< What the base gives.

    Stages operator[](const Field& field) const {
        return {written[field], before[field], edited[field], inherited[field]};
    }
};

/// What stays the same in an element of a list or a map while it is edited.
std::string identityOf(View list, std::size_t i) {
    if (list.kind() == Kind::Map) {
        return list.key(i);
    }
    const Object* object = list[i].object();
    return object == nullptr ? list[i].as<std::string>() : std::to_string(object->id);
}

/// Finds in one list the element that matches one of another.
class Matcher {
public:
    using KeyOf = std::string (*)(View, std::size_t);

    explicit Matcher(View list, KeyOf keyOf = identityOf) : list_(list), keyOf_(keyOf) {
        for (std::size_t i = 0; i < list.size(); ++i) {
            places_.emplace(keyOf(list, i), i);
        }
    }

    /// The list's size where there is none.
    std::size_t placeOf(View other, std::size_t i) const {
        const auto found = places_.find(keyOf_(other, i));
        return found == places_.end() ? list_.size() : found->second;
    }
    std::optional<View> find(View other, std::size_t i) const {
        const std::size_t place = placeOf(other, i);
        return place == list_.size() ? std::nullopt : std::optional(list_[place]);
    }
    /// Matches each element once only.
    bool take(View other, std::size_t i) { return !places_.extract(keyOf_(other, i)).empty(); }

private:
    View list_;
    KeyOf keyOf_;
    std::multimap<std::string, std::size_t> places_;
};

/// The places of the edited elements. A merged list has overrides in their base's order; the file
/// keeps its own, unless the edit was one of order.
std::vector<std::size_t> inWrittenOrder(const Stages& list) {
    std::vector<std::size_t> order(list.edited.size());
    std::iota(order.begin(), order.end(), 0);
    if (order.size() == list.before.size() && std::ranges::all_of(order, [&](std::size_t i) {
            return identityOf(list.edited, i) == identityOf(list.before, i);
        })) {
        const Matcher written(list.written);
        std::ranges::stable_sort(order, {},
                                 [&](std::size_t i) { return written.placeOf(list.edited, i); });
    }
    return order;
}

bool subtract(Slot own, const Stages& record);

/// Leaves a state with only what says which one it is.
void unsetOverrides(Slot record) {
    for (const Field& field : record.type().fields) {
        if (!field.isMergeKey) {
            unset(record, field);
        }
    }
    *record.object() = {record.object()->id};
}

/// Keeps the elements that are new, that differ from the base's, or that were written so.
void subtractByName(Slot own, const Stages& list) {
    const Matcher writtenOnes(list.written);
    const Matcher earlierOnes(list.before);
    const Matcher inheritedOnes(list.inherited, model::mergeKeyOf);
    for (const std::size_t i : inWrittenOrder(list)) {
        const Slot element = own.append(list.edited, i);
        const std::optional<View> written = writtenOnes.find(list.edited, i);
        const std::optional<View> before = earlierOnes.find(list.edited, i);
        const std::optional<View> base = inheritedOnes.find(list.edited, i);
        const bool isUnchanged = before && sameValue(*before, list.edited[i]);
        if (base && sameValue(list.edited[i], *base) && !(written && isUnchanged) &&
            !(written && model::mergesFields(element.type()))) {
            own.erase(own.size() - 1);
        } else if (base && before && model::mergesFields(element.type())) {
            if (written) {
                element.assign(*written);
            } else {
                unsetOverrides(element);
            }
            const View nothing(element.type(), element.type().defaults);
            subtract(element, {written.value_or(nothing), *before, list.edited[i], *base});
        }
    }
}

/// Keeps the new elements, and the inherited ones that the edit changed. One of those overrides
/// all with its key, so these come with it. False where one that has no key was changed.
bool subtractWhole(Slot own, const Stages& list) {
    const Matcher earlierOnes(list.before);
    const Matcher editedOnes(list.edited);
    Matcher untouched(list.inherited);
    std::set<std::string> touchedKeys;
    for (std::size_t i = 0; i < list.inherited.size(); ++i) {
        const std::optional<View> before = earlierOnes.find(list.inherited, i);
        const std::optional<View> now = editedOnes.find(list.inherited, i);
        // A rename changes the base's too.
        if (before && !(now && (sameValue(*now, *before) || sameValue(*now, list.inherited[i])))) {
            touchedKeys.insert(model::mergeKeyOf(list.inherited, i));
            untouched.take(list.inherited, i);
        }
    }
    for (const std::size_t i : inWrittenOrder(list)) {
        if (!untouched.take(list.edited, i) ||
            touchedKeys.contains(model::mergeKeyOf(list.edited, i))) {
            own.append(list.edited, i);
        }
    }
    return !touchedKeys.contains("");
}

/// Changes `own`, which starts as written, so that it plays as edited. False where nothing does.
bool subtract(Slot own, const Stages& record) {
    bool isPossible = true;
    for (const Field& field : own.type().fields) {
        const Stages value = record[field];
        if (sameValue(value.edited, value.before)) {
            continue;
        }
        if (field.merge == MergeRule::Fields) {
            isPossible &= subtract(own[field], value);
            continue;
        }
        unset(own, field);
        if (field.merge == MergeRule::ByName) {
            subtractByName(own[field], value);
        } else if (mergesElements(field.merge)) {
            isPossible &= subtractWhole(own[field], value);
        } else if (field.merge != MergeRule::Replace || !sameValue(value.edited, value.inherited)) {
            own[field].assign(value.edited);
            markSet(own, field);
        }
    }
    if (Object* object = own.object();
        object != nullptr && record.edited.object()->meta != record.before.object()->meta) {
        object->meta = record.edited.object()->meta;
    }
    return isPossible;
}

/// Makes `own` say which inherited transitions it replaces, and turns off those that the edit
/// removed or led elsewhere.
void markReplacements(model::Character& own, const model::Character& before,
                      const model::Character& edited, const model::Character& inherited,
                      bool isBaseEdited) {
    const auto keyOf = [](const model::Transition& each) {
        return model::mergeKeyOf(viewOf(each));
    };
    std::set<std::string> replaced;
    for (model::Transition& each : own.transitions) {
        if (const model::Transition* base = withThisId(inherited.transitions, each.id)) {
            each.replaces = keyOf(each) == keyOf(*base);
        } else if (const model::Transition* was = withThisId(before.transitions, each.id);
                   was != nullptr && !isBaseEdited && keyOf(each) != keyOf(*was)) {
            each.replaces = false;
        }
        if (each.replaces) {
            replaced.insert(keyOf(each));
        }
    }
    for (const model::Transition& base : inherited.transitions) {
        const model::Transition* now = withThisId(edited.transitions, base.id);
        if (withThisId(before.transitions, base.id) != nullptr &&
            (now == nullptr || keyOf(*now) != keyOf(base)) && replaced.insert(keyOf(base)).second) {
            own.transitions.push_back({.from = base.from,
                                       .to = base.to,
                                       .on = base.on,
                                       .when = {"false"},
                                       .replaces = true});
        }
    }
}

/// `project` is withInherited(), edited. False where the edit cannot be said.
bool subtractBase(model::Project& project, const model::Project& original,
                  const model::Character& written) {
    const model::Character edited = *project.characters.front();
    project.characters.erase(project.characters.begin());
    const model::Character inherited =
        inheritedBy(project, model::Character{.name = edited.name, .extends = written.extends});
    const model::Character before = flattened(original, written);
    model::Character own = written;
    if (!subtract(slotOf(own),
                  {viewOf(written), viewOf(before), viewOf(edited), viewOf(inherited)})) {
        return false;
    }
    markReplacements(own, before, edited, inherited,
                     !areEqual(inherited, inheritedBy(original, written)));
    const std::set<ObjectId> taken = objectIdsIn(viewOf(own));
    for (const ObjectId id : objectIdsIn(viewOf(inherited))) {
        if (const std::optional<Slot> hidden =
                taken.contains(id) ? openObject(project, id) : std::nullopt) {
            hidden->object()->id = project.newId();
        }
    }
    const auto home =
        std::ranges::find(original.characters, &written, &Shared<model::Character>::get);
    Shared<model::Character> kept = *home;
    kept.edit() = std::move(own);
    project.characters.insert(project.characters.begin() + (home - original.characters.begin()),
                              std::move(kept));
    return true;
}

/// As subtractBase(), for a hit or a skill.
template <class T>
void subtractFrom(model::Project& project, const model::Project& original, ObjectId object,
                  const T& written) {
    const std::optional<Slot> owner = openObject(project, object);
    if (!owner) {
        return;
    }
    T& edited = derivingPartOf(*owner).template as<T>();
    const T before = flattened(original, written);
    const T inherited = inheritedBy(project, written);
    T own = written;
    subtract(slotOf(own), {viewOf(written), viewOf(before), viewOf(edited), viewOf(inherited)});
    for (const Field& field : typeOf<T>().fields) {
        if (field.merge == MergeRule::Replace && !isSet(viewOf(written), field)) {
            model::clearIds(slotOf(own)[field]);
        }
    }
    edited = std::move(own);
}

} // namespace

bool inherits(const model::Project& project, const model::Character& derived, ObjectId object) {
    return !derived.extends.empty() && !objectIdsIn(viewOf(derived)).contains(object) &&
           objectIdsIn(viewOf(flattened(project, derived))).contains(object);
}

std::optional<model::Project> withInherited(const model::Project& project, const Viewpoint& view) {
    std::optional<model::Project> whole;
    if (const model::Character* derived = derivedIn(project, view)) {
        auto& all = whole.emplace(project).characters;
        const auto place = std::ranges::find(all, derived, &Shared<model::Character>::get);
        place->edit() = flattened(project, *derived);
        std::rotate(all.begin(), place, place + 1);
    }
    for (const ObjectId object : view.objects) {
        ifDerived(project, object, [&]<class T>(const T&) {
            const Slot owner = *openObject(whole ? *whole : whole.emplace(project), object);
            T& part = derivingPartOf(owner).template as<T>();
            part = flattened(project, part);
        });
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
        ifDerived(project, object, [&](const auto& written) {
            source = model::baseNameOf(viewOf(written));
            subtractFrom(*whole, project, object, written);
        });
    }
    const model::Character* derived = derivedIn(project, view);
    if ((derived != nullptr && !subtractBase(*whole, project, *derived)) ||
        areEqual(*whole, project)) {
        return {cannotOverride.at({}, {derived == nullptr ? source : derived->extends})};
    }
    project = std::move(*whole);
    return diagnostics;
}

} // namespace waza::edit
