#include "core/io/json/values.h"

#include "tests/core/io/reading.h"

#include <random>

namespace waza::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// `text` read as a T and written again.
template <class T> std::string rewritten(std::string_view text) {
    const Result<T> value = io::fromText<T>(text);
    return value ? io::formatJsonLine(io::writeValue(viewOf(*value)))
                 : value.diagnostics.front().toString();
}

template <class T> std::vector<std::string> valueFaults(std::string_view text) {
    return summary(io::fromText<T>(text).diagnostics);
}

/// Gives every field in `value` a valid content, by its table alone.
class RandomFiller {
public:
    explicit RandomFiller(unsigned seed) : random_(seed) {}

    void fill(Slot value, const Field& field) {
        switch (value.kind()) {
        case Kind::Flag:
            value.as<bool>() = below(2) == 0;
            return;
        case Kind::Whole:
            value.as<int>() = static_cast<int>(number(field).toInt());
            return;
        case Kind::Number:
            value.as<Fixed>() = number(field);
            return;
        case Kind::Text:
            value.as<std::string>() = pick({"", "idle", "斩 \"x\"\n", "12", "a/b~c"});
            return;
        case Kind::Scalar:
            value.as<Scalar>() = std::vector<Scalar>{number(field), true, "red"}[below(3)];
            return;
        case Kind::Expression:
            value.as<Expression>().text =
                pick({"", "-1.5", "true", "1.50", "007", "1e3", "0.00001", "hp < 0", "[1, 2.5]",
                      "[max(a, b), 'x, y']", "[1][2]", "[]", "[1, ]", "[", " 1"});
            return;
        case Kind::Choice:
            value.choose(below(value.type().choices.size()));
            return;
        default:
            fillChildren(value, field);
        }
    }

private:
    void fillChildren(Slot value, const Field& field) {
        if (value.kind() == Kind::Variant) {
            value.choose(below(value.type().alternatives.size()));
        } else if (value.type().insert != nullptr) {
            for (std::size_t n = below(value.kind() == Kind::Optional ? 2 : 4); n > 0; --n) {
                value.insert(0);
            }
        }
        for (std::size_t i = 0; i < value.size(); ++i) {
            fill(value[i], value.kind() == Kind::Record ? value.type().fields[i] : field);
            if (value.kind() == Kind::Map) {
                value.key(i) = std::vector<std::string>{"meta", "", "a/b"}[i];
            }
        }
        if (Object* object = value.object(); object != nullptr && below(4) == 0) {
            object->meta = std::make_shared<Value>(io::jsonArray({io::jsonNumber("1.10")}));
        }
    }

    std::size_t below(std::size_t count) { return random_() % count; }
    const char* pick(std::initializer_list<const char*> texts) {
        return texts.begin()[below(texts.size())];
    }
    Fixed number(const Field& field) {
        const Fixed least = field.least.value_or(-1000);
        const Fixed most = field.most.value_or(1000);
        return std::vector{least, most, least + (most - least) / 3}[below(3)];
    }

    std::mt19937 random_;
};

TEST(Values, AnyProjectSurvivesWritingAndReading) {
    for (unsigned seed = 0; seed < 40; ++seed) {
        model::Project project;
        RandomFiller(seed).fill(slotOf(project), {});
        const std::string text =
            io::formatJson(io::writeValue(viewOf(project), {.secondsAtFps = project.fps}));
        model::Project read;
        Diagnostics diagnostics = io::readText(text, slotOf(read), {.fps = project.fps});
        std::erase_if(diagnostics,
                      [](const auto& each) { return each.code == "unknown-track-type"; });
        ASSERT_THAT(diagnostics, IsEmpty()) << "seed " << seed;
        ASSERT_TRUE(sameProject(project, read)) << "seed " << seed;
    }
}

TEST(Values, LeavesOutDefaultsAndNeedlessBrackets) {
    EXPECT_EQ(rewritten<model::State>(
                  R"({"name": "a", "play": [{"when": "", "skill": "s"}], "enter": ["x = 1"]})"),
              R"({"name": "a", "play": "s", "enter": "x = 1"})");
}

TEST(Values, KeepsTheFormOfAnExpression) {
    const std::string text = R"({"a": 12.5, "b": true, "c": "hp / 2", "d": [40, 60, "x"]})";
    EXPECT_EQ(rewritten<Map<Expression>>(text), text);
    EXPECT_EQ(io::fromText<Expression>("[40, 6e1, 80.0]")->text, "[40, 60, 80]");
}

