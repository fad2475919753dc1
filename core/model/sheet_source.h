#pragma once

#include "core/model/geometry.h"

// What a sheet remembers of its import. The next one compares the project with it, to tell what
// the designer has tuned from what the artist has changed.
namespace waza::model {

enum class SliceRole : std::uint8_t { Neither, Hit, Hurt };
enum class ImportedType : std::uint8_t { Picture, HitBox, HurtBox, Event };

/// What the source does not say, and the user chose.
struct ImportSettings {
    std::optional<Point> cell;
    bool joinsRows = false;
    int hold = 6;
    std::optional<Point> pivot;
    std::string images;
    Map<SliceRole> slices;
    std::vector<std::string> skipped;
};

struct ImportedSprite : Object {
    std::string sprite;
    Point origin;
    std::string fingerprint;
};

struct ImportedItem : Object {
    ImportedType type = ImportedType::Picture;
    std::string of;
    int start = 0;
    int end = 0;
    Box box;
    Point offset;
    Map<Expression> data;
};

struct ImportedSkill : Object {
    std::string animation;
    bool loop = false;
    /// The pictures come first, in order, and cover the whole length.
    std::vector<ImportedItem> items;
};

struct SheetSource : Object {
    std::string file;
    ImportSettings settings;
    Map<ImportedSprite> sprites;
    Map<ImportedSkill> skills;
};

Choices choicesOf(SliceRole role);
Choices choicesOf(ImportedType type);
void describe(Fields<ImportSettings>& fields);
void describe(Fields<ImportedSprite>& fields);
void describe(Fields<ImportedItem>& fields);
void describe(Fields<ImportedSkill>& fields);
void describe(Fields<SheetSource>& fields);

} // namespace waza::model
