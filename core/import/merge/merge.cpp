#include "core/import/merge/merge.h"

#include "core/edit/entries.h"
#include "core/edit/timeline/frame_edits.h"
#include "core/import/builder.h"
#include "core/import/merge/renames.h"
#include "core/import/merge/skill_merge.h"
#include "core/import/merge/sprite_matching.h"
#include "core/import/timelines.h"
#include "core/io/files.h"
#include "core/io/save/disk.h"
#include "core/io/save/file_names.h"

#include <algorithm>
#include <set>

namespace waza::imports {

namespace fs = std::filesystem;

namespace {

fs::path fromFolder(const fs::path& folder, const std::string& relative) {
    return io::resolved(folder / io::pathFromUtf8(relative));
}

Result<std::string> bytesOf(const Copy& copy) {
    return copy.from.empty() ? Result<std::string>{copy.bytes} : io::readBytes(copy.from);
}

class Importer {
public:
    Importer(const model::Project& project, const fs::path& folder, const Source& source)
        : folder_(io::resolved(folder)), source_(&source), art_(&source.art), out_{project} {}

    Imported run(const Map<bool>& loops) {
        if (art_->format == Format::Wav) {
            takeSound();
        } else {
            takeSheet(loops);
        }
        model::giveIds(out_.project);
        return std::move(out_);
    }

private:
    /// The path from the project's folder of the file, or of its copy in `subfolder`.
    std::string adopt(const fs::path& file, const std::string& subfolder) {
        if (std::string relative = io::relativePath(file, folder_); io::staysInside(relative)) {
            return relative;
        }
        return plan({file}, subfolder + '/' + io::utf8Of(file.stem()),
                    io::utf8Of(file.extension()));
    }

    /// Finds the copy a name that is free, or that holds the same bytes already.
    std::string plan(Copy copy, const std::string& stem, const std::string& suffix) {
        for (int number = 1;; ++number) {
            std::string relative = stem + (number == 1 ? "" : '_' + std::to_string(number));
            relative += suffix;
            copy.to = folder_ / io::pathFromUtf8(relative);
            if (std::error_code ignored; fs::exists(fs::symlink_status(copy.to, ignored))) {
                if (isMadeAlready(copy)) {
                    return relative;
                }
            } else if (planned_.insert(relative).second) {
                out_.copies.push_back(std::move(copy));
                return relative;
            }
        }
    }

    void say(const Message& change, ObjectId object, std::vector<std::string> arguments) {
        out_.changes.push_back(change.at(placeOf(object), std::move(arguments)));
    }

    void takeSound() {
        std::vector<model::Sound>& sounds = out_.project.sounds;
        const std::string file = adopt(source_->path, "sounds");
        auto sound = std::ranges::find_if(sounds, [&](const model::Sound& each) {
            return each.source.empty() ? each.file == file
                                       : fromFolder(folder_, each.source) == source_->path;
        });
        if (sound == sounds.end()) {
            edit::addEntry(out_.project, Referent::Sound, art_->name);
            sound = std::prev(sounds.end());
            say(changes::soundAdded, sound->id, {sound->name});
        } else if (sound->file != file) {
            say(changes::fileChanged, sound->id, {sound->name, file});
        }
        sound->file = file;
        sound->source = io::relativePath(source_->path, folder_);
        out_.entry = sound->id;
    }

    void takeSheet(const Map<bool>& loops) {
        const model::Sheet* old = sheetFrom(out_.project, folder_, source_->path);
        isNew_ = old == nullptr;
        if (isNew_) {
            sheet_.name = art_->name;
            edit::addSheet(out_.project, sheet_);
            old = out_.project.sheets.back().get();
            say(changes::sheetAdded, old->id, {old->name, std::to_string(art_->sprites.size())});
        }
        sheet_ = *old;
        if (!isNew_) {
            followPictures(sheet_, folder_, *source_);
            for (const auto& [before, after] : followRenames(sheet_, *art_)) {
                say(changes::animationRenamed, sheet_.id, {sheet_.name, before, after});
            }
        }
        base_ = sheet_.source.value_or(model::SheetSource());
        model::SheetSource& record = sheet_.source.emplace(base_);
        record.file = io::relativePath(source_->path, folder_);
        record.settings = source_->settings;
        if (!record.settings.images.empty()) {
            record.settings.images =
                io::relativePath(io::pathFromUtf8(record.settings.images), folder_);
        }
        takeImages();
        takeSprites();
        takeSkills(loops);
        out_.entry = sheet_.id;
        for (Shared<model::Sheet>& each : out_.project.sheets) {
            if (each.get() == old && !sameValue(viewOf(*old), viewOf(sheet_))) {
                each.edit() = std::move(sheet_);
                break;
            }
        }
    }

