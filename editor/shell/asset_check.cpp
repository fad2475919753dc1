#include "editor/shell/asset_check.h"

#include "core/io/asset_paths.h"

#include <QGuiApplication>

namespace waza::editor {

AssetCheck::AssetCheck(Document& document) : document_(&document) {
    // It reads the disk, so not after every edit.
    connect(&document, &Document::changed, this, [this] {
        const model::Project& now = document_->project();
        if (!sameValue(viewOf(now.sheets), viewOf(checked_.sheets)) ||
            !sameValue(viewOf(now.sounds), viewOf(checked_.sounds))) {
            check();
        }
    });
    connect(&document, &Document::pathChanged, this, &AssetCheck::check);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &AssetCheck::check);
}

void AssetCheck::check() {
    checked_ = document_->project();
    Diagnostics found = io::missingAssets(checked_, document_->path().parent_path());
    if (found != problems_) {
        problems_ = std::move(found);
        Q_EMIT changed();
    }
}

} // namespace waza::editor
