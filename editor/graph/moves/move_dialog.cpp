#include "editor/graph/moves/move_dialog.h"

#include "core/edit/moves/skill_fitting.h"
#include "core/edit/objects.h"
#include "editor/common/physical_key.h"
#include "editor/common/style/icons.h"
#include "editor/common/style/theme.h"
#include "editor/common/widgets/controls.h"
#include "editor/document/text.h"

#include <QCoreApplication>
#include <QDialog>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace waza::editor::graph {
namespace {

/// Takes the key that is pressed in it, by the name that a control gives it.
class MoveKeyField : public QLineEdit {
public:
    MoveKeyField() {
        setAttribute(Qt::WA_InputMethodEnabled, false);
        setContextMenuPolicy(Qt::NoContextMenu);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const int key = physicalKey(*event);
        const bool isKey = (key >= Qt::Key_Space && key <= Qt::Key_AsciiTilde) ||
                           (key >= Qt::Key_Left && key <= Qt::Key_Down);
        if (!isKey || event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier |
                                                      Qt::MetaModifier)) {
            event->ignore();
            return;
        }
        setText(QKeySequence(key).toString(QKeySequence::PortableText));
        selectAll();
        Q_EMIT textEdited(text());
    }
};

class MoveDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(waza::editor::MoveDialog)

public:
    MoveDialog(QWidget& parent, Jobs& jobs, const edit::MoveGraph& graph,
               const edit::MoveRequest& proposed)
        : QDialog(&parent), graph_(&graph), request_(proposed),
          first_(proposed.after == 0 ? nullptr : graph.skillOf(graph.stateWithId(proposed.after))),
          filter_(new QLineEdit), list_(new QListWidget), name_(new QLineEdit),
          key_(new MoveKeyField), outcome_(plainLabel("moveOutcome")),
          trying_(jobs, tr("Trying the move"), false) {
        setObjectName(QStringLiteral("moveDialog"));
        setWindowTitle(first_ == nullptr
                           ? tr("Add a Move to %1").arg(fromUtf8(graph.character().name))
                           : tr("Add a Follow-up to %1").arg(fromUtf8(first_->name)));
        layOut();
        listSources();
        connect(filter_, &QLineEdit::textChanged, this, &MoveDialog::filterSources);
        connect(list_, &QListWidget::currentRowChanged, this, &MoveDialog::readChoices);
        connect(list_, &QListWidget::itemDoubleClicked, add_, &QPushButton::click);
        connect(name_, &QLineEdit::textEdited, this, &MoveDialog::readChoices);
        connect(key_, &QLineEdit::textEdited, this, [this] {
            isKeyChosen_ = true;
            readChoices();
        });
        const auto row = std::ranges::find(sources_, proposed.source);
        list_->setCurrentRow(row == sources_.end() ? 0 : static_cast<int>(row - sources_.begin()));
        filter_->installEventFilter(this);
        filter_->setFocus();
    }

    const edit::MoveRequest& request() const { return request_; }

protected:
    /// The filter keeps the keyboard, and the arrows move in the list.
    bool eventFilter(QObject* watched, QEvent* event) override {
        const int key =
            event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (watched == filter_ && (key == Qt::Key_Up || key == Qt::Key_Down ||
                                   key == Qt::Key_PageUp || key == Qt::Key_PageDown)) {
            QCoreApplication::sendEvent(list_, event);
            return true;
        }
        return QDialog::eventFilter(watched, event);
    }

    void showEvent(QShowEvent* event) override {
        QDialog::showEvent(event);
        list_->scrollToItem(list_->currentItem());
    }