TEST(Values, TakesWholeNumbersAndNamesAsPeopleWriteThem) {
    EXPECT_EQ(
        rewritten<model::Track>(
            R"({"type": " motion ", "clips": [{"start": 2.0, "end": "3", "ease": "In_Out"}]})"),
        R"({"type": "Motion", "clips": [{"start": 2, "end": 3, "ease": "in_out"}]})");
    EXPECT_EQ(rewritten<model::Unit>(
                  R"({"name": "a", "character": "c", "team": "2", "variables": {"hp": "2"}})"),
              R"({"name": "a", "character": "c", "team": "2", "variables": {"hp": 2}})");
    EXPECT_EQ(io::fromText<model::Sound>(R"({"name": "a", "file": "b\\c.wav"})")->file, "b/c.wav");
}

TEST(Values, TimeLandsOnTheNearestFrameByItsExactDigits) {
    const auto frameAt = [](const std::string& time) {
        return io::fromText<model::StateKey>(R"({"state": "s", "time": )" + time + "}")->frame;
    };
    EXPECT_EQ(frameAt("2.5"), 150);
    EXPECT_EQ(frameAt("1.025"), 62); // 61.5, which a double makes 61.49999999999999.
    EXPECT_EQ(frameAt("0.00833333"), 0);
    EXPECT_EQ(frameAt("0.00833334"), 1);
    EXPECT_THAT(valueFaults<model::StateKey>(R"({"state": "s", "time": -0.001})"),
                ElementsAre("out-of-range 1:24 /time"));
    EXPECT_THAT(valueFaults<model::StateKey>(R"({"state": "s", "time": 1e30})"),
                ElementsAre("out-of-range 1:24 /time"));
}

TEST(Values, FrameWinsOverTimeWithAWarning) {
    const auto key = io::fromText<model::StateKey>(R"({"state": "s", "time": 1, "frame": 7})");
    EXPECT_EQ(key->frame, 7);
    EXPECT_THAT(summary(key.diagnostics), ElementsAre("time-disagrees 1:24 /time"));
}

TEST(Values, ASkillIsByDefaultAsLongAsItsTracks) {
    EXPECT_EQ(io::fromText<model::Skill>(R"({"name": "s", "tracks": [
        {"type": "Event", "keyframes": [{"frame": 8, "event": "b"}, {"frame": 2, "event": "a"}]}]})")
                  ->length,
              9);
}

TEST(Values, UnknownFieldsAndTracksWarnAndSurvive) {
    const std::string text = R"({"name": "s", "length": 5, "tracks": [)"
                             R"({"type": "Rumble", "name": "pad", "pulses": [1.0]}], )"
                             R"("meta": {"by": "me"}, "coldown": 3})";
    EXPECT_EQ(rewritten<model::Skill>(text), text);
    const Diagnostics warnings = io::fromText<model::Skill>(text).diagnostics;
    EXPECT_THAT(summary(warnings), ElementsAre("unknown-track-type 1:48 /tracks/0/type",
                                               "unknown-field 1:125 /coldown"));
    EXPECT_EQ(warnings.back().suggestion, "cooldown");
}

TEST(Values, WarnsWhereANumberLosesDigits) {
    const Result<Point> point = io::fromText<Point>("[0.33333, 0.25]");
    EXPECT_EQ(point->x, Fixed::fromRaw(3333));
    EXPECT_THAT(summary(point.diagnostics), ElementsAre("lost-digits 1:2 /0"));
    EXPECT_THAT(valueFaults<Point>("[1e30, 0]"), ElementsAre("out-of-range 1:2 /0"));
}

TEST(Values, ReportsEveryFaultInOnePass) {
    EXPECT_THAT(valueFaults<model::HitBoxClip>(R"({
"start": 1.5,
"box": [0, 0, -1, 1],
"circle": [0],
"damage": {},
"only": "flying",
"push": {}})"),
                ElementsAre("wrong-type 2:10 /start", "missing-field 1:1",
                            "out-of-range 3:15 /box/2", "wrong-type 4:11 /circle",
                            "wrong-type 5:11 /damage", "unknown-choice 6:9 /only",
                            "missing-field 7:9 /push"));
}

} // namespace
} // namespace waza::test
