#include "core/edit/name_sites.h"

#include "core/base/message.h"
#include "core/expr/syntax.h"
#include "core/model/inheritance.h"

namespace waza::edit {
namespace {

using Owners = std::set<ObjectId>;

template <class T> Owners idsOfAll(const std::vector<Shared<T>>& list) {
    Owners ids;
    for (const Shared<T>& each : list) {
        ids.insert(each->id);
    }
    return ids;
}

bool canMean(expr::Space space, Referent kind) {
    using enum expr::Space;
    switch (kind) {
    case Referent::Variable:
        return space == Variable || space == TargetValue || space == SourceValue ||
               space == OtherValue || space == OwnerValue;
    case Referent::SkillData:
        return space == SkillData || space == SourceValue;
    case Referent::State:
        return space == State || space == TargetState;
    case Referent::Status:
        return space == Status;
    case Referent::Window:
        return space == Window;
    case Referent::Skill:
        return space == Skill || space == Cooldown;
    case Referent::Event:
        return space == Event || space == Input;
    case Referent::Constant:
        return space == Constant;
    case Referent::Tag:
        return space == Tag;
    default:
        return false;
    }
}

/// Who plays which skill.
class Cast {
public:
    explicit Cast(const model::Project& project) : project_(&project) {
        for (const auto& character : project.characters) {
            for (const model::Character* each : lineageOf(project, *character)) {
                for (const std::string& skill : model::skillsOf(*each)) {
                    add(character.get(), skill);
                }
            }
        }
        for (const auto& scenario : project.scenarios) {
            for (const model::Unit& unit : scenario->units) {
                add(characterOf(*scenario, unit.name), unit.skill);
            }
            for (const model::Step& step : scenario->script) {
                add(characterOf(*scenario, step.unit), step.skill);
            }
        }
    }

    const model::Character* characterOf(const model::Scenario& scenario,
                                        std::string_view unitName) const {
        const model::Unit* unit = model::findNamed(scenario.units, unitName);
        return unit == nullptr ? nullptr : model::findNamed(project_->characters, unit->character);
    }

    /// The skill, its base, that one's base and so on. A cycle ends it.
    std::set<const model::Skill*> lineOf(const model::Skill* skill) const {
        const auto line =
            skill == nullptr ? std::vector<const model::Skill*>() : basesOf(*project_, *skill);
        return {line.begin(), line.end()};
    }

    /// A base counts as played, since its cost and data are read.
    const std::set<std::pair<const model::Character*, const model::Skill*>>& roles() const {
        return roles_;
    }

private:
    void add(const model::Character* character, const std::string& skill) {
        if (character != nullptr && !skill.empty()) {
            for (const model::Skill* each : lineOf(model::findNamed(project_->skills, skill))) {
                roles_.emplace(character, each);
            }
        }
    }

    const model::Project* project_;
    std::set<std::pair<const model::Character*, const model::Skill*>> roles_;
};

class SiteFinder {
public:
    SiteFinder(const model::Project& project, Referent kind, std::string_view name)
        : project_(&project), cast_(project), kind_(kind), name_(name) {}

    std::vector<NameSite> run() {
        walk(viewOf(*project_), Field());
        return std::move(sites_);
    }

private:
    void walk(View value, const Field& field) {
        if (value.kind() == Kind::Text && value.as<std::string>() == name_ &&
            (field.refersTo == kind_ || field.defines == kind_) && !isDirection(field)) {
            add(NameSite::Form::Text, field.defines == kind_);
        } else if (value.kind() == Kind::Expression) {
            searchExpression(value.as<Expression>().text, field.key == "victim_do");
        }
        const bool keysCount =
            value.kind() == Kind::Map && (field.keysReferTo == kind_ || field.defines == kind_);
        trail_.push_back(value);
        for (std::size_t i = 0; i < value.size(); ++i) {
            path_.push_back(i);
            if (keysCount && value.key(i) == name_) {
                add(NameSite::Form::Key, field.defines == kind_);
            }
            walk(value[i], value.kind() == Kind::Record ? value.type().fields[i] : field);
            path_.pop_back();
        }
        trail_.pop_back();
    }

    /// In a command, such a word is no event, even where an event has that name.
    bool isDirection(const Field& field) const {
        return field.key == "sequence" &&
               std::ranges::count(model::stickDirections, name_, &model::StickDirection::name) > 0;
    }

    /// Whether the name is that of a unit whose character may be any.
    static bool isAnyones(expr::Space space, bool isOnVictim) {
        using enum expr::Space;
        return space == TargetValue || space == TargetState || space == OtherValue ||
               space == OwnerValue || (isOnVictim && (space == Variable || space == State));
    }

    void searchExpression(const std::string& text, bool isOnVictim) {
        // Parsing is slow, and most texts lack the name. Inside quotes, a quote is doubled.
        if (text.find(name_.substr(0, name_.find('\''))) == std::string::npos) {
            return;
        }
        for (const expr::Mention& mention : expr::mentions(text)) {
            if (mention.name == name_ && canMean(mention.space, kind_)) {
                NameSite& site = add(NameSite::Form::InExpression, false);
                site.place.spanStart = mention.span.start;
                site.place.spanLength = mention.span.length;
                if (isAnyones(mention.space, isOnVictim)) {
                    site.scope = idsOfAll(project_->characters);
                }
            }
        }
    }

