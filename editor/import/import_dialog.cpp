#include "editor/import/import_dialog.h"

#include "core/base/limits.h"
#include "core/import/characters/animation_names.h"
#include "core/import/characters/make_character.h"
#include "editor/common/widgets/controls.h"
#include "editor/document/jobs.h"
#include "editor/document/text.h"
#include "editor/import/notes.h"
#include "editor/import/player.h"
#include "editor/import/skill_choices.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QTimer>
#include <QTreeWidget>
#include <QVBoxLayout>
#include <QWidget>

#include <algorithm>
#include <set>

namespace waza::editor {
namespace {

QSpinBox* wholeBox(const char* name, int most, std::int64_t value, const QString& suffix) {
    auto* box = new QSpinBox;
    box->setObjectName(QString::fromLatin1(name));
    box->setRange(1, most);
    box->setValue(static_cast<int>(value));
    box->setSuffix(suffix);
    return box;
}

QHBoxLayout* sideBySide(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets) {
        row->addWidget(widget, 1);
    }
    return row;
}

/// What a source does not say. It has only the rows that its format needs.
class SettingsForm : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(waza::editor::SettingsForm)

public:
    SettingsForm(const imports::Source& source, std::function<void()> changed)
        : settings_(source.settings), changed_(std::move(changed)) {
        using imports::Format;
        const Format format = source.art.format;
        auto* form = new QFormLayout(this);
        form->setContentsMargins({});
        if (format == Format::Grid) {
            addGrid(*form, source.art);
        }
        if (format != Format::Aseprite && format != Format::Air && format != Format::Spine) {
            QSpinBox* hold =
                wholeBox("importHold", limits::skillFrames, settings_.hold, tr(" frames"));
            form->addRow(tr("&Hold each picture"), hold);
            connect(hold, &QSpinBox::valueChanged, this, [this](int frames) {
                settings_.hold = frames;
                changed_();
            });
        }
        if (format != Format::Spine && format != Format::Sheet) {
            addPivot(*form);
        }
        if (format == Format::Aseprite && !source.art.slices.empty()) {
            addSlices(*form, source.art.slices);
        }
    }

    const model::ImportSettings& settings() const { return settings_; }

    void setImages(const QString& path) {
        settings_.images = path.toStdString();
        changed_();
    }

private:
    void addGrid(QFormLayout& form, const imports::Art& art) {
        const Box& cell = art.sprites.front().rect;
        // The guess would change once the artist adds a row.
        settings_.cell = {cell.width, cell.height};
        QSpinBox* width = wholeBox("importCellWidth", imports::most::gridSide, cell.width.toInt(),
                                   tr(" px wide"));
        QSpinBox* height = wholeBox("importCellHeight", imports::most::gridSide,
                                    cell.height.toInt(), tr(" px high"));
        auto* joins = new QCheckBox(tr("All &rows are one animation"));
        joins->setChecked(settings_.joinsRows);
        form.addRow(tr("Cell"), sideBySide({width, height}));
        form.addRow(QString(), joins);
        const auto read = [=, this] {
            settings_.cell = {width->value(), height->value()};
            settings_.joinsRows = joins->isChecked();
            changed_();
        };
        connect(width, &QSpinBox::valueChanged, this, read);
        connect(height, &QSpinBox::valueChanged, this, read);
        connect(joins, &QCheckBox::toggled, this, read);
        setFocusProxy(width);
        width->selectAll();
    }

    void addPivot(QFormLayout& form) {
        auto* isSet = new QCheckBox(tr("Set &origin"));
        isSet->setToolTip(tr("The point of each picture that stands on the floor. By default it is "
                             "the source's pivot, or else the middle of the bottom edge."));
        isSet->setChecked(settings_.pivot.has_value());
        const auto percentBox = [&](Fixed fraction, const QString& suffix) {
            auto* box = new QDoubleSpinBox;
            box->setRange(-200, 300);
            box->setDecimals(1);
            box->setSuffix(suffix);
            box->setValue(fraction.toDouble() * 100);
            box->setEnabled(isSet->isChecked());
            connect(isSet, &QCheckBox::toggled, box, &QWidget::setEnabled);
            return box;
        };
        const Point pivot = settings_.pivot.value_or(Point{Fixed(1) / 2, 1});
        QDoubleSpinBox* x = percentBox(pivot.x, tr("% across"));
        QDoubleSpinBox* y = percentBox(pivot.y, tr("% down"));
        form.addRow(isSet, sideBySide({x, y}));
        const auto read = [=, this] {
            settings_.pivot.reset();
            if (isSet->isChecked()) {
                settings_.pivot = {Fixed::fromDouble(x->value() / 100),
                                   Fixed::fromDouble(y->value() / 100)};
            }
            changed_();
        };
        connect(isSet, &QCheckBox::toggled, this, read);
        connect(x, &QDoubleSpinBox::valueChanged, this, read);
        connect(y, &QDoubleSpinBox::valueChanged, this, read);
    }

