#include "core/io/json/schema.h"

#include "core/io/header.h"
#include "core/io/json/record_fields.h"
#include "core/io/json/unicode.h"
#include "core/io/sources.h"

#include <algorithm>

namespace waza::io {
namespace {

void collectRecords(const Type& type, std::string name, std::vector<NamedRecord>& records) {
    if (type.element != nullptr) {
        collectRecords(*type.element, std::move(name), records);
        return;
    }
    for (const Alternative& each : type.alternatives) {
        const char* item = each.key == model::Clip::listKey ? "Clip" : "Keyframe";
        const std::string tag(each.tag);
        collectRecords(*each.type, tag.ends_with(item) ? tag : tag + item, records);
    }
    if (type.kind != Kind::Record ||
        std::ranges::find(records, &type, &NamedRecord::type) != records.end()) {
        return;
    }
    records.push_back({name.empty() ? std::string(type.name) : std::move(name), &type});
    for (const Field& field : jsonFieldsOf(type)) {
        collectRecords(*field.type, {}, records);
    }
}

Value objectOf(std::initializer_list<std::pair<std::string_view, Value>> members) {
    Value json = jsonObject();
    for (const auto& [key, member] : members) {
        addMember(json, key, member);
    }
    return json;
}

template <class Texts> Value textsOf(const Texts& texts) {
    Value json = jsonArray();
    for (const std::string_view text : texts) {
        json.items.push_back(jsonText(text));
    }
    return json;
}

Value ofType(std::string_view type) {
    return objectOf({{"type", jsonText(type)}});
}

Value anyOf(Value first, Value second) {
    return objectOf({{"anyOf", jsonArray({std::move(first), std::move(second)})}});
}

Value listOf(Value element) {
    return objectOf({{"type", jsonText("array")}, {"items", std::move(element)}});
}

Value requiring(std::string_view key) {
    return objectOf({{"required", jsonArray({jsonText(key)})}});
}

Value referenceTo(std::string_view name) {
    return objectOf({{"$ref", jsonText("#/definitions/" + std::string(name))}});
}

/// Draft 7 ignores all that stands beside a `$ref`, so that is wrapped first.
Value withHelp(Value schema, std::string_view help) {
    if (schema.find("$ref") != nullptr) {
        schema = objectOf({{"allOf", jsonArray({schema})}});
    }
    addMember(schema, "description", jsonText(help));
    return schema;
}

/// The schema of a JSON object, while it is put together.
struct ObjectSchema {
    Value properties = jsonObject();
    Value required = jsonArray();
    Value rules = jsonArray();

    Value finished(std::string_view help) const {
        Value schema = withHelp(ofType("object"), help);
        addMember(schema, "properties", properties);
        if (!required.items.empty()) {
            addMember(schema, "required", required);
        }
        if (!rules.items.empty()) {
            addMember(schema, "allOf", rules);
        }
        addMember(schema, "additionalProperties", jsonFlag(false));
        return schema;
    }
};

class SchemaWriter {
public:
    Value definitions() {
        Value all = jsonObject();
        for (const NamedRecord& record : records_) {
            addMember(all, record.name, define(*record.type));
        }
        addMember(all, "Timeline", timeline());
        addMember(all, "Scalar",
                  objectOf({{"type", textsOf(Choices{"number", "boolean", "string"})}}));
        addMember(all, "Expression", anyOf(referenceTo("Scalar"), listOf(referenceTo("Scalar"))));
        return all;
    }

private:
    Value define(const Type& record) {
        if (record.isTuple) {
            Value parts = jsonArray();
            for (const Field& field : record.fields) {
                parts.items.push_back(withHelp(schemaOf(*field.type, field), field.help));
            }
            Value schema = withHelp(listOf(parts), record.help);
            addMember(schema, "minItems", jsonNumber(std::ssize(parts.items)));
            addMember(schema, "maxItems", jsonNumber(std::ssize(parts.items)));
            return schema;
        }
        ObjectSchema object = membersOf(record);
        if (&record == &typeOf<model::Project>()) {
            addMember(object.properties, "format", objectOf({{"const", jsonText(formatName)}}));
            addMember(object.properties, "version",
                      schemaOf(typeOf<int>(), Field().range(1, formatVersion)));
            addMember(object.properties, olderEntriesKey,
                      withHelp(schemaOf(typeOf<Map<int>>(), Field().range(1, formatVersion)),
                               "The versions of entries' files that are yet to be migrated."));
            object.required = textsOf(Choices{"format", "version"});
            addRequires(object);
        }
        const Value schema = object.finished(record.help);
        return record.shorthand.empty() ? schema : anyOf(ofType("string"), schema);
    }

    Value timeline() {
        const Type& project = typeOf<model::Project>();
        ObjectSchema object = membersOf(typeOf<model::Skill>());
        addField(object, project, *project.field("fps"));
        addRequires(object);
        object.required = textsOf(Choices{"tracks"});
        return object.finished("One skill as a whole file.");
    }

    static void addRequires(ObjectSchema& object) {
        addMember(object.properties, "requires",
                  withHelp(listOf(objectOf({{"enum", textsOf(knownFeatures())}})),
                           "The features that a runtime needs to play the file."));
    }

    ObjectSchema membersOf(const Type& record) {
        ObjectSchema object;
        for (const Field& field : jsonFieldsOf(record)) {
            if (field.type->kind == Kind::Variant) {
                addVariant(object, field);
            } else {
                addField(object, record, field);
            }
        }
        addMember(object.properties, metaKey,
                  withHelp(jsonObject(), "Your own data, of any form."));
        const auto kinds = schemaKinds();
        if (std::ranges::find(kinds, lowerCase(record.name)) != kinds.end()) {
            addMember(object.properties, schemaKey, ofType("string"));
        }
        return object;
    }

