#include "editor/inspector/inspector_panel.h"

#include "core/edit/form/form.h"
#include "core/edit/inheritance/override_origins.h"
#include "core/edit/inheritance/overrides.h"
#include "core/edit/objects.h"
#include "core/edit/timeline/own_tracks.h"
#include "editor/common/style/icons.h"
#include "editor/common/widgets/controls.h"
#include "editor/document/document.h"
#include "editor/document/text.h"
#include "editor/inspector/labels.h"
#include "editor/inspector/sprite_view.h"
#include "editor/inspector/text_button.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QWidget>

#include <algorithm>

namespace waza::editor {

/// Says that the shown object is inherited, or overrides or stands beside one that is. It is hidden
/// for any other.
class OverrideBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(waza::editor::OverrideBar)

public:
    explicit OverrideBar(Document& document)
        : document_(&document), base_(new TextButton(TextButton::Look::Link)),
          revert_(new TextButton(TextButton::Look::Link)),
          replace_(new TextButton(TextButton::Look::Link)) {
        setObjectName(QStringLiteral("overrides"));
        setBackgroundRole(QPalette::Base);
        setAutoFillBackground(true);
        base_->setObjectName(QStringLiteral("openBase"));
        base_->setToolTip(tr("An edit here changes only this character. Click to open the base "
                             "character, and change it for all."));
        revert_->setObjectName(QStringLiteral("revertObject"));
        revert_->setLabel(tr("Revert"));
        replace_->setObjectName(QStringLiteral("replaceBase"));
        replace_->setLabel(tr("Replace It"));
        replace_->setToolTip(tr("Both transitions apply now. Click to keep only this one."));
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(8, 1, 6, 1);
        row->addWidget(base_, 1);
        for (TextButton* button : {revert_, replace_}) {
            button->setFixedWidth(fontMetrics().horizontalAdvance(button->label()) + 16);
            row->addWidget(button);
        }

        connect(base_, &QAbstractButton::clicked, this, [this] {
            const model::Project& project = document_->project();
            Selection selection = document_->selection();
            const ObjectId inBase =
                edit::OverrideOrigins(project, selection.character).counterpartOf(object_);
            selection.character = edit::findOwner<model::Character>(project, inBase)->id;
            selection.objects = {inBase};
            document_->setSelection(std::move(selection));
        });
        connect(revert_, &QAbstractButton::clicked, this, [this] {
            document_->edit(tr("Revert"), [this](model::Project& project, Selection& selection) {
                edit::OverrideOrigins(document_->project(), selection.character)
                    .revert(project, object_);
            });
        });
        connect(replace_, &QAbstractButton::clicked, this, [this] {
            document_->edit(tr("Replace the Inherited Transition"),
                            [this](model::Project& project, Selection& selection) {
                                edit::OverrideOrigins(document_->project(), selection.character)
                                    .replaceCounterpart(project, object_);
                            });
        });
    }

    void setObjects(const std::vector<ObjectId>& objects) {
        object_ = objects.size() == 1 ? objects.front() : 0;
        const edit::OverrideOrigins origins(document_->project(), document_->selection().character);
        const model::Origin origin = object_ == 0 ? model::Origin::Own : origins.of(object_);
        const bool standsBeside = origins.standsBeside(object_);
        setVisible(origin != model::Origin::Own || standsBeside);
        if (!isHidden()) {
            const bool overrides = origin == model::Origin::Overridden;
            const QString label =
                overrides ? tr("Overrides the one in %1") : tr("Inherited from %1");
            base_->setLabel((standsBeside ? tr("Added beside the one in %1") : label)
                                .arg(fromUtf8(origins.sourceOf(object_))));
            revert_->setVisible(overrides);
            replace_->setVisible(standsBeside);
        }
    }

private:
    Document* document_;
    ObjectId object_ = 0;
    TextButton* base_;
    TextButton* revert_;
    TextButton* replace_;
};

/// Says what the inspector shows, under links to the objects that hold it.
class Breadcrumb : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(waza::editor::Breadcrumb)

