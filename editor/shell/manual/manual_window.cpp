#include "editor/shell/manual/manual_window.h"

#include "editor/common/actions.h"
#include "editor/shell/language/language.h"
#include "editor/shell/manual/manual_view.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>
#include <QToolTip>
#include <QWidget>

namespace waza::editor {
namespace {

QString contentsPage() {
    return currentLanguage() == Language::Chinese ? QStringLiteral("README.zh-CN.md")
                                                  : QStringLiteral("../README.md#manual");
}

/// For a page that the manual has in both languages.
QString translatedPage(const char* stem) {
    return QLatin1StringView(stem) + (currentLanguage() == Language::Chinese
                                          ? QStringLiteral(".zh-CN.md")
                                          : QStringLiteral(".md"));
}

/// The manual, as it is installed beside the program, and the Help menu's ways into it.
class ManualWindow : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(waza::editor::ManualWindow)

public:
    /// `pageInFocus` gives what F1 opens.
    ManualWindow(QWidget& window, Actions& actions, const std::function<QString()>& pageInFocus)
        : QWidget(&window, Qt::Window) {
        setWindowTitle(tr("Waza Manual"));
        actions.add({"help.panel", Menu::Help, tr("Help on This Panel"), Qt::Key_F1},
                    [this, pageInFocus] { open(pageInFocus()); });
        actions.add({"help.tutorial", Menu::Help, tr("Tutorial")},
                    [this] { open(translatedPage("tutorial")); });
        actions.add({"help.tutorial_3d", Menu::Help, tr("3D Tutorial")},
                    [this] { open(translatedPage("tutorial-3d")); });
        actions.add({"help.manual", Menu::Help, tr("Manual")}, [this] { open(contentsPage()); });
    }

    /// `page` is as in a link: `editor.md#browser`.
    void open(const QString& page) {
        if (view_ == nullptr) {
            build();
        }
        const QString docs = QDir::cleanPath(QCoreApplication::applicationDirPath() +
                                             QStringLiteral("/../share/waza/docs"));
        show();
        raise();
        activateWindow();
        view_->setFocus();
        view_->setSource(QUrl::fromLocalFile(docs + u'/').resolved(QUrl(page)));
    }

private:
    void build() {
        view_ = new ManualView;
        search_ = new QLineEdit;
        search_->setPlaceholderText(tr("Find on this page"));
        auto* row = new QHBoxLayout;
        const auto addButton = [&](const QString& text) {
            auto* button = new QPushButton(text);
            button->setFocusPolicy(Qt::TabFocus);
            row->addWidget(button);
            return button;
        };
        QPushButton* back = addButton(tr("Previous Page"));
        back->setEnabled(false);
        back->setShortcut(QKeySequence::Back);
        connect(back, &QPushButton::clicked, view_, &QTextBrowser::backward);
        connect(view_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
        connect(addButton(tr("Contents")), &QPushButton::clicked, this,
                [this] { open(contentsPage()); });
        row->addWidget(search_, 1);
        if (currentLanguage() != Language::English) {
            row->addWidget(
                new QLabel(tr("Only the contents page is translated. The rest is in English.")));
        }
        connect(search_, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
        connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, search_,
                qOverload<>(&QWidget::setFocus));
        connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this,
                &QWidget::close);
        auto* column = new QVBoxLayout(this);
        column->addLayout(row);
        column->addWidget(view_);
        resize(QSize(900, 800).boundedTo(screen()->availableSize() * 0.9));
    }

    void findNext() {
        const QTextCursor before = view_->textCursor();
        QTextCursor found = view_->document()->find(search_->text(), before);
        found = found.isNull() ? view_->document()->find(search_->text()) : found;
        if (found.isNull()) {
            QToolTip::showText(search_->mapToGlobal(search_->rect().bottomLeft()),
                               tr("Not on this page"), search_);
        } else {
            view_->setTextCursor(found);
        }
    }

    ManualView* view_ = nullptr;
    QLineEdit* search_ = nullptr;
};

} // namespace

void addManual(QWidget& window, Actions& actions, const std::function<QString()>& pageInFocus) {
    new ManualWindow(window, actions, pageInFocus);
}

} // namespace waza::editor
