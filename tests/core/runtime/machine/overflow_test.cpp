#include "tests/core/runtime/bout.h"

namespace waza::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr const char* nearTheLimit = R"("big": 900000000000000, "low": -900000000000000)";

std::string onFrame2(const std::string& action) {
    return keyTrack("Event", R"("frame": 2, "event": "go", "do": ")" + action + '"');
}

TEST(Overflow, IsAProblemOfTheActionThatCausesIt) {
    for (const std::string action :
         {"big = big * 2", "big += big", "low -= big", "big -= low", "big = big / 0.5"}) {
        Bout bout({.tracks = onFrame2(action), .variables = nearTheLimit});
        EXPECT_THAT(bout.events(EventType::Problem), ElementsAre("2 a " + action + " overflow"));
    }
    Bout safe({.tracks = onFrame2("big += low"), .variables = nearTheLimit});
    EXPECT_THAT(safe.events(EventType::Problem), IsEmpty());
}

TEST(Overflow, IsAProblemOfAModifierACostAndComboScaling) {
    for (const std::string modifier : {"add", "scale"}) {
        Bout bout(
            {.tracks = onFrame2("hp = min(big, 5)"),
             .script = step(0, "a", R"("add": "rage")"),
             .project = R"("statuses": [{"name": "rage", "modifiers": [{"variable": "big", ")" +
                        modifier + R"(": 100000000000000}]}])",
             .variables = nearTheLimit});
        EXPECT_THAT(bout.events(EventType::Problem), ElementsAre("2 a 100000000000000 overflow"));
    }
    Bout cost({.script = step(3, "b", R"("send": "pay")"),
               .skill = R"("cost": {"big": "low"})",
               .variables = nearTheLimit,
               .transitions = R"({"from": "idle", "to": "attack", "on": "pay"})"});
    EXPECT_THAT(cost.events(EventType::Problem), Contains("3 b low overflow"));
    Bout scaled({.tracks = hitBox(R"("start": 2, "end": 3, "box": [0, -40, 60, 30], "damage": 2)"),
                 .project = R"("combo_scaling": "big")",
                 .variables = nearTheLimit});
    EXPECT_THAT(scaled.events(EventType::Problem), ElementsAre("2 b big overflow"));
}

} // namespace
} // namespace waza::test
