#include "tests/bench/peers/workload.h"

// The character as a programmer would hard-code it.
namespace waza::bench {
namespace {

class SwitchPlayer {
public:
    void press(std::uint8_t button) { carried_ |= button; }

    void update(Input input, std::uint32_t unit, std::vector<Report>& reports) {
        input.flags |= carried_;
        carried_ = 0;
        if (const Happening next = nextState(input); next != state_) {
            const bool skillEnded = state_ == Happening::Attack || state_ == Happening::Roll;
            carried_ = skillEnded && next != Happening::Dead ? input.flags & Input::presses : 0;
            state_ = next;
            frame_ = 0;
            reports.push_back({unit, next});
        }
        if (state_ == Happening::Attack && frame_ == swingFrame) {
            reports.push_back({unit, Happening::Swing});
        }
        ++frame_;
    }

private:
    static Happening standing(Input input) {
        return input.has(Input::moving) ? Happening::Run : Happening::Idle;
    }
    static Happening airborne(Input input) {
        return input.has(Input::rising) ? Happening::Jump : Happening::Fall;
    }
    static Happening onGround(Input input) {
        if (input.has(Input::jump) && input.has(Input::onFloor)) {
            return Happening::Jump;
        }
        if (input.has(Input::roll)) {
            return Happening::Roll;
        }
        if (input.has(Input::attack)) {
            return Happening::Attack;
        }
        return input.has(Input::onFloor) ? standing(input) : Happening::Fall;
    }

    Happening nextState(Input input) const {
        if (input.has(Input::dead)) {
            return Happening::Dead;
        }
        switch (state_) {
        case Happening::Idle:
        case Happening::Run:
            return onGround(input);
        case Happening::Jump:
            return input.has(Input::attack) ? Happening::Attack : airborne(input);
        case Happening::Fall:
            if (input.has(Input::attack)) {
                return Happening::Attack;
            }
            return input.has(Input::onFloor) ? standing(input) : Happening::Fall;
        case Happening::Roll:
            return frame_ == rollFrames ? standing(input) : Happening::Roll;
        case Happening::Attack:
            if (frame_ < attackFrames) {
                return Happening::Attack;
            }
            return input.has(Input::onFloor) ? standing(input) : airborne(input);
        default:
            return Happening::Idle;
        }
    }

    Happening state_ = Happening::Idle;
    std::uint8_t frame_ = 0;
    std::uint8_t carried_ =
        0; ///< The presses of the tick on which a skill ended count on the next.
};

} // namespace

std::unique_ptr<Crowd> crowdOfSwitches(std::uint32_t units) {
    return std::make_unique<CrowdOf<SwitchPlayer>>(units);
}

} // namespace waza::bench
