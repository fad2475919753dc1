#pragma once

#include "core/import/source.h"

#include <QWidget>

class QFormLayout;

namespace waza::editor {

/// What a source does not say. It has only the rows that its format needs.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    explicit SettingsForm(const imports::Source& source);

    const model::ImportSettings& settings() const { return settings_; }
    void setImages(const QString& path);

Q_SIGNALS:
    void changed();

private:
    void addGrid(QFormLayout& form, const imports::Art& art);
    void addPivot(QFormLayout& form);
    void addSlices(QFormLayout& form, const std::vector<imports::Slice>& slices);

    model::ImportSettings settings_;
};

} // namespace waza::editor
