#include "core/import/models/model_import.h"

#include "core/edit/moves/moves.h"
#include "core/edit/objects.h"
#include "core/edit/templates/fighter.h"
#include "core/edit/timeline/frame_edits.h"
#include "core/import/builder.h"
#include "core/import/characters/make_character.h"
#include "core/import/characters/messages.h"
#include "core/import/merge/changes.h"
#include "core/import/messages.h"
#include "core/import/models/bake.h"
#include "core/import/models/guesses.h"
#include "core/import/models/messages.h"
#include "core/io/files.h"
#include "core/io/save/file_names.h"
#include "core/model/inheritance.h"

#include <algorithm>
#include <set>
#include <utility>

namespace waza::imports {

namespace fs = std::filesystem;

namespace {

model::Skill skillOfClip(const std::string& name, const std::string& clip, int length, bool loops,
                         int fps) {
    model::AnimationClip played;
    played.end = length;
    played.clip = clip;
    played.blend = std::min((fps + 5) / 10, length / 2);
    model::Skill skill;
    skill.name = name;
    skill.length = length;
    skill.loop = loops;
    skill.tracks.emplace_back().items = std::vector{played};
    return skill;
}

/// A file and its parts, each with its path from the nearest folder that holds them all.
std::vector<Copy> layoutOf(const fs::path& file, const gltf::Asset& asset) {
    std::set<fs::path> paths;
    fs::path top = file.parent_path();
    for (const gltf::Part& part : asset.parts) {
        const fs::path path = (file.parent_path() / io::pathFromUtf8(part.path)).lexically_normal();
        if (part.isFound && path != file) {
            paths.insert(path);
            while (top.has_relative_path() &&
                   !io::staysInside(io::utf8Of(path.lexically_relative(top)))) {
                top = top.parent_path();
            }
        }
    }
    std::vector<Copy> layout{{file, file.lexically_relative(top)}};
    for (const fs::path& path : paths) {
        layout.push_back({path, path.lexically_relative(top)});
    }
    return layout;
}

class ModelImporter {
public:
    ModelImporter(const model::Project& project, const fs::path& folder,
                  const ModelOptions& options, gltf::ModelCache& cache)
        : folder_(io::resolved(folder)), options_(&options), files_(folder_, cache),
          earlier_(modelFrom(project, folder, options.file)), out_{project} {}

    Result<Imported> run(model::Model draft, Diagnostics diagnostics) {
        model_ = std::move(draft);
        const gltf::Asset* asset = files_.find(model_.file);
        checkNames(diagnostics);
        if (asset == nullptr || hasErrors(diagnostics)) {
            return {{}, std::move(diagnostics)};
        }
        if (!options_->character.empty() && options_->addsScenario &&
            edit::removeUntouchedStarter(out_.project)) {
            say(changes::starterRemoved, 0, {});
        }
        if (earlier_ == nullptr) {
            model_.name = edit::freeName(model_.name, model::namesOf(out_.project.models));
            model_.id = out_.project.newId();
            say(changes::modelAdded, model_.id,
                {model_.name, std::to_string(model_.bones.size()),
                 std::to_string(model_.clips.size())});
        }
        out_.entry = model_.id;
        adoptFiles();
        takeSkills(*asset);
        if (!options_->character.empty()) {
            const bool isNew =
                model::findNamed(out_.project.characters, options_->character) == nullptr;
            if (isNew) {
                makeCharacter(out_, model_, posable(*asset), options_->character,
                              options_->addsScenario);
            } else {
                takeCharacter(gltf::Rig(*asset, model_));
            }
            if (!isNew && options_->addsScenario) {
                addScenario();
            }
        }
        bake(diagnostics);
        return {std::move(out_), std::move(diagnostics)};
    }

private:
    void say(const Message& change, ObjectId object, std::vector<std::string> arguments) {
        out_.changes.push_back(change.at(placeOf(object), std::move(arguments)));
    }

    void checkNames(Diagnostics& errors) const {
        const auto check = [&](const std::string& name, const std::vector<std::string>& known,
                               const Message& unknown) {
            if (std::ranges::find(known, name) == known.end()) {
                errors.push_back(unknown.at({.file = io::utf8Of(options_->file)}, {name},
                                            nearestName(name, known)));
            }
        };
        if (!model_.rootBone.empty()) {
            check(model_.rootBone, model_.bones, messages::noSuchBone);
        }
        const std::vector<std::string> clips = model::namesOf(model_.clips);
        for (const Entry<bool>& skill : options_->skills) {
            check(skill.name, clips, messages::noSuchAnimation);
        }
    }

