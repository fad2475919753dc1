#include "editor/lab/lab_panel.h"

#include "editor/common/widgets/controls.h"
#include "editor/common/widgets/tab_row.h"
#include "editor/lab/combos_page.h"
#include "editor/lab/playtest_page.h"

#include <QCoreApplication>
#include <QStackedWidget>

namespace waza::editor {
namespace {

class LabPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(waza::editor::LabPanel)

public:
    explicit LabPanel(Workspace& workspace)
        : Panel(workspace), tabs_(new TabRow), pages_(new QStackedWidget) {
        setObjectName(QStringLiteral("labPanel"));
        identify(*tabs_, "labTabs", tr("Combo Lab"));
        stack(*this, {tabs_, pages_}, pages_);
        connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
            pages_->setCurrentIndex(index);
            setFocusProxy(pages_->currentWidget());
        });
        addPage(new lab::CombosPage(workspace), tr("Combos"));
        addPage(new lab::PlaytestPage(workspace), tr("Playtest"));
    }

private:
    void addPage(lab::LabPage* page, const QString& title) {
        const int index = pages_->addWidget(page);
        tabs_->addTab(title);
        connect(page, &lab::LabPage::noticed, this, &Panel::noticed);
        connect(page, &lab::LabPage::attentionWanted, this, [this, index] {
            tabs_->setCurrentIndex(index);
            Q_EMIT attentionWanted();
        });
    }

    QTabBar* tabs_;
    QStackedWidget* pages_;
};

} // namespace

Panel* newLabPanel(Workspace& workspace) {
    return new LabPanel(workspace);
}

} // namespace waza::editor
