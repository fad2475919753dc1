#pragma once

#include "core/runtime/input.h"

namespace waza::runtime {

/// Hears all that enters a world, and may hold it between ticks. Either may outlive the other.
class Tap {
public:
    explicit Tap(Simulation& simulation);
    virtual ~Tap();
    Tap(const Tap&) = delete;
    Tap& operator=(const Tap&) = delete;

    /// While it is not, the world calls only letsTickBegin().
    virtual bool isListening() const = 0;
    /// Where no tap does, inputs for many units take a short cut past took().
    virtual bool needsEveryInput() const { return true; }
    /// After an input was applied.
    virtual void took(const Input& input) = 0;
    /// After a restore, an assignment or a reload.
    virtual void jumped() = 0;
    virtual void finishedTick() = 0;
    virtual void skippedHooks() {}
    virtual bool letsTickBegin() { return true; }

protected:
    /// Null once the world is gone.
    Simulation* tapped() const { return tapped_; }

private:
    friend struct Simulation;

    Simulation* tapped_;
};

} // namespace waza::runtime
