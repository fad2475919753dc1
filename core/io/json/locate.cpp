#include "core/base/message.h"
#include "core/io/files.h"
#include "core/io/json/record_fields.h"
#include "core/io/sources.h"

#include <algorithm>
#include <charconv>
#include <tuple>
#include <unordered_map>

namespace waza::io {
namespace {

/// A value in a file.
struct Spot {
    const SourceFile* file = nullptr;
    const Value* json = nullptr;
    std::string pointer;

    Spot into(const Value& child) const {
        const bool isElement = json->kind == Value::Kind::Array;
        return {
            file, &child,
            pointer + '/' +
                (isElement ? std::to_string(&child - json->items.data()) : pointerStep(child.key))};
    }
};

/// Walks the model and the JSON that it was read from side by side, to find some objects.
class ObjectFinder {
public:
    ObjectFinder(const Sources& sources, std::unordered_map<ObjectId, Spot>& wanted)
        : sources_(&sources), wanted_(&wanted) {}

    /// `isWritten` is false inside what the file leaves out; that lies at its nearest ancestor.
    void visit(View value, const Spot& spot, bool isWritten = true) {
        if (const Object* object = value.object()) {
            if (const auto found = wanted_->find(object->id); found != wanted_->end()) {
                found->second = spot;
            }
        }
        if (value.kind() == Kind::Record) {
            for (const Field& field : jsonFieldsOf(value.type())) {
                visitField(value[field], field, spot, isWritten);
            }
        } else if (value.kind() == Kind::List && value.type().element->kind == Kind::Shared) {
            visitEntries(value, spot);
        } else {
            const bool hasItems =
                isWritten && (value.kind() == Kind::Map || (value.kind() == Kind::List &&
                                                            spot.json->kind == Value::Kind::Array));
            for (std::size_t i = 0; i < value.size(); ++i) {
                const bool isItem = hasItems && i < spot.json->items.size();
                visit(value[i], isItem ? spot.into(spot.json->items[i]) : spot, isWritten);
            }
        }
    }

private:
    void visitField(View value, const Field& field, const Spot& owner, bool isWritten) {
        if (value.size() == 0) {
            return;
        }
        const std::string_view key = value.kind() == Kind::Variant
                                         ? value.type().alternatives[value.index()].key
                                         : field.key;
        const Value* member = isWritten && !key.empty() ? owner.json->find(key) : nullptr;
        visit(value, member != nullptr ? owner.into(*member) : owner, member != nullptr);
    }

    void visitEntries(View list, const Spot& spot) {
        auto next = spot.json->items.begin();
        const auto end = spot.json->items.end();
        for (std::size_t i = 0; i < list.size(); ++i) {
            if (const auto own = sources_->entries.find(list[i].key(0));
                own != sources_->entries.end() && !own->first.empty()) {
                visit(list[i][0], {own->second.get(), &own->second->json.root});
            } else if (next = std::ranges::find(next, end, Value::Kind::Object, &Value::kind);
                       next != end) {
                visit(list[i][0], spot.into(*next++));
            }
        }
    }

    const Sources* sources_;
    std::unordered_map<ObjectId, Spot>* wanted_;
};

/// Follows pointers from an object. Wide objects are indexed, so that many faults stay quick.
class FieldFinder {
public:
    /// A step that the file does not have is skipped: the index of a list that stands without
    /// brackets, the name of a spliced field, or a field that is left out.
    Spot follow(Spot spot, std::string_view field) {
        while (!field.empty()) {
            const std::string_view step = field.substr(0, field.find('/'));
            field.remove_prefix(std::min(step.size() + 1, field.size()));
            if (const Value* found = child(*spot.json, step)) {
                spot = spot.into(*found);
            }
        }
        return spot;
    }

private:
    const Value* child(const Value& json, std::string_view step) {
        if (json.kind == Value::Kind::Array) {
            std::size_t index = json.items.size();
            std::from_chars(step.data(), step.data() + step.size(), index);
            return index < json.items.size() ? &json.items[index] : nullptr;
        }
        auto& members = members_[&json];
        if (members.empty()) {
            for (const Value& member : json.items) {
                members.emplace(pointerStep(member.key), &member);
            }
        }
        auto found = members.find(step);
        if (found == members.end() && step == "frame") {
            found = members.find(secondsKey);
        }
        return found == members.end() ? nullptr : found->second;
    }

    std::unordered_map<const Value*, std::map<std::string, const Value*, std::less<>>> members_;
};

} // namespace

void locate(const ProjectFile& file, Diagnostics& diagnostics) {
    std::unordered_map<ObjectId, Spot> spots;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.place.file.empty()) {
            spots.try_emplace(diagnostic.place.object);
        }
    }
    if (spots.empty() || !file.sources) {
        return;
    }
    const Sources& sources = *file.sources;
    const model::Project& project = sources.project;
    ObjectFinder(sources, spots)
        .visit(project.isBareTimeline ? viewOf(*project.skills.front()) : viewOf(project),
               {sources.main.get(), &sources.main->json.root});
    FieldFinder fields;
    for (Diagnostic& diagnostic : diagnostics) {
        Place& place = diagnostic.place;
        if (!place.file.empty()) {
            continue;
        }
        const Spot& object = spots[place.object];
        if (object.file == nullptr) {
            place.file = utf8Of(sources.main->path);
            continue;
        }
        Spot spot = fields.follow(object, place.field);
        place.file = utf8Of(spot.file->path);
        place.pointer = std::move(spot.pointer);
        place.line = spot.json->line;
        place.column = spot.json->column;
    }
}

void sortByPlace(Diagnostics& diagnostics) {
    std::ranges::stable_sort(diagnostics, {}, [](const Diagnostic& each) {
        return std::tie(each.place.file, each.place.line, each.place.column);
    });
}

} // namespace waza::io
