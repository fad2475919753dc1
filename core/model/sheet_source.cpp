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
    fields.named("ImportSettings", "What the source does not say.");
    fields.add("cell", &ImportSettings::cell, "Cell", "The width and height of a grid's cells.");
    fields.add("join_rows", &ImportSettings::joinsRows, "Join rows",
               "A grid is one animation, not one for each row.");
    fields
        .add("hold", &ImportSettings::hold, "Hold",
             "How long each picture shows, where the source has no durations.")
        .in("frames")
        .range(1, limits::skillFrames);
    fields.add("pivot", &ImportSettings::pivot, "Pivot",
               "Each sprite's origin, in fractions of its untrimmed size. By default the "
               "source's, or else `[0.5, 1]`.");
    fields.add("images", &ImportSettings::images, "Images",
               "The image, or the folder of them, where the source names another place.");
    fields.add("slices", &ImportSettings::slices, "Slices", "What each becomes.");
    fields.add("skipped", &ImportSettings::skipped, "Skipped",
               "The animations that become no skills.");
}

void describe(Fields<ImportedSprite>& fields) {
    fields.named("ImportedSprite", "A sprite as it was last imported.");
    fields.add("sprite", &ImportedSprite::sprite, "Sprite",
               "Its name in the source, if it has another now.");
    fields.add("origin", &ImportedSprite::origin, "Origin", "Before any tuning.");
    fields.add("fingerprint", &ImportedSprite::fingerprint, "Fingerprint",
               "A hash of its pixels, by which the next import finds it again.");
}

void describe(Fields<ImportedItem>& fields) {
    fields.named("ImportedItem", "A clip or keyframe as it was last imported.");
    fields.add("type", &ImportedItem::type, "Type", "What it is.");
    fields.add("of", &ImportedItem::of, "Of", "Its sprite, slice or event in the source.");
    fields.add("start", &ImportedItem::start, "Start", "Its first frame.")
        .range(0, limits::skillFrames);
    fields.add("end", &ImportedItem::end, "End", "The frame after its last.")
        .range(0, limits::skillFrames);
    fields.add("box", &ImportedItem::box, "Box", "That of a hit box or hurt box.");
    fields.add("offset", &ImportedItem::offset, "Offset", "That of a picture.");
    fields.add("data", &ImportedItem::data, "Payload", "That of an event.").as(Role::AnyValue);
}

void describe(Fields<ImportedSkill>& fields) {
    fields.named("ImportedSkill", "A skill as it was last imported.");
    fields.add("animation", &ImportedSkill::animation, "Animation", "Its name in the source.");
    fields.add("loop", &ImportedSkill::loop, "Loop", "Whether it was taken for a loop.");
    fields.add("items", &ImportedSkill::items, "Items", "Its pictures, boxes and events.");
}

void describe(Fields<SheetSource>& fields) {
    fields.named("SheetSource", "What a sheet was imported from, and what that held. The next "
                                "import keeps whatever differs from it.");
    fields.add("file", &SheetSource::file, "File", "A path from the project's folder.").required();
    fields.add("settings", &SheetSource::settings, "Settings", "What the user chose.").spliced();
    fields.add("sprites", &SheetSource::sprites, "Sprites", "By their names on the sheet.")
        .keysRefer(Referent::Sprite)
        .editorOnly();
    fields.add("skills", &SheetSource::skills, "Skills", "By their names in the project.")
        .keysRefer(Referent::Skill)
        .editorOnly();
}

} // namespace waza::model
