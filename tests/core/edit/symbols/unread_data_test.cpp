#include "core/edit/symbols/unread_data.h"

#include "tests/support/play.h"

#include <gmock/gmock.h>

namespace waza::edit {
namespace {

TEST(UnreadData, IsWhatNoTrackPresetDerivedSkillCharacterOrStatusReads) {
    const model::Project project = test::projectOf(R"json(
      "hit_presets": [{"name": "used", "stun": "skill.c"}, {"name": "unused", "stun": "skill.x"}],
      "statuses": [{"name": "Burn", "period": 9, "each": "damage(source.d)"}],
      "skills": [
        {"name": "jab", "length": 9, "data": {"a": 1, "b": 1, "c": 1, "d": 1, "e": 1, "x": 1, "y": 1},
         "tracks": [{"type": "Strike", "keyframes": [
           {"frame": 1, "range": 9, "damage": "skill.a", "preset": "used"}]}]},
        {"name": "derived", "base": "jab", "length": 9, "cooldown": "skill.b", "tracks": []},
        {"name": "stranger", "length": 9, "data": {"y": 1}, "cooldown": "skill.y", "tracks": []}],
      "characters": [{"name": "hero", "entry": "jab",
        "states": [{"name": "jab", "play": "jab", "update": "vx = skill.e"}]}])json");
    std::vector<std::string> fields;
    for (const Diagnostic& remark : findUnreadData(project, *project.skills[0])) {
        fields.push_back(remark.place.field);
    }
    EXPECT_THAT(fields, testing::ElementsAre("data/x", "data/y"));
}

} // namespace
} // namespace waza::edit
