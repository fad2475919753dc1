#pragma once

#include "core/import/merge/merge.h"
#include "editor/document/jobs.h"

class QWidget;

namespace waza::editor {

struct ImportChoices {
    imports::Source source;
    Map<bool> loops;
    std::string character; ///< The name of the one to make of it. Empty for none.

    imports::Imported importInto(const model::Project& project,
                                 const std::filesystem::path& folder) const;
};

/// Plays the source's animations and asks what to make of them. `folder` is the project's. Empty if
/// the user cancels.
std::optional<ImportChoices> askHowToImport(QWidget& window, Jobs& jobs,
                                            const model::Project& project,
                                            const std::filesystem::path& folder,
                                            imports::Source source);

} // namespace waza::editor
