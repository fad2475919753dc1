#pragma once

#include "editor/document/document.h"

namespace waza::editor {

/// Knows which of the project's images and sounds are missing or past the limit.
class AssetCheck : public QObject {
    Q_OBJECT

public:
    explicit AssetCheck(Document& document);

    const Diagnostics& problems() const { return problems_; }

Q_SIGNALS:
    void changed();

private:
    void check();

    Document* document_;
    model::Project checked_;
    Diagnostics problems_;
};

} // namespace waza::editor
