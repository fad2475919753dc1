#include "core/base/translation.h"
#include "core/io/json/leaf_reader.h"
#include "core/io/json/record_fields.h"
#include "core/io/json/unicode.h"
#include "core/io/json/values.h"
#include "core/io/messages.h"
#include "core/model/skill.h"

#include <algorithm>

namespace waza::io {
namespace {

using Inside = LeafReader::Inside;

/// The keys that one JSON object may have.
struct ValidKeys {
    std::vector<std::string_view> keys;
    bool keepsOthersQuietly = false; ///< Its type is unknown, so its fields must be too.

    bool has(std::string_view key) const { return std::ranges::find(keys, key) != keys.end(); }
};

class ValueReader {
public:
    ValueReader(const ReadOptions& options, Diagnostics& diagnostics)
        : options_(&options), leaves_(options.file, diagnostics) {}

    /// False where nothing of `json` could be used.
    bool read(const Value& json, Slot target, const Field& field) {
        switch (target.kind()) {
        case Kind::Record:
            return target.type().isTuple ? readTuple(json, target, field)
                                         : readRecord(json, target, field);
        case Kind::List:
            return readList(json, target, field);
        case Kind::Map:
            return readMap(json, target, field);
        case Kind::Optional:
            clear(target);
            return json.kind == Value::Kind::Null || append(json, target, field);
        case Kind::Shared:
            if (json.kind == Value::Kind::Text && options_->readEntry) {
                return options_->readEntry(json.text, leaves_.place(json), target);
            }
            return read(json, target[0], field);
        default:
            return leaves_.read(json, target, field);
        }
    }

private:
    static void clear(Slot container) {
        while (container.size() > 0) {
            container.erase(container.size() - 1);
        }
    }

    /// An element with a fault stays, so that those after it keep their places. An entry that is
    /// a whole file, or an optional value, does not.
    bool append(const Value& json, Slot container, const Field& field) {
        const std::size_t index = container.size();
        const Slot element = container.insert(index);
        const bool isRead = read(json, element, field);
        if (!isRead && (container.kind() == Kind::Optional || element.kind() == Kind::Shared)) {
            container.erase(index);
        }
        return isRead;
    }

    bool readList(const Value& json, Slot list, const Field& field) {
        if (json.kind != Value::Kind::Array && !field.isOneOrMany) {
            return leaves_.wrongType(json, field, translatable("a list"));
        }
        clear(list);
        if (json.kind != Value::Kind::Array) {
            return append(json, list, field);
        }
        for (std::size_t i = 0; i < json.items.size(); ++i) {
            const Inside element(leaves_, std::to_string(i));
            append(json.items[i], list, field);
        }
        return true;
    }

    bool readMap(const Value& json, Slot map, const Field& field) {
        if (json.kind != Value::Kind::Object) {
            return leaves_.wrongType(json, field, translatable("an object"));
        }
        clear(map);
        Field entry = field;
        for (const Value& member : json.items) {
            const Inside inside(leaves_, member.key);
            entry.key = member.key;
            append(member, map, entry);
            map.key(map.size() - 1) = member.key;
        }
        return true;
    }

    bool readTuple(const Value& json, Slot tuple, const Field& field) {
        const std::vector<Field>& parts = tuple.type().fields;
        if (json.kind != Value::Kind::Array || json.items.size() != parts.size()) {
            std::string form;
            for (const Field& part : parts) {
                form += form.empty() ? "[" : ", ";
                form += part.key;
            }
            return leaves_.wrongType(json, field, form + ']');
        }
        for (std::size_t i = 0; i < parts.size(); ++i) {
            const Inside part(leaves_, std::to_string(i));
            read(json.items[i], tuple[i], parts[i]);
        }
        return true;
    }

    bool readRecord(const Value& json, Slot record, const Field& field) {
        const LeafReader::Owner outer = leaves_.owner;
        if (Object* object = record.object(); object != nullptr && options_->lastId != nullptr) {
            object->id = ++*options_->lastId;
            leaves_.becomeOwner(object->id);
        }
        bool isRead = true;
        const Field* shorthand = record.type().field(record.type().shorthand);
        if (json.kind == Value::Kind::Object) {
            readMembers(json, record);
        } else if (shorthand != nullptr && json.kind == Value::Kind::Text) {
            isRead = read(json, record[*shorthand], *shorthand);
        } else {
            isRead = leaves_.wrongType(json, field,
                                       shorthand == nullptr ? translatable("an object")
                                                            : translatable("a name or an object"));
        }
        leaves_.owner = outer;
        return isRead;
    }

