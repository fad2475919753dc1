#include "core/edit/form/field_edits.h"

#include "core/base/message.h"
#include "core/edit/form/field_text.h"
#include "core/edit/form/field_timing.h"
#include "core/edit/symbols/references.h"
#include "core/edit/symbols/scope.h"
#include "core/io/json/json.h"

#include <algorithm>

namespace waza::edit {
namespace {

constexpr Message cellIsLocked{Severity::Error, "track-locked", "its track is locked"};
constexpr Message cellNeedsName{Severity::Error, "empty-name", "it needs a name"};
constexpr Message cellNameTaken{Severity::Error, "name-taken", "“{0}” is taken"};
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

Diagnostics renameKey(model::Project& project, const OpenSite& site, const Field& field,
                      const std::string& name) {
    const View map = viewAt(project, site.parent());
    const Symbol old{field.defines, map.key(site.path.back()), site.object};
    if (name == old.name) {
        return {};
    }
    // An entry for a built-in variable gives it a default, and does not define it.
    const bool isBuiltIn = field.defines == Referent::Variable &&
                           (findEntry(model::builtInVariables(), old.name) != nullptr ||
                            findEntry(model::builtInVariables(), name) != nullptr);
    if (field.defines != Referent::None && !old.name.empty() && !isBuiltIn) {
        return rename(project, old, name);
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

/// A new case starts with the size and the place of the old, as far as both have them.
void carryOver(View from, Slot to) {
    const auto number = [&](std::string_view key) {
        const Field* field = from.type().field(key);
        return field == nullptr ? Fixed() : from[*field].as<Fixed>();
    };
    const Fixed radius = number("radius") + std::max(number("width"), number("height")) / 2;
    const Fixed inset = to.type().field("radius") == nullptr ? radius : 0;
    const std::map<std::string_view, Fixed> values{
        {"x", number("x") + number("width") / 2 - inset},
        {"y", number("y") + number("height") / 2 - inset},
        {"width", radius * 2},
        {"height", radius * 2},
        {"radius", radius}};
    for (const Field& field : to.type().fields) {
        if (const auto found = values.find(field.key); found != values.end()) {
            to[field].as<Fixed>() = found->second;
        }
    }
}

Diagnostics chooseAlternative(Slot variant, const std::string& tag) {
    const std::vector<Alternative>& all = variant.type().alternatives;
    const auto index =
        static_cast<std::size_t>(std::ranges::find(all, tag, &Alternative::tag) - all.begin());
    if (index == variant.view().index() || index == all.size()) {
        return {};
    }
    if (variant.view().index() == 0 || variant[0].size() > 0) {
        return {cellHoldsItems.at({})};
    }
    variant.choose(index);
    return {};
}

void chooseOptional(Slot record, const std::string& key) {
    const Field* wanted = record.type().field(key);
    if (wanted == nullptr) {
        return;
    }
    const bool isNew = record[*wanted].size() == 0;
    if (isNew) {
        carryOver(viewOf(startingBox), record[*wanted].insert(0));
    }
    for (const Field& field : record.type().fields) {
        if (&field != wanted && record[field].size() > 0) {
            if (isNew) {
                carryOver(record[field][0].view(), record[*wanted][0]);
            }
            record[field].erase(0);
        }
    }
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
            return chooseAlternative(value, text);
        }
        chooseOptional(value, text);
        return {};
    case Aspect::Meta:
        return setMetaText(*value.object(), text);
    default:
        return setFieldText(value, *cell.field, text);
    }
}

std::string caseText(View value) {
    if (value.kind() == Kind::Variant) {
        return value.index() == 0 ? fieldText(value[0])
                                  : std::string(value.type().alternatives[value.index()].tag);
    }
    for (const Field& field : value.type().fields) {
        if (value[field].size() > 0) {
            return std::string(field.key);
        }
    }
    return {};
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
    if (aspect != Aspect::Case) {
        return aspect == Aspect::Value ? type->choices : std::vector<std::string_view>();
    }
    std::vector<std::string_view> cases;
    for (const Alternative& alternative : type->alternatives) {
        if (!alternative.tag.empty()) {
            cases.push_back(alternative.tag);
        }
    }
    for (const Field& each : type->fields) {
        cases.push_back(each.key);
    }
    return cases;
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
    case Cell::Aspect::Meta:
        return value.object()->meta ? io::formatJsonLine(*value.object()->meta) : "";
    default:
        return fieldText(value);
    }
}

Diagnostics setCell(model::Project& project, const Cell& cell, const std::string& text) {
    return editSites(project, cell.sites, cell.type,
                     [&](model::Project& next, const OpenSite& site) {
                         return setSite(next, site, cell, text, true);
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
        project, cell.sites, cell.type, [&](model::Project& next, const OpenSite& site) {
            const std::string text = cellText(cell, viewAt(next, site.path));
            const std::optional<Fixed> number = text.empty() ? Fixed() : Fixed::parse(text);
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
        } else if (last > 0 && list.field->refersTo == Referent::Sprite) {
            holder[last].as<std::string>() =
                nameAfter(namesInScope(next, site.object, Referent::Sprite),
                          holder[last - 1].as<std::string>());
        } else if (last > 0) {
            placeAfter(holder[last], holder[last - 1].view());
        }
        lengthenToFit(next, site.object);
        return Diagnostics();
    });
}

Diagnostics removeElement(model::Project& project, const Collection& element) {
    return editSites(project, element.sites, nullptr,
                     [](model::Project& next, const OpenSite& site) {
                         slotAt(next, site.parent()).erase(site.path.back());
                         return Diagnostics();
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
