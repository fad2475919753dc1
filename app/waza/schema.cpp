#include "core/io/json/schema.h"

#include "app/waza/commands.h"

#include <iostream>

namespace waza::cli {

Exit schema(const std::string& kind) {
    std::cout << io::schemaText(kind);
    return Exit::Success;
}

} // namespace waza::cli