    /// The project's path for the file: its own where it lies inside, or else that of a copy.
    /// A file with parts gets a folder, since it names them by their paths.
    std::string adopt(const std::string& original) {
        const gltf::Asset* asset = files_.find(original);
        if (asset == nullptr) {
            return original;
        }
        const fs::path file = (folder_ / io::pathFromUtf8(original)).lexically_normal();
        const std::vector<Copy> layout = layoutOf(file, *asset);
        if (std::ranges::all_of(layout, [&](const Copy& each) {
                return io::staysInside(io::relativePath(each.from, folder_));
            })) {
            return original;
        }
        for (int number = 1;; ++number) {
            std::string stem = io::safeFileStem(io::utf8Of(file.stem()));
            stem += number == 1 ? "" : '_' + std::to_string(number);
            const fs::path home = folder_ / "models" / io::pathFromUtf8(stem);
            std::vector<Copy> copies = layout;
            for (Copy& copy : copies) {
                copy.to = layout.size() > 1 ? home / copy.to
                                            : fs::path(home).concat(file.extension().native());
            }
            if (plan(copies)) {
                std::string path = io::utf8Of(copies.front().to.lexically_relative(folder_));
                files_.standIn(path, original);
                return path;
            }
        }
    }

    /// False where one of the places is taken by other bytes.
    bool plan(std::vector<Copy> copies) {
        std::erase_if(copies, isMadeAlready);
        const auto isTaken = [&](const Copy& copy) {
            std::error_code ignored;
            return fs::exists(fs::symlink_status(copy.to, ignored)) ||
                   std::ranges::count(out_.copies, copy.to, &Copy::to) > 0;
        };
        if (std::ranges::any_of(copies, isTaken)) {
            return false;
        }
        std::ranges::move(copies, std::back_inserter(out_.copies));
        return true;
    }

    void adoptFiles() {
        std::map<std::string, std::string> adopted;
        const auto take = [&](std::string& file, std::string& source) {
            const auto [known, isNew] = adopted.try_emplace(file);
            known->second = isNew ? adopt(file) : known->second;
            source = known->second == file ? source : file;
            file = known->second;
        };
        take(model_.file, model_.source);
        for (model::ModelClip& clip : model_.clips) {
            if (!clip.file.empty()) {
                take(clip.file, clip.source);
            }
        }
        model_.parts = earlier_ == nullptr ? std::vector<std::string>() : earlier_->parts;
    }

    /// One that is still as the import made it follows its clip's length.
    void updateSkill(Shared<model::Skill>& skill, const model::ModelClip& clip, Fixed seconds) {
        const int fps = out_.project.fps;
        const int before = framesOf(clip.seconds, fps);
        const int after = framesOf(seconds, fps);
        const model::Skill plain = skillOfClip(skill->name, clip.name, before, skill->loop, fps);
        if (before != after && sameValue(viewOf(*skill), viewOf(plain))) {
            const ObjectId id = skill->id;
            skill.edit() = skillOfClip(skill->name, clip.name, after, skill->loop, fps);
            skill.edit().id = id;
            say(changes::lengthChanged, id,
                {skill->name, std::to_string(before), std::to_string(after)});
        } else if (before != after) {
            say(changes::clipRetimed, skill->id,
                {skill->name, clip.seconds.toString(), seconds.toString()});
        }
        const bool* loops = findEntry(options_->skills, clip.name);
        if (loops != nullptr && *loops != skill->loop) {
            edit::setLoop(skill.edit(), *loops);
            say(*loops ? changes::loopBegins : changes::loopEnds, skill->id, {skill->name});
        }
    }

    void takeSkills(const gltf::Asset& asset) {
        std::vector<Shared<model::Skill>>& skills = out_.project.skills;
        UniqueNames names;
        std::map<std::string, std::size_t> places;
        for (std::size_t i = 0; i < skills.size(); ++i) {
            names.take(skills[i]->name);
            places.try_emplace(skills[i]->name, i);
        }
        std::erase_if(model_.skills, [&](const Entry<std::string>& made) {
            return !places.contains(made.name) ||
                   model::findNamed(model_.clips, made.value) == nullptr;
        });
        for (const model::ModelClip& clip : model_.clips) {
            const gltf::Asset* from = clip.file.empty() ? &asset : files_.find(clip.file);
            const gltf::Clip* animation =
                from == nullptr ? nullptr : from->findClip(animationOf(clip));
            const Fixed seconds =
                animation == nullptr ? clip.seconds : Fixed::fromDouble(animation->seconds);
            const auto made =
                std::ranges::find(model_.skills, clip.name, &Entry<std::string>::value);
            if (made != model_.skills.end()) {
                updateSkill(skills[places[made->name]], clip, seconds);
            } else if (const bool* loops = findEntry(options_->skills, clip.name)) {
                const int fps = out_.project.fps;
                model::Skill skill = skillOfClip(
                    names.take(names.has(clip.name) ? model_.name + '_' + clip.name : clip.name),
                    clip.name, framesOf(seconds, fps), *loops, fps);
                skill.id = out_.project.newId();
                say(changes::skillAdded, skill.id, {skill.name, std::to_string(skill.length)});
                out_.newSkills.push_back(skill.id);
                model_.skills.push_back({skill.name, clip.name});
                skills.emplace_back(std::move(skill));
            }
        }
    }

