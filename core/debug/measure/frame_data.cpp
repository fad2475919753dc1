#include "core/debug/measure/frame_data.h"

#include "core/base/vector3.h"
#include "core/compile/compile.h"
#include "core/debug/preview/project_slicer.h"
#include "core/debug/preview/skill_preview.h"
#include "core/edit/objects.h"
#include "core/expr/syntax.h"
#include "core/model/inheritance.h"

#include <algorithm>
#include <set>
#include <utility>

namespace waza::debug {
namespace {

constexpr std::size_t mostPlacesTried = 12;

Fixed halfWidthOf(const Box& body) {
    return std::max(body.x + body.width, Fixed());
}

/// Where the dummy may stand: against the attacker, and in the way of each hit.
std::vector<Vector3> placesOnFloor(const ProbeReport& whiff, const Box& body, ArenaKind arena,
                                   Fixed touching) {
    std::vector<Vector3> places{{touching, 0, 0}};
    std::set<ObjectId> met;
    bool isSwept = arena == ArenaKind::ThreeD;
    for (const HitVolume& volume : whiff.volumes) {
        const Box& box = volume.bounds;
        isSwept = isSwept || volume.isSolid;
        if (!isSwept && box.y < body.y + body.height && box.y + box.height > body.y &&
            places.size() < mostPlacesTried && met.insert(volume.source).second) {
            // Its far half too, which a nearer, weaker hit of its group may leave uncovered.
            for (const Fixed x : {box.x + box.width / 2, box.x + box.width}) {
                places.push_back({x, 0, 0});
            }
        }
    }
    std::erase_if(places, [&](Vector3 place) { return place.x >= 0 && place.x < touching; });
    for (const Point place :
         isSwept ? placesInReach(whiff.volumes, arena, body, touching) : std::vector<Point>()) {
        places.push_back(raised(place, 0));
    }
    return places;
}

/// For a hit that meets nobody there: one overhead, only for the airborne, or of a short range.
std::vector<Vector3> placesAloft(const ProbeReport& whiff, const Box& body, ArenaKind arena) {
    constexpr int leastHeight = 4;
    const bool is3d = arena == ArenaKind::ThreeD;
    const Fixed middle = -(body.y + body.height / 2);
    std::vector<Vector3> places{{},
                                is3d ? Vector3{0, 0, leastHeight} : Vector3{0, -leastHeight, 0}};
    std::set<ObjectId> met;
    for (const HitVolume& volume : whiff.volumes) {
        if (places.size() >= mostPlacesTried || !met.insert(volume.source).second) {
            continue;
        }
        const Box& box = volume.bounds;
        const auto& [spot, bottom, top] = volume.spots.back();
        const Fixed y = box.y + box.height / 2 + middle;
        places.push_back(
            is3d ? raised(spot, std::max<Fixed>((bottom + top) / 2 - middle, leastHeight))
                 : Vector3{box.x + box.width / 2,
                           arena == ArenaKind::TopDown ? y : std::min<Fixed>(y, -leastHeight), 0});
    }
    return places;
}

ProbeReport sparToTheEnd(const Bundle& stage, SkillProbe probe) {
    ProbeReport report = spar(stage, probe);
    if (report.hasKilled) {
        // Only now, since damage may be a share of the victim's hp.
        probe.isImmortal = true;
        ProbeReport whole = spar(stage, probe);
        if (whole.hits == report.hits) {
            whole.damage = report.damage;
        }
        return whole;
    }
    return report;
}

/// The play that does the most damage, and of those the one that lands first. It sets the place.
std::optional<ProbeReport> bestOf(const Bundle& stage, SkillProbe& probe,
                                  const std::vector<Vector3>& places) {
    const auto rank = [](const ProbeReport& it) {
        return std::pair(abs(it.damage), -it.firstHitTick);
    };
    std::optional<ProbeReport> best;
    SkillProbe trial = probe;
    for (const Vector3 place : places) {
        trial.place = place;
        ProbeReport report = sparToTheEnd(stage, trial);
        if (report.hits > 0 && report.isTakenAsMeant && (!best || rank(report) > rank(*best))) {
            best = std::move(report);
            probe.place = place;
        }
    }
    return best;
}

/// Stored charges allow a burst, but in the long run each use waits for one to come back.
int intervalOf(const ProbeReport& whiff, int total, model::CooldownStart start) {
    const int delay =
        start == model::CooldownStart::Start ? 0 : whiff.cooldownDelay.value_or(total);
    return std::max({total, whiff.cooldown > 0 ? delay + whiff.cooldown : 0,
                     whiff.charges > 0 ? whiff.recharge : 0, 1});
}

void noteTiming(FrameData& data, const ProbeReport& whiff, model::CooldownStart start) {
    if (whiff.frames) {
        data.interval = intervalOf(whiff, *whiff.frames, start);
    }
    data.charges = whiff.charges;
    data.total = whiff.frames;
    data.cost = whiff.cost;
    data.cooldown = whiff.cooldown;
    const std::vector<int>& frames = whiff.activeFrames;
    if (frames.empty()) {
        return;
    }
    data.startup = frames.front();
    if (!whiff.frames) {
        return;
    }
    data.active = frames.back() - frames.front() + 1;
    data.recovery = *whiff.frames - frames.back() - 1;
    data.rhythm = {1};
    for (std::size_t i = 1; i < frames.size(); ++i) {
        if (const int gap = frames[i] - frames[i - 1] - 1; gap > 0) {
            data.rhythm.insert(data.rhythm.end(), {gap, 0});
        }
        ++data.rhythm.back();
    }
}

/// A skill that follows its target or its aim reaches farther when they are far away.
std::optional<Fixed> reachOf(const Bundle& stage, SkillProbe whiff, std::optional<Fixed> nearby) {
    constexpr int farAway = 1'000'000;
    whiff.place = {farAway, 0, 0};
    whiff.aimsAtDummy = true;
    const ProbeReport distant = spar(stage, whiff);
    if (!nearby || distant.activeFrames.empty()) {
        return nearby;
    }
    if (!distant.reach || *distant.reach > farAway / 2) {
        return std::nullopt;
    }
    // Aiming at a point rounds, so the fraction means nothing.
    const Fixed whole = (*distant.reach + Fixed(1) / 2).toInt();
    return *distant.reach > *nearby + 1 ? whole : *nearby;
}

int levelsIn(const expr::Syntax& syntax) {
    int most =
        syntax.kind == expr::Syntax::Kind::Levels ? static_cast<int>(syntax.operands.size()) : 1;
    for (const expr::Syntax& operand : syntax.operands) {
        most = std::max(most, levelsIn(operand));
    }
    return most;
}

int levelsIn(View value) {
    int most = 1;
    if (value.kind() == Kind::Expression) {
        const std::string& text = value.as<Expression>().text;
        if (text.find('[') != std::string::npos) {
            const Result<expr::Syntax> syntax = expr::parseExpression(text);
            most = syntax ? levelsIn(*syntax) : 1;
        }
    }
    for (std::size_t i = 0; i < value.size(); ++i) {
        most = std::max(most, levelsIn(value[i]));
    }
    return most;
}

} // namespace

std::optional<Fixed> FrameData::damagePerSecond(int fps) const {
    return damage && interval ? std::optional(*damage * fps / *interval) : std::nullopt;
}

std::string FrameData::costText() const {
    std::string text;
    for (const auto& [variable, amount] : cost) {
        text += (text.empty() ? "" : ", ") + variable + ' ' + amount.toString();
    }
    return text;
}

std::string FrameData::heightText() const {
    std::string text;
    for (const model::GuardHeight height : heights) {
        text += text.empty() ? "" : ", ";
        text += choicesOf(height)[static_cast<std::size_t>(height)];
    }
    return text;
}

/// What the meters of one project's characters share.
struct FrameMeter::Index {
    explicit Index(const compiled::Project& project) : flat(withFlatCharacters(project)) {}

