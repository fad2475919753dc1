#pragma once

#include "core/edit/form/form.h"

// What a form shows in a field that is left empty.
namespace waza::edit {

/// What the field means while it is empty, in English: a number, or a few words. Nothing where it
/// then simply has no value.
std::string_view meaningOfEmpty(const Field& field);

/// The value that `typed` stands for, if it repeats what the editor shows: the meaning of an empty
/// field, a number with its unit, or a condition in its short form. Otherwise `typed` itself.
std::string valueOfShown(const model::Project& project, const Cell& cell, const std::string& typed);

} // namespace waza::edit
