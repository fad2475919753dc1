#include "core/io/header.h"

#include "core/base/translation.h"
#include "core/io/json/leaf_reader.h"
#include "core/io/json/record_fields.h"
#include "core/io/messages.h"

#include <algorithm>
#include <set>

namespace waza::io {
namespace {

std::string versionFeature(int version) {
    return "version_" + std::to_string(version);
}

std::string trackFeature(const Alternative& track) {
    return "track:" + std::string(track.tag);
}

void addFeaturesOf(const Type& type, std::set<std::string>& features) {
    for (const Field& field : type.fields) {
        features.emplace(field.feature);
        addFeaturesOf(*field.type, features);
    }
    for (const Alternative& alternative : type.alternatives) {
        if (!alternative.tag.empty()) {
            features.insert(trackFeature(alternative));
            addFeaturesOf(*alternative.type, features);
        }
    }
    if (type.element != nullptr) {
        addFeaturesOf(*type.element, features);
    }
}

void addFeaturesIn(View value, std::set<std::string>& features) {
    if (value.kind() == Kind::Variant && value.index() != 0) {
        features.insert(trackFeature(value.type().alternatives[value.index()]));
    }
    for (std::size_t i = 0; i < value.size(); ++i) {
        if (value.kind() == Kind::Record) {
            const Field& field = value.type().fields[i];
            if (field.isEditorOnly) {
                continue;
            }
            if (!field.feature.empty() && !hasDefault(value, field)) {
                features.emplace(field.feature);
            }
        }
        addFeaturesIn(value[i], features);
    }
}

void readRequires(const Value& root, LeafReader& reader) {
    const Value* listed = root.find("requires");
    if (listed == nullptr) {
        return;
    }
    const Field field{.key = listed->key};
    const LeafReader::Inside inside(reader, field.key);
    if (listed->kind != Value::Kind::Array) {
        reader.wrongType(*listed, field, translatable("a list"));
        return;
    }
    const std::vector<std::string> known = knownFeatures();
    for (std::size_t i = 0; i < listed->items.size(); ++i) {
        const LeafReader::Inside element(reader, std::to_string(i));
        std::string feature;
        if (reader.read(listed->items[i], slotOf(feature), field) &&
            !std::ranges::binary_search(known, feature)) {
            reader.report(messages::missingFeature, listed->items[i], {feature});
        }
    }
}

int readVersion(const Value& root, LeafReader& reader) {
    int version = formatVersion;
    const Value* given = root.find("version");
    if (given == nullptr) {
        reader.report(messages::missingHeader, root, {"version", "1"});
        return 1;
    }
    const LeafReader::Inside inside(reader, given->key);
    if (Fixed::parse(given->text).value_or(0) > formatVersion) {
        reader.report(messages::newerVersion, *given, {given->text, std::to_string(formatVersion)});
    } else {
        reader.read(*given, slotOf(version), Field{.key = given->key}.atLeast(1));
    }
    return version;
}

/// What a file that is only a part of a project holds, or nothing.
std::string_view partIn(const Value& root) {
    for (const auto& [key, part] : partTelltales) {
        if (root.find(key) != nullptr) {
            return part;
        }
    }
    return {};
}

std::optional<FileKind> kindOf(const Value& root, LeafReader& reader) {
    const Value* format = root.find("format");
    if (format != nullptr) {
        if (format->text == formatName) {
            return FileKind::Project;
        }
        const LeafReader::Inside inside(reader, format->key);
        reader.report(messages::notAProject, *format, {});
    } else if (root.find("tracks") != nullptr) {
        return FileKind::Timeline;
    } else if (root.find("characters") != nullptr && root.find("scenarios") != nullptr) {
        reader.report(messages::missingHeader, root,
                      {"format", formatJsonLine(jsonText(formatName))});
        return FileKind::Project;
    } else if (const std::string_view part = partIn(root); !part.empty()) {
        reader.report(messages::partOfProject, root, {translated(part)});
    } else {
        reader.report(messages::notAProject, root, {});
    }
    return std::nullopt;
}

/// `header`, then `requires`, then the members of `body`. A `$schema` goes before them all.
Value joined(Value header, const std::vector<std::string>& features, Value body) {
    if (!features.empty()) {
        addMember(header, "requires", writeValue(viewOf(features)));
    }
    const std::ptrdiff_t own = std::ssize(header.items);
    for (Value& member : body.items) {
        const auto end = header.items.begin() + own;
        if (std::ranges::find(header.items.begin(), end, member.key, &Value::key) == end) {
            header.items.push_back(std::move(member));
        }
    }
    std::ranges::stable_partition(header.items,
                                  [](const Value& member) { return member.key == schemaKey; });
    return header;
}

} // namespace

Result<Header> readHeader(const Value& root, const std::string& file) {
    Result<Header> result;
    LeafReader reader(file, result.diagnostics);
    const std::optional<FileKind> kind = kindOf(root, reader);
    if (!kind) {
        return result;
    }
    const int version =
        kind == FileKind::Project ? readVersion(root, reader) : versionRequiredBy(root);
    if (!hasErrors(result.diagnostics)) {
        readRequires(root, reader);
    }
    if (!hasErrors(result.diagnostics)) {
        result.value = Header{*kind, version};
    }
    return result;
}

Diagnostics checkRequires(const Value& root, const std::string& file) {
    Diagnostics diagnostics;
    LeafReader reader(file, diagnostics);
    readRequires(root, reader);
    return diagnostics;
}

int versionRequiredBy(const Value& root) {
    const Value* listed = root.find("requires");
    int version = listed == nullptr ? 1 : formatVersion;
    while (version > 1 &&
           std::ranges::count(listed->items, versionFeature(version), &Value::text) == 0) {
        --version;
    }
    return version;
}

Value requiringVersion(Value entry) {
    return joined(jsonObject(), {versionFeature(formatVersion)}, std::move(entry));
}

std::vector<std::string> knownFeatures() {
    std::set<std::string> features;
    addFeaturesOf(typeOf<model::Project>(), features);
    features.erase("");
    for (int version = 2; version <= formatVersion; ++version) {
        features.insert(versionFeature(version));
    }
    return {features.begin(), features.end()};
}

std::vector<std::string> featuresUsedBy(View value) {
    std::set<std::string> features;
    addFeaturesIn(value, features);
    return {features.begin(), features.end()};
}

Value projectJson(const model::Project& project, const WriteOptions& options,
                  const std::vector<std::string>& features) {
    Value header = jsonObject();
    addMember(header, "format", jsonText(formatName));
    addMember(header, "version", jsonNumber(formatVersion));
    return joined(std::move(header), features, writeValue(viewOf(project), options));
}

Value timelineJson(const model::Skill& skill, int fps, WriteOptions options,
                   std::vector<std::string> features) {
    features.push_back(versionFeature(formatVersion));
    Value header = jsonObject();
    addMember(header, "name", jsonText(skill.name));
    if (fps != model::Project().fps) {
        addMember(header, "fps", jsonNumber(fps));
    }
    options.secondsAtFps = fps;
    Value body = writeValue(viewOf(skill), options);
    // Unknown fields of a project's skill must not change what kind of file this is.
    std::erase_if(body.items, [](const Value& member) {
        return member.key == "format" || member.key == "fps" || member.key == "requires";
    });
    return joined(std::move(header), features, std::move(body));
}

} // namespace waza::io
