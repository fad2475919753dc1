#include "editor/import/import_dialog.h"

#include "editor/document/text.h"
#include "editor/import/notes.h"
#include "editor/import/player.h"
#include "editor/import/settings_form.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollArea>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace waza::editor {
namespace {

constexpr int nameColumn = 0;
constexpr int lengthColumn = 1;
constexpr int loopColumn = 2;

Qt::CheckState tickOf(bool isOn) {
    return isOn ? Qt::Checked : Qt::Unchecked;
}

QPushButton* sideButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    return button;
}

} // namespace

ImportDialog::ImportDialog(QWidget& window, Jobs& jobs, model::Project project,
                           std::filesystem::path folder, imports::Source source)
    : QDialog(&window), jobs_(&jobs), project_(std::move(project)), folder_(std::move(folder)),
      source_(std::move(source)),
      isKnown_(imports::sheetFrom(project_, folder_, source_.path) != nullptr),
      skipped_(source_.settings.skipped.begin(), source_.settings.skipped.end()),
      animations_(new QTreeWidget), player_(new AnimationPlayer(project_.fps)),
      form_(new SettingsForm(source_)), notes_(new NoteList),
      locate_(sideButton(tr("&Locate Images…"))) {
    setObjectName(QStringLiteral("importDialog"));
    setWindowTitle((isKnown_ ? tr("Import %1 Again") : tr("Import %1"))
                       .arg(fromPath(source_.path.filename())));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    import_ = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    notes_->setFixedHeight(5 * fontMetrics().lineSpacing() + 16);
    notes_->setSelectionMode(QAbstractItemView::NoSelection);

    auto* right = new QVBoxLayout;
    if (source_.art.format == imports::Format::Grid) {
        auto* scroller = new QScrollArea;
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setFocusPolicy(Qt::NoFocus);
        scroller->setMinimumHeight(130);
        scroller->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        scroller->setWidgetResizable(true);
        scroller->setWidget(cells_ = new CellView);
        right->addWidget(scroller, 1);
    }
    right->addWidget(player_, 1);
    right->addWidget(form_);
    auto* columns = new QHBoxLayout;
    columns->addLayout(animationColumn(), 2);
    columns->addLayout(right, 3);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(locate_);
    bottom->addWidget(buttons, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    layout->addWidget(notes_);
    layout->addLayout(bottom);
    import_->setDefault(true);
    resize(880, 620);

    // Not on every digit of a number, as a large image takes a moment to cut.
    reloadTimer_.setSingleShot(true);
    reloadTimer_.setInterval(120);
    connect(&reloadTimer_, &QTimer::timeout, this, &ImportDialog::reload);
    connect(form_, &SettingsForm::changed, this, [this] {
        import_->setEnabled(true);
        reloadTimer_.start();
    });
    connect(locate_, &QPushButton::clicked, this, &ImportDialog::locateImages);
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    reload();
    (cells_ != nullptr ? static_cast<QWidget*>(form_) : animations_)->setFocus();
}

QLayout* ImportDialog::animationColumn() {
    animations_->setObjectName(QStringLiteral("importAnimations"));
    animations_->setHeaderLabels({tr("Make a skill of"), tr("Frames"), tr("Loop")});
    animations_->setRootIsDecorated(false);
    animations_->setUniformRowHeights(true);
    QHeaderView* header = animations_->header();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(nameColumn, QHeaderView::Stretch);
    connect(animations_, &QTreeWidget::currentItemChanged, this, &ImportDialog::playCurrent);
    connect(animations_, &QTreeWidget::itemChanged, this, &ImportDialog::readRow);
    auto* row = new QHBoxLayout;
    for (const bool all : {true, false}) {
        QPushButton* button = sideButton(all ? tr("&All") : tr("&None"));
        connect(button, &QPushButton::clicked, this, [this, all] { tickAll(all); });
        row->addWidget(button);
    }
    row->addStretch();
    auto* column = new QVBoxLayout;
    column->addWidget(animations_);
    column->addLayout(row);
    return column;
}

void ImportDialog::reload() {
    // Another thread may be reading the source.
    if (jobs_->isWaiting()) {
        reloadTimer_.start();
        return;
    }
    reloadTimer_.stop();
    std::optional<Result<imports::Source>> loaded =
        jobs_->await(windowTitle(), [&, settings = form_->settings()](ProgressToken&) {
            return imports::loadSource(source_.path, project_.fps, settings);
        });
    if (!loaded) {
        import_->setEnabled(false);
        return;
    }
    problems_ = std::move(loaded->diagnostics);
    if (*loaded) {
        source_ = std::move(**loaded);
    }
    if (cells_ != nullptr) {
        cells_->display(source_);
    }
    locate_->setVisible(source_.lacksImages || !source_.settings.images.empty());
    listAnimations();
    showOutcome();
}

bool ImportDialog::loopsNow(const imports::Animation& animation) const {
    if (const bool* chosen = findEntry(loops_, animation.name)) {
        return *chosen;
    }
    if (isKnown_) {
        for (const auto& [name, was] :
             imports::sheetFrom(project_, folder_, source_.path)->source->skills) {
            if (was.animation == animation.name) {
                const model::Skill* skill = model::findNamed(project_.skills, name);
                return skill != nullptr && skill->loop != was.loop ? skill->loop : animation.loops;
            }
        }
    }
    return animation.loops;
}

void ImportDialog::listAnimations() {
    const int current = std::max(animations_->currentIndex().row(), 0);
    const QSignalBlocker quiet(animations_);
    animations_->clear();
    for (const imports::Animation& animation : source_.art.animations) {
        auto* row = new QTreeWidgetItem(
            {fromUtf8(animation.name), QString::number(imports::ticksOf(animation.played()))});
        row->setToolTip(nameColumn, plainToolTip(row->text(nameColumn)));
        row->setSizeHint(nameColumn, {0, fontMetrics().height() + 8});
        row->setTextAlignment(lengthColumn, Qt::AlignRight | Qt::AlignVCenter);
        row->setCheckState(nameColumn, tickOf(!skipped_.contains(animation.name)));
        row->setCheckState(loopColumn, tickOf(loopsNow(animation)));
        animations_->addTopLevelItem(row);
    }
    animations_->setCurrentItem(
        animations_->topLevelItem(std::min(current, animations_->topLevelItemCount() - 1)));
    playCurrent();
}

void ImportDialog::playCurrent() {
    const int row = animations_->currentIndex().row();
    player_->play(source_, row < 0 ? nullptr : &source_.art.animations[row]);
}

void ImportDialog::readRow(const QTreeWidgetItem* row, int column) {
    const std::string name = row->text(nameColumn).toStdString();
    const bool isOn = row->checkState(column) == Qt::Checked;
    if (column == loopColumn) {
        std::erase_if(loops_, [&](const Entry<bool>& entry) { return entry.name == name; });
        loops_.push_back({name, isOn});
    } else if (isOn) {
        skipped_.erase(name);
    } else {
        skipped_.insert(name);
    }
    showOutcome();
}

void ImportDialog::tickAll(bool becomesSkill) {
    skipped_.clear();
    if (!becomesSkill) {
        const std::vector<std::string> names = model::namesOf(source_.art.animations);
        skipped_.insert(names.begin(), names.end());
    }
    listAnimations();
    showOutcome();
}

void ImportDialog::showOutcome() {
    source_.settings.skipped.assign(skipped_.begin(), skipped_.end());
    const bool isReadable = !hasErrors(problems_);
    const auto merge = [&](ProgressToken&) {
        return imports::importInto(project_, folder_, source_, loops_).changes;
    };
    const std::optional<Diagnostics> changes =
        isReadable ? jobs_->await(windowTitle(), merge) : std::nullopt;
    notes_->setNotes(problems_, changes.value_or(Diagnostics()));
    if (changes && changes->empty()) {
        notes_->addItem(tr("The sprites and skills in the project stay as they are."));
    }
    import_->setEnabled(isReadable);
}

void ImportDialog::locateImages() {
    const QString start = fromPath(source_.path.parent_path());
    const bool isOne = source_.art.images.size() == 1 && source_.art.format != imports::Format::Air;
    const QString file = QFileDialog::getOpenFileName(
        this, isOne ? tr("Locate the Image") : tr("Locate Any One of the Images"), start,
        tr("Images (*.png *.jpg *.jpeg *.bmp *.gif *.webp)"));
    if (!file.isEmpty()) {
        form_->setImages(isOne ? file : QFileInfo(file).path());
        reload();
    }
}

void ImportDialog::accept() {
    // The artist may have exported again while the dialog was open.
    reload();
    if (!hasErrors(problems_)) {
        QDialog::accept();
    }
}

} // namespace waza::editor
