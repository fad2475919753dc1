#include "core/model/sheet_source.h"

#include "core/base/limits.h"

namespace waza::model {

Choices choicesOf(SliceRole /*role*/) {
    return {"neither", "hit", "hurt"};
}

Choices choicesOf(ImportedType /*type*/) {
    return {"picture", "hit_box", "hurt_box", "event"};
}

void describe(Fields<ImportSettings>& fields) {
    fields.named("ImportSettings", "Import settings that the source file does not provide.");
    fields.add("cell", &ImportSettings::cell, "Cell", "The width and height of a grid's cells.");
    fields.add("join_rows", &ImportSettings::joinsRows, "Join rows",
               "Imports the whole grid as one animation, instead of one animation for each row.");
    fields
        .add("hold", &ImportSettings::hold, "Hold",
             "How long each picture is shown if the source file gives no durations.")
        .in("frames")
        .range(1, limits::skillFrames);
    fields.add("pivot", &ImportSettings::pivot, "Pivot",
               "Each sprite's origin, as a fraction of its untrimmed size. By default the source "
               "file's pivot, or else `[0.5, 1]` (bottom centre).");
    fields.add("images", &ImportSettings::images, "Images",
               "The image, or the folder of images, to use instead of the path that the source "
               "file gives.");
    fields.add("slices", &ImportSettings::slices, "Slices",
               "Whether each slice in the source file becomes a hit box, a hurt box or neither.");
    fields.add("skipped", &ImportSettings::skipped, "Skipped",
               "The animations that are not imported as skills.");
}

void describe(Fields<ImportedSprite>& fields) {
    fields.named("ImportedSprite", "A sprite as it was last imported.");
    fields.add("sprite", &ImportedSprite::sprite, "Sprite",
               "The sprite's name in the source file, if it has been renamed since.");
    fields.add("origin", &ImportedSprite::origin, "Origin",
               "The sprite's origin as it was imported, before any edits.");
    fields.add("fingerprint", &ImportedSprite::fingerprint, "Fingerprint",
               "A hash of the sprite's pixels, which the next import uses to recognise it.");
}

void describe(Fields<ImportedItem>& fields) {
    fields.named("ImportedItem", "A clip or keyframe as it was last imported.");
    fields.add("type", &ImportedItem::type, "Type",
               "The kind of clip or keyframe that was imported.");
    fields.add("of", &ImportedItem::of, "Of",
               "The sprite, slice or event in the source file that it was made from.");
    fields.add("start", &ImportedItem::start, "Start", "The clip's first frame.")
        .range(0, limits::skillFrames);
    fields
        .add("end", &ImportedItem::end, "End",
             "The first frame after the clip. The clip is no longer active on this frame.")
        .range(0, limits::skillFrames);
    fields.add("box", &ImportedItem::box, "Box",
               "The imported rectangle, for a hit box or a hurt box.");
    fields.add("offset", &ImportedItem::offset, "Offset", "The imported offset, for a sprite.");
    fields.add("data", &ImportedItem::data, "Payload", "The imported data, for an event.")
        .as(Role::AnyValue);
}

void describe(Fields<ImportedSkill>& fields) {
    fields.named("ImportedSkill", "A skill as it was last imported.");
    fields.add("animation", &ImportedSkill::animation, "Animation",
               "The animation's name in the source file.");
    fields.add("loop", &ImportedSkill::loop, "Loop",
               "Whether the animation was imported as a loop.");
    fields.add("items", &ImportedSkill::items, "Items",
               "The skill's imported sprites, boxes and events.");
}

void describe(Fields<SheetSource>& fields) {
    fields.named("SheetSource", "The file that a sheet was imported from, and a record of what was "
                                "imported. The next import uses this record to keep your edits.");
    fields
        .add("file", &SheetSource::file, "File",
             "The source file's path, relative to the project's folder.")
        .required();
    fields
        .add("settings", &SheetSource::settings, "Settings",
             "The settings that were chosen for the import.")
        .spliced();
    fields
        .add("sprites", &SheetSource::sprites, "Sprites",
             "The imported sprites, listed by their names on the sheet.")
        .keysRefer(Referent::Sprite)
        .editorOnly();
    fields
        .add("skills", &SheetSource::skills, "Skills",
             "The imported skills, listed by their names in the project.")
        .keysRefer(Referent::Skill)
        .editorOnly();
}

} // namespace waza::model
