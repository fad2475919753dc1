#include "core/io/export.h"

#include "core/io/asset_paths.h"
#include "core/io/files.h"
#include "core/io/header.h"
#include "core/io/messages.h"
#include "core/model/bake_needs.h"
#include "core/model/inheritance.h"

#include <algorithm>
#include <cctype>

namespace waza::io {

namespace fs = std::filesystem;

namespace {

std::string inQuotes(std::string_view name) {
    std::string text = "'";
    for (const char letter : name) {
        text.append(letter == '\'' ? 2 : 1, letter);
    }
    return text + '\'';
}

/// A constant's value as an expression writes it.
std::string literalOf(const Scalar& value) {
    if (const auto* number = std::get_if<Fixed>(&value)) {
        return *number < 0 ? '(' + number->toString() + ')' : number->toString();
    }
    if (const auto* truth = std::get_if<bool>(&value)) {
        return *truth ? "true" : "false";
    }
    return inQuotes(std::get<std::string>(value));
}

void writeOutConstants(const Map<Scalar>& constants, Slot value) {
    for (std::size_t i = 0; i < value.size(); ++i) {
        writeOutConstants(constants, value[i]);
    }
    if (value.kind() != Kind::Expression) {
        return;
    }
    std::string& text = value.as<Expression>().text;
    const auto isInName = [&](std::size_t at) {
        const auto byte = static_cast<unsigned char>(at < text.size() ? text[at] : ' ');
        return byte >= 0x80 || byte == '_' || std::isalnum(byte) != 0;
    };
    for (const auto& [name, constant] : constants) {
        for (const std::string& read : {"const." + name, "const." + inQuotes(name)}) {
            for (std::size_t at = text.find(read); at != std::string::npos;
                 at = text.find(read, at + 1)) {
                if (!isInName(at - 1) && !isInName(at + read.size())) {
                    text.replace(at, read.size(), literalOf(constant));
                }
            }
        }
    }
}

void writeOutDefaults(const model::TrackType& type, Map<Expression>& data) {
    for (const auto& [name, value] : type.fields) {
        if (findEntry(data, name) == nullptr) {
            const auto* text = std::get_if<std::string>(&value);
            data.push_back({name, {text != nullptr ? *text : literalOf(value)}});
        }
    }
}

/// With no declaration to say that a field is a text, it is read as an expression.
void writeOutFields(const model::EventDeclaration& event, Map<Expression>& data) {
    for (const auto& [name, value] : event.fields) {
        const auto given =
            std::ranges::find(data, name, [](const auto& each) { return each.name; });
        if (given == data.end()) {
            data.push_back({name, {literalOf(value)}});
        } else if (std::holds_alternative<std::string>(value)) {
            given->value.text = inQuotes(given->value.text);
        }
    }
}

/// A timeline stands alone, with no project to hold presets, events, track types and constants.
model::Skill standingAlone(const model::Project& project, const model::Skill& skill) {
    model::Skill whole = flattened(project, skill);
    whole.base = basesOf(project, skill).back()->base;
    for (model::Track& track : whole.tracks) {
        const model::TrackType* type = model::findNamed(project.trackTypes, track.customType);
        model::forEachItem(track, [&]<class Item>(Item& item) {
            if constexpr (std::is_same_v<Item, model::CustomClip> ||
                          std::is_same_v<Item, model::CustomKeyframe>) {
                if (type != nullptr) {
                    writeOutDefaults(*type, item.data);
                }
            }
            if constexpr (std::is_same_v<Item, model::EventKey>) {
                if (const auto* event = model::findNamed(project.events, item.event)) {
                    writeOutFields(*event, item.data);
                }
            }
            if constexpr (requires { item.hit; }) {
                if (!presetsOf(project, item.hit).empty()) {
                    item.hit = flattened(project, item.hit);
                    item.hit.preset.clear();
                }
            }
        });
    }
    writeOutConstants(project.constants, slotOf(whole));
    return whole;
}

std::string timelineText(const model::Project& project, const model::Skill& skill) {
    const model::Skill whole = standingAlone(project, skill);
    return formatJson(
        timelineJson(whole, project.fps, {.omitsEditorOnly = true}, featuresUsedBy(viewOf(whole))));
}

} // namespace

bool isPartOf(const ProjectFile& source, const fs::path& path) {
    std::vector<fs::path> files = filesOf(source);
    for (const AssetPath& asset : assetPathsOf(source.project)) {
        files.push_back(source.path.parent_path() / pathFromUtf8(asset.path));
    }
    const fs::path target = resolved(path);
    return std::ranges::any_of(files, [&](const fs::path& file) {
        std::error_code ignored;
        return resolved(file) == target || fs::equivalent(file, target, ignored);
    });
}

std::string bundleText(const model::Project& project, const fs::path& projectFolder,
                       const fs::path& outputFolder) {
    if (project.isBareTimeline) {
        return timelineText(project, *project.skills.front());
    }
    model::Project bundle = project;
    model::dropUnneededPaths(bundle);
    changeAssetPaths(bundle, [&](const std::string& asset) {
        return rebased(asset, projectFolder, outputFolder);
    });
    return formatJson(projectJson(bundle, {.omitsEditorOnly = true, .secondsAtFps = bundle.fps},
                                  featuresUsedBy(viewOf(bundle))));
}

Result<std::string> skillText(const model::Project& project, std::string_view skill) {
    if (const model::Skill* found = model::findNamed(project.skills, skill)) {
        return {timelineText(project, *found), {}};
    }
    return {{},
            {messages::noSuchSkill.at({}, {std::string(skill)},
                                      nearestName(skill, model::namesOf(project.skills)))}};
}

Diagnostics exportProject(const model::Project& project, const ProjectFile& source,
                          const fs::path& output, const std::optional<std::string>& skill,
                          ProgressToken* progress) {
    if (isPartOf(source, output)) {
        return {messages::ownSource.at({.file = utf8Of(output)}, {utf8Of(output)})};
    }
    if (!skill) {
        return writeAtomically(
            output, bundleText(project, source.path.parent_path(), output.parent_path()), progress);
    }
    Result<std::string> text = skillText(project, *skill);
    locate(source, text.diagnostics);
    return text ? writeAtomically(output, *text, progress) : text.diagnostics;
}

} // namespace waza::io
