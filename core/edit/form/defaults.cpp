#include "core/edit/form/defaults.h"

#include "core/base/translation.h"
#include "core/edit/form/field_text.h"
#include "core/edit/graph/trigger_text.h"
#include "core/edit/symbols/scope.h"

#include <algorithm>

namespace waza::edit {
namespace {

class EmptyMeanings {
public:
    EmptyMeanings() {
        addAttacks();
        addOtherItems();
        addDefinitions();
    }

    std::map<const Field*, std::string_view> byField;

private:
    template <class Record>
    void add(std::initializer_list<std::string_view> keys, const char* meaning) {
        for (const std::string_view key : keys) {
            assert(typeOf<Record>().field(key) != nullptr);
            byField.emplace(typeOf<Record>().field(key), meaning);
        }
    }

    void addAttacks() {
        add<model::Hit>({"affects"}, translatable("enemies"));
        add<model::Hit>({"max_victims"}, translatable("all"));
        add<model::Hit>({"stun", "guard_stun"}, translatable("unchanged"));
        add<model::Hit>({"juggle"}, translatable("1 if it launches"));
        add<model::Push>({"frames"}, "1");
        add<model::Aiming>({"reach"}, translatable("no limit"));
        add<model::Solid>({"heights"}, translatable("all"));
        add<model::HitBoxClip>({"every"}, translatable("never"));
        add<model::ProjectileKey>({"every"}, translatable("never"));
        add<model::ProjectileKey>({"count", "bounce_damage"}, "1");
        add<model::ProjectileKey>({"strength"}, translatable("no clash"));
        add<model::AreaKey>({"strength"}, translatable("no clash"));
        add<model::AreaKey>({"period"}, translatable("hits once"));
        add<model::Chain>({"started_by"}, translatable("its frame"));
    }

    void addOtherItems() {
        add<model::AnimationClip>({"sheet"}, translatable("the character's"));
        add<model::AnimationClip>({"to"}, translatable("the clip's end"));
        add<model::MotionClip>({"x", "y", "up", "end_x", "end_y"}, translatable("unchanged"));
        add<model::SpawnKey>({"lifetime"}, translatable("no limit"));
        add<model::SpawnKey>({"team"}, translatable("the owner's"));
        add<model::SpawnKey>({"state"}, translatable("its entry"));
    }

    void addDefinitions() {
        add<model::Project>({"combo_scaling"}, "1");
        add<model::Status>({"frames"}, translatable("until removed"));
        add<model::Status>({"max_stacks"}, "1");
        add<model::Status>({"period"}, translatable("never"));
        add<model::Modifier>({"scale"}, "1");
        add<model::Skill>({"speed"}, "1");
        add<model::Skill>({"charges"}, translatable("no limit"));
        add<model::Skill>({"recharge"}, translatable("never"));
        add<model::Character>({"juggle_budget"}, "3");
        add<model::Character>({"turn_rate"}, translatable("no limit"));
        add<model::Layer>({"mask"}, translatable("all bones"));
        add<model::State>({"layer"}, translatable("its group's, or main"));
        add<model::Transition>({"on"}, translatable("every tick"));
        add<model::Transition>({"skill"}, translatable("the state's"));
        add<model::Redirect>({"when"}, translatable("otherwise"));
        add<model::Unit>({"team"}, translatable("its own"));
        add<model::Unit>({"state"}, translatable("its entry"));
        add<model::Unit>({"aim"}, translatable("straight ahead"));
        add<model::Sprite>({"image"}, translatable("the sheet's"));
        add<model::ModelClip>({"file"}, translatable("the model's"));
        add<model::ModelClip>({"animation"}, translatable("the clip's name"));
    }
};

bool reads(std::string_view text, std::string_view english) {
    return !english.empty() && (text == english || text == translated(english));
}

} // namespace

std::string_view meaningOfEmpty(const Field& field) {
    static const EmptyMeanings meanings;
    if (const auto found = meanings.byField.find(&field); found != meanings.byField.end()) {
        return found->second;
    }
    if (field.type != &typeOf<Expression>()) {
        return {};
    }
    if (field.role == Role::Condition) {
        return translatable("always");
    }
    return field.role == Role::Amount && !field.isRequired ? "0" : "";
}

std::string valueOfShown(const model::Project& project, const Cell& cell,
                         const std::string& typed) {
    const Field& field = *cell.field;
    const ObjectId object = cell.sites.front().object;
    const std::string_view text = trimmed(typed);
    const auto isName = [&] {
        const Referent what = cell.isExpression() ? Referent::Variable : cell.refersTo();
        return what != Referent::None &&
               std::ranges::count(namesInScope(project, object, what), text) > 0;
    };
    if (cell.aspect != Cell::Aspect::Value) {
        return typed;
    }
    // A number that is typed is kept, since it overrides a preset's or a base's.
    if (cell.type == field.type && !Fixed::parse(text) && reads(text, meaningOfEmpty(field)) &&
        !isName()) {
        return {};
    }
    if (&field == typeOf<model::Transition>().field("from") &&
        reads(text, translatable("Any State")) && !isName()) {
        return std::string(model::anyState);
    }
    if (const std::size_t digits = text.find_first_not_of("+-.0123456789");
        digits > 0 && digits < text.size() && reads(trimmed(text.substr(digits)), field.unit)) {
        return std::string(text.substr(0, digits));
    }
    return cell.isExpression() && field.role == Role::Condition
               ? expandCondition(project, object, text)
               : typed;
}

} // namespace waza::edit
