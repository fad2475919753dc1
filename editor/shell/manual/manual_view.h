#pragma once

#include <QTextBrowser>

namespace waza::editor {

/// Shows the manual's Markdown, and follows its links.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    ManualView();
    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void dress();
    void fitPictures();
};

} // namespace waza::editor