public:
    explicit Breadcrumb(Document& document)
        : document_(&document), trail_(new QHBoxLayout),
          title_(new TextButton(TextButton::Look::Heading)) {
        auto* lines = new QVBoxLayout(this);
        lines->setContentsMargins(6, 3, 6, 2);
        lines->setSpacing(0);
        lines->addLayout(trail_);
        lines->addWidget(title_);
        trail_->addStretch(1);
        title_->setObjectName(QStringLiteral("title"));
        title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        title_->setFocusPolicy(Qt::NoFocus);
        title_->setAttribute(Qt::WA_TransparentForMouseEvents);
    }

    void setObjects(const std::vector<ObjectId>& objects) {
        const model::Project& project = document_->project();
        const std::map<ObjectId, edit::Path> paths = edit::pathsOf(project, objects);
        edit::Path shared = paths.begin()->second;
        const View first = edit::viewAt(project, shared);
        bool isOneType = true;
        for (const auto& [id, path] : paths) {
            shared.erase(std::ranges::mismatch(shared, path).in1, shared.end());
            isOneType = isOneType && &edit::viewAt(project, path).type() == &first.type();
        }
        owners_.clear();
        for (std::size_t depth = 0; depth < shared.size() + (paths.size() > 1 ? 1 : 0); ++depth) {
            View owner = edit::viewAt(project, std::span(shared).first(depth));
            // An edit to what the open character inherits goes to that character, not to its base.
            if (const model::Character* open = document_->character();
                open != nullptr && &owner.type() == &typeOf<model::Character>() &&
                edit::inherits(project, *open, objects.front())) {
                owner = viewOf(*open);
            }
            if (owner.object() != nullptr) {
                const QString summary = depth == 0 ? QString() : fromUtf8(edit::summaryOf(owner));
                showOwner(owners_.size(), summary.isEmpty() ? typeLabel(owner.type()) : summary);
                owners_.push_back(owner.object()->id);
            }
        }
        for (std::size_t i = 0; i < links_.size(); ++i) {
            links_[i]->setVisible(i < owners_.size());
        }
        const QString count = tr("%1 selected").arg(paths.size());
        const QString type = edit::isOwnItem(first.type())
                                 ? fromUtf8(edit::typeTitleOf(
                                       *edit::findOwner<model::Track>(project, first.object()->id)))
                                 : typeLabel(first.type());
        if (paths.size() == 1) {
            title_->setLabel(type, fromUtf8(edit::summaryOf(first)));
        } else {
            title_->setLabel(isOneType ? type : count, isOneType ? count : tr("shared fields"));
        }
    }

    /// The nearest object that holds them all; 0 for the project.
    ObjectId owner() const { return owners_.empty() ? 0 : owners_.back(); }

private:
    void showOwner(std::size_t index, const QString& name) {
        if (index == links_.size()) {
            auto* link = links_.emplace_back(new TextButton(TextButton::Look::Link));
            link->setObjectName(QStringLiteral("owner%1").arg(index));
            if (index > 0) {
                link->setIcon(icon(QStringLiteral("field-closed")));
            }
            trail_->insertWidget(static_cast<int>(index), link);
            connect(link, &QAbstractButton::clicked, this, [this, index] {
                // A key can still reach a link that has been hidden.
                if (index < owners_.size()) {
                    document_->select({owners_[index]});
                }
            });
        }
        links_[index]->setLabel(name);
        links_[index]->setToolTip(plainToolTip(name));
    }

    Document* document_;
    QHBoxLayout* trail_;
    TextButton* title_;
    std::vector<TextButton*> links_;
    std::vector<ObjectId> owners_;
};

