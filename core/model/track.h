#pragma once

#include "core/model/tracks/animation.h"
#include "core/model/tracks/area.h"
#include "core/model/tracks/attach.h"
#include "core/model/tracks/camera.h"
#include "core/model/tracks/custom.h"
#include "core/model/tracks/effect.h"
#include "core/model/tracks/event.h"
#include "core/model/tracks/hit_box.h"
#include "core/model/tracks/hurt_box.h"
#include "core/model/tracks/motion.h"
#include "core/model/tracks/projectile.h"
#include "core/model/tracks/repeat.h"
#include "core/model/tracks/sound.h"
#include "core/model/tracks/spawn.h"
#include "core/model/tracks/state.h"
#include "core/model/tracks/status.h"
#include "core/model/tracks/strike.h"
#include "core/model/tracks/warp.h"
#include "core/model/tracks/window.h"

namespace waza::model {

/// The text stands for a track type that this version lacks; its items are in Track::unknown.
template <class... Items> using ItemsOfOneType = std::variant<std::string, std::vector<Items>...>;

/// Every track type, in the order of the editor's menus.
using TrackItems = ItemsOfOneType<StateKey, EventKey, AnimationClip, HitBoxClip, HurtBoxClip,
                                  StrikeKey, ProjectileKey, WindowClip, StatusClip, MotionClip,
                                  EffectClip, SoundKey, CameraClip, RepeatClip, SpawnKey,
                                  AttachClip, AreaKey, WarpClip, CustomClip, CustomKeyframe>;

struct Track : Object {
    TrackItems items = std::vector<EventKey>();
    std::string name;
    Expression when;
    bool locked = false;
    bool collapsed = false;
    std::string customType;
};

/// The track's `type`, known or not.
std::string_view typeName(const Track& track);

/// Calls `visit` with each keyframe or clip, as its own type. `track` may be const.
template <class AnyTrack, class Visit> void forEachItem(AnyTrack& track, const Visit& visit) {
    std::visit(
        [&](auto& items) {
            if constexpr (!std::is_same_v<std::remove_cvref_t<decltype(items)>, std::string>) {
                for (auto& item : items) {
                    visit(item);
                }
            }
        },
        track.items);
}

void describe(Fields<Track>& fields);

} // namespace waza::model
