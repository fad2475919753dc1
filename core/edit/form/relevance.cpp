#include "core/edit/form/relevance.h"

#include "core/edit/symbols/scope.h"
#include "core/edit/timeline/own_tracks.h"

#include <algorithm>

namespace waza::edit {
namespace {

using FieldTest = std::function<bool(const Surroundings&, View record)>;

/// Where `holds`, the fields have this relevance. Elsewhere they have `otherwise`.
struct FieldRule {
    FieldTest holds;
    Relevance relevance;
    Relevance otherwise;
};

FieldTest isGiven(std::string_view key) {
    return [key](const Surroundings&, View record) {
        return !hasDefault(record, *record.type().field(key));
    };
}

template <class Record, class Test> FieldTest when(Test test) {
    return [test](const Surroundings& around, View record) {
        return test(around, record.as<Record>());
    };
}

FieldTest where(bool Surroundings::* fact) {
    return [fact](const Surroundings& around, View) { return around.*fact; };
}

class FieldRules {
public:
    FieldRules() {
        addEntrances();
        addDependents();
        add3d();
    }

    const FieldRule* find(const Field& field) const {
        const auto found = rules_.find(&field);
        return found == rules_.end() ? nullptr : &found->second;
    }

private:
    using enum Relevance;

    template <class Record>
    void add(std::initializer_list<std::string_view> keys, const FieldTest& holds,
             Relevance relevance, Relevance otherwise = Relevance::None) {
        for (const std::string_view key : keys) {
            assert(typeOf<Record>().field(key) != nullptr);
            rules_.emplace(typeOf<Record>().field(key), FieldRule{holds, relevance, otherwise});
        }
    }

    /// Fields that are more or less usual than their table says.
    void addEntrances() {
        const FieldTest always = [](const Surroundings&, View) { return true; };
        add<model::Project>({"constants", "controls"}, always, Usual);
        add<model::Character>({"extends", "handlers", "commands", "layers"}, always, Usual);
        add<model::State>({"handlers"}, always, Usual);
        add<model::Status>({"handlers", "tags"}, always, Usual);
        add<model::CommandStep>({"mode"}, always, Usual);
        add<model::TrackType>({"color"}, always, Usual);
        add<model::AreaKey>({"strength"}, always, Rare);
        add<model::Hit>({"group", "priority"}, always, Rare);
        add<model::ProjectileKey>({"pierce", "every"}, always, Rare);
    }

    void addDependents() {
        add<model::Character>({"max_speed"}, isGiven("max_speed"), Usual);
        add<model::Chain>({"started_on"}, isGiven("started_by"), Usual);
        add<model::ProjectileKey>({"spread"}, isGiven("count"), CalledFor);
        add<model::ProjectileKey>({"bounce_range", "bounce_damage"}, isGiven("bounces"), CalledFor);
        add<model::Hit>({"pick"}, isGiven("max_victims"), CalledFor);
        add<model::AttachClip>({"break_frames", "break_push"}, isGiven("break_on"), CalledFor);
        add<model::Skill>({"recharge"}, isGiven("charges"), CalledFor);
        add<model::Skill>({"cooldown_starts"}, isGiven("cooldown"), Rare);
        add<model::Skill>({"cooldown_group"}, isGiven("base"), None, Rare);
        add<model::State>({"layer", "interrupts", "blocks"}, where(&Surroundings::hasLayers),
                          Usual);
        add<model::CommandStep>({"frames"}, when<model::CommandStep>([](auto&, auto& step) {
                                    return step.mode == model::StepMode::Charge;
                                }),
                                Usual);
        add<model::Track>({"custom_type"},
                          when<model::Track>([](auto&, auto& track) { return isOwnTrack(track); }),
                          Usual);
    }

    void add3d() {
        add<model::Character>({"model"}, where(&Surroundings::hasModels), Usual);
        add<model::Layer>({"mask"}, where(&Surroundings::usesModel), Usual);
        add<model::Mount>({"bone"}, where(&Surroundings::usesModel), Usual);
        add<model::Mount>({"elevation"}, where(&Surroundings::has3d), Usual);
        // A jump leaves the ground of a top-down arena too.
        add<model::MotionClip>({"up"}, where(&Surroundings::has3d), Usual, Rare);
        add<model::AnimationClip>({"clip"}, where(&Surroundings::has3d), Usual);
        add<model::AnimationClip>({"from", "to", "blend", "root_motion"}, isGiven("clip"), Usual);
        add<model::AnimationClip>({"sprite", "sheet", "offset"}, isGiven("clip"), None, Usual);
        add<model::KeyedShape>({"bone"}, when<model::KeyedShape>([](auto& around, auto& shape) {
                                   return around.usesModel && shape.solid.hasForm();
                               }),
                               Usual);
        add<model::KeyedShape>({"end_bone"}, isGiven("bone"), Usual);
        add<model::Solid>({"heights"}, when<model::Solid>([](auto& around, auto& solid) {
                              return around.has3d && !solid.hasForm();
                          }),
                          Usual);
        add<model::Status>({"guard_arc"}, when<model::Status>([](auto& around, auto& status) {
                               return around.has3d &&
                                      std::ranges::any_of(status.flags, [](model::StatusFlag flag) {
                                          return flag == model::StatusFlag::Guard ||
                                                 flag == model::StatusFlag::CrouchGuard;
                                      });
                           }),
                           CalledFor);
    }

    std::map<const Field*, FieldRule> rules_;
};

} // namespace

Surroundings::Surroundings(const model::Project& project, ObjectId object)
    : has3d(!project.models.empty() || hasArena(project, ArenaKind::ThreeD)),
      hasModels(!project.models.empty()), usesModel(modelInScope(project, object) != nullptr),
      hasLayers(findOwner<model::Character>(project, object) != nullptr &&
                namesInScope(project, object, Referent::Layer).size() > 1) {}

Relevance relevanceOf(const Surroundings& around, View record, const Field& field) {
    static const FieldRules rules;
    if (const FieldRule* rule = rules.find(field)) {
        return rule->holds(around, record) ? rule->relevance : rule->otherwise;
    }
    if (field.feature == "3d" && !around.has3d) {
        return Relevance::None;
    }
    return field.feature.empty() && !field.isEditorOnly ? Relevance::Usual : Relevance::Rare;
}

} // namespace waza::edit
