#include "editor/import/model_dialog.h"

#include "core/import/models/guesses.h"
#include "editor/common/style/icons.h"
#include "editor/common/widgets/controls.h"
#include "editor/common/widgets/failure_dialog.h"
#include "editor/document/text.h"
#include "editor/import/model_form.h"
#include "editor/import/model_player.h"
#include "editor/import/notes.h"
#include "editor/import/skill_choices.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

#include <algorithm>
#include <set>

namespace waza::editor {
namespace {

/// The model as the options make it.
struct ModelDraft {
    std::vector<std::string> clips; ///< In the files' order.
    ModelHandle loaded;             ///< Null where it cannot be read.
    Fixed height;
};

ModelDraft draftOf(const model::Project& project, const std::filesystem::path& folder,
                   const imports::ModelOptions& options, gltf::ModelCache& cache) {
    const Result<model::Model> draft = imports::draftModel(project, folder, options, cache);
    Result<gltf::LoadedModel> loaded =
        draft ? cache.open(*draft, folder) : Result<gltf::LoadedModel>();
    if (!loaded) {
        return {};
    }
    const Fixed height = imports::guessBody(loaded->rig).height;
    return {model::namesOf(draft->clips),
            std::make_shared<const gltf::LoadedModel>(std::move(*loaded)), height};
}

/// It changes nothing itself.
class ModelDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(waza::editor::ModelDialog)

public:
    ModelDialog(QWidget& window, Workspace& workspace, imports::ModelOptions options,
                const ModelDraft& draft)
        : QDialog(&window), jobs_(&workspace.document.jobs()), cache_(workspace.models.cache()),
          project_(workspace.document.project()), folder_(workspace.document.path().parent_path()),
          earlier_(imports::modelFrom(project_, folder_, options.file)),
          options_(std::move(options)), filter_(new QLineEdit), clips_(new SkillChoices),
          player_(new ModelPlayer(project_.fps)),
          form_(new ModelForm(project_, earlier_, options_, *draft.loaded->asset)),
          notes_(new NoteList) {
        setObjectName(QStringLiteral("modelDialog"));
        setWindowTitle((earlier_ != nullptr ? tr("Import %1 Again") : tr("Import %1"))
                           .arg(fromPath(options_.file.filename())));
        layOut();
        connect(filter_, &QLineEdit::textChanged, this, &ModelDialog::filterClips);
        connect(clips_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* row) {
            player_->play(row == nullptr ? "" : nameIn(*row));
        });
        connect(clips_, &QTreeWidget::itemChanged, this, &ModelDialog::readChoices);
        connect(form_, &ModelForm::changed, this, [this] {
            readChoices();
            redraft();
        });
        listNewClips(draft, options_.skills);
        showDraft(draft);
        readChoices();
        clips_->setFocus();
    }

    const imports::ModelOptions& options() const { return options_; }

private:
    static constexpr int nameColumn = SkillChoices::nameColumn;

    static std::string nameIn(const QTreeWidgetItem& row) {
        return row.text(nameColumn).toStdString();
    }

    void layOut() {
        auto* buttons = dialogButtons(*this, QDialogButtonBox::Cancel);
        import_ = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
        identify(*filter_, "modelFilter", tr("Filter the clips"));
        filter_->setPlaceholderText(filter_->accessibleName());
        filter_->setClearButtonEnabled(true);
        notes_->setFixedHeight(6 * fontMetrics().lineSpacing() + 16);
        notes_->setSelectionMode(QAbstractItemView::NoSelection);
        QPushButton* more = sideButton(tr("Add &Clips…"));
        more->setToolTip(tr("Takes the clips of other files with the same skeleton."));
        connect(more, &QPushButton::clicked, this, &ModelDialog::addClipFiles);

        auto* left = new QVBoxLayout;
        left->addWidget(filter_);
        left->addLayout(clips_->withButtons([this](bool all) { tickShown(all); }, more));
        auto* columns = new QHBoxLayout;
        columns->addLayout(left, 4);
        columns->addWidget(player_, 5);
        columns->addWidget(form_, 3);
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(columns, 1);
        layout->addWidget(notes_);
        layout->addWidget(buttons);
        import_->setDefault(true);
        resize(1100, 640);
    }

    QList<QTreeWidgetItem*> rows() const {
        QList<QTreeWidgetItem*> all;
        for (int i = 0; i < clips_->topLevelItemCount(); ++i) {
            all.append(clips_->topLevelItem(i));
        }
        return all;
    }

    /// An import never deletes a skill.
    bool hasSkill(const std::string& clip) const {
        return earlier_ != nullptr &&
               std::ranges::any_of(earlier_->skills, [&](const Entry<std::string>& made) {
                   return made.value == clip &&
                          model::findNamed(project_.skills, made.name) != nullptr;
               });
    }

