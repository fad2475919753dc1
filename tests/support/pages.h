#pragma once

#include <string>

namespace waza::test {

/// Fails unless the generated end of a page of the manual is `text`. With WAZA_REFRESH_DOCS set, it
/// writes that end first.
void expectGeneratedEnd(std::string_view page, const std::string& text);

} // namespace waza::test