private:
    void layOut() {
        identify(*filter_, "moveFilter", tr("Type to filter the list"));
        filter_->setPlaceholderText(filter_->accessibleName());
        filter_->setClearButtonEnabled(true);
        list_->setFocusProxy(filter_);
        list_->setTextElideMode(Qt::ElideMiddle);
        identify(*list_, "moveSources", tr("Skill"));
        identify(*name_, "moveName", tr("Name"));
        identify(*key_, "moveKey", tr("Key"));
        key_->setToolTip(tr("Click here, and press the key."));
        list_->setUniformItemSizes(true);
        list_->setIconSize({16, 16});
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        outcome_->setAlignment(Qt::AlignTop);
        outcome_->setMinimumHeight(7 * fontMetrics().lineSpacing());
        auto* buttons = dialogButtons(*this, QDialogButtonBox::Cancel);
        add_ = buttons->addButton(tr("&Add"), QDialogButtonBox::AcceptRole);
        auto* form = new QFormLayout;
        form->addRow(tr("&Name"), name_);
        form->addRow(tr("&Key"), key_);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(filter_);
        layout->addWidget(list_, 1);
        layout->addLayout(form);
        layout->addWidget(outcome_);
        layout->addWidget(buttons);
        add_->setDefault(true);
        resize(480, 600);
    }

    void offer(const edit::MoveSource& source, const QString& text, const char* picture) {
        auto* row = new QListWidgetItem(icon(QString::fromLatin1(picture)), text, list_);
        row->setSizeHint({0, fontMetrics().height() + 6});
        sources_.push_back(source);
    }

    void listSources() {
        if (first_ != nullptr) {
            offer(edit::CopyOfFirst(), tr("A new copy of %1").arg(fromUtf8(first_->name)), "add");
        }
        const auto offerSkills = [&] {
            for (const model::Skill* skill : edit::skillsOnOffer(*graph_, request_.after)) {
                const QString name = fromUtf8(skill->name);
                offer(skill->id, skill == first_ ? tr("%1 itself, again").arg(name) : name,
                      "kind-skill");
            }
        };
        if (first_ != nullptr) {
            offerSkills();
        }
        using enum edit::SkillTemplate;
        for (const auto& [which, text] : {std::pair(Melee, tr("Melee attack")),
                                          {Launcher, tr("Launcher")},
                                          {Projectile, tr("Projectile")},
                                          {Dash, tr("Dash with i-frames")},
                                          {Buff, tr("Buff")},
                                          {Charges, tr("Shot with charges")},
                                          {Recast, tr("Shot with a recast")},
                                          {ChainLightning, tr("Chain lightning")},
                                          {GroundZone, tr("Ground zone")},
                                          {ExplosiveShot, tr("Explosive shot")},
                                          {Spread, tr("Spread shot")},
                                          {Cleanse, tr("Cleanse")},
                                          {Empty, tr("Empty skill")}}) {
            offer(which, text, "add");
        }
        if (first_ == nullptr) {
            offerSkills();
        }
    }

    /// Chooses the row that is exactly the text, or else the first that starts with it or has it.
    void filterSources(const QString& typed) {
        const QString text = typed.trimmed();
        int best = -1;
        int bestRank = 0;
        for (int row = 0; row < list_->count(); ++row) {
            const QString label = list_->item(row)->text();
            const int rank = label.compare(text, Qt::CaseInsensitive) == 0 ? 3
                             : label.startsWith(text, Qt::CaseInsensitive) ? 2
                             : label.contains(text, Qt::CaseInsensitive)   ? 1
                                                                           : 0;
            list_->setRowHidden(row, rank == 0);
            if (rank > bestRank) {
                best = row;
                bestRank = rank;
            }
        }
        if (!text.isEmpty() || list_->currentRow() < 0) {
            list_->setCurrentRow(best);
        }
        list_->scrollToItem(list_->currentItem());
    }

    /// Tries the choices on a copy of the project, and says what comes of them.
    void readChoices() {
        if (list_->currentRow() < 0) {
            trying_.drop();
            add_->setEnabled(false);
            outcome_->setText(tr("No skill or template has that name."));
            return;
        }
        request_.source = sources_[list_->currentRow()];
        name_->setEnabled(!std::holds_alternative<ObjectId>(request_.source));
        if (!name_->isEnabled()) {
            name_->clear();
        }
        request_.name = name_->text().trimmed().toStdString();
        if (!isKeyChosen_) {
            key_->setText(fromUtf8(edit::proposeKey(*graph_, request_)));
        }
        request_.key = key_->text().toStdString();

        // Adding checks the choices again, so it need not wait for this.
        add_->setEnabled(true);
        trying_.start([this, before = graph_->project(),
                       request = request_](ProgressToken& progress) -> Job::Finish {
            constexpr ProgressToken::Cost costOfEachSkill = 15;
            if (!progress.expect(costOfEachSkill * std::ssize(before.skills))) {
                return nullptr;
            }
            model::Project project = before;
            const Result<edit::AddedMove> added = edit::addMove(project, request);
            return [this, added, project = std::move(project)] { showOutcome(project, added); };
        });
    }

    void showOutcome(const model::Project& project, const Result<edit::AddedMove>& added) {
        add_->setEnabled(static_cast<bool>(added));
        QPalette inks = palette();
        if (added) {
            describe(project, *added);
        } else {
            inks.setColor(QPalette::WindowText, colors().error);
            outcome_->setText(
                tr("Not possible: %1.").arg(fromUtf8(added.diagnostics.front().message())));
        }
        outcome_->setPalette(inks);
    }

    void describe(const model::Project& project, const edit::AddedMove& added) {
        const QString skill = fromUtf8(edit::find<model::Skill>(project, added.skill)->name);
        const QString event = fromUtf8(added.event);
        const QString input = request_.key.empty() ? event : key_->text();
        name_->setPlaceholderText(skill);
        key_->setPlaceholderText(event);
        const QString start =
            edit::endsOwnStun(*edit::find<model::Skill>(project, added.skill))
                ? tr("%1 will send the event “%2”, which starts %3 while the character is free to "
                     "act or in hitstun.")
                : tr("%1 will send the event “%2”, which starts %3 while the character is free to "
                     "act.");
        outcome_->setText(first_ == nullptr ? start.arg(input, event, skill)
                                            : planOfFollowUp(project, added, input));
    }

    QString planOfFollowUp(const model::Project& project, const edit::AddedMove& added,
                           const QString& input) const {
        const auto& first = *edit::find<model::Skill>(project, added.firstSkill);
        const auto& second = *edit::find<model::Skill>(project, added.skill);
        QStringList sentences{tr("%1 will cancel %2 into %3.")
                                  .arg(input, fromUtf8(first.name), fromUtf8(second.name))};
        if (std::holds_alternative<edit::CopyOfFirst>(request_.source)) {
            sentences += tr("The copy is a separate skill, which you can change on its own.");
        } else if (&first == &second) {
            sentences += tr("No skill is added: each press restarts the same one.");
        }
        for (const model::Skill* skill : {&first, &second}) {
            const auto* before = edit::findIn(graph_->project().skills, skill->id);
            if (before != nullptr && !edit::hasHits(*before) && edit::hasHits(*skill)) {
                sentences += tr("%1 will get a hit box.").arg(fromUtf8(skill->name));
            }
        }
        if (edit::hasHits(first) && edit::hasHits(second)) {
            sentences +=
                added.isNew
                    ? tr("To make the two combo, Waza may give the follow-up a step forward, "
                         "and change the first skill's hitstun and knockback.")
                    : tr("To make the two combo, Waza may change the first skill's hitstun "
                         "and knockback.");
        }
        sentences.removeDuplicates();
        return sentences.join(u' ');
    }

    const edit::MoveGraph* graph_;
    edit::MoveRequest request_;
    const model::Skill* first_; ///< Null unless it is a follow-up.
    std::vector<edit::MoveSource> sources_;
    bool isKeyChosen_ = false;

    QLineEdit* filter_;
    QListWidget* list_;
    QLineEdit* name_;
    QLineEdit* key_;
    QLabel* outcome_;
    QPushButton* add_ = nullptr;
    Job trying_;
};

} // namespace

std::optional<edit::MoveRequest> askForMove(QWidget& parent, Jobs& jobs,
                                            const edit::MoveGraph& graph,
                                            const edit::MoveRequest& proposed) {
    MoveDialog dialog(parent, jobs, graph, proposed);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.request()) : std::nullopt;
}

} // namespace waza::editor::graph
