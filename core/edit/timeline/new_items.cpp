#include "core/edit/timeline/new_items.h"

#include "core/edit/moves/skill_fitting.h"
#include "core/edit/objects.h"
#include "core/edit/symbols/references.h"
#include "core/edit/symbols/scope.h"
#include "core/edit/timeline/timeline_edits.h"
#include "core/edit/timeline/track_edits.h"
#include "core/expr/tokens.h"
#include "core/model/inheritance.h"
#include "core/model/skill_items.h"
#include "core/model/stand_ins.h"

#include <algorithm>

namespace waza::edit {
namespace {

/// Where a new item is going. Each `furnish` gives one type of item its first values.
struct ItemSite {
    model::Project& project;
    const model::Skill& skill;
    const model::Track& track;
    const model::Character* player;
    const model::Model* played; ///< Null where the skill shows sprites.
    bool is3d;

    Box body() const {
        return (player == nullptr ? std::nullopt : player->body)
            .value_or(is3d ? Box{-30, -180, 60, 180} : Box{-10, -40, 20, 40});
    }
    Point inFront() const { return {body().x + body().width, is3d ? 0 : (body().y / 2).toInt()}; }
    /// How high inFront() is.
    Fixed elevation() const { return is3d ? (body().height * 2 / 3).toInt() : 0; }

    /// The last of the track's items that starts at or before the frame, or null.
    template <class Item> const Item* before(int frame) const {
        const Item* found = nullptr;
        for (const Item& item : std::get<std::vector<Item>>(track.items)) {
            const int start = spanOf(item).start;
            if (start <= frame && (found == nullptr || start >= spanOf(*found).start)) {
                found = &item;
            }
        }
        return found;
    }

    template <class Item> std::vector<std::string> used(std::string Item::* name) const {
        std::vector<std::string> names;
        for (const Item* item : model::itemsOf<Item>(skill)) {
            names.push_back(item->*name);
        }
        return names;
    }

