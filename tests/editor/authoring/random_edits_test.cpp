#include "core/base/random.h"
#include "core/edit/entries.h"
#include "core/edit/form/field_edits.h"
#include "core/edit/graph/graph_edits.h"
#include "core/edit/symbols/references.h"
#include "core/edit/templates/templates.h"
#include "core/edit/timeline/clipboard.h"
#include "core/edit/timeline/frame_edits.h"
#include "core/edit/timeline/new_items.h"
#include "core/edit/timeline/timeline_edits.h"
#include "core/edit/timeline/track_edits.h"
#include "core/io/save/save.h"
#include "editor/document/document.h"
#include "tests/support/files.h"

#include <gtest/gtest.h>

namespace waza::test {
namespace {

/// Draws from the edits that the browser, the timeline, the graph and the inspector make.
class RandomEditor {
public:
    explicit RandomEditor(std::uint64_t seed) : seed_(seed) {}

    void change(model::Project& project) {
        const int panel = below(10);
        if (panel < 2 || project.skills.empty() || project.characters.empty()) {
            inBrowser(project);
        } else if (panel < 6) {
            inTimeline(project, project.skills[indexIn(project.skills)].edit());
        } else if (panel < 8) {
            inGraph(project, project.characters[indexIn(project.characters)].edit());
        } else {
            inInspector(project);
        }
    }

    int below(int count) {
        seed_ = mix(seed_, 0);
        return static_cast<int>(seed_ % count);
    }

private:
    template <class List> std::size_t indexIn(const List& list) {
        return below(static_cast<int>(list.size()));
    }

    ObjectId objectIn(View value) {
        std::vector<ObjectId> ids;
        edit::forEachObject(value, [&](View each) { ids.push_back(each.object()->id); });
        return ids[indexIn(ids)];
    }

    std::string text() {
        const std::array texts{"3", "-2.5", "true", "hp * 2", "it's", "连击", "a/b \"c\"", ""};
        return texts[indexIn(texts)] + (below(2) == 0 ? "" : std::to_string(below(40)));
    }

    void inBrowser(model::Project& project) {
        constexpr std::array kinds{Referent::Skill,  Referent::Character, Referent::Scenario,
                                   Referent::Status, Referent::Event,     Referent::Sound};
        const Referent kind = kinds[indexIn(kinds)];
        const std::vector<View> entries = edit::entriesOf(project, kind);
        // Deleting grows likelier with the list, which keeps the project small and the test quick.
        const int what = below(3 + static_cast<int>(entries.size()));
        if (what > 0 && !entries.empty()) {
            const std::array one{entries[indexIn(entries)].object()->id};
            if (what == 1) {
                edit::duplicateEntries(project, one);
            } else if (what == 2 || entries.size() == 1) {
                edit::rename(project, one[0], text());
            } else {
                edit::removeObjects(project, one);
            }
        } else if (kind == Referent::Skill) {
            edit::addSkill(project, static_cast<edit::SkillTemplate>(below(5)));
        } else if (kind == Referent::Character) {
            edit::addCharacter(project, static_cast<edit::CharacterTemplate>(below(3)));
        } else {
            edit::addEntry(project, kind, "new");
        }
    }

    void inTimeline(model::Project& project, model::Skill& skill) {
        const edit::IdSet some{objectIn(viewOf(skill)), objectIn(viewOf(skill))};
        const int frame = below(skill.length);
        const auto types = edit::trackTypes();
        switch (below(skill.tracks.empty() ? 1 : 10)) {
        case 0:
            edit::addTrack(skill, types[indexIn(types)], 0, project.lastId);
            break;
        case 1:
            return edit::moveItems(skill, some, below(13) - 6);
        case 2:
            return edit::trimClips(skill, some, edit::Edge::End, below(9) - 4);
        case 3:
            edit::splitClips(skill, some, frame, project.lastId);
            break;
        case 4:
            edit::pasteIntoSkill(skill, edit::copyFromSkill(skill, some), frame, {},
                                 project.lastId);
            break;
        case 5:
            return edit::insertFrames(skill, {frame, frame + 2});
        case 6:
            return edit::removeFrames(skill, {frame, frame + 1});
        case 7:
            return edit::deleteFromSkill(skill, some);
        default:
            edit::addItem(project, skill.tracks[indexIn(skill.tracks)].id, {frame, frame}, 0);
        }
    }

    void inGraph(model::Project& project, model::Character& character) {
        if (character.states.size() < 2 || below(5) == 0) {
            edit::addState(character, {.name = "state"});
            return;
        }
        const model::State& from = character.states[indexIn(character.states)];
        const model::State& to = character.states[indexIn(character.states)];
        switch (below(5)) {
        case 0:
            character.transitions.push_back({.from = {from.name}, .to = to.name, .on = text()});
            break;
        case 1:
            edit::layoutOf(character, from.name).position = {below(500), below(500)};
            break;
        case 2:
            edit::groupStates(project, character.id, std::array{from.id});
            break;
        case 3:
            edit::rename(project, from.id, text());
            break;
        default:
            edit::removeFromGraph(character, std::array{objectIn(viewOf(character))});
        }
    }

    void inInspector(model::Project& project) {
        edit::FormState state{.showsAll = true};
        const auto rows = edit::buildForm(project, std::array{objectIn(viewOf(project))}, state);
        const edit::FormRow& row = rows.at(indexIn(rows));
        if (!row.cells.empty()) {
            edit::setCell(project, row.cells[indexIn(row.cells)], text());
        } else if (row.form == edit::FormRow::Form::Section && row.collection && !row.element) {
            edit::appendElement(project, *row.collection);
        }
    }

    std::uint64_t seed_;
};

std::map<std::filesystem::path, std::string> savedBytes(const model::Project& project) {
    const TempFolder folder;
    EXPECT_TRUE(io::saveProject(project, folder / "project.json"));
    std::map<std::filesystem::path, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path())) {
        if (entry.is_regular_file()) {
            files[entry.path().lexically_relative(folder.path())] = readFile(entry);
        }
    }
    return files;
}

TEST(RandomEdits, AThousandUndoToTheFirstBytesAndRedoToTheLast) {
    constexpr int edits = 1000;
    editor::Document document;
    document.reset(edit::newProject());
    QUndoStack& history = document.undoStack();
    const auto first = savedBytes(document.project());
    std::vector<std::string> texts{io::projectText(document.project())};

    RandomEditor random(20240607);
    const auto change = [&](model::Project& project, editor::Selection&) {
        random.change(project);
    };
    while (history.count() < edits) {
        if (random.below(8) > 0) {
            document.edit("Edit", change);
        } else {
            document.drag(change);
            document.drag(change);
            random.below(3) == 0 ? document.cancelDrag() : document.commitDrag("Drag");
        }
        // What made no step must have changed nothing.
        texts.push_back(io::projectText(document.project()));
        if (std::ssize(texts) > history.count() + 1) {
            ASSERT_EQ(texts.back(), texts[history.count()]);
            texts.pop_back();
        }
    }
    const auto last = savedBytes(document.project());
    ASSERT_NE(first, last);

    for (int step = edits - 1; step >= 0; --step) {
        history.undo();
        ASSERT_EQ(io::projectText(document.project()), texts[step]) << "undone to step " << step;
    }
    EXPECT_EQ(savedBytes(document.project()), first);
    for (int step = 1; step <= edits; ++step) {
        history.redo();
    }
    EXPECT_EQ(savedBytes(document.project()), last);
}

} // namespace
} // namespace waza::test