    void addField(ObjectSchema& object, const Type& record, const Field& field) {
        Value schema = schemaOf(*field.type, field);
        if (field.isOneOrMany) {
            schema = anyOf(schemaOf(*field.type->element, field), schema);
        }
        if (field.type->kind == Kind::Optional && field.writtenBit != 0) {
            schema = anyOf(std::move(schema), ofType("null"));
        }
        const std::string unit = field.unit.empty() ? "" : " In " + std::string(field.unit) + '.';
        schema = withHelp(std::move(schema), std::string(field.help) + unit);
        if (const auto given = defaultOf(record, field)) {
            addMember(schema, "default", *given);
        }
        addMember(object.properties, field.key, std::move(schema));
        if (field.hasSeconds) {
            addMember(object.properties, secondsKey,
                      withHelp(schemaOf(typeOf<Fixed>(), Field().atLeast(0)),
                               "In seconds. It lands on the nearest frame."));
            object.rules.items.push_back(anyOf(requiring(field.key), requiring(secondsKey)));
        } else if (field.isRequired) {
            object.required.items.push_back(jsonText(field.key));
        }
    }

    void addVariant(ObjectSchema& object, const Field& field) {
        Choices tags;
        for (const Alternative& each : field.type->alternatives) {
            if (each.tag.empty()) {
                continue;
            }
            tags.push_back(each.tag);
            if (object.properties.find(each.key) == nullptr) {
                addMember(object.properties, each.key, ofType("array"));
            }
            Value contents = objectOf({{each.key, schemaOf(*each.type, {})}});
            for (const Alternative& other : field.type->alternatives) {
                if (!other.key.empty() && contents.find(other.key) == nullptr) {
                    addMember(contents, other.key, jsonFlag(false));
                }
            }
            const Value tag = objectOf({{field.key, objectOf({{"const", jsonText(each.tag)}})}});
            object.rules.items.push_back(
                objectOf({{"if", objectOf({{"properties", tag}})},
                          {"then", objectOf({{"properties", contents}})}}));
        }
        addMember(object.properties, field.key,
                  withHelp(objectOf({{"enum", textsOf(tags)}}), field.help));
        object.required.items.push_back(jsonText(field.key));
    }

    Value schemaOf(const Type& type, const Field& field) const {
        switch (type.kind) {
        case Kind::Flag:
            return ofType("boolean");
        case Kind::Whole:
        case Kind::Number: {
            Value schema = ofType(type.kind == Kind::Whole ? "integer" : "number");
            if (field.least) {
                addMember(schema, "minimum", jsonNumber(field.least->toString()));
            }
            if (field.most) {
                addMember(schema, "maximum", jsonNumber(field.most->toString()));
            }
            return schema;
        }
        case Kind::Text:
            return ofType("string");
        case Kind::Choice:
            return objectOf({{"enum", textsOf(type.choices)}});
        case Kind::Scalar:
            return referenceTo("Scalar");
        case Kind::Expression:
            return referenceTo("Expression");
        case Kind::Record:
            return referenceTo(std::ranges::find(records_, &type, &NamedRecord::type)->name);
        case Kind::List:
            return listOf(schemaOf(*type.element, field));
        case Kind::Map:
            return objectOf({{"type", jsonText("object")},
                             {"additionalProperties", schemaOf(*type.element, field)}});
        case Kind::Shared:
            return anyOf(ofType("string"), schemaOf(*type.element, field));
        default:
            return schemaOf(*type.element, field);
        }
    }

    std::vector<NamedRecord> records_ = recordsIn(typeOf<model::Project>());
};

Value referenceToKind(std::string_view kind) {
    std::string name(kind);
    name.front() = static_cast<char>(name.front() - 'a' + 'A');
    return referenceTo(name);
}

/// Tells the kinds of file apart as the reader does.
Value anyKindOfFile() {
    Value schema = referenceToKind("project");
    const auto tryFirst = [&](std::string_view key, std::string_view kind) {
        schema =
            objectOf({{"if", requiring(key)}, {"then", referenceToKind(kind)}, {"else", schema}});
    };
    for (const auto& [key, part] : partTelltales) {
        tryFirst(key, part);
    }
    tryFirst("tracks", "timeline");
    tryFirst("format", "project");
    return schema;
}

} // namespace

std::vector<NamedRecord> recordsIn(const Type& root) {
    std::vector<NamedRecord> records;
    collectRecords(root, {}, records);
    return records;
}

std::optional<Value> defaultOf(const Type& record, const Field& field) {
    // The reader works a skill's length out.
    if (field.isRequired || (&record == &typeOf<model::Skill>() && field.key == "length")) {
        return std::nullopt;
    }
    Value json = writeValue(View(record, record.defaults)[field]);
    return json.text.empty() && json.items.empty() ? std::nullopt : std::optional(std::move(json));
}

std::vector<std::string> schemaKinds() {
    std::vector<std::string> kinds{"project", "timeline"};
    for (const Field* list : entryLists()) {
        kinds.push_back(lowerCase(list->type->element->element->name));
    }
    return kinds;
}

std::string schemaText(std::string_view kind) {
    return formatJson(
        objectOf({{schemaKey, jsonText("http://json-schema.org/draft-07/schema#")},
                  {"title", jsonText("Waza " + std::string(kind.empty() ? "file" : kind))},
                  {"allOf", jsonArray({kind.empty() ? anyKindOfFile() : referenceToKind(kind)})},
                  {"definitions", SchemaWriter().definitions()}}));
}

} // namespace waza::io
