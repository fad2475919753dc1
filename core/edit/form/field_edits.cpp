#include "core/edit/form/field_edits.h"

#include "core/base/message.h"
#include "core/edit/entries.h"
#include "core/edit/form/defaults.h"
#include "core/edit/form/field_text.h"
#include "core/edit/form/field_timing.h"
#include "core/edit/form/shape_forms.h"
#include "core/edit/form/side_effects.h"
#include "core/edit/symbols/references.h"
#include "core/edit/symbols/scope.h"
#include "core/edit/symbols/starting_values.h"
#include "core/edit/timeline/own_tracks.h"
#include "core/io/json/json.h"

#include <algorithm>

namespace waza::edit {
namespace {

constexpr Message cellIsLocked{Severity::Error, "track-locked", "its track is locked"};
constexpr Message cellNeedsName{Severity::Error, "empty-name", "it needs a name"};
constexpr Message cellNameTaken{Severity::Error, "name-taken", "“{0}” is taken"};
constexpr Message cellStillUsed{Severity::Warning, "still-used",
                                "“{0}” is still used elsewhere; the Problems panel lists where"};
constexpr Message cellHoldsItems{Severity::Error, "track-not-empty",
                                 "only an empty track can change its type"};

/// A site, found in the project as it is now.
struct OpenSite {
    ObjectId object;
    Path path; ///< From the project.

