#include "core/recording/run.h"

#include <algorithm>

namespace waza::recording {
namespace {

// A seek replays at most this many ticks, however long the run.
constexpr int ticksPerCheckpoint = 120;

} // namespace

Run::Run(const Bundle& bundle, const model::Scenario& scenario)
    : Run(setUp(bundle, scenario), Script(scenario.script)) {}

Run::Run(World start, Script script)
    : first_(start.tick()), script_(std::move(script)), start_(std::move(start)), frontier_(start_),
      cursor_(frontier_), scout_(frontier_), units_(frontier_), checkpoints_{frontier_.snapshot()} {
    for (const EventType type : {EventType::Send, EventType::InputExpired, EventType::Miss}) {
        frontier_.setReported(type, true);
    }
}

void Run::addStep(model::Step step) {
    const int tick = step.tick;
    script_.add(std::move(step));
    forgetFrom(tick);
}

void Run::forgetFrom(int tick) {
    if (tick >= length()) {
        return;
    }
    for (World* world : {&frontier_, &cursor_, &scout_}) {
        if (world->tick() > tick) {
            bring(*world, tick);
        }
    }
    units_.forget(tick);
    checkpoints_.resize((tick - first_) / ticksPerCheckpoint + 1);
    const auto first = std::ranges::lower_bound(history_.events, tick, {}, &Event::tick);
    if (first != history_.events.end()) {
        history_.data.resize(first->payloadStart);
        history_.events.erase(first, history_.events.end());
    }
}

void Run::extendTo(int ticks) {
    while (length() < ticks) {
        script_.step(frontier_, &units_);
        ++ticksRun_;
        units_.update(frontier_);
        for (const Event& event : frontier_.events()) {
            history_.add(event, frontier_.payload(event));
        }
        if ((length() - first_) % ticksPerCheckpoint == 0) {
            checkpoints_.push_back(frontier_.snapshot());
        }
    }
}

bool Run::extendTo(int ticks, Effort& effort) {
    // Summons make the ticks dearer as it goes.
    Effort::Cost perTick = 0;
    while (length() < ticks) {
        const int step = std::min(ticks - length(), ticksPerCheckpoint);
        const Effort::Cost dearer = std::max<Effort::Cost>(costOf(1) - perTick, 0);
        perTick += dearer;
        if (!effort.expect(dearer * (ticks - length()))) {
            return false;
        }
        extendTo(length() + step);
        effort.advance(perTick * step);
    }
    return true;
}

Effort::Cost Run::costOf(int ticks) const {
    return std::max<Effort::Cost>(std::ssize(frontier_.units()) / 2, 1) * std::max(ticks, 0);
}

std::span<const Event> Run::events(int first, int end) const {
    return {std::ranges::lower_bound(history_.events, first, {}, &Event::tick),
            std::ranges::lower_bound(history_.events, std::max(first, end), {}, &Event::tick)};
}

const World& Run::worldAfter(int tick) {
    const int next = std::max(tick + 1, first_);
    extendTo(next);
    bring(cursor_, next);
    return cursor_;
}

World Run::copyBefore(int tick) const {
    assert(tick <= length());
    bring(scout_, std::max(tick, first_));
    return scout_;
}

std::size_t Run::bytes() const {
    std::size_t total =
        history_.events.capacity() * sizeof(Event) + history_.data.capacity() * sizeof(Datum);
    for (const std::vector<std::byte>& checkpoint : checkpoints_) {
        total += checkpoint.capacity();
    }
    return total;
}

void Run::bring(World& world, int tick) const {
    const int checkpoint = (tick - first_) / ticksPerCheckpoint;
    if (world.tick() > tick || world.tick() < first_ + checkpoint * ticksPerCheckpoint) {
        [[maybe_unused]] const Fault fault = world.restore(checkpoints_[checkpoint]);
        assert(fault == Fault::None);
    }
    while (world.tick() < tick) {
        script_.step(world);
        ++ticksRun_;
    }
}

} // namespace waza::recording