    void addSlices(QFormLayout& form, const std::vector<imports::Slice>& slices) {
        constexpr int shownRows = 4;
        auto* table = new QTreeWidget;
        table->setObjectName(QStringLiteral("importSlices"));
        table->setHeaderLabels({tr("Slice"), tr("Becomes")});
        table->setRootIsDecorated(false);
        table->setSelectionMode(QAbstractItemView::NoSelection);
        table->header()->setSectionResizeMode(QHeaderView::Stretch);
        int rowHeight = 0;
        for (const imports::Slice& slice : slices) {
            auto* role = new QComboBox;
            role->addItems({tr("Neither"), tr("Hit box"), tr("Hurt box")});
            role->setCurrentIndex(static_cast<int>(slice.role));
            table->setItemWidget(new QTreeWidgetItem(table, {fromUtf8(slice.name)}), 1, role);
            rowHeight = role->sizeHint().height();
            // What the user has seen is their choice, and no later guess overrules it.
            std::erase_if(settings_.slices,
                          [&](const auto& entry) { return entry.name == slice.name; });
            settings_.slices.push_back({slice.name, slice.role});
            connect(role, &QComboBox::currentIndexChanged, this,
                    [this, name = slice.name](int index) {
                        std::ranges::find(settings_.slices, name, &Entry<model::SliceRole>::name)
                            ->value = static_cast<model::SliceRole>(index);
                        changed_();
                    });
        }
        table->setFixedHeight(table->header()->sizeHint().height() + 2 * table->frameWidth() +
                              rowHeight * std::min(table->topLevelItemCount(), shownRows));
        form.addRow(table);
    }

    model::ImportSettings settings_;
    std::function<void()> changed_;
};

/// Plays a source's animations, and asks what to make of them. It changes nothing itself.
class ImportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(waza::editor::ImportDialog)

public:
    /// `folder` is the project's.
    ImportDialog(QWidget& window, Jobs& jobs, model::Project project, std::filesystem::path folder,
                 imports::Source source)
        : QDialog(&window), jobs_(&jobs), project_(std::move(project)), folder_(std::move(folder)),
          source_(std::move(source)),
          isKnown_(imports::sheetFrom(project_, folder_, source_.path) != nullptr),
          skipped_(source_.settings.skipped.begin(), source_.settings.skipped.end()),
          animations_(new SkillChoices), player_(new AnimationPlayer(project_.fps)),
          form_(new SettingsForm(source_, [this] { reloadSoon(); })), notes_(new NoteList),
          makesCharacter_(new QCheckBox(tr("&Make a character"))), character_(new QLineEdit),
          locate_(sideButton(tr("&Locate Images…"))) {
        setObjectName(QStringLiteral("importDialog"));
        setWindowTitle((isKnown_ ? tr("Import %1 Again") : tr("Import %1"))
                           .arg(fromPath(source_.path.filename())));
        auto* buttons = dialogButtons(*this, QDialogButtonBox::Cancel);
        import_ = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
        notes_->setFixedHeight(6 * fontMetrics().lineSpacing() + 16);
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
        right->addLayout(characterRow());
        auto* columns = new QHBoxLayout;
        columns->addLayout(animations_->withButtons([this](bool all) { tickAll(all); }), 2);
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

        connect(animations_, &QTreeWidget::currentItemChanged, this, &ImportDialog::playCurrent);
        connect(animations_, &QTreeWidget::itemChanged, this, &ImportDialog::readRow);
        connect(locate_, &QPushButton::clicked, this, &ImportDialog::locateImages);
        reload();
        (cells_ != nullptr ? static_cast<QWidget*>(form_) : animations_)->setFocus();
    }

    ImportChoices choices() const {
        const QString typed = character_->text().trimmed();
        const QString name = typed.isEmpty() ? character_->placeholderText() : typed;
        return {source_, loops_, makesCharacter_->isChecked() ? name.toStdString() : ""};
    }

    void accept() override {
        // The artist may have exported again while the dialog was open.
        reload();
        if (!hasErrors(problems_)) {
            QDialog::accept();
        }
    }