    NameSite& add(NameSite::Form form, bool defines) {
        NameSite& site =
            sites_.emplace_back(NameSite{.path = path_, .form = form, .defines = defines});
        for (std::size_t depth = 0; depth < trail_.size(); ++depth) {
            stepInto(site, trail_[depth], path_[depth]);
        }
        site.scope = scope();
        if (const auto* key = inside<model::SpawnKey>();
            key != nullptr && form != NameSite::Form::InExpression &&
            ownerType(kind_) == &typeOf<model::Character>()) {
            const model::Character* made = model::findNamed(project_->characters, key->character);
            site.scope = made == nullptr ? Owners() : withBases({made});
        }
        return site;
    }

    void stepInto(NameSite& site, View value, std::size_t child) const {
        if (const Object* object = value.object()) {
            site.place = placeOf(object->id);
            site.owner = &value.type() == ownerType(kind_) ? object->id : site.owner;
        }
        std::string step;
        if (value.kind() == Kind::Record) {
            const Field& field = value.type().fields[child];
            site.isEditorOnly = site.isEditorOnly || field.isEditorOnly;
            step = field.isSpliced ? "" : field.key;
        } else if (value.kind() == Kind::Map) {
            step = pointerStep(value.key(child));
        } else if (value.kind() == Kind::List) {
            step = std::to_string(child);
        }
        site.place.field += (step.empty() || site.place.field.empty() ? "" : "/") + step;
    }

    template <class T> const T* inside() const {
        for (const View value : trail_) {
            if (&value.type() == &typeOf<T>()) {
                return &value.as<T>();
            }
        }
        return nullptr;
    }

    Owners withBases(const std::vector<const model::Character*>& characters) const {
        Owners ids;
        for (const model::Character* character : characters) {
            for (const model::Character* each : lineageOf(*project_, *character)) {
                ids.insert(each->id);
            }
        }
        return ids;
    }

    Owners scope() const {
        const Type* owner = ownerType(kind_);
        Owners ids;
        if (owner == &typeOf<model::Character>()) {
            ids = withBases(characters());
        } else if (owner == &typeOf<model::Skill>()) {
            ids = skills();
        } else if (owner == &typeOf<model::Sheet>()) {
            ids = sheets();
        } else {
            ids = {owner == nullptr ? 0 : inside<model::Scenario>()->id};
        }
        return ids;
    }

    /// Those that can be running what is being walked.
    std::vector<const model::Character*> characters() const {
        std::vector<const model::Character*> found;
        if (const auto* character = inside<model::Character>()) {
            found = heirsOf(*project_, *character);
        } else if (const auto* skill = inside<model::Skill>()) {
            for (const auto& [player, played] : cast_.roles()) {
                found.push_back(played == skill ? player : nullptr);
            }
        } else if (const auto* unit = inside<model::Unit>()) {
            found = {model::findNamed(project_->characters, unit->character)};
        } else if (const auto* step = inside<model::Step>()) {
            found = {cast_.characterOf(*inside<model::Scenario>(), step->unit)};
        } else if (const auto* expectation = inside<model::Expectation>()) {
            found = {cast_.characterOf(*inside<model::Scenario>(), expectation->unit)};
        } else {
            for (const auto& character : project_->characters) {
                found.push_back(character.get());
            }
        }
        std::erase(found, nullptr);
        return found;
    }

    Owners skills() const {
        Owners ids;
        if (const auto* skill = inside<model::Skill>()) {
            ids.insert(skill->id);
            for (const auto& other : project_->skills) {
                if (kind_ == Referent::SkillData && (cast_.lineOf(skill).contains(other.get()) ||
                                                     cast_.lineOf(other.get()).contains(skill))) {
                    ids.insert(other->id);
                }
            }
        } else if (inside<model::Character>() != nullptr ||
                   inside<model::Expectation>() != nullptr) {
            const std::vector<const model::Character*> own = characters();
            for (const auto& [player, played] : cast_.roles()) {
                if (!own.empty() && player == own.front()) {
                    ids.insert(played->id);
                }
            }
        } else {
            ids = idsOfAll(project_->skills);
        }
        return ids;
    }

    Owners sheets() const {
        std::vector<std::string> names;
        const auto* clip = inside<model::AnimationClip>();
        if (const auto* sheet = inside<model::Sheet>()) {
            return {sheet->id};
        }
        if (const auto* effect = inside<model::Effect>()) {
            names = {effect->sheet};
        } else if (clip != nullptr && !clip->sheet.empty()) {
            names = {clip->sheet};
        } else {
            for (const model::Character* character : characters()) {
                for (const model::Character* each : lineageOf(*project_, *character)) {
                    if (!each->sheet.empty()) {
                        names.push_back(each->sheet);
                        break;
                    }
                }
            }
        }
        Owners ids;
        for (const std::string& name : names) {
            if (const model::Sheet* sheet = model::findNamed(project_->sheets, name)) {
                ids.insert(sheet->id);
            }
        }
        return ids;
    }

    const model::Project* project_;
    Cast cast_;
    Referent kind_;
    std::string_view name_;
    Path path_;
    std::vector<View> trail_; ///< What each step of path_ is taken from.
    std::vector<NameSite> sites_;
};

} // namespace

const Type* ownerType(Referent kind) {
    switch (kind) {
    case Referent::State:
    case Referent::Variable:
        return &typeOf<model::Character>();
    case Referent::Window:
    case Referent::SkillData:
        return &typeOf<model::Skill>();
    case Referent::Unit:
        return &typeOf<model::Scenario>();
    case Referent::Sprite:
        return &typeOf<model::Sheet>();
    default:
        return nullptr;
    }
}

std::vector<NameSite> findNameSites(const model::Project& project, Referent kind,
                                    std::string_view name) {
    // An empty field refers to nothing.
    if (name.empty() || kind == Referent::None) {
        return {};
    }
    return SiteFinder(project, kind, name).run();
}

} // namespace waza::edit