    /// Where the source's image is missing, the sheet keeps the one that it has.
    void takeImages() {
        const bool isLoose = art_->format == Format::Folder || art_->format == Format::Air;
        const std::string subfolder = isLoose ? "images/" + io::safeFileStem(art_->name) : "images";
        for (const auto& [name, file] : source_->images) {
            images_[name] = art_->patches.empty()
                                ? adopt(file, subfolder)
                                : plan({.bytes = source_->paintedImage}, paintedStem(), ".png");
        }
        hasOneImage_ = !isLoose && art_->images.size() == 1;
        const std::string oldImage = sheet_.image;
        if (hasOneImage_ && (!images_.empty() || sheet_.image.empty())) {
            sheet_.image = imagePath(art_->images.front().name);
        }
        if (!isNew_ && sheet_.image != oldImage) {
            say(changes::fileChanged, sheet_.id, {sheet_.name, sheet_.image});
        }
    }

    std::string paintedStem() const { return "images/" + io::safeFileStem(art_->name) + "_flat"; }

    /// For one that is missing, where its copy would be.
    std::string imagePath(const std::string& name) const {
        if (const auto found = images_.find(name); found != images_.end()) {
            return found->second;
        }
        if (!art_->patches.empty()) {
            return paintedStem() + ".png";
        }
        const std::string file = name.substr(name.find_last_of('/') + 1);
        return "images/" + (file.empty() ? art_->name + ".png" : file);
    }

    /// `fresh`, with the name of `own` and by however much the designer has moved its origin.
    model::Sprite updated(const model::Sprite& own, Point baseOrigin, const model::Sprite& fresh,
                          bool hasImage) const {
        model::Sprite sprite = fresh;
        static_cast<Object&>(sprite) = own;
        sprite.name = own.name;
        // The designer may have made the very correction that the source makes now.
        if (own.origin != fresh.origin) {
            sprite.origin = {fresh.origin.x + own.origin.x - baseOrigin.x,
                             fresh.origin.y + own.origin.y - baseOrigin.y};
        }
        if (!hasImage && !hasOneImage_ && !own.image.empty()) {
            sprite.image = own.image;
        }
        return sprite;
    }

    void takeSprites() {
        std::map<std::string, Point> baseOrigins;
        std::map<std::string, std::string> fingerprints;
        for (const auto& [name, was] : base_.sprites) {
            spriteNames_[was.sprite] = name;
            baseOrigins[name] = was.origin;
            fingerprints[was.sprite] = was.fingerprint;
        }
        UniqueNames names;
        std::map<std::string, const model::Sprite*> imported;
        for (const model::Sprite& sprite : sheet_.sprites) {
            names.take(sprite.name);
            if (baseOrigins.contains(sprite.name)) {
                imported[sprite.name] = &sprite;
            }
        }
        std::vector<model::Sprite> sprites;
        sheet_.source->sprites.clear();
        Tally tally;
        int newImages = 0;
        for (model::Sprite sprite : art_->sprites) {
            model::ImportedSprite record;
            const std::string sourceName = sprite.name;
            const bool hasImage = images_.contains(sprite.image);
            const bool isBare = art_->format == Format::Air && !hasImage;
            sprite.image = hasOneImage_ || isBare ? "" : imagePath(sprite.image);
            record.origin = sprite.origin;
            record.fingerprint =
                hasImage ? source_->fingerprintOf(sprite) : fingerprints[sourceName];
            if (const auto node = imported.extract(spriteNames_[sourceName])) {
                const model::Sprite& own = *node.mapped();
                record.origin = isBare ? baseOrigins[own.name] : record.origin;
                sprite = isBare ? own : updated(own, baseOrigins[own.name], sprite, hasImage);
                if (sprite.image != own.image) {
                    ++newImages;
                } else if (!sameValue(viewOf(sprite), viewOf(own))) {
                    ++tally.changed;
                }
            } else {
                sprite.name = names.take(sourceName);
                ++tally.added;
            }
            spriteNames_[sourceName] = sprite.name;
            record.sprite = sourceName;
            sheet_.source->sprites.push_back({sprite.name, std::move(record)});
            sprites.push_back(std::move(sprite));
        }
        std::ranges::copy_if(sheet_.sprites, std::back_inserter(sprites),
                             [&](const auto& each) { return !baseOrigins.contains(each.name); });
        for (const auto& [count, change] :
             {std::pair(newImages, changes::imagesChanged),
              {tally.added, changes::spritesAdded},
              {static_cast<int>(imported.size()), changes::spritesRemoved},
              {tally.changed, changes::spritesCut}}) {
            if (count > 0 && !isNew_) {
                say(change, sheet_.id, {sheet_.name, std::to_string(count)});
            }
        }
        sheet_.sprites = std::move(sprites);
    }