    void listNewClips(const ModelDraft& draft, const Map<bool>& skills) {
        const bool wasEmpty = clips_->topLevelItemCount() == 0;
        QTreeWidgetItem* shown = nullptr;
        for (const std::string& name : draft.clips) {
            const auto clip = draft.loaded->clips.find(name);
            if (clip == draft.loaded->clips.end() || !listed_.insert(name).second) {
                continue;
            }
            const bool* loops = findEntry(skills, name);
            QTreeWidgetItem* row = clips_->addRow(
                name, imports::framesOf(Fixed::fromDouble(clip->second->seconds), project_.fps),
                loops != nullptr,
                loops != nullptr ? *loops
                                 : imports::guessLoop(draft.loaded->rig, *clip->second, name));
            if (hasSkill(name)) {
                const QSignalBlocker quiet(clips_);
                row->setData(nameColumn, Qt::CheckStateRole, {});
                row->setIcon(nameColumn, icon(QStringLiteral("kind-skill")));
                row->setToolTip(nameColumn, tr("The project has a skill of this clip already."));
            }
            shown = shown == nullptr ? row : shown;
        }
        if (shown != nullptr) {
            clips_->setCurrentItem(shown);
        }
        if (!wasEmpty) {
            filter_->clear();
        }
    }

    void filterClips(const QString& text) {
        for (QTreeWidgetItem* row : rows()) {
            row->setHidden(!row->text(nameColumn).contains(text.trimmed(), Qt::CaseInsensitive));
        }
    }

    void tickShown(bool becomesSkill) {
        {
            const QSignalBlocker quiet(clips_);
            for (QTreeWidgetItem* row : rows()) {
                if (!row->isHidden() && !hasSkill(nameIn(*row))) {
                    row->setCheckState(nameColumn, becomesSkill ? Qt::Checked : Qt::Unchecked);
                }
            }
        }
        readChoices();
    }

    void readChoices() {
        form_->fill(options_);
        options_.skills.clear();
        for (const QTreeWidgetItem* row : rows()) {
            if (row->checkState(nameColumn) == Qt::Checked || hasSkill(nameIn(*row))) {
                options_.skills.push_back(
                    {nameIn(*row), row->checkState(SkillChoices::loopColumn) == Qt::Checked});
            }
        }
        foretelling_.startAside([this, project = project_, folder = folder_, options = options_,
                                 cache = cache_](ProgressToken&) {
            return [this, imported = imports::importModel(project, folder, options, *cache)] {
                showOutcome(imported);
            };
        });
    }

    void showOutcome(const Result<imports::Imported>& imported) {
        Diagnostics changes = imported ? imported->changes : Diagnostics();
        // There may be a hundred of those, and the list of clips shows them too.
        std::ranges::stable_partition(
            changes, [](const Diagnostic& change) { return change.code != "skill-added"; });
        notes_->setNotes(imported.diagnostics, changes);
        if (imported && changes.empty()) {
            notes_->addItem(tr("The model and the skills in the project stay as they are."));
        }
    }

    void redraft() {
        drafting_.startAside([this, project = project_, folder = folder_, options = options_,
                              cache = cache_](ProgressToken&) {
            return [this, draft = draftOf(project, folder, options, *cache)] { showDraft(draft); };
        });
    }

    void showDraft(const ModelDraft& draft) {
        if (draft.loaded) {
            player_->setModel(draft.loaded);
            form_->showHeight(draft.height);
        }
    }

    void addClipFiles() {
        imports::ModelOptions more = options_;
        for (const QString& file :
             QFileDialog::getOpenFileNames(this, tr("Add Clips"), fromPath(more.file.parent_path()),
                                           tr("Models (*.glb *.gltf *.fbx)"))) {
            const auto isIt = [&](const std::filesystem::path& known) {
                return QFileInfo(fromPath(known)) == QFileInfo(file);
            };
            if (!isIt(more.file) && std::ranges::none_of(more.clipFiles, isIt)) {
                more.clipFiles.push_back(toPath(file));
            }
        }
        if (more.clipFiles == options_.clipFiles) {
            return;
        }
        const auto read = jobs_->await(windowTitle(), [&](ProgressToken&) {
            return std::pair(
                imports::proposeOptions(project_, folder_, more.file, more.clipFiles, *cache_),
                draftOf(project_, folder_, more, *cache_));
        });
        if (read && read->first && read->second.loaded) {
            drafting_.drop();
            options_ = std::move(more);
            showDraft(read->second);
            listNewClips(read->second, read->first->skills);
            readChoices();
        } else if (read) {
            showFailure(*this, tr("No clips were added."), read->first.diagnostics);
        }
    }

    Jobs* jobs_;
    std::shared_ptr<gltf::ModelCache> cache_;
    model::Project project_;
    std::filesystem::path folder_;
    const model::Model* earlier_; ///< In project_. Null on a first import.
    imports::ModelOptions options_;
    std::set<std::string> listed_;

    QLineEdit* filter_;
    SkillChoices* clips_;
    ModelPlayer* player_;
    ModelForm* form_;
    NoteList* notes_;
    QPushButton* import_ = nullptr;
    Job drafting_{*jobs_, tr("Loading the model"), false};
    Job foretelling_{*jobs_, tr("Checking what the import changes"), false};
};

} // namespace

std::optional<imports::ModelOptions> askHowToImportModel(QWidget& window, Workspace& workspace,
                                                         imports::ModelOptions proposed) {
    const Document& document = workspace.document;
    const std::optional<ModelDraft> draft =
        document.jobs().await(ModelDialog::tr("Loading the model"), [&](ProgressToken&) {
            return draftOf(document.project(), document.path().parent_path(), proposed,
                           *workspace.models.cache());
        });
    if (!draft || !draft->loaded) {
        return std::nullopt;
    }
    ModelDialog dialog(window, workspace, std::move(proposed), *draft);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.options()) : std::nullopt;
}

} // namespace waza::editor
