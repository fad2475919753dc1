#include "core/base/limits.h"
#include "core/io/header.h"
#include "core/io/json/record_fields.h"
#include "core/io/json/schema.h"
#include "core/io/json/unicode.h"
#include "core/media/images.h"
#include "tests/core/io/reading.h"
#include "tests/support/pages.h"

namespace waza::test {
namespace {

std::string inCode(std::string_view text) {
    return '`' + std::string(text) + '`';
}

template <class Texts> std::string listedInCode(const Texts& texts) {
    std::string list;
    for (const std::string_view text : texts) {
        list += (list.empty() ? "" : ", ") + inCode(text);
    }
    return list;
}

std::string tableRow(std::initializer_list<std::string> cells) {
    std::string row = "|";
    for (const std::string& cell : cells) {
        row += ' ';
        for (const char c : cell) {
            row += c == '|' ? "\\|" : std::string(1, c);
        }
        row += " |";
    }
    return row + '\n';
}

std::string limitsTable() {
    std::string table = "## Limits\n\n| What | At most |\n|---|---|\n";
    const auto add = [&](const char* what, auto most, const char* unit = "") {
        table += tableRow({what, std::to_string(most) + unit});
    };
    add("A file's size", limits::fileBytes >> 20U, " MiB");
    add("JSON values in a file", io::mostJsonValues);
    add("JSON nesting", limits::jsonDepth, " levels");
    add("An expression's length", limits::expressionBytes, " bytes");
    add("An expression's depth", limits::expressionDepth, " levels");
    add("The frame rate", limits::fps, " fps");
    add("A skill's length", limits::skillFrames, " frames");
    add("A scenario's length", limits::ticks, " ticks");
    add("Units", limits::units);
    add("An image", media::mostImagePixels, " pixels");
    add("Groups inside groups", limits::groupDepth, " levels");
    add("Redirects in a row", limits::redirects);
    add("A chain of bases or presets", limits::bases);
    return table;
}

/// Writes the part of docs/format.md that comes from the field tables.
class ReferenceWriter {
public:
    std::string text() {
        std::string page = limitsTable() + "\n## Features\n\n`requires` may list " +
                           listedInCode(io::knownFeatures()) + ".\n\n## Reference\n";
        for (const io::NamedRecord& record : records_) {
            page += "\n### " + record.name + "\n\n" + std::string(record.type->help);
            if (!record.type->shorthand.empty()) {
                page += " A lone string stands for " + inCode(record.type->shorthand) + '.';
            }
            page += "\n\n| Field | Value | Default | Meaning |\n|---|---|---|---|\n";
            for (const Field& field : io::jsonFieldsOf(*record.type)) {
                page += fieldRow(*record.type, field);
            }
        }
        return page;
    }

private:
    std::string fieldRow(const Type& record, const Field& field) const {
        std::string value = valueOf(*field.type, field);
        if (field.least) {
            value += ", " + field.least->toString() +
                     (field.most ? " to " + field.most->toString() : " or more");
        }
        if (!field.unit.empty()) {
            value += ", in " + std::string(field.unit);
        }
        std::string meaning(field.help);
        meaning += field.hasSeconds ? " Or give `time` in seconds." : "";
        meaning += field.isEditorOnly ? " Not exported." : "";
        meaning += field.feature.empty() ? "" : " Feature: " + inCode(field.feature) + '.';
        const std::optional<Value> given = io::defaultOf(record, field);
        const std::string fallback = field.isRequired || record.isTuple ? "required"
                                     : given ? inCode(io::formatJsonLine(*given))
                                             : "";
        return tableRow({inCode(field.key), value, fallback, meaning});
    }

    std::string valueOf(const Type& type, const Field& field) const {
        switch (type.kind) {
        case Kind::Flag:
            return "boolean";
        case Kind::Whole:
            return "whole number";
        case Kind::Number:
            return "number";
        case Kind::Text:
            return "text";
        case Kind::Choice:
            return listedInCode(type.choices);
        case Kind::Scalar:
            return "literal";
        case Kind::Expression:
            return std::array{"amount", "condition", "action", "expression"}.at(
                static_cast<std::size_t>(field.role));
        case Kind::Record: {
            const std::string& name =
                std::ranges::find(records_, &type, &io::NamedRecord::type)->name;
            return '[' + name + "](#" + io::lowerCase(name) + ')';
        }
        case Kind::List:
            return (field.isOneOrMany ? "one or a list of: " : "list of: ") +
                   valueOf(*type.element, field);
        case Kind::Map:
            return "by name: " + valueOf(*type.element, field);
        case Kind::Variant:
            return alternativesOf(type);
        default:
            return valueOf(*type.element, field);
        }
    }

    std::string alternativesOf(const Type& variant) const {
        std::string text;
        for (const Alternative& each : variant.alternatives) {
            if (!each.tag.empty()) {
                text += (text.empty() ? "" : "<br>") + inCode(each.tag) + " with " +
                        inCode(each.key) + ": " + valueOf(*each.type->element, {});
            }
        }
        return text;
    }

    std::vector<io::NamedRecord> records_ = io::recordsIn(typeOf<model::Project>());
};

TEST(FormatPage, AgreesWithTheFieldTables) {
    expectGeneratedEnd("docs/format.md", ReferenceWriter().text());
}

TEST(Schema, EveryReferenceHasItsOneDefinition) {
    std::vector<std::string> kinds = io::schemaKinds();
    EXPECT_THAT(kinds, testing::IsSupersetOf({"project", "timeline", "skill", "sheet"}));
    kinds.emplace_back();
    for (const std::string& kind : kinds) {
        const std::string text = io::schemaText(kind);
        const Result<io::JsonText> schema = io::parseJson(text);
        ASSERT_THAT(schema.diagnostics, testing::IsEmpty());
        const std::string_view lead = "#/definitions/";
        for (std::size_t at = text.find(lead); at != std::string::npos; at = text.find(lead, at)) {
            at += lead.size();
            const std::string name = text.substr(at, text.find('"', at) - at);
            EXPECT_NE(schema->root.find("definitions")->find(name), nullptr) << name;
        }
    }
}

} // namespace
} // namespace waza::test