    void takeSkills(const Map<bool>& loops) {
        for (std::size_t i = 0; i < out_.project.skills.size(); ++i) {
            skills_.try_emplace(out_.project.skills[i]->name, i);
            skillNames_.take(out_.project.skills[i]->name);
        }
        for (std::size_t i = 0; i < out_.project.events.size(); ++i) {
            events_.try_emplace(out_.project.events[i].name, i);
        }
        for (const Entry<model::ImportedSkill>& entry : base_.skills) {
            if (skills_.contains(entry.name)) {
                earlier_[entry.value.animation] = &entry;
            }
        }
        sheet_.source->skills.clear();
        const std::set skipped(source_->settings.skipped.begin(), source_->settings.skipped.end());
        for (const Animation& animation : art_->animations) {
            for (model::ImportedSkill& fresh : timelinesOf(animation, art_->slices)) {
                const auto node = earlier_.extract(fresh.animation);
                if (!skipped.contains(animation.name) && !skipped.contains(fresh.animation)) {
                    const bool* loop = findEntry(loops, fresh.animation);
                    takeSkill(node ? node.mapped() : nullptr, std::move(fresh), loop);
                } else if (node) {
                    sheet_.source->skills.push_back(*node.mapped());
                }
            }
        }
        // Its record stays, in case the animation comes back.
        for (const auto& [animation, entry] : earlier_) {
            sheet_.source->skills.push_back(*entry);
            say(changes::animationGone, out_.project.skills[skills_[entry->name]]->id,
                {entry->name});
        }
    }

    void takeSkill(const Entry<model::ImportedSkill>* earlier, model::ImportedSkill fresh,
                   const bool* loop) {
        model::Skill skill;
        if (earlier == nullptr) {
            const std::string& name = fresh.animation;
            const bool isPlain = !skillNames_.has(name) && art_->format != Format::Air;
            skill.name = skillNames_.take(isPlain ? name : sheet_.name + '_' + name);
            skill.id = out_.project.newId();
        } else {
            skill = *out_.project.skills[skills_[earlier->name]];
        }
        const model::ImportedSkill none;
        Diagnostics said = mergeSkill(
            skill, {earlier == nullptr ? none : earlier->value, fresh, sheet_.name, spriteNames_});
        if (loop != nullptr && *loop != skill.loop) {
            edit::setLoop(skill, *loop);
            said.push_back((*loop ? changes::loopBegins : changes::loopEnds)
                               .at(placeOf(skill.id), {skill.name}));
        }
        const std::string name = skill.name;
        if (earlier == nullptr) {
            say(changes::skillAdded, skill.id, {name, std::to_string(skill.length)});
            out_.newSkills.push_back(skill.id);
            out_.project.skills.emplace_back(std::move(skill));
        } else if (!said.empty()) {
            std::ranges::move(said, std::back_inserter(out_.changes));
            out_.project.skills[skills_[name]].edit() = std::move(skill);
        }
        declareTexts(fresh);
        sheet_.source->skills.push_back({name, std::move(fresh)});
    }

