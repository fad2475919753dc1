#include "editor/inspector/inspector_panel.h"

#include "editor/document/text.h"
#include "editor/inspector/breadcrumb.h"
#include "editor/inspector/form_view.h"
#include "editor/inspector/labels.h"
#include "editor/inspector/override_bar.h"

#include <QApplication>
#include <QLabel>
#include <QVBoxLayout>

#include <algorithm>

namespace waza::editor {
namespace {

/// In a shorter panel the help gives a line up to the fields.
constexpr int roomyPanelHeight = 480;

QLabel* wrappingLabel(const QString& name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setContentsMargins(8, 2, 6, 2);
    return label;
}

const RowWidget* nameRowOf(const FormView& form) {
    const auto found = std::ranges::find(form.rows(), "name",
                                         [](const RowWidget* row) { return row->row().pointer; });
    return found == form.rows().end() ? nullptr : *found;
}

} // namespace

InspectorPanel::InspectorPanel(Workspace& workspace)
    : Panel(workspace), editor_(workspace), breadcrumb_(new Breadcrumb(workspace.document)),
      origins_(new OverrideBar(workspace.document)),
      problem_(wrappingLabel(QStringLiteral("problem"))), form_(new FormView(editor_)),
      help_(wrappingLabel(QStringLiteral("help"))) {
    setObjectName(QStringLiteral("inspector"));
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    help_->setFont(small);
    help_->setAlignment(Qt::AlignTop);
    help_->setContentsMargins(8, 5, 6, 2);
    help_->setForegroundRole(QPalette::PlaceholderText);
    help_->setBackgroundRole(QPalette::Base);
    help_->setAutoFillBackground(true);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(breadcrumb_);
    column->addWidget(origins_);
    column->addWidget(problem_);
    column->addWidget(form_, 1);
    column->addWidget(help_);

    connect(&document(), &Document::changed, this, &InspectorPanel::refresh);
    connect(&document(), &Document::selectionChanged, this, &InspectorPanel::refresh);
    connect(&workspace.assets, &Assets::loaded, this, &InspectorPanel::refresh);
    connect(&document(), &Document::replaced, form_, &FormView::dropTyping);
    connect(&document(), &Document::revealRequested, this, [this](const Place& place) {
        if (!place.field.empty() || place.object == document().project().id) {
            Q_EMIT attentionWanted();
            form_->reveal(place);
        }
    });
    connect(&compiler(), &ProjectCompiler::problemsChanged, form_, &FormView::showProblems);
    connect(form_, &FormView::looseProblemChanged, this,
            [this](const std::optional<Diagnostic>& problem) { showNote(*problem_, problem); });
    connect(&editor_, &FormEditor::refused, this, &Panel::noticed);
    connect(qApp, &QApplication::focusChanged, this, &InspectorPanel::followFocus);
    addCommands();
    refresh();
}

// The rows use the editor, and a field that loses the focus would commit to it.
InspectorPanel::~InspectorPanel() {
    disconnect(qApp, nullptr, this, nullptr);
    form_->dropTyping();
    delete form_;
}

void InspectorPanel::addCommands() {
    using Command = RowWidget::Command;
    Actions& actions = workspace().actions;
    actions.add({.id = "inspector.focus",
                 .menu = Menu::Edit,
                 .text = tr("Edit Fields"),
                 .shortcut = Qt::CTRL | Qt::Key_I,
                 .startsSection = true},
                [this] {
                    Q_EMIT attentionWanted();
                    form_->focusOn(*form_->rows().front());
                });
    QAction* owner = actions.add({.id = "inspector.owner",
                                  .menu = Menu::Edit,
                                  .text = tr("Select Owner"),
                                  .shortcut = Qt::CTRL | Qt::Key_U},
                                 [this] { document().select({breadcrumb_->owner()}); });
    enablers_.emplace_back([this, owner] { owner->setEnabled(breadcrumb_->owner() != 0); });
    const auto addRowCommand = [&](const char* id, const QString& text, QKeyCombination keys,
                                   Command command) {
        QAction* action = actions.add(
            {.id = id, .menu = Menu::Edit, .text = text, .shortcut = keys, .scope = this},
            [this, command] {
                if (RowWidget* row = form_->rowOf(form_->focusWidget())) {
                    form_->run(*row, command);
                }
            });
        enablers_.emplace_back([this, action, command] {
            const RowWidget* row = form_->rowOf(window()->focusWidget());
            action->setEnabled(row != nullptr && row->allows(command));
        });
    };
    addRowCommand("inspector.moveUp", tr("Move Entry Up"), Qt::ALT | Qt::Key_Up, Command::MoveUp);
    addRowCommand("inspector.moveDown", tr("Move Entry Down"), Qt::ALT | Qt::Key_Down,
                  Command::MoveDown);
    addRowCommand("inspector.remove", tr("Remove Entry"), Qt::ALT | Qt::Key_Delete,
                  Command::Remove);
    addRowCommand("inspector.addLevel", tr("Add Level"), Qt::ALT | Qt::Key_Insert,
                  Command::AddLevel);
    addRowCommand("inspector.revert", tr("Revert Field"), Qt::ALT | Qt::Key_Backspace,
                  Command::Revert);
    QAction* all = actions.addToggle(
        {.id = "inspector.all", .menu = Menu::View, .text = tr("Show All Fields")}, false,
        [this](bool showsAll) { form_->setShowsAll(showsAll); });
    connect(form_, &FormView::showsAllChanged, all, &QAction::setChecked);
}

QSize InspectorPanel::sizeHint() const {
    return {290, 480};
}

bool InspectorPanel::canDo(EditCommand command) const {
    return command == EditCommand::Rename && nameRowOf(*form_) != nullptr;
}

void InspectorPanel::perform(EditCommand command) {
    if (canDo(command)) {
        form_->focusOn(*nameRowOf(*form_));
    }
}

std::vector<ObjectId> InspectorPanel::shownObjects() const {
    const Selection& selection = document().selection();
    if (!selection.objects.empty()) {
        return selection.objects;
    }
    return {selection.skill != 0 ? selection.skill : document().project().id};
}

void InspectorPanel::refresh() {
    editor_.show(shownObjects());
    breadcrumb_->setObjects(shownObjects());
    origins_->setObjects(shownObjects());
    form_->setObjects(shownObjects());
    followFocus();
}

void InspectorPanel::followFocus() {
    const QWidget* focused = window()->focusWidget();
    const RowWidget* row = form_->rowOf(focused);
    QString help = row == nullptr ? QString() : row->helpFor(focused);
    if (const std::optional<View> object =
            edit::findObject(document().project(), shownObjects().front());
        object && help.isEmpty()) {
        help = tableText(object->type().help).remove(u'`');
    }
    if (std::exchange(wholeHelp_, help) != help) {
        help_->setToolTip(plainToolTip(help));
        fitHelp();
    }
    for (const std::function<void()>& enable : enablers_) {
        enable();
    }
}

void InspectorPanel::resizeEvent(QResizeEvent* /*event*/) {
    help_->setFixedHeight(
        help_->fontMetrics().lineSpacing() * (height() < roomyPanelHeight ? 2 : 3) + 8);
    fitHelp();
}

void InspectorPanel::fitHelp() {
    const QRect room = help_->contentsRect();
    const auto overflows = [&](const QString& text) {
        return help_->fontMetrics().boundingRect(room, Qt::TextWordWrap, text).height() >
               help_->height();
    };
    QString shown = wholeHelp_;
    for (qsizetype length = shown.size(); length > 0 && overflows(shown);) {
        length = length * 9 / 10;
        shown = wholeHelp_.left(length).trimmed() + u'…';
    }
    help_->setText(shown);
}

void InspectorPanel::changeEvent(QEvent* event) {
    Panel::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        form_->showProblems();
    }
}

} // namespace waza::editor