    void readMembers(const Value& json, Slot record) {
        auto* skill =
            &record.type() == &typeOf<model::Skill>() ? &record.as<model::Skill>() : nullptr;
        if (skill != nullptr) {
            skill->length = 0;
        }
        ValidKeys valid{leaves_.isAtTop() ? options_->handledKeys
                                          : std::vector<std::string_view>()};
        for (const Field& field : jsonFieldsOf(record.type())) {
            const Value* member = json.find(field.key);
            const Value* seconds = field.hasSeconds ? json.find(secondsKey) : nullptr;
            if (member == nullptr && seconds == nullptr && field.isRequired &&
                !valid.has(field.key)) {
                leaves_.report(field.hasSeconds ? messages::missingFrame : messages::missingField,
                               json, {std::string(field.key)});
            }
            valid.keys.push_back(field.key);
            bool isRead = false;
            if (field.type->kind == Kind::Variant) {
                readVariant(json, record[field], field, valid);
            } else if (member != nullptr) {
                const Inside inside(leaves_, field.key);
                isRead = read(*member, record[field], field);
            }
            if (isRead) {
                markSet(record, field);
            }
            if (field.hasSeconds) {
                valid.keys.push_back(secondsKey);
                readSeconds(seconds, record[field].as<int>(), field, isRead);
            }
        }
        keepOthers(json, record, valid);
        if (skill != nullptr && skill->length == 0) {
            skill->length = std::min(model::leastLength(*skill), limits::skillFrames);
        }
    }

    void readSeconds(const Value* json, int& frame, const Field& field, bool hasFrame) {
        if (json == nullptr) {
            return;
        }
        const Inside inside(leaves_, secondsKey);
        const std::optional<int> nearest = leaves_.readSeconds(*json, field, options_->fps);
        if (nearest && !hasFrame) {
            frame = *nearest;
        } else if (nearest && *nearest != frame) {
            leaves_.report(messages::timeDisagrees, *json,
                           {json->text, std::to_string(*nearest), std::to_string(options_->fps),
                            std::to_string(frame)});
        }
    }

    /// Reads the tag, which is the field itself, and the member of `owner` that the tag asks for.
    void readVariant(const Value& owner, Slot variant, const Field& field, ValidKeys& valid) {
        const std::vector<Alternative>& alternatives = variant.type().alternatives;
        const Value* tag = owner.find(field.key);
        const std::size_t index = tag == nullptr ? 0 : alternativeFor(*tag, alternatives, field);
        variant.choose(index);
        if (index == 0) {
            variant[0].as<std::string>() = tag == nullptr ? "" : tag->text;
            valid.keepsOthersQuietly = true;
            return;
        }
        const std::string_view key = alternatives[index].key;
        valid.keys.push_back(key);
        if (const Value* contents = owner.find(key)) {
            const Inside inside(leaves_, key);
            read(*contents, variant[0], {.key = key});
        }
    }

    std::size_t alternativeFor(const Value& tag, const std::vector<Alternative>& alternatives,
                               const Field& field) {
        const Inside inside(leaves_, field.key);
        if (tag.kind != Value::Kind::Text) {
            leaves_.wrongType(tag, field, translatable("a text in quotes"));
            return 0;
        }
        std::vector<std::string> tags;
        for (std::size_t i = 1; i < alternatives.size(); ++i) {
            if (isWord(tag.text, alternatives[i].tag)) {
                return i;
            }
            tags.emplace_back(alternatives[i].tag);
        }
        leaves_.report(messages::unknownType, tag, {tag.text}, nearestName(tag.text, tags));
        return 0;
    }

    void keepOthers(const Value& json, Slot record, const ValidKeys& valid) {
        Object* object = record.object();
        Value unknown = jsonObject();
        for (const Value& member : json.items) {
            if (member.key == metaKey && object != nullptr) {
                auto meta = std::make_shared<Value>(member);
                meta->key.clear();
                object->meta = std::move(meta);
            } else if (!valid.has(member.key)) {
                unknown.items.push_back(member);
                if (!valid.keepsOthersQuietly && member.key != schemaKey) {
                    const Inside inside(leaves_, member.key);
                    leaves_.report(messages::unknownField, member, {member.key},
                                   nearestName(member.key, {valid.keys.begin(), valid.keys.end()}));
                }
            }
        }
        if (object != nullptr && !unknown.items.empty()) {
            object->unknown = std::make_shared<Value>(std::move(unknown));
        }
    }

    const ReadOptions* options_;
    LeafReader leaves_;
};

} // namespace

void readValue(const Value& json, Slot target, Diagnostics& diagnostics,
               const ReadOptions& options) {
    const std::string_view name = json.key.empty() ? target.type().name : json.key;
    ValueReader(options, diagnostics).read(json, target, {.key = name.empty() ? "value" : name});
}

Diagnostics readText(std::string_view text, Slot target, const ReadOptions& options) {
    Result<JsonText> json = parseJson(text, options.file);
    if (json) {
        readValue(json->root, target, json.diagnostics, options);
    }
    return std::move(json.diagnostics);
}

} // namespace waza::io
