#pragma once

#include "core/edit/objects.h"

// Which fields a form shows while they are not set. One that is set always shows.
namespace waza::edit {

/// What a field's meaning can depend on, beside the record that holds it.
struct Surroundings {
    Surroundings(const model::Project& project, ObjectId object);

    bool has3d;     ///< The project has a model or a 3D arena.
    bool hasModels; ///< It has a model.
    bool usesModel; ///< The object's character has one.
    bool hasLayers; ///< The object's character has more than one.
};

enum class Relevance : std::uint8_t {
    None,      ///< It means nothing where it stands.
    Rare,      ///< It goes under More fields, or does not unfold its section.
    CalledFor, ///< It is rare, but another field that is set gives it a meaning.
    Usual,
};

Relevance relevanceOf(const Surroundings& around, View record, const Field& field);

} // namespace waza::edit
