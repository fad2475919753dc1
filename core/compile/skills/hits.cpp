#include "core/compile/character_scope.h"
#include "core/model/inheritance.h"

#include <algorithm>
#include <array>

namespace waza::compiled {
namespace {

/// Tags stand beside these in a payload.
constexpr auto hitPayloadFields = std::to_array<std::string_view>(
    {"damage", "guarded", "unblockable", "from_front", "projectile"});

class HitCompiler {
public:
    HitCompiler(const model::Hit& written, ObjectId owner, CharacterScope& scope)
        : written_(written), owner_(owner), scope_(scope),
          presets_(presetsOf(scope.catalog.project, written)),
          merged_(presets_.empty() ? std::nullopt
                                   : std::optional(flattened(scope.catalog.project, written))),
          source_(merged_ ? *merged_ : written) {}

    Hit compile(bool knowsVictim) {
        const CharacterScope::Site around = scope_.site;
        if (!written_.preset.empty() && presets_.empty()) {
            scope_.findings.unknown(
                scope_.mode == CharacterScope::Mode::StandIns ? messages::standIn
                                                              : messages::unknownPreset,
                placeOf(owner_, "preset"), written_.preset, scope_.catalog.presets);
        }
        Hit hit;
        scope_.site.hasOther = knowsVictim;
        compileAmounts(hit);
        compileNames(hit);
        scope_.site.hasOther = true;
        hit.when = scope_.condition(source_.when, ownerOf("when"));
        hit.attackerActions =
            scope_.actions(source_.attackerActions, ownerOf("attacker_do"), "attacker_do");
        scope_.site.onVictimOf = &hit;
        hit.victimActions =
            scope_.actions(source_.victimActions, ownerOf("victim_do"), "victim_do");
        scope_.site = around;
        return hit;
    }

private:
    /// The object in which the field is written, for diagnostics.
    ObjectId ownerOf(std::string_view key) const {
        const auto gives = [&](const model::Hit& hit) {
            return isSet(viewOf(hit), *typeOf<model::Hit>().field(key));
        };
        if (presets_.empty() || gives(written_)) {
            return owner_;
        }
        const auto found =
            std::ranges::find_if(presets_, [&](const auto* preset) { return gives(preset->hit); });
        return found == presets_.end() ? owner_ : (*found)->id;
    }
    Place at(const char* key) const { return placeOf(ownerOf(key), key); }
    Program amount(const Expression& source, const char* key) {
        return source.empty() ? Program() : scope_.amount(source, ownerOf(key), key);
    }

    Push push(const std::optional<model::Push>& source) {
        if (!source) {
            return {};
        }
        if (source->direction == model::PushDirection::Target) {
            scope_.readTargetPosition();
        }
        return {scope_.amount(source->distance, source->id, "distance"),
                scope_.amount(source->frames, source->id, "frames"), source->ease,
                source->direction};
    }

    void compileAmounts(Hit& hit) {
        hit.damage = amount(source_.damage, "damage");
        hit.stun = amount(source_.stun, "stun");
        hit.stop = amount(source_.stop, "stop");
        hit.priority = amount(source_.priority, "priority");
        hit.juggle = amount(source_.juggle, "juggle");
        hit.chip = amount(source_.chip, "chip");
        hit.guardStun = amount(source_.guardStun, "guard_stun");
        hit.heal = amount(source_.heal, "heal");
        if (const auto& launch = source_.launch) {
            hit.launches = true;
            hit.launchUp = scope_.amount(launch->up, launch->id, "up");
            hit.launchForward = scope_.amount(launch->forward, launch->id, "forward");
            hit.launchDirection = launch->direction;
            if (launch->direction == model::PushDirection::Target) {
                scope_.readTargetPosition();
            }
        }
        hit.push = push(source_.push);
        hit.guardPush = push(source_.guardPush);
        hit.maxVictims = amount(source_.maxVictims, "max_victims");
    }

    void compileNames(Hit& hit) {
        hit.only = source_.only;
        hit.guardHeight = source_.guardHeight;
        hit.pick = source_.pick;
        hit.flinches = source_.flinch;
        hit.isUnblockable = source_.unblockable;
        hit.groupName = source_.group;
        hit.status = scope_.status(source_.status, at("status"));
        hit.reaction = source_.reaction;
        hit.effect = source_.effect;
        hit.sound = source_.sound;
        scope_.catalog.checkEffect(source_.effect, at("effect"), scope_.findings);
        scope_.catalog.checkSound(source_.sound, at("sound"), scope_.findings);
        if (!source_.affects.empty()) {
            hit.affects = 0;
        }
        for (const model::Side side : source_.affects) {
            hit.affects |= sideBit(side);
        }
        for (const std::string& tag : source_.tags) {
            if (tag.empty()) {
                scope_.report(messages::emptyName.at(at("tags")));
            } else if (std::ranges::find(hitPayloadFields, tag) != hitPayloadFields.end()) {
                scope_.report(messages::reservedName.at(at("tags"), {tag}));
            }
            addOnce(hit.tags, tag);
        }
    }

    const model::Hit& written_;
    ObjectId owner_;
    CharacterScope& scope_;
    std::vector<const model::HitPreset*> presets_;
    std::optional<model::Hit> merged_;
    const model::Hit& source_;
};

} // namespace

Hit compileHit(const model::Hit& written, ObjectId owner, bool knowsVictim, CharacterScope& scope) {
    return HitCompiler(written, owner, scope).compile(knowsVictim);
}

} // namespace waza::compiled
