#include "core/model/character/inputs.h"

#include "core/base/limits.h"

namespace waza::model {

void describe(Fields<InputRule>& fields) {
    fields.named("Input", "A button of the character, which sends the event of the same name when "
                          "pressed. It also sets that event's input buffer.");
    fields
        .add("buffer", &InputRule::buffer, "Buffer",
             "The input buffer: how long a press keeps waiting for a transition after its first "
             "tick.")
        .in("frames")
        .range(0, limits::skillFrames)
        .alwaysWritten();
    fields
        .add("release", &InputRule::release, "On release",
             "The event that is sent when the button is released. `event.held` is how many ticks "
             "the button was held.")
        .refers(Referent::Event)
        .needs("buttons");
}

void describe(Fields<Axes>& fields) {
    fields.named("Axes", "The two variables from which commands read the stick's direction.");
    fields
        .add("x", &Axes::x, "Horizontal",
             "The variable that holds the stick's horizontal position: -1 is left, 1 is right.")
        .refers(Referent::Variable);
    fields
        .add("y", &Axes::y, "Vertical",
             "The variable that holds the stick's vertical position: -1 is up, 1 is down.")
        .refers(Referent::Variable);
    fields
        .add("dead_zone", &Axes::deadZone, "Dead zone",
             "An axis counts as 0 while it is within this distance of 0.")
        .atLeast(0);
}

Choices choicesOf(StepMode /*mode*/) {
    return {"any", "press", "hold", "release", "charge"};
}

void describe(Fields<CommandStep>& fields) {
    fields.named("CommandStep", "One direction or button of a command.");
    fields.shorthand("input");
    fields
        .add("input", &CommandStep::input, "Input",
             "A button from `inputs`, a button's `release` event, or a direction such as "
             "`neutral`, `forward`, `back`, `up`, `down` or `down_forward`.")
        .refers(Referent::Event)
        .required();
    fields
        .add("mode", &CommandStep::mode, "Mode",
             "Whether the input must be pressed or released within the command's time, held when "
             "the command completes, or charged. With `any`, a direction also counts if it was "
             "already held.")
        .needs("command_steps");
    fields
        .add("frames", &CommandStep::frames, "Charge time",
             "In `charge` mode: how long the input must be held.")
        .in("ticks")
        .range(1, limits::skillFrames)
        .needs("command_steps");
}

void describe(Fields<Command>& fields) {
    fields.named("Command", "A sequence of directions and buttons that sends an event.");
    fields
        .add("send", &Command::send, "Send",
             "The event that the command sends. A transition on this event consumes all the "
             "command's steps and button presses.")
        .refers(Referent::Event)
        .required()
        .mergeKey();
    fields
        .add("sequence", &Command::sequence, "Sequence",
             "The directions and buttons to enter, in order.")
        .oneOrMany()
        .required();
    fields
        .add("within", &Command::within, "Within",
             "The time limit from the first step to the last. Time in hit-stop counts too.")
        .in("ticks")
        .range(0, limits::skillFrames);
}

} // namespace waza::model