private:
    QLayout* characterRow() {
        makesCharacter_->setObjectName(QStringLiteral("importMakesCharacter"));
        makesCharacter_->setToolTip(
            tr("Makes a character that runs, jumps and attacks with these animations, and a "
               "scenario to play it in."));
        makesCharacter_->setChecked(
            !isKnown_ && imports::soundLikeCharacter(model::namesOf(source_.art.animations)));
        identify(*character_, "importCharacter", tr("Name of the character"));
        character_->setPlaceholderText(
            fromUtf8(imports::proposeCharacterName(project_, source_.art.name)));
        character_->setEnabled(makesCharacter_->isChecked());
        connect(makesCharacter_, &QCheckBox::toggled, character_, &QWidget::setEnabled);
        connect(makesCharacter_, &QCheckBox::toggled, this, &ImportDialog::reloadSoon);
        connect(character_, &QLineEdit::textEdited, this, &ImportDialog::reloadSoon);
        auto* row = new QHBoxLayout;
        row->addWidget(makesCharacter_);
        row->addWidget(character_, 1);
        return row;
    }

    void reloadSoon() {
        import_->setEnabled(true);
        reloadTimer_.start();
    }

    void reload() {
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

    void listAnimations() {
        const int current = std::max(animations_->currentIndex().row(), 0);
        const QSignalBlocker quiet(animations_);
        animations_->clear();
        for (const imports::Animation& animation : source_.art.animations) {
            animations_->addRow(animation.name, imports::ticksOf(animation.played()),
                                !skipped_.contains(animation.name), loopsNow(animation));
        }
        animations_->setCurrentItem(
            animations_->topLevelItem(std::min(current, animations_->topLevelItemCount() - 1)));
        playCurrent();
    }

    bool loopsNow(const imports::Animation& animation) const {
        if (const bool* chosen = findEntry(loops_, animation.name)) {
            return *chosen;
        }
        if (isKnown_) {
            for (const auto& [name, was] :
                 imports::sheetFrom(project_, folder_, source_.path)->source->skills) {
                if (was.animation == animation.name) {
                    const model::Skill* skill = model::findNamed(project_.skills, name);
                    return skill != nullptr && skill->loop != was.loop ? skill->loop
                                                                       : animation.loops;
                }
            }
        }
        return animation.loops;
    }

    void readRow(const QTreeWidgetItem* row, int column) {
        const std::string name = row->text(SkillChoices::nameColumn).toStdString();
        const bool isOn = row->checkState(column) == Qt::Checked;
        if (column == SkillChoices::loopColumn) {
            std::erase_if(loops_, [&](const Entry<bool>& entry) { return entry.name == name; });
            loops_.push_back({name, isOn});
        } else if (isOn) {
            skipped_.erase(name);
        } else {
            skipped_.insert(name);
        }
        showOutcome();
    }

    void tickAll(bool becomesSkill) {
        skipped_.clear();
        if (!becomesSkill) {
            const std::vector<std::string> names = model::namesOf(source_.art.animations);
            skipped_.insert(names.begin(), names.end());
        }
        listAnimations();
        showOutcome();
    }

    void playCurrent() {
        const int row = animations_->currentIndex().row();
        player_->play(source_, row < 0 ? nullptr : &source_.art.animations[row]);
    }

    void showOutcome() {
        source_.settings.skipped.assign(skipped_.begin(), skipped_.end());
        const bool isReadable = !hasErrors(problems_);
        const auto merge = [&, chosen = choices()](ProgressToken&) {
            return chosen.importInto(project_, folder_).changes;
        };
        const std::optional<Diagnostics> changes =
            isReadable ? jobs_->await(windowTitle(), merge) : std::nullopt;
        notes_->setNotes(problems_, changes.value_or(Diagnostics()));
        if (changes && changes->empty()) {
            notes_->addItem(tr("The sprites and skills in the project stay as they are."));
        }
        import_->setEnabled(isReadable);
    }

    void locateImages() {
        const QString start = fromPath(source_.path.parent_path());
        const bool isOne =
            source_.art.images.size() == 1 && source_.art.format != imports::Format::Air;
        const QString file = QFileDialog::getOpenFileName(
            this, isOne ? tr("Locate the Image") : tr("Locate Any One of the Images"), start,
            tr("Images (*.png *.jpg *.jpeg *.bmp *.gif *.webp)"));
        if (!file.isEmpty()) {
            form_->setImages(isOne ? file : QFileInfo(file).path());
            reload();
        }
    }

    Jobs* jobs_;
    model::Project project_;
    std::filesystem::path folder_;
    imports::Source source_;
    Diagnostics problems_;
    bool isKnown_; ///< The project has imported it before.
    std::set<std::string> skipped_;
    Map<bool> loops_;
    QTimer reloadTimer_;

    SkillChoices* animations_;
    AnimationPlayer* player_;
    CellView* cells_ = nullptr;
    SettingsForm* form_;
    NoteList* notes_;
    QCheckBox* makesCharacter_;
    QLineEdit* character_;
    QPushButton* locate_;
    QPushButton* import_;
};

} // namespace

imports::Imported ImportChoices::importInto(const model::Project& project,
                                            const std::filesystem::path& folder) const {
    return character.empty() ? imports::importInto(project, folder, source, loops)
                             : imports::importCharacter(project, folder, source, loops, character);
}

std::optional<ImportChoices> askHowToImport(QWidget& window, Jobs& jobs,
                                            const model::Project& project,
                                            const std::filesystem::path& folder,
                                            imports::Source source) {
    ImportDialog dialog(window, jobs, project, folder, std::move(source));
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.choices()) : std::nullopt;
}

} // namespace waza::editor