namespace {

/// In a shorter panel the help gives a line up to the fields.
constexpr int roomyPanelHeight = 480;

QLabel* wrappingLabel(const char* name) {
    QLabel* label = plainLabel(name);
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
      origins_(new OverrideBar(workspace.document)), problem_(wrappingLabel("problem")),
      form_(new FormView(editor_)), help_(wrappingLabel("help")) {
    setObjectName(QStringLiteral("inspector"));
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    help_->setFont(small);
    help_->setAlignment(Qt::AlignTop);
    help_->setContentsMargins(8, 5, 6, 2);
    help_->setForegroundRole(QPalette::PlaceholderText);
    help_->setBackgroundRole(QPalette::Base);
    help_->setAutoFillBackground(true);

    sprite_ = new SpriteView(workspace);
    stack(*this, {breadcrumb_, origins_, newSearchBar(), sprite_, problem_, form_, help_}, form_);

    connect(&document(), &Document::changed, this, [this] {
        const bool isSame = document().selection().objects == shown_.objects;
        refresh(isSame ? FormView::Pace::AtOnce : FormView::Pace::InTurns);
    });
    connect(&document(), &Document::selectionChanged, this, [this] {
        // An edit that selects something has shown it already.
        if (document().selection() != shown_) {
            refresh(FormView::Pace::InTurns);
        }
    });
    connect(&workspace.assets, &Assets::loaded, this, [this] { refresh(FormView::Pace::InTurns); });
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
    refresh(FormView::Pace::AtOnce);
}

// The rows use the editor, and a field that loses the focus would commit to it.
InspectorPanel::~InspectorPanel() {
    disconnect(qApp, nullptr, this, nullptr);
    form_->dropTyping();
    delete form_;
}

QWidget* InspectorPanel::newSearchBar() {
    search_ = new QLineEdit;
    identify(*search_, "inspectorSearch", tr("Find a field"));
    search_->setPlaceholderText(tr("Find a field"));
    search_->setClearButtonEnabled(true);
    search_->addAction(icon(QStringLiteral("search")), QLineEdit::LeadingPosition);
    QLabel* note = wrappingLabel("searchNote");
    note->setForegroundRole(QPalette::PlaceholderText);
    auto* bar = new QWidget;
    stack(*bar, {search_, note})->setContentsMargins(6, 2, 6, 4);
    connect(search_, &QLineEdit::textChanged, form_, &FormView::setSearch);
    connect(search_, &QLineEdit::returnPressed, this, &InspectorPanel::focusFirstRow);
    connect(form_, &FormView::searchEnded, search_, &QLineEdit::clear);
    connect(&document(), &Document::replaced, search_, &QLineEdit::clear);
    connect(form_, &FormView::searchNoted, note, [note](const QString& text) {
        note->setText(text);
        note->setVisible(!text.isEmpty());
    });
    return bar;
}

void InspectorPanel::focusFirstRow() {
    form_->finishRows();
    const auto field = std::ranges::find_if(
        form_->rows(), [](const RowWidget* row) { return row->row().field != nullptr; });
    if (field != form_->rows().end()) {
        form_->focusOn(**field);
    }
}

// The fields pass on the keys that they have no use for.
void InspectorPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !search_->text().isEmpty()) {
        search_->clear();
    } else if (event->key() == Qt::Key_Down && search_->hasFocus()) {
        focusFirstRow();
    } else {
        Panel::keyPressEvent(event);
    }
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
                    focusFirstRow();
                });
    actions.add({.id = "inspector.find",
                 .menu = Menu::Edit,
                 .text = tr("Find a Field"),
                 .shortcut = Qt::CTRL | Qt::Key_F,
                 .scope = this},
                [this] {
                    Q_EMIT attentionWanted();
                    search_->setFocus(Qt::ShortcutFocusReason);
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
    addRowCommand("inspector.findUsages", tr("Find Usages of the Name"), Qt::CTRL | Qt::Key_F12,
                  Command::FindUsages);
    addRowCommand("inspector.renameEverywhere", tr("Rename Everywhere…"), Qt::SHIFT | Qt::Key_F2,
                  Command::RenameEverywhere);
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

void InspectorPanel::refresh(FormView::Pace pace) {
    shown_ = document().selection();
    editor_.show(shownObjects());
    breadcrumb_->setObjects(shownObjects());
    origins_->setObjects(shownObjects());
    sprite_->setObjects(shownObjects());
    form_->setObjects(shownObjects(), pace);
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
