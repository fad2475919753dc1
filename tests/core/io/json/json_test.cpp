#include "core/io/json/json.h"

#include "core/base/limits.h"
#include "core/io/json/unicode.h"
#include "tests/core/io/reading.h"

namespace waza::test {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

std::string reprinted(std::string_view text) {
    const Result<io::JsonText> json = io::parseJson(text);
    return json ? io::formatJsonLine(json->root) : json.diagnostics.front().toString();
}

std::vector<std::string> jsonFaults(std::string_view text) {
    return summary(io::parseJson(text).diagnostics);
}

std::string utf16(std::u16string_view text, bool isBigEndian) {
    std::string bytes;
    for (const char16_t unit : text) {
        const auto high = static_cast<char>(unit >> 8U);
        const auto low = static_cast<char>(unit);
        bytes += {isBigEndian ? high : low, isBigEndian ? low : high};
    }
    return bytes;
}

TEST(Json, KeepsTheOrderOfKeysAndTheDigitsOfNumbers) {
    const std::string text =
        R"({"z": 1.50, "a": [-0, 1e3, 123456789012345678901234567890], "n": null})";
    EXPECT_EQ(reprinted(text), text);
}

TEST(Json, GivesEachValueItsLineAndItsColumnInCharacters) {
    const Value root = io::parseJson("{\"斩\": /* 击 */ [1,\r\n  \"a\\\"\", {}]}")->root;
    const Value& list = root.items[0];
    EXPECT_EQ(std::pair(list.line, list.column), std::pair(1, 15));
    EXPECT_EQ(std::pair(list.items[0].line, list.items[0].column), std::pair(1, 16));
    EXPECT_EQ(std::pair(list.items[2].line, list.items[2].column), std::pair(2, 10));
}

TEST(Json, ReadsEveryEncodingOfUnicodeAlike) {
    const std::string clean = R"(["斩😀"])";
    EXPECT_EQ(reprinted("\xEF\xBB\xBF" + clean), clean);
    for (const bool isBigEndian : {false, true}) {
        EXPECT_EQ(reprinted(utf16(u"\uFEFF[\"斩😀\"]", isBigEndian)), clean);
        EXPECT_EQ(reprinted(utf16(u"[\"斩😀\"]", isBigEndian)), clean);
    }
    EXPECT_EQ(reprinted("\xFF\xFE\0\0\x31\0\0\0"s), "1");
}

TEST(Json, SkipsCommentsAndTrailingCommasButNotInStrings) {
    const std::string text = "// top\n{\"a\": [1, /* two */ ], \"b\": \"//,]\", // end\n}";
    EXPECT_EQ(reprinted(text), R"({"a": [1], "b": "//,]"})");
    EXPECT_TRUE(io::parseJson(text)->hasComments);
    EXPECT_FALSE(io::parseJson(R"(["//"])")->hasComments);
    EXPECT_THAT(jsonFaults("[,]"), ElementsAre("malformed-json 1:2"));
    EXPECT_THAT(jsonFaults("[1,,]"), ElementsAre("malformed-json 1:4"));
}

TEST(Json, PointsAtWhatIsMalformed) {
    EXPECT_THAT(jsonFaults("{\"a\": 1\n \"long\": 2}"), ElementsAre("malformed-json 2:2"));
    EXPECT_THAT(reprinted("{\"a\": 1\n \"long\": 2}"), HasSubstr("expected ',' or '}'"));
    EXPECT_THAT(jsonFaults("{\n  'a': 1}"), ElementsAre("malformed-json 2:3"));
    EXPECT_THAT(jsonFaults("[1, NaN]"), ElementsAre("malformed-json 1:5"));
    EXPECT_THAT(jsonFaults("{\"a\": [1"), ElementsAre("malformed-json 1:9"));
    EXPECT_THAT(jsonFaults("{} x"), ElementsAre("malformed-json 1:4"));
    EXPECT_THAT(reprinted("[\"a\n]"), HasSubstr("no closing quote"));
    EXPECT_THAT(reprinted("[1 /* 2]"), HasSubstr("the comment has no end"));
    EXPECT_THAT(reprinted("[1e999]"), HasSubstr("too large"));
    EXPECT_THAT(jsonFaults(" \n"), ElementsAre("empty-file 1:1"));
}

TEST(Json, QuotesStrayTextAndSaysWhatToWrite) {
    EXPECT_THAT(reprinted("[NaN]"), HasSubstr("`NaN`; a number must be finite"));
    EXPECT_THAT(reprinted("```json\n{}\n```"), HasSubstr("Markdown fence"));
    EXPECT_THAT(reprinted("[True]"), HasSubstr("`True`; keys and texts"));
    EXPECT_THAT(reprinted("[1，2]"),
                HasSubstr("1:3: error: malformed JSON: unexpected `，2`; commas"));
}

TEST(Json, NamesADuplicateKeyWithBothLines) {
    const Result<io::JsonText> json = io::parseJson("[{\"a\": 1,\n \"a\": {\"b\": 2}}]");
    EXPECT_THAT(summary(json.diagnostics), ElementsAre("duplicate-key 2:2 /0/a"));
    EXPECT_THAT(json.diagnostics[0].message(), HasSubstr("line 1"));
    EXPECT_EQ(io::formatJsonLine(json->root), R"([{"a": 1}])");
}

TEST(Json, NamesEachMergeConflict) {
    const std::string conflict = "<<<<<<< HEAD\n1,\n=======\n2,\n>>>>>>> theirs\n";
    EXPECT_THAT(jsonFaults("[\n" + conflict + conflict + "]"),
                ElementsAre("merge-conflict 2:1", "merge-conflict 7:1"));
    EXPECT_THAT(jsonFaults("[\n1\n>>>>>>> theirs\n]"), ElementsAre("merge-conflict 3:1"));
}

TEST(Json, NamesTheLineOfTextThatIsNotUnicode) {
    EXPECT_THAT(jsonFaults("[\n\"\xD5\xB6\xBB\xF7\"]"), ElementsAre("not-unicode 2:3")); // GBK
    EXPECT_THAT(jsonFaults("[\"\xED\xA0\x80\"]"), ElementsAre("not-unicode 1:3"));
    EXPECT_THAT(jsonFaults("[1]\0junk"s), ElementsAre("not-unicode 1:4"));
    EXPECT_THAT(jsonFaults(utf16(u"[1]", false) + 'x'), ElementsAre("not-unicode 1:4"));
}

TEST(Unicode, EveryEncodingGivesTheSameText) {
    const std::string text = "aé斩😀\U0010FFFF";
    for (const bool isBigEndian : {false, true}) {
        std::string utf32;
        for (const char32_t code : std::u32string_view(U"\uFEFFaé斩😀\U0010FFFF")) {
            for (unsigned i = 0; i < 4; ++i) {
                utf32 += static_cast<char>(code >> (8 * (isBigEndian ? 3 - i : i)));
            }
        }
        EXPECT_EQ(io::decodeText(utf32).value, text);
        EXPECT_EQ(io::decodeText(utf16(u"aé斩😀\U0010FFFF", isBigEndian)).value, text);
    }
    EXPECT_EQ(io::decodeText("\xEF\xBB\xBF" + text).value, text);
}

TEST(Unicode, NamesThePlaceOfWhatIsNoCharacter) {
    for (const std::string& bytes :
         {"a\xC0\x80"s, "a\xE0\x9F\xBF"s, "a\xF4\x90\x80\x80"s, "a\xE6\x96"s, "a\x80"s,
          "\xFF\xFE\x61\0\0\xD8"s, "\xFF\xFE\x61\0\0\xD8\x61\0"s, "\xFF\xFE\x61\0\0\xDC"s,
          "\xFF\xFE\x61\0\0\0"s, "\xFF\xFE\0\0\x61\0\0\0\0\xD8\0\0"s,
          "\xFF\xFE\0\0\x61\0\0\0\0\0\x11\0"s}) {
        const Result<std::string> text = io::decodeText(bytes);
        ASSERT_FALSE(text) << testing::PrintToString(bytes);
        EXPECT_EQ(text.diagnostics.at(0).place.column, 2) << testing::PrintToString(bytes);
    }
}

TEST(Json, RefusesNestingPastTheLimit) {
    const auto nested = [](std::size_t depth) {
        return std::string(depth, '[') + std::string(depth, ']');
    };
    EXPECT_TRUE(io::parseJson(nested(limits::jsonDepth)));
    EXPECT_THAT(jsonFaults(nested(100'000)), ElementsAre("nested-too-deep 1:65"));
}

TEST(Json, WritesAnyBytesAsValidText) {
    EXPECT_EQ(io::formatJsonLine(io::jsonText("\"\\\n\x01斩\xFF")),
              "\"\\\"\\\\\\n\\u0001斩\uFFFD\"");
}

TEST(Json, GivesEachItemOfAListItsOwnLine) {
    const std::string text = R"({
  "body": [1, 2],
  "skills": [
    "a.json"
  ],
  "tracks": [
    {"type": "Event", "keyframes": []},
    {
      "type": "HitBox",
      "clips": [
        {"start": 1, "box": [0, 0, 1, 1], "push": {"distance": 3}, "do": ["a", "b"]}
      ]
    }
  ]
}
)";
    EXPECT_EQ(io::formatJson(io::parseJson(reprinted(text))->root), text);
}

TEST(Json, ReadsEveryEscape) {
    EXPECT_EQ(io::parseJson(R"("\"\\\/\b\f\n\r\t\u0041\u00e9\u65A9\ud83d\uDE00\u0000")")->root.text,
              "\"\\/\b\f\n\r\tAé斩😀\0"s);
}

TEST(Json, PointsAtTheFaultInAStringOrANumber) {
    for (const auto& [text, column] : {std::pair(R"(["a\q"])", 5),
                                       {R"(["\u12g4"])", 7},
                                       {R"(["\u-123"])", 5},
                                       {R"(["\ud83dx"])", 9},
                                       {R"(["\ud83d\u0041"])", 14},
                                       {R"(["\ude00"])", 8},
                                       {"[\"a\tb\"]", 4},
                                       {"[\"a", 4},
                                       {"[\"a\n]", 2},
                                       {"[-]", 2},
                                       {"[1.]", 2},
                                       {"[1e+]", 2},
                                       {"[01]", 3}}) {
        EXPECT_THAT(jsonFaults(text), ElementsAre("malformed-json 1:" + std::to_string(column)))
            << text;
    }
    EXPECT_EQ(reprinted("[1E-999, -2.5e+3]"), "[1E-999, -2.5e+3]");
}

TEST(Json, FindsADuplicateAmongManyKeys) {
    std::string members;
    for (int i = 0; i < 100; ++i) {
        members += "\"k" + std::to_string(i) + "\": 0,\n";
    }
    for (int i = 0; i < 100; ++i) {
        const std::string key = "k" + std::to_string(i);
        std::string text = "{\"a/b\": [0, {" + members;
        const Result<io::JsonText> json = io::parseJson(text.append('"' + key + "\": 1}]}"));
        ASSERT_THAT(summary(json.diagnostics), ElementsAre("duplicate-key 101:1 /a~1b/1/" + key));
        EXPECT_THAT(json.diagnostics[0].message(), HasSubstr("line " + std::to_string(i + 1)));
        EXPECT_EQ(json->root.items[0].items[1].items.size(), 100);
    }
}

} // namespace
} // namespace waza::test