    /// The project's first thing of this kind. Where it has none, one called `name` is added.
    std::string firstOf(Referent kind, const std::string& name) const {
        const std::vector<std::string> names = namesInScope(project, track.id, kind);
        if (!names.empty()) {
            return names.front();
        }
        createInScope(project, track.id, kind, name);
        return name;
    }
};

void furnishHit(model::Hit& hit) {
    hit.damage = {"10"};
    hit.stun = {"16"};
    hit.stop = {"4"};
}

/// A type with no `furnish` of its own keeps its defaults.
[[maybe_unused]] void furnish(Object& /*item*/, const ItemSite& /*site*/) {}

void furnish(model::StateKey& key, const ItemSite& site) {
    std::vector<std::string> leaves;
    if (site.player != nullptr && !followsOneTimeline(site.project, *site.player)) {
        // A state with a skill of its own would interrupt this one, so the others come first.
        for (const bool mayPlay : {false, true}) {
            for (const model::State& state : site.player->states) {
                if (state.entry.empty() && (mayPlay || state.play.empty())) {
                    leaves.push_back(state.name);
                }
            }
            if (!leaves.empty()) {
                const auto* previous = site.before<model::StateKey>(key.frame);
                key.state = nameAfter(leaves, previous == nullptr ? "" : previous->state);
                return;
            }
        }
    }
    key.state = freeName("state", site.used(&model::StateKey::state));
    if (site.player != nullptr && followsOneTimeline(site.project, *site.player)) {
        createInScope(site.project, site.track.id, Referent::State, key.state);
    }
}

void furnish(model::EventKey& key, const ItemSite& site) {
    key.event = freeName("event", site.used(&model::EventKey::event));
}

void furnish(model::AnimationClip& clip, const ItemSite& site) {
    const auto* previous = site.before<model::AnimationClip>(clip.start);
    if (site.played != nullptr) {
        const std::vector<std::string> names = model::namesOf(site.played->clips);
        const std::string* imported = findEntry(site.played->skills, site.skill.name);
        const std::string& own = imported == nullptr ? site.skill.name : *imported;
        clip.clip = previous == nullptr && std::ranges::count(names, own) > 0
                        ? own
                        : nameAfter(names, previous == nullptr ? "" : previous->clip);
        return;
    }
    if (previous != nullptr) {
        clip.sheet = previous->sheet;
        clip.offset = previous->offset;
    }
    const std::string usual = site.player == nullptr ? "" : site.player->sheet;
    if (clip.sheet.empty() && usual.empty() && !site.project.sheets.empty()) {
        clip.sheet = site.project.sheets.front()->name;
    }
    const auto* sheet =
        model::findNamed(site.project.sheets, clip.sheet.empty() ? usual : clip.sheet);
    if (sheet == nullptr || sheet->sprites.empty()) {
        clip.sprite = freeName("sprite", site.used(&model::AnimationClip::sprite));
        return;
    }
    const std::vector<std::string> sprites = model::namesOf(sheet->sprites);
    const auto namesake = std::ranges::find_if(
        sprites, [&](const std::string& name) { return name.starts_with(site.skill.name); });
    if (previous == nullptr && namesake != sprites.end()) {
        clip.sprite = *namesake;
    } else {
        clip.sprite = nameAfter(sprites, previous == nullptr ? "" : previous->sprite);
    }
}

void furnish(model::HitBoxClip& clip, const ItemSite& site) {
    const Box body = site.body();
    if (site.is3d) {
        const Fixed radius = (body.height / 4).toInt();
        clip.shape.solid.sphere = {site.inFront().x + radius, 0, site.elevation(), radius};
    } else {
        clip.shape.first.box = {site.inFront().x, body.y, body.height,
                                (body.height * 3 / 4).toInt()};
    }
    furnishHit(clip.hit);
}

void furnish(model::HurtBoxClip& clip, const ItemSite& site) {
    if (site.is3d) {
        const Fixed radius = site.body().width / 2;
        const Fixed top = std::max(site.body().height - radius, radius);
        clip.shape.solid.capsule = {0, 0, radius, 0, 0, top, radius};
    } else {
        clip.shape.first.box = site.body();
    }
}

void furnish(model::StrikeKey& key, const ItemSite& site) {
    key.range = {site.is3d ? "200" : "80"};
    furnishHit(key.hit);
}

void furnish(model::ProjectileKey& key, const ItemSite& site) {
    key.origin = site.inFront();
    key.mount.elevation = site.elevation();
    key.vx = {site.is3d ? "20" : "6"};
    if (site.is3d) {
        key.solid.sphere = {.radius = 15};
    } else {
        key.shape.box = {-6, -6, 12, 12};
    }
    furnishHit(key.hit);
}

void furnish(model::AreaKey& key, const ItemSite& site) {
    key.shape.circle = {.radius = (site.body().height * 3 / 2).toInt()};
    key.lifetime = {std::to_string(std::max(site.project.fps / 4, 1))};
    furnishHit(key.hit);
}

void furnish(model::WarpClip& clip, const ItemSite& site) {
    clip.distance = {(site.body().width * 2).toString()};
}

void furnish(model::WindowClip& clip, const ItemSite& /*site*/) {
    clip.name = cancelWindow;
}

void furnish(model::StatusClip& clip, const ItemSite& /*site*/) {
    clip.status = model::builtInStatuses().front().name;
}

void furnish(model::MotionClip& clip, const ItemSite& /*site*/) {
    clip.mode = model::MotionMode::Displacement;
    clip.x = {"30"};
    clip.ease = Ease::Out;
}

void furnish(model::EffectClip& clip, const ItemSite& site) {
    clip.effect = site.firstOf(Referent::Effect, "effect");
    clip.origin = site.inFront();
    clip.mount.elevation = site.elevation();
}

void furnish(model::SoundKey& key, const ItemSite& site) {
    key.sounds = {site.firstOf(Referent::Sound, "sound")};
}

void furnish(model::CameraClip& clip, const ItemSite& /*site*/) {
    clip.shake = 3;
}

void furnish(model::RepeatClip& clip, const ItemSite& site) {
    // Another character that plays the skill may lack the button.
    const bool hasButton = site.player != nullptr && !site.player->inputs.empty() &&
                           charactersInScope(site.project, site.track.id).size() == 1;
    clip.condition = {hasButton ? "held(" + expr::quoted(site.player->inputs.front().name) + ')'
                                : "state_ticks < 60"};
}

void furnish(model::SpawnKey& key, const ItemSite& site) {
    key.character = site.firstOf(Referent::Character, "summon");
    // A character seldom summons its twin.
    for (const auto& character : site.project.characters) {
        if (site.player != nullptr && character->name != site.player->name) {
            key.character = character->name;
        }
    }
    key.origin = {site.inFront().x + site.body().width, 0};
    key.lifetime = {std::to_string(5 * site.project.fps)};
}

void furnish(model::AttachClip& clip, const ItemSite& site) {
    clip.offset = {site.inFront().x + site.body().width / 2, 0};
}

/// A few frames, or as many as are free before the next clip or the end.
template <class Item> int usualEnd(const ItemSite& site, int start) {
    int end = start + (HasHit<Item> || std::is_same_v<Item, model::AnimationClip> ? 4 : 8);
    if (start < site.skill.length) {
        end = std::min(end, site.skill.length);
    }
    for (const Item& other : std::get<std::vector<Item>>(site.track.items)) {
        if (spanOf(other).start > start) {
            end = std::min(end, spanOf(other).start);
        }
    }
    return end;
}

/// Where a sprite shows already, the new one goes in after it, and lasts as long.
Span roomForSprite(const ItemSite& site, model::Track& track, int frame, IdSet& moved) {
    const auto* previous = site.before<model::AnimationClip>(frame);
    if (previous == nullptr || previous->end <= frame) {
        return {frame, frame};
    }
    if (site.played != nullptr) {
        return {previous->end, previous->end};
    }
    const Span span{previous->end, 2 * previous->end - previous->start};
    ripple(track, span.start, span.length(), moved);
    return span;
}

/// Lets a new clip of a model play at its own speed, and pushes aside the clips in its way.
void giveOwnLength(model::AnimationClip& clip, const ItemSite& site, model::Track& track,
                   IdSet& moved) {
    const Fixed seconds = model::findNamed(site.played->clips, clip.clip)->seconds;
    const auto frames = static_cast<int>((seconds * site.project.fps + Fixed(1) / 2).toInt());
    place(clip, {clip.start, clip.start + frames});
    int next = clip.end;
    for (const auto& other : std::get<std::vector<model::AnimationClip>>(track.items)) {
        next = other.start >= clip.start ? std::min(next, other.start) : next;
    }
    ripple(track, clip.start, clip.end - next, moved);
}

/// The model whose clips a new Animation clip should play.
const model::Model* modelToPlay(const model::Project& project, const model::Skill& skill,
                                const model::Character* player) {
    const model::Model* found =
        player == nullptr ? nullptr : model::findNamed(project.models, player->model);
    if (found == nullptr && (player == nullptr || player->sheet.empty())) {
        found = modelInScope(project, skill.id);
    }
    return found == nullptr || found->clips.empty() ? nullptr : found;
}

std::optional<model::Character> wholePlayerOf(const model::Project& project,
                                              const model::Skill& skill, ObjectId preferred) {
    const auto* player = playerOf(project, skill, find<model::Character>(project, preferred));
    return player == nullptr ? std::nullopt : std::optional(flattened(project, *player));
}

ObjectId trackFor(model::Skill& skill, std::string_view type, ObjectId preferred,
                  ObjectId& lastId) {
    ObjectId found = 0;
    for (const model::Track& track : skill.tracks) {
        if (model::typeName(track) == type && !track.locked &&
            (found == 0 || track.id == preferred)) {
            found = track.id;
        }
    }
    return found != 0 ? found : addTrack(skill, type, 0, lastId);
}

/// As addItem(). An Animation clip plays `wanted`, if that is a model's clip.
ObjectId addItemPlaying(model::Project& project, ObjectId track, Span span, ObjectId character,
                        const Symbol& wanted) {
    const auto* owner = findOwner<model::Skill>(project, track);
    auto* skill = owner == nullptr ? nullptr : open<model::Skill>(project, owner->id);
    model::Track* target = skill == nullptr ? nullptr : trackOf(*skill, track);
    if (target == nullptr || target->locked) {
        return 0;
    }
    const std::optional<model::Character> player = wholePlayerOf(project, *skill, character);
    const model::Character* whole = player ? &*player : nullptr;
    const bool isChosen = wanted.kind == Referent::ModelClip || wanted.kind == Referent::Sprite;
    const model::Model* played =
        isChosen ? find<model::Model>(project, wanted.owner) : modelToPlay(project, *skill, whole);
    const ItemSite site{project, *skill,
                        *target, whole,
                        played,  played != nullptr || hasArena(project, ArenaKind::ThreeD, whole)};
    const bool hasOwnLength = played != nullptr && span.length() == 0;
    IdSet changed;
    if (holds<model::AnimationClip>(*target) && span.length() == 0) {
        span = roomForSprite(site, *target, span.start, changed);
    }
    ObjectId id = 0;
    withItems(*target, [&]<class Item>(std::vector<Item>& items) {
        Item item;
        item.id = id = project.newId();
        place(item, {span.start, span.length() > 0 ? span.end : usualEnd<Item>(site, span.start)});
        furnish(item, site);
        if constexpr (std::is_same_v<Item, model::AnimationClip>) {
            item.clip = wanted.kind == Referent::ModelClip ? wanted.name : item.clip;
            if (hasOwnLength) {
                giveOwnLength(item, site, *target, changed);
            }
        }
        items.push_back(std::move(item));
    });
    changed.insert(id);
    settle(*skill, changed);
    return id;
}

} // namespace

ObjectId addItem(model::Project& project, ObjectId track, Span span, ObjectId character) {
    return addItemPlaying(project, track, span, character, {});
}

std::string_view trackTypeFor(Referent kind) {
    switch (kind) {
    case Referent::Sprite:
    case Referent::ModelClip:
        return model::AnimationClip::tag;
    case Referent::Sound:
        return model::SoundKey::tag;
    case Referent::Effect:
        return model::EffectClip::tag;
    case Referent::Status:
        return model::StatusClip::tag;
    case Referent::Event:
        return model::EventKey::tag;
    default:
        return {};
    }
}

std::vector<ObjectId> addItemsFor(model::Project& project, model::Skill& skill,
                                  std::span<const ObjectId> entries, ObjectId track, int frame,
                                  ObjectId character) {
    const std::optional<model::Character> player = wholePlayerOf(project, skill, character);
    const std::string usualSheet = player ? player->sheet : "";
    std::vector<ObjectId> made;
    int spriteFrame = frame;
    for (const ObjectId entry : entries) {
        const std::optional<Symbol> symbol = symbolOf(project, entry);
        if (!symbol || trackTypeFor(symbol->kind).empty()) {
            continue;
        }
        const int start =
            trackTypeFor(symbol->kind) == model::AnimationClip::tag ? spriteFrame : frame;
        const ObjectId row = trackFor(skill, trackTypeFor(symbol->kind), track, project.lastId);
        made.push_back(addItemPlaying(project, row, {start, start}, character, *symbol));
        setNameOfItem(*openObject(project, made.back()), symbol->name);
        if (auto* clip = open<model::AnimationClip>(project, made.back())) {
            const auto* sheet = find<model::Sheet>(project, symbol->owner);
            clip->sheet = sheet == nullptr || sheet->name == usualSheet ? "" : sheet->name;
            spriteFrame = clip->start;
        }
    }
    return made;
}

const Field* nameFieldOf(View item) {
    const Type& type = namedPartOf(item).type();
    if (const Field* name = type.field("name")) {
        return name;
    }
    if (&type == &typeOf<model::AnimationClip>() && !item.as<model::AnimationClip>().clip.empty()) {
        return type.field("clip");
    }
    for (const Field& field : type.fields) {
        const Type& held = field.type->kind == Kind::List ? *field.type->element : *field.type;
        if (held.kind == Kind::Text) {
            return &field;
        }
    }
    return nullptr;
}

std::string nameOfItem(View item) {
    const Field* field = nameFieldOf(item);
    if (field == nullptr) {
        return {};
    }
    const View name = namedPartOf(item)[*field];
    if (name.kind() == Kind::List) {
        return name.size() == 0 ? std::string() : name[0].as<std::string>();
    }
    return name.as<std::string>();
}

void setNameOfItem(Slot item, const std::string& name) {
    const Field* field = nameFieldOf(item.view());
    if (field == nullptr || (name.empty() && field->isRequired)) {
        return;
    }
    Slot slot = namedPartOf(item)[*field];
    if (slot.kind() == Kind::List) {
        slot = slot.size() == 0 ? slot.insert(0) : slot[0];
    }
    slot.as<std::string>() = name;
}

} // namespace waza::edit
