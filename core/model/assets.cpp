#include "core/model/assets.h"

#include "core/base/limits.h"

namespace waza::model {

void describe(Fields<Sprite>& fields) {
    fields.named("Sprite", "One picture on a sheet, drawn facing right.");
    fields
        .add("name", &Sprite::name, "Name", "The sprite's name, which must be unique on its sheet.")
        .names(Referent::Sprite)
        .required();
    fields.add("rect", &Sprite::rect, "Rectangle", "The part of the image that holds this sprite.")
        .required();
    fields
        .add("origin", &Sprite::origin, "Origin",
             "The sprite's pivot: the point that is placed on the unit's origin. It is measured "
             "from the top left of the sprite as drawn.")
        .alwaysWritten();
    fields.add(
        "rotated", &Sprite::rotated, "Rotated",
        "The sprite is stored in the image rotated 90° clockwise. It is rotated back when drawn.");
    fields.add("flip_x", &Sprite::flipX, "Flip X", "Drawn with left and right swapped.");
    fields.add("flip_y", &Sprite::flipY, "Flip Y", "Drawn upside down.");
    fields
        .add("image", &Sprite::image, "Image",
             "The image file that holds this sprite. By default, the sheet's image.")
        .refers(Referent::ImageFile);
}

void describe(Fields<Sheet>& fields) {
    fields.named("Sheet", "An image and the sprites on it.");
    fields.add("name", &Sheet::name, "Name", "The sheet's name. No other sheet can have it.")
        .names(Referent::Sheet)
        .required();
    fields
        .add("image", &Sheet::image, "Image",
             "The image file's path, relative to the project's folder.")
        .refers(Referent::ImageFile);
    fields.add("sprites", &Sheet::sprites, "Sprites", "The sprites on this sheet.").alwaysWritten();
    fields
        .add("source", &Sheet::source, "Source",
             "The file and the settings that this sheet was imported from.")
        .editorOnly();
}

void describe(Fields<Sound>& fields) {
    fields.named("Sound", "A recording that Sound tracks and hits play.");
    fields.add("name", &Sound::name, "Name", "The sound's name. No other sound can have it.")
        .names(Referent::Sound)
        .required();
    fields
        .add("file", &Sound::file, "File", "The WAV file's path, relative to the project's folder.")
        .refers(Referent::SoundFile);
    fields
        .add("source", &Sound::source, "Source",
             "The file that the sound was imported from, relative to the project's folder.")
        .editorOnly();
}

void describe(Fields<Effect>& fields) {
    fields.named("Effect", "A short animation that Effect tracks, hits and projectiles show. With "
                           "no sprites it is only a name for the game.");
    fields.add("name", &Effect::name, "Name", "The effect's name. No other effect can have it.")
        .names(Referent::Effect)
        .required();
    fields.add("sheet", &Effect::sheet, "Sheet", "The sheet that holds the effect's sprites.")
        .refers(Referent::Sheet);
    fields
        .add("sprites", &Effect::sprites, "Sprites",
             "The effect's sprites, in the order that they are shown.")
        .refers(Referent::Sprite);
    fields.add("hold", &Effect::hold, "Hold", "How long each sprite shows.")
        .in("frames")
        .range(1, limits::skillFrames);
    fields.add("loop", &Effect::loop, "Loop", "Start again after the last sprite.");
}

} // namespace waza::model
