#pragma once

#include <QAbstractButton>

namespace waza::editor {

/// A flat button that shows its text as it is, and elides it to fit.
class TextButton : public QAbstractButton {
    Q_OBJECT

public:
    enum class Look : std::uint8_t { Heading, Quiet, Link };

    explicit TextButton(Look look, QWidget* parent = nullptr);

    /// `detail` follows the label, dimly.
    void setLabel(const QString& label, const QString& detail = {});
    const QString& label() const { return label_; }
    const QString& detail() const { return detail_; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Look look_;
    QString label_;
    QString detail_;
};

} // namespace waza::editor
