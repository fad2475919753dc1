#pragma once

#include "core/edit/form/form.h"

// The headings of long forms, and the search of a form.
namespace waza::edit {

/// The pointer of the heading that stands over `pointer` in a form of this type; empty for none.
std::string sectionOf(const Type& object, std::string_view pointer);

/// Sorts the rows under their headings, and leaves out those under a folded one. A section whose
/// rows are all rare starts folded. `type` is that of an object that has the rows.
void addSections(std::vector<FormRow>& rows, const Type& type, const FormState& state);

/// Keeps the rows whose label or key holds `text`, with those over and under them. If none does,
/// their help is searched.
void keepMatches(std::vector<FormRow>& rows, std::string_view text);

} // namespace waza::edit
