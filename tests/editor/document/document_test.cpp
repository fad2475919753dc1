#include "editor/document/document.h"

#include "core/edit/objects.h"

#include <gtest/gtest.h>

namespace waza::editor {
namespace {

class DocumentTest : public testing::Test {
protected:
    DocumentTest() {
        model::Project project;
        project.skills.resize(2);
        project.skills[0].edit().tracks.emplace_back();
        document.reset(project);
    }

    static Document::Edit setLength(int length) {
        return [=](model::Project& project, Selection& selection) {
            edit::open<model::Skill>(project, selection.skill)->length = length;
        };
    }

    Document document;
};

TEST_F(DocumentTest, AnEditCopiesOnlyWhatItChanges) {
    const model::Project before = document.project();
    document.edit("Resize", setLength(9));
    EXPECT_EQ(before.skills[0]->length, 1);
    EXPECT_EQ(document.skill()->length, 9);
    EXPECT_EQ(document.project().skills[1].get(), before.skills[1].get());
}

TEST_F(DocumentTest, AnEditThatChangesNothingIsNoStep) {
    document.edit("Resize", setLength(1));
    EXPECT_EQ(document.undoStack().count(), 0);
}

TEST_F(DocumentTest, ADragIsOneStepAndCanBeCancelled) {
    document.drag(setLength(5));
    document.cancelDrag();
    EXPECT_EQ(document.skill()->length, 1);
    document.drag(setLength(5));
    document.drag(setLength(6));
    document.commitDrag("Resize");
    EXPECT_EQ(document.undoStack().count(), 1);
    document.undoStack().undo();
    EXPECT_EQ(document.skill()->length, 1);
}

TEST_F(DocumentTest, UndoBringsTheSelectionBack) {
    const std::vector<ObjectId> track{document.skill()->tracks[0].id};
    document.select(track);
    document.edit("Delete", [&](model::Project& project, Selection&) {
        edit::removeObjects(project, track);
    });
    EXPECT_TRUE(document.selection().objects.empty());
    document.undoStack().undo();
    EXPECT_EQ(document.selection().objects, track);
}

} // namespace
} // namespace waza::editor
