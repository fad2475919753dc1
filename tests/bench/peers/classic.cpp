#include "tests/bench/peers/workload.h"

#include <string>
#include <unordered_map>

// The textbook design: each unit owns an object for each state, and finds them by name.
namespace waza::bench {
namespace {

class ClassicPlayer;

class ClassicState {
public:
    explicit ClassicState(Happening which) : happening(which) {}
    virtual ~ClassicState() = default;
    virtual void enter(ClassicPlayer& /*player*/) {}
    virtual void update(ClassicPlayer& player) = 0;
    virtual void exit(ClassicPlayer& /*player*/) {}

    const Happening happening;
};

class ClassicPlayer {
public:
    ClassicPlayer();

    void press(std::uint8_t button) { carried_ |= button; }

    void update(Input given, std::uint32_t unit, std::vector<Report>& reports) {
        input.flags = given.flags | carried_;
        carried_ = 0;
        unit_ = unit;
        reports_ = &reports;
        if (input.has(Input::dead) && current_->happening != Happening::Dead) {
            switchTo("dead");
        } else {
            current_->update(*this);
        }
    }

    void switchTo(const std::string& name) {
        current_->exit(*this);
        current_ = states_.at(name).get();
        report(current_->happening);
        current_->enter(*this);
    }
    void stand() { switchTo(input.has(Input::moving) ? "run" : "idle"); }
    void report(Happening what) { reports_->push_back({unit_, what}); }
    void carryPresses() { carried_ = input.flags & Input::presses; }

    Input input;

private:
    std::unordered_map<std::string, std::unique_ptr<ClassicState>> states_;
    ClassicState* current_;
    std::vector<Report>* reports_ = nullptr;
    std::uint32_t unit_ = 0;
    std::uint8_t carried_ = 0;
};

struct GroundState final : ClassicState {
    using ClassicState::ClassicState;

    void update(ClassicPlayer& player) override {
        const Input input = player.input;
        if (input.has(Input::jump) && input.has(Input::onFloor)) {
            player.switchTo("jump");
        } else if (input.has(Input::roll)) {
            player.switchTo("roll");
        } else if (input.has(Input::attack)) {
            player.switchTo("attack");
        } else if (!input.has(Input::onFloor)) {
            player.switchTo("fall");
        } else if (input.has(Input::moving) != (happening == Happening::Run)) {
            player.stand();
        }
    }
};

struct JumpState final : ClassicState {
    JumpState() : ClassicState(Happening::Jump) {}

    void update(ClassicPlayer& player) override {
        if (player.input.has(Input::attack)) {
            player.switchTo("attack");
        } else if (!player.input.has(Input::rising)) {
            player.switchTo("fall");
        }
    }
};

struct FallState final : ClassicState {
    FallState() : ClassicState(Happening::Fall) {}

    void update(ClassicPlayer& player) override {
        if (player.input.has(Input::attack)) {
            player.switchTo("attack");
        } else if (player.input.has(Input::onFloor)) {
            player.stand();
        }
    }
};

struct RollState final : ClassicState {
    RollState() : ClassicState(Happening::Roll) {}

    void enter(ClassicPlayer& /*player*/) override { frame = 0; }
    void update(ClassicPlayer& player) override {
        if (++frame == rollFrames) {
            player.carryPresses();
            player.stand();
        }
    }

    int frame = 0;
};

struct AttackState final : ClassicState {
    AttackState() : ClassicState(Happening::Attack) {}

    void enter(ClassicPlayer& /*player*/) override { frame = 0; }
    void update(ClassicPlayer& player) override {
        if (++frame == swingFrame) {
            player.report(Happening::Swing);
        } else if (frame == attackFrames) {
            player.carryPresses();
            if (player.input.has(Input::onFloor)) {
                player.stand();
            } else {
                player.switchTo(player.input.has(Input::rising) ? "jump" : "fall");
            }
        }
    }

    int frame = 0;
};

struct DeadState final : ClassicState {
    DeadState() : ClassicState(Happening::Dead) {}

    void update(ClassicPlayer& player) override {
        if (!player.input.has(Input::dead)) {
            player.switchTo("idle");
        }
    }
};

ClassicPlayer::ClassicPlayer() {
    states_["idle"] = std::make_unique<GroundState>(Happening::Idle);
    states_["run"] = std::make_unique<GroundState>(Happening::Run);
    states_["jump"] = std::make_unique<JumpState>();
    states_["fall"] = std::make_unique<FallState>();
    states_["roll"] = std::make_unique<RollState>();
    states_["attack"] = std::make_unique<AttackState>();
    states_["dead"] = std::make_unique<DeadState>();
    current_ = states_["idle"].get();
}

} // namespace

std::unique_ptr<Crowd> crowdOfClassics(std::uint32_t units) {
    return std::make_unique<CrowdOf<ClassicPlayer>>(units);
}

} // namespace waza::bench
