#include "core/debug/history/history.h"

#include "core/debug/explain/projectile_events.h"
#include "core/debug/explain/unheard_events.h"
#include "core/io/json/unicode.h"

#include <algorithm>
#include <sstream>

namespace waza::debug {
namespace {

bool repeatsMiss(const EventFormatter& formatter, const Event& miss) {
    const auto isSame = [&](const Event& before) {
        return before.type == EventType::Miss && before.reason == miss.reason &&
               before.unit == miss.unit && before.other == miss.other &&
               before.source == miss.source;
    };
    if (std::ranges::any_of(formatter.run().events(miss.tick - 1, miss.tick), isSame)) {
        return true;
    }
    // It is no news that a unit is still inside an area.
    const compiled::Projectile* rules =
        miss.reason == Reason::AlreadyHit ? projectileBehind(formatter, miss) : nullptr;
    return rules != nullptr && rules->isArea;
}

bool staysInContact(const recording::Run& run, const Event& miss) {
    return miss.reason == Reason::AlreadyHit &&
           std::ranges::any_of(run.events(miss.tick - 1, miss.tick + 1), [&](const Event& other) {
               return (other.type == EventType::Hit ||
                       (other.type == EventType::Miss && other.tick < miss.tick)) &&
                      other.unit == miss.unit && other.other == miss.other &&
                      other.name == miss.name;
           });
}

/// It is no news that a heal which has reached an ally does nothing to an enemy beside them.
bool sparesEnemy(const recording::Run& run, const Event& miss) {
    return miss.reason == Reason::NotAffected &&
           std::ranges::any_of(run.events(miss.tick, miss.tick + 1), [&](const Event& other) {
               return other.type == EventType::Hit && other.unit == miss.unit &&
                      other.source == miss.source;
           });
}

/// Whether an earlier row has said all that this one would.
bool isRedundant(const EventFormatter& formatter, std::size_t index) {
    const std::vector<Event>& events = formatter.run().history().events;
    const Event& event = events[index];
    if (event.type == EventType::ProjectileStart || event.type == EventType::ProjectileEnd) {
        return event.reason == Reason::Spent ||
               (index > 0 && isOfSameSpread(events[index - 1], event));
    }
    return event.type == EventType::Miss &&
           (repeatsMiss(formatter, event) || sparesEnemy(formatter.run(), event));
}

/// A status of an area, one that is resisted, and an event that nothing listens to are of two
/// topics.
bool isWanted(const HistoryFilter& filter, Topic topic, EventType type) {
    const bool isOfStatus = type == EventType::StatusAdded || type == EventType::StatusRemoved ||
                            type == EventType::StatusResisted;
    return filter.topics.contains(topic) || (isOfStatus && filter.topics.contains(Topic::Status)) ||
           (type == EventType::Send && filter.topics.contains(Topic::Sent));
}

bool isAbout(const EventFormatter& formatter, const Event& event, const std::string& unit) {
    const std::optional<Topic> topic = topicOf(formatter.run(), event);
    const bool isHit = topic == Topic::Hit || topic == Topic::Miss || topic == Topic::Unit ||
                       topic == Topic::StillTouching || event.type == EventType::Bounce;
    return formatter.nameOf(event.unit) == unit || (isHit && formatter.nameOf(event.other) == unit);
}

std::vector<std::string> wordsSought(const HistoryFilter& filter) {
    std::vector<std::string> sought;
    std::istringstream search(io::lowerCase(filter.search));
    for (std::string word; search >> word;) {
        sought.push_back(word);
    }
    return sought;
}

bool mentionsAll(const EventFormatter& formatter, const Event& event, const Phrase& what,
                 const std::string& cause, const std::vector<std::string>& sought) {
    std::string line = io::lowerCase(std::to_string(event.tick) + ' ' +
                                     formatter.nameOf(EventFormatter::subjectOf(event)) + ' ' +
                                     say(what) + ' ' + cause);
    std::erase(line, '`');
    return std::ranges::all_of(
        sought, [&](const std::string& word) { return line.find(word) != std::string::npos; });
}

} // namespace

std::optional<Topic> topicOf(const recording::Run& run, const Event& event) {
    switch (event.type) {
    case EventType::Switch:
    case EventType::Problem:
        return Topic::Switch;
    case EventType::Refresh:
        return Topic::Refresh;
    case EventType::Send:
        return isUnheard(run, event) ? Topic::Unused : Topic::Sent;
    case EventType::InputExpired:
        // The row of its sending has said so already.
        return isUnheard(run, event) ? std::nullopt : std::optional(Topic::Unused);
    case EventType::FrameEvent:
        return Topic::FrameEvent;
    case EventType::Handler:
        return Topic::Handler;
    case EventType::Command:
        return Topic::Command;
    case EventType::Target:
    case EventType::Spawn:
    case EventType::Despawn:
    case EventType::Attach:
    case EventType::Detach:
        return Topic::Unit;
    case EventType::HitChanged:
    case EventType::HitCancelled:
    case EventType::Heal:
    case EventType::Hit:
        return Topic::Hit;
    case EventType::Miss:
        return staysInContact(run, event) ? Topic::StillTouching : Topic::Miss;
    case EventType::StatusResisted:
        return Topic::Miss;
    case EventType::StatusAdded:
    case EventType::StatusRemoved:
        return isOfAreaStatus(run, event) ? Topic::Projectile : Topic::Status;
    case EventType::ProjectileStart:
    case EventType::ProjectileEnd:
    case EventType::Bounce:
    case EventType::Clash:
        return Topic::Projectile;
    case EventType::CornerPush:
    case EventType::Drop:
        return Topic::Movement;
    case EventType::Keyframe:
        return Topic::OwnTrack;
    case EventType::ClipBegin:
    case EventType::ClipEnd:
        return run.history().field(event, "id") != 0 ? std::optional(Topic::OwnTrack)
                                                     : std::nullopt;
    case EventType::Repeat:
    case EventType::SkillStart:
    case EventType::SkillEnd:
        return Topic::Skill;
    default:
        return std::nullopt;
    }
}

std::vector<HistoryRow> filterHistory(const EventFormatter& formatter, Causes& causes,
                                      const HistoryFilter& filter, std::size_t first,
                                      std::size_t end) {
    const std::vector<std::string> sought = wordsSought(filter);
    const std::vector<Event>& events = formatter.run().history().events;
    std::vector<HistoryRow> rows;
    for (std::size_t index = first; index < std::min(end, events.size()); ++index) {
        const Event& event = events[index];
        const std::optional<Topic> topic = topicOf(formatter.run(), event);
        if (topic && isWanted(filter, *topic, event.type) &&
            (filter.unit.empty() || isAbout(formatter, event, filter.unit)) &&
            !isRedundant(formatter, index) &&
            (sought.empty() || mentionsAll(formatter, event, formatter.what(event),
                                           causes.of(formatter, index).text, sought))) {
            rows.push_back(static_cast<HistoryRow>(index));
        }
    }
    return rows;
}

bool passes(const EventFormatter& formatter, const HistoryFilter& filter, const NearMiss& miss) {
    return filter.topics.contains(Topic::NearMiss) &&
           (filter.unit.empty() || isAbout(formatter, miss.event, filter.unit)) &&
           mentionsAll(formatter, miss.event, miss.what, say(miss.cause), wordsSought(filter));
}

std::optional<int> nearestSwitch(const recording::Run& run, UnitId unit, int tick, bool forward) {
    const auto firstIn = [&](const auto& begin, const auto& end) {
        const auto found = std::find_if(begin, end, [&](const Event& event) {
            return event.type == EventType::Switch && event.unit == unit;
        });
        return found == end ? std::nullopt : std::optional<int>(found->tick);
    };
    const std::span<const Event> events =
        forward ? run.events(tick + 1, run.length()) : run.events(0, tick);
    return forward ? firstIn(events.begin(), events.end())
                   : firstIn(events.rbegin(), events.rend());
}

} // namespace waza::debug