    /// The model as it can be posed, with the clips of all its files.
    gltf::LoadedModel posable(const gltf::Asset& asset) {
        gltf::LoadedModel loaded{.rig = gltf::Rig(asset, model_)};
        for (const model::ModelClip& clip : model_.clips) {
            const gltf::Asset* from = clip.file.empty() ? &asset : files_.find(clip.file);
            if (const auto* found = from == nullptr ? nullptr : from->findClip(animationOf(clip))) {
                loaded.clips[clip.name] = std::make_shared<const gltf::Clip>(
                    from == &asset ? *found : gltf::retargeted(*found, *from, asset));
            }
        }
        return loaded;
    }

    void takeCharacter(const gltf::Rig& rig) {
        std::vector<Shared<model::Character>>& characters = out_.project.characters;
        Shared<model::Character>& shared = *std::ranges::find_if(
            characters, [&](const auto& each) { return each->name == options_->character; });
        const model::Character whole = flattened(out_.project, *shared);
        model::Character character = *shared;
        character.model = whole.model == model_.name ? character.model : model_.name;
        character.body = whole.body ? character.body : guessBody(rig);
        std::vector<std::string> played = skillsOf(whole);
        // What the designer has taken from it since the last import stays away.
        if (earlier_ != nullptr && whole.model == model_.name) {
            std::ranges::move(model::namesOf(earlier_->skills), std::back_inserter(played));
        }
        for (const Entry<std::string>& made : model_.skills) {
            if (std::ranges::find(played, made.name) == played.end()) {
                character.skills.push_back(made.name);
            }
        }
        if (!sameValue(viewOf(character), viewOf(*shared))) {
            shared.edit() = std::move(character);
            say(changes::characterUpdated, shared->id, {shared->name, model_.name});
        }
    }

    void addScenario() {
        model::Project& project = out_.project;
        const std::string& name = options_->character;
        if (std::ranges::any_of(project.scenarios, [&](const Shared<model::Scenario>& each) {
                return each->arena.kind == ArenaKind::ThreeD &&
                       std::ranges::count(each->units, name, &model::Unit::character) > 0;
            })) {
            return;
        }
        const ObjectId id = edit::addScenarioFor(project, name, true);
        say(changes::scenarioAdded, id, {project.scenarios.back()->name});
    }

    /// Only this model: the others are no part of the import.
    void bake(Diagnostics& diagnostics) {
        model::Project& project = out_.project;
        std::vector<Shared<model::Model>> models = std::exchange(project.models, {model_});
        for (Diagnostic& each : bakeModels(project, files_)) {
            if (each.place.object != 0) { // draftModel() has reported on the files.
                each.severity = Severity::Warning;
                diagnostics.push_back(std::move(each));
            }
        }
        const Shared<model::Model> baked = project.models.front();
        project.models = std::move(models);
        if (earlier_ == nullptr) {
            project.models.push_back(baked);
        } else if (!sameValue(viewOf(*earlier_), viewOf(*baked))) {
            std::ranges::find(project.models, earlier_, &Shared<model::Model>::get)->edit() =
                *baked;
            say(changes::modelUpdated, baked->id, {baked->name});
        }
        model::giveIds(project);
    }

    fs::path folder_;
    const ModelOptions* options_;
    ModelFiles files_;
    const model::Model* earlier_;
    Imported out_;
    model::Model model_;
};

} // namespace

int framesOf(Fixed seconds, int fps) {
    const std::int64_t frames = (seconds.raw() * fps + Fixed::scale / 2) / Fixed::scale;
    return static_cast<int>(std::clamp<std::int64_t>(frames, 1, limits::skillFrames));
}

Result<Imported> importModel(const model::Project& project, const fs::path& folder,
                             const ModelOptions& options, gltf::ModelCache& cache) {
    Result<model::Model> draft = draftModel(project, folder, options, cache);
    if (!draft) {
        return {{}, std::move(draft.diagnostics)};
    }
    return ModelImporter(project, folder, options, cache)
        .run(std::move(*draft), std::move(draft.diagnostics));
}

} // namespace waza::imports