    std::span<const std::size_t> parent() const { return std::span(path).first(path.size() - 1); }
};

using SiteEdit = std::function<Diagnostics(model::Project&, const OpenSite&)>;

/// Nothing where the site is gone, or has become something else.
std::optional<OpenSite> openSite(const model::Project& project, Path path, const FieldSite& site,
                                 const Type* type) {
    View value = viewAt(project, path);
    for (const std::size_t child : site.path) {
        if (child >= value.size()) {
            return std::nullopt;
        }
        value = value[child];
        path.push_back(child);
    }
    if (type != nullptr && type != &value.type()) {
        return std::nullopt;
    }
    return OpenSite{site.object, std::move(path)};
}

Diagnostics refusalAt(const model::Project& project, const Path& path) {
    View value = viewOf(project);
    for (const std::size_t child : path) {
        if (&value.type() == &typeOf<model::Track>() && value.as<model::Track>().locked &&
            value[child].kind() == Kind::Variant) {
            return {cellIsLocked.at({})};
        }
        value = value[child];
    }
    return {};
}

Diagnostics editSites(model::Project& project, const std::vector<FieldSite>& sites,
                      const Type* type, const SiteEdit& change) {
    std::vector<ObjectId> ids(sites.size());
    std::ranges::transform(sites, ids.begin(), &FieldSite::object);
    const std::map<ObjectId, Path> paths = pathsOf(project, ids);
    model::Project next = project;
    Diagnostics all;
    const auto report = [&](const Diagnostics& some) {
        all.insert(all.end(), some.begin(), some.end());
    };
    for (const FieldSite& site : sites) {
        const auto path = paths.find(site.object);
        if (path == paths.end()) {
            continue;
        }
        // An earlier site's edit may have put its track's items in another order.
        const bool stayed = viewAt(next, path->second).object()->id == site.object;
        if (const std::optional<OpenSite> open =
                openSite(next, stayed ? path->second : *pathOf(next, site.object), site, type)) {
            report(refusalAt(next, open->path));
            if (!hasErrors(all)) {
                report(change(next, *open));
            }
        }
    }
    if (hasErrors(all)) {
        std::erase_if(all, [](const Diagnostic& each) { return each.severity != Severity::Error; });
    } else {
        project = std::move(next);
    }
    return all;
}

std::vector<std::string> keysOfMap(View map) {
    std::vector<std::string> keys;
    keys.reserve(map.size());
    for (std::size_t i = 0; i < map.size(); ++i) {
        keys.push_back(map.key(i));
    }
    return keys;
}

std::string caseText(View value) {
    if (value.kind() != Kind::Variant) {
        return std::string(formOf(value));
    }
    if (value.index() == 0) {
        return fieldText(value[0]);
    }
    const Alternative& held = value.type().alternatives[value.index()];
    return std::string(isOwnItem(*held.type->element) ? model::CustomClip::tag : held.tag);
}

/// Both kinds of own track are one choice, and the track's `custom_type` decides between them.
Diagnostics chooseTrackType(model::Project& project, ObjectId id, const std::string& tag) {
    model::Track& track = *open<model::Track>(project, id);
    const Slot variant = slotOf(track.items);
    const std::vector<Alternative>& all = variant.type().alternatives;
    const auto index =
        static_cast<std::size_t>(std::ranges::find(all, tag, &Alternative::tag) - all.begin());
    if (tag == caseText(variant.view()) || index == all.size()) {
        return {};
    }
    if (variant.view().index() == 0 || variant[0].size() > 0) {
        return {cellHoldsItems.at({})};
    }
    variant.choose(index);
    track.customType.clear();
    if (isOwnTrack(track)) {
        if (project.trackTypes.empty()) {
            addEntry(project, Referent::TrackType, "track_type");
        }
        setOwnType(track, project.trackTypes.front());
    }
    return {};
}

std::string defaultTextOf(const Cell& cell) {
    const auto* text = std::get_if<std::string>(&cell.entry.value);
    return text == nullptr ? fieldText(viewOf(cell.entry.value)) : *text;
}

/// The map keeps only what differs from the default.
void setEntryText(Map<Expression>& map, const Cell& cell, const std::string& typed) {
    const std::string text(cell.isExpression() ? trimmed(typed) : typed);
    const auto given = std::ranges::find(map, cell.entry.name, &Entry<Expression>::name);
    if (text == defaultTextOf(cell) || (text.empty() && cell.isExpression())) {
        map.erase(given, given == map.end() ? given : given + 1);
    } else if (given == map.end()) {
        map.push_back({cell.entry.name, {text}});
    } else {
        given->value.text = text;
    }
}

/// What the key of a map's entry defines, if it does.
std::optional<Symbol> symbolOfKey(const Field& field, const std::string& key, ObjectId object) {
    if (&field == typeOf<model::TrackType>().field("fields")) {
        return Symbol{Referent::TrackType, key, object};
    }
    if (field.defines == Referent::None) {
        return std::nullopt;
    }
    return Symbol{field.defines, key, field.defines == Referent::Constant ? 0 : object};
}

Diagnostics renameKey(model::Project& project, const OpenSite& site, const Field& field,
                      const std::string& name) {
    const View map = viewAt(project, site.parent());
    // A copy, since the edit changes the map.
    const std::string old(std::string_view{map.key(site.path.back())});
    if (name == old) {
        return {};
    }
    // An entry for a built-in variable gives it a default, and does not define it.
    const bool isBuiltIn =
        field.defines == Referent::Variable && (isBuiltInVariable(project, site.object, old) ||
                                                isBuiltInVariable(project, site.object, name));
    if (const auto symbol = symbolOfKey(field, old, site.object);
        symbol && !old.empty() && !isBuiltIn) {
        return rename(project, *symbol, name);
    }
    if (name.empty()) {
        return {cellNeedsName.at({})};
    }
    if (std::ranges::count(keysOfMap(map), name) > 0) {
        return {cellNameTaken.at({}, {name})};
    }
    slotAt(project, site.parent()).key(site.path.back()) = name;
    return {};
}

const Type* siteTypeOf(const Cell& cell) {
    if (cell.aspect == Cell::Aspect::Case && cell.type->kind == Kind::Record) {
        // Hit boxes, keys and projectiles each hold their shape in a record of another type.
        return nullptr;
    }
    return cell.aspect == Cell::Aspect::Entry ? &typeOf<Map<Expression>>() : cell.type;
}

/// What an element of a list or a map defines.
std::optional<Symbol> symbolOfElement(const model::Project& project, const OpenSite& site,
                                      const Field& field) {
    const View holder = viewAt(project, site.parent());
    if (holder.kind() == Kind::Map) {
        return symbolOfKey(field, holder.key(site.path.back()), site.object);
    }
    const View element = holder[site.path.back()];
    const Object* object = (element.kind() == Kind::Shared ? element[0] : element).object();
    return object == nullptr ? std::nullopt : symbolOf(project, object->id);
}

bool isLeftDangling(const model::Project& project, ObjectId object, const Symbol& removed) {
    const bool isField = removed.kind == Referent::TrackType && removed.owner != 0;
    return !needsNoDeclaration(removed.kind) && !findUsages(project, removed).empty() &&
           (isField ||
            std::ranges::count(namesInScope(project, object, removed.kind), removed.name) == 0);
}

void setLevelText(Expression& expression, std::size_t level, std::string_view text) {
    std::vector<std::string> levels = splitLevels(expression.text);
    if (level < levels.size()) {
        levels[level] = trimmed(text);
        std::erase(levels, "");
        expression.text = joinLevels(levels);
    }
}

Diagnostics setMetaText(Object& object, const std::string& text) {
    if (trimmed(text).empty()) {
        object.meta.reset();
        return {};
    }
    Result<io::JsonText> json = io::parseJson(text);
    if (json) {
        object.meta = std::make_shared<const Value>(std::move(json->root));
    }
    return std::move(json.diagnostics);
}

Diagnostics setSite(model::Project& project, const OpenSite& site, const Cell& cell,
                    const std::string& text, bool isTyped) {
    using Aspect = Cell::Aspect;
    if (cell.aspect == Aspect::Key) {
        return renameKey(project, site, *cell.field, std::string(trimmed(text)));
    }
    if (cell.defines() != Referent::None) {
        return rename(project, site.object, std::string(trimmed(text)));
    }
    if (!site.path.empty() && isTiming(viewAt(project, site.parent()), *cell.field)) {
        return setTiming(project, site.object, *cell.field, text, isTyped);
    }
    const Slot value = slotAt(project, site.path);
    switch (cell.aspect) {
    case Aspect::Level:
        setLevelText(value.as<Expression>(), cell.level, text);
        return {};
    case Aspect::Presence:
        if (text != "true") {
            value.erase(0);
        } else if (value.size() == 0) {
            fillIn(project, site.object, value.insert(0), *cell.field);
        }
        return {};
    case Aspect::Case:
        if (value.kind() == Kind::Variant) {
            return chooseTrackType(project, site.object, text);
        }
        chooseForm(value, text, hasArena(project, ArenaKind::ThreeD));
        return {};
    case Aspect::Entry:
        setEntryText(value.as<Map<Expression>>(), cell, text);
        return {};
    case Aspect::Meta:
        return setMetaText(*value.object(), text);
    default:
        break;
    }
    const std::string before = fieldText(value.view());
    Diagnostics problems = setFieldText(value, *cell.field, text);
    if (fieldText(value.view()) != before) {
        followValue(project, site.object, site.path, *cell.field, before);
    }
    return problems;
}

/// The first name in scope that the map lacks, or else a made-up one.
std::string freeKey(const model::Project& project, ObjectId object, const Field& field, View map) {
    const std::vector<std::string> taken = keysOfMap(map);
    for (const std::string& name : namesInScope(project, object, field.keysReferTo)) {
        if (std::ranges::find(taken, name) == taken.end()) {
            return name;
        }
    }
    return freeName("value", taken);
}

} // namespace

Referent Cell::refersTo() const {
    if (aspect == Aspect::Key) {
        return field->keysReferTo;
    }
    return aspect == Aspect::Value && type->kind == Kind::Text ? field->refersTo : Referent::None;
}

Referent Cell::defines() const {
    const bool isName = field->type == type && aspect == Aspect::Value;
    return isName || aspect == Aspect::Key ? field->defines : Referent::None;
}

bool Cell::isExpression() const {
    return type->kind == Kind::Expression && aspect != Aspect::Key;
}

std::vector<std::string_view> Cell::choices() const {
    return aspect == Aspect::Value ? type->choices : cases;
}

std::string cellText(const Cell& cell, View value) {
    switch (cell.aspect) {
    case Cell::Aspect::Level: {
        const std::vector<std::string> levels = splitLevels(fieldText(value));
        return cell.level < levels.size() ? levels[cell.level] : "";
    }
    case Cell::Aspect::Presence:
        return value.size() > 0 ? "true" : "false";
    case Cell::Aspect::Case:
        return caseText(value);
    case Cell::Aspect::Entry: {
        const Expression* given = findEntry(value.as<Map<Expression>>(), cell.entry.name);
        return given == nullptr ? defaultTextOf(cell) : given->text;
    }
    case Cell::Aspect::Meta:
        return value.object()->meta ? io::formatJsonLine(*value.object()->meta) : "";
    default:
        return fieldText(value);
    }
}

bool holdsName(const Cell& cell) {
    const Referent kind = cell.refersTo() == Referent::None ? cell.defines() : cell.refersTo();
    const bool isFile =
        kind == Referent::ImageFile || kind == Referent::SoundFile || kind == Referent::ModelFile;
    const bool isTrackField =
        cell.aspect == Cell::Aspect::Key && symbolOfKey(*cell.field, cell.text, 0);
    return !cell.text.empty() && cell.text != model::anyState && !isFile &&
           (kind != Referent::None || isTrackField);
}

std::optional<Symbol> symbolOf(const model::Project& project, const Cell& cell) {
    const FieldSite& site = cell.sites.front();
    std::optional<Path> path = holdsName(cell) ? pathOf(project, site.object) : std::nullopt;
    if (!path) {
        return std::nullopt;
    }
    if (cell.aspect == Cell::Aspect::Key && cell.refersTo() == Referent::None) {
        return symbolOfKey(*cell.field, cell.text, site.object);
    }
    path->insert(path->end(), site.path.begin(), site.path.end());
    return symbolAt(project, cell.refersTo() == Referent::None ? cell.defines() : cell.refersTo(),
                    cell.text, *path);
}

Diagnostics setCell(model::Project& project, const Cell& cell, const std::string& text) {
    return editSites(project, cell.sites, siteTypeOf(cell),
                     [&](model::Project& next, const OpenSite& site) {
                         return setSite(next, site, cell, valueOfShown(next, cell, text), true);
                     });
}

std::optional<Fixed> dragStep(const Cell& cell) {
    const Kind kind = cell.type->kind;
    const Field& field = *cell.field;
    const bool isAmount = cell.isExpression() && field.role == Role::Amount;
    const bool mayBeNumber = kind == Kind::Whole || kind == Kind::Number || kind == Kind::Scalar ||
                             isAmount || (cell.isExpression() && field.role == Role::AnyValue);
    const std::optional<Fixed> number = Fixed::parse(cell.text);
    if (cell.aspect == Cell::Aspect::Key || !mayBeNumber ||
        !(number || cell.isMixed || (isAmount && cell.text.empty()))) {
        return std::nullopt;
    }
    const Fixed tenth = Fixed(1) / 10;
    if (kind == Kind::Whole) {
        return 1;
    }
    if (field.most == Fixed(1) || field.unit.ends_with("²")) {
        return tenth / 10;
    }
    return field.unit.ends_with("/frame") || (number && *number % 1 != 0) ? tenth : 1;
}

Diagnostics nudgeCell(model::Project& project, const Cell& cell, Fixed by) {
    return editSites(
        project, cell.sites, siteTypeOf(cell), [&](model::Project& next, const OpenSite& site) {
            const std::string text = cellText(cell, viewAt(next, site.path));
            const std::optional<Fixed> number =
                text.empty() ? Fixed::parse(meaningOfEmpty(*cell.field)).value_or(0)
                             : Fixed::parse(text);
            return number && by != 0 ? setSite(next, site, cell, (*number + by).toString(), false)
                                     : Diagnostics();
        });
}

Diagnostics addLevel(model::Project& project, const Cell& cell) {
    return editSites(project, cell.sites, cell.type,
                     [](model::Project& next, const OpenSite& site) {
                         std::string& text = slotAt(next, site.path).as<Expression>().text;
                         std::vector<std::string> levels = splitLevels(text);
                         if (levels.empty()) {
                             levels.push_back(text.empty() ? "0" : text);
                         }
                         levels.push_back(levels.back());
                         text = joinLevels(levels);
                         return Diagnostics();
                     });
}

Diagnostics appendElement(model::Project& project, const Collection& list) {
    return editSites(project, list.sites, nullptr, [&](model::Project& next, const OpenSite& site) {
        const Slot holder = slotAt(next, site.path);
        const std::size_t last = holder.size();
        const bool isMap = holder.kind() == Kind::Map;
        const std::string key = isMap ? freeKey(next, site.object, *list.field, holder.view()) : "";
        fillIn(next, site.object, holder.insert(last), *list.field);
        if (isMap) {
            holder.key(last) = key;
        } else {
            followElement(next, site.object, site.path, *list.field);
        }
        lengthenToFit(next, site.object);
        return Diagnostics();
    });
}

Diagnostics removeElement(model::Project& project, const Collection& element) {
    return editSites(project, element.sites, nullptr,
                     [&](model::Project& next, const OpenSite& site) {
                         const auto symbol = symbolOfElement(next, site, *element.field);
                         slotAt(next, site.parent()).erase(site.path.back());
                         return symbol && isLeftDangling(next, site.object, *symbol)
                                    ? Diagnostics{cellStillUsed.at({}, {symbol->name})}
                                    : Diagnostics();
                     });
}

Diagnostics moveElement(model::Project& project, const Collection& element, int by) {
    return editSites(
        project, element.sites, nullptr, [&](model::Project& next, const OpenSite& site) {
            const Slot holder = slotAt(next, site.parent());
            const std::size_t from = site.path.back();
            const auto to = static_cast<std::size_t>(
                std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(from) + by, 0,
                                           static_cast<std::ptrdiff_t>(holder.size()) - 1));
            // Inserting a copy first shifts whichever of the two places lies behind the other.
            const std::size_t copy = to > from ? to + 1 : to;
            const std::size_t original = to > from ? from : from + 1;
            holder.insert(copy);
            holder[copy].assign(holder[original].view());
            if (holder.kind() == Kind::Map) {
                holder.key(copy) = holder.key(original);
            }
            holder.erase(original);
            return Diagnostics();
        });
}

} // namespace waza::edit
