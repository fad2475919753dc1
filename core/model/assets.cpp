#include "core/model/assets.h"

#include "core/base/limits.h"

namespace waza::model {

void describe(Fields<Sprite>& fields) {
    fields.named("Sprite", "One picture on a sheet, drawn facing right.");
    fields.add("name", &Sprite::name, "Name", "Unique on the sheet.")
        .names(Referent::Sprite)
        .required();
    fields.add("rect", &Sprite::rect, "Rectangle", "Where it is in the image.").required();
    fields
        .add("origin", &Sprite::origin, "Origin",
             "The point that stands on the unit's origin, from the top left of the picture as "
             "it is drawn.")
        .alwaysWritten();
    fields.add("rotated", &Sprite::rotated, "Rotated",
               "It lies in the image turned 90° clockwise, and is turned back to be drawn.");
    fields.add("flip_x", &Sprite::flipX, "Flip X", "Drawn with left and right swapped.");
    fields.add("flip_y", &Sprite::flipY, "Flip Y", "Drawn upside down.");
    fields.add("image", &Sprite::image, "Image", "By default, that of the sheet.")
        .refers(Referent::ImageFile);
}

void describe(Fields<Sheet>& fields) {
    fields.named("Sheet", "An image and the sprites on it.");
    fields.add("name", &Sheet::name, "Name", "Unique among the sheets.")
        .names(Referent::Sheet)
        .required();
    fields.add("image", &Sheet::image, "Image", "A path from the project's folder.")
        .refers(Referent::ImageFile);
    fields.add("sprites", &Sheet::sprites, "Sprites", "The pictures on it.").alwaysWritten();
    fields.add("source", &Sheet::source, "Source", "What it was imported from.").editorOnly();
}

void describe(Fields<Sound>& fields) {
    fields.named("Sound", "A recording that Sound tracks and hits play.");
    fields.add("name", &Sound::name, "Name", "Unique among the sounds.")
        .names(Referent::Sound)
        .required();
    fields.add("file", &Sound::file, "File", "A WAV file's path from the project's folder.")
        .refers(Referent::SoundFile);
    fields
        .add("source", &Sound::source, "Source",
             "The file that it was imported from, as a path from the project's folder.")
        .editorOnly();
}

void describe(Fields<Effect>& fields) {
    fields.named("Effect", "A short animation that Effect tracks, hits and projectiles show. With "
                           "no sprites it is only a name for the game.");
    fields.add("name", &Effect::name, "Name", "Unique among the effects.")
        .names(Referent::Effect)
        .required();
    fields.add("sheet", &Effect::sheet, "Sheet", "Where its sprites come from.")
        .refers(Referent::Sheet);
    fields.add("sprites", &Effect::sprites, "Sprites", "In the order shown.")
        .refers(Referent::Sprite);
    fields.add("hold", &Effect::hold, "Hold", "How long each sprite shows.")
        .in("frames")
        .range(1, limits::skillFrames);
    fields.add("loop", &Effect::loop, "Loop", "Start again after the last sprite.");
}

} // namespace waza::model
