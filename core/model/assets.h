#pragma once

#include "core/model/geometry.h"
#include "core/model/sheet_source.h"

namespace waza::model {

struct Sprite : Object {
    std::string name;
    Box rect;
    Point origin;
    bool rotated = false;
    bool flipX = false;
    bool flipY = false;
    std::string image;
};

struct Sheet : Object {
    std::string name;
    std::string image;
    std::vector<Sprite> sprites;
    std::optional<SheetSource> source;
};

struct Sound : Object {
    std::string name;
    std::string file;
    std::string source;
};

struct Effect : Object {
    std::string name;
    std::string sheet;
    std::vector<std::string> sprites;
    int hold = 3;
    bool loop = false;
};

void describe(Fields<Sprite>& fields);
void describe(Fields<Sheet>& fields);
void describe(Fields<Sound>& fields);
void describe(Fields<Effect>& fields);

} // namespace waza::model