    /// Only a declared event can carry a text.
    void declareTexts(const model::ImportedSkill& timeline) {
        std::vector<model::EventDeclaration>& events = out_.project.events;
        for (const model::ImportedItem& item : timeline.items) {
            if (findEntry(item.data, "string") == nullptr) {
                continue;
            }
            const auto [place, isNew] = events_.try_emplace(item.of, events.size());
            model::EventDeclaration* event =
                isNew ? &events.emplace_back() : &events[place->second];
            if (isNew) {
                event->name = item.of;
                event->id = out_.project.newId();
                say(changes::eventDeclared, event->id, {item.of});
            }
            for (const Entry<Scalar>& field :
                 Map<Scalar>{{"int", Fixed()}, {"float", Fixed()}, {"string", std::string()}}) {
                if (findEntry(event->fields, field.name) == nullptr) {
                    event->fields.push_back(field);
                }
            }
        }
    }

    fs::path folder_;
    const Source* source_;
    const Art* art_;
    Imported out_;
    std::set<std::string> planned_;

    bool isNew_ = false;
    model::Sheet sheet_;
    model::SheetSource base_;
    bool hasOneImage_ = false;
    std::map<std::string, std::string> images_;
    std::map<std::string, std::string> spriteNames_;
    std::map<std::string, std::size_t> skills_;
    std::map<std::string, std::size_t> events_;
    UniqueNames skillNames_;
    std::map<std::string, const Entry<model::ImportedSkill>*> earlier_; ///< By animation.
};

} // namespace

Imported importInto(const model::Project& project, const fs::path& folder, const Source& source,
                    const Map<bool>& loops) {
    return Importer(project, folder, source).run(loops);
}

bool isMadeAlready(const Copy& copy) {
    std::error_code ignored;
    const auto size = copy.from.empty() ? copy.bytes.size() : fs::file_size(copy.from, ignored);
    return size == fs::file_size(copy.to, ignored) &&
           bytesOf(copy).value == io::readBytes(copy.to).value;
}

Diagnostics makeCopies(const std::vector<Copy>& copies, std::vector<fs::path>* made) {
    std::vector<fs::path> fresh;
    for (const Copy& copy : copies) {
        // If it fails, so does the write, which says why.
        std::ignore = io::makeFolders(copy.to.parent_path(), fresh);
        if (!io::isThere(copy.to)) {
            fresh.push_back(copy.to);
        }
        Result<std::string> bytes = bytesOf(copy);
        Diagnostics failures = bytes ? io::writeAtomically(copy.to, *bytes) : bytes.diagnostics;
        if (hasErrors(failures)) {
            io::removeInReverse(fresh);
            return failures;
        }
    }
    if (made != nullptr) {
        *made = std::move(fresh);
    }
    return {};
}

std::vector<fs::path> sourcesOf(const model::Project& project, const fs::path& folder) {
    std::set<fs::path> paths;
    for (const Shared<model::Sheet>& sheet : project.sheets) {
        if (sheet->source) {
            paths.insert(fromFolder(folder, sheet->source->file));
        }
    }
    for (const model::Sound& sound : project.sounds) {
        if (!sound.source.empty()) {
            paths.insert(fromFolder(folder, sound.source));
        }
    }
    return {paths.begin(), paths.end()};
}

const model::Sheet* sheetFrom(const model::Project& project, const fs::path& folder,
                              const fs::path& source) {
    const fs::path wanted = io::resolved(source);
    for (const Shared<model::Sheet>& sheet : project.sheets) {
        if (sheet->source && fromFolder(folder, sheet->source->file) == wanted) {
            return sheet.get();
        }
    }
    return nullptr;
}

model::ImportSettings settingsFor(const model::Project& project, const fs::path& folder,
                                  const fs::path& source) {
    const model::Sheet* sheet = sheetFrom(project, folder, source);
    if (sheet == nullptr) {
        return {.hold = std::max(1, (project.fps + 5) / 10)};
    }
    model::ImportSettings settings = sheet->source->settings;
    if (!settings.images.empty()) {
        settings.images = io::utf8Of(fromFolder(folder, settings.images));
    }
    for (const auto& [name, skill] : sheet->source->skills) {
        if (model::findNamed(project.skills, name) == nullptr &&
            std::ranges::find(settings.skipped, skill.animation) == settings.skipped.end()) {
            settings.skipped.push_back(skill.animation);
        }
    }
    return settings;
}

} // namespace waza::imports