    model::Project flat;
    PreviewSettings settings{flat};
    ProjectSlicer slicer{flat};
    const model::Status* crouchGuard = findCrouchGuard(flat);
};

FrameMeter::FrameMeter(const compiled::Project& project, const compiled::Character& character)
    : FrameMeter(Index(project), character) {}

FrameMeter::FrameMeter(const Index& index, const compiled::Character& character)
    : character_(character.source.get()), states_(statesBySkill(*character_)) {
    const PreviewSetting setting = index.settings.of(*character_);
    arena_ = setting.arena;
    source_ = index.slicer.slice(
        std::array{character_->name, setting.opponent,
                   index.crouchGuard == nullptr ? std::string() : index.crouchGuard->name});
    for (const auto& skill : source_.skills) {
        if (states_.contains(skill->name)) {
            skills_.push_back(skill.get());
        }
    }
    if (skills_.empty()) {
        return;
    }
    // The characters of a skill preview are the same for every skill, so one compile serves them
    // all.
    model::Project staged = makeSkillPreview(source_, *skills_.front(), *character_, setting);
    controls_ = setUpAttacker(staged, source_, character);
    const auto enlist = [&](model::Character dummy) {
        std::string name = dummy.name = edit::freeName("dummy", namesOf(staged.characters));
        staged.characters.emplace_back(std::move(dummy));
        return name;
    };
    model::Character plain{.body = plainBody, .entry = "standing"};
    plain.states.push_back({.name = plain.entry});
    const auto guardAt = [&](model::GuardHeight height) {
        model::StrikeKey strike;
        strike.hit.guardHeight = height;
        model::Skill sample = *skills_.front();
        sample.tracks = {{}};
        sample.tracks.front().items = std::vector{strike};
        const model::Project guarded =
            makeSkillPreview(source_, sample, *character_, setting, {Dummy::Habit::Guard});
        if (height == model::GuardHeight::Low) {
            staged.statuses = guarded.statuses;
            crouchGuard_ = guarded.scenarios.front()->script.front().add;
        }
        return enlist(*guarded.characters.back());
    };
    const bool hitsLow = std::ranges::any_of(skills_, [&](const model::Skill* skill) {
        return guardHeightsOf(source_, *skill).contains(model::GuardHeight::Low);
    });
    const model::Character usual = *staged.characters.back();
    plain.body = usual.body.value_or(plainBody);
    plain.variables = usual.variables;
    opponents_.push_back({setting.opponent, usual.name, guardAt(model::GuardHeight::High),
                          hitsLow ? guardAt(model::GuardHeight::Low) : "", *plain.body});
    const std::string name = enlist(plain);
    opponents_.push_back({{}, name, name, name, *plain.body});
    staged.scenarios.clear();
    if (const auto tables = compiled::compileProject(staged)) {
        stage_.emplace(*tables);
    }
}

FrameData FrameMeter::measure(const model::Skill& skill, int level) const {
    FrameData data{.character = character_->name, .skill = skill.name, .level = level};
    if (!stage_) {
        return data;
    }
    const Fixed front = halfWidthOf(character_->body.value_or(plainBody));
    SkillProbe probe{.arena = arena_,
                     .attacker = {.character = character_->name,
                                  .state = states_.at(skill.name),
                                  .skill = skill.name},
                     .controls = controls_,
                     .level = level,
                     .dummy = opponents_.back().open,
                     .place = {front + halfWidthOf(opponents_.back().body), 0, 0},
                     .defence = SkillProbe::Defence::Untouchable};
    const Fixed touching = probe.place.x;
    const bool pushesBodies = std::exchange(probe.arena.pushBodies, false);
    const ProbeReport whiff = spar(*stage_, probe);
    noteTiming(data, whiff, flattened(source_, skill).cooldownStarts);
    if (!data.active) {
        return data;
    }
    data.reach = reachOf(*stage_, probe, whiff.reach);
    probe.arena.pushBodies = pushesBodies;
    probe.defence = SkillProbe::Defence::Open;
    for (const Opponent& opponent : opponents_) {
        probe.dummy = opponent.open;
        auto hit =
            bestOf(*stage_, probe, placesOnFloor(whiff, opponent.body, probe.arena.kind, touching));
        if (!hit) {
            hit = bestOf(*stage_, probe, placesAloft(whiff, opponent.body, probe.arena.kind));
        }
        if (hit) {
            data.landedHits = hit->landed;
            data.dummy = opponent.title;
            if (!hit->keepsHitting) {
                data.damage = hit->damage;
                data.hits = hit->hits;
            }
            data.onHit = hit->advantage;
            data.heights = guardHeightsOf(source_, skill);
            measureOnGuard(probe, opponent, data);
            break;
        }
    }
    return data;
}

void FrameMeter::measureOnGuard(SkillProbe probe, const Opponent& opponent, FrameData& data) const {
    probe.defence = SkillProbe::Defence::Guarding;
    probe.guards = guardsAgainst(data.heights, crouchGuard_);
    probe.dummy = probe.guards.front() == crouchGuard_ ? opponent.crouching : opponent.guarding;
    const ProbeReport guarded = sparToTheEnd(stage_.value(), probe);
    if (guarded.isTakenAsMeant) {
        data.onGuard = guarded.advantage;
        data.guardedHits = guarded.landed;
    }
}

int levelCount(const model::Project& project, const model::Skill& skill) {
    int most = levelsIn(viewOf(skill));
    for (const model::Skill* base : basesOf(project, skill)) {
        most = std::max(most, levelsIn(viewOf(*base)));
    }
    return most;
}

std::optional<FrameData> measureSkill(const compiled::Project& project, std::string_view character,
                                      std::string_view skill) {
    const compiled::Index index = project.characterIndex(character);
    if (index == compiled::none) {
        return std::nullopt;
    }
    const FrameMeter meter(project, *project.characters[index]);
    const auto found = std::ranges::find(meter.skills(), skill, &model::Skill::name);
    return found == meter.skills().end() ? std::nullopt : std::optional(meter.measure(**found));
}

std::vector<FrameData> measureFrames(const compiled::Project& project) {
    ProgressToken unbounded;
    return measureFrames(project, Levels::First, unbounded);
}

std::vector<FrameData> measureFrames(const compiled::Project& project, Levels levels,
                                     ProgressToken& progress) {
    constexpr ProgressToken::Cost costOfSkill = 2000;
    for (const auto& character : project.characters) {
        progress.expect(costOfSkill * std::ssize(character->skills));
    }
    const FrameMeter::Index index(project);
    std::vector<FrameData> rows;
    for (const auto& character : project.characters) {
        const FrameMeter meter(index, *character);
        for (const model::Skill* skill : meter.skills()) {
            const int last = levels == Levels::First ? 1 : levelCount(meter.source_, *skill);
            for (int level = 1; level <= last && !progress.isStopped(); ++level) {
                rows.push_back(meter.measure(*skill, level));
            }
            if (!progress.advance(costOfSkill)) {
                return {};
            }
        }
    }
    return rows;
}

} // namespace waza::debug
