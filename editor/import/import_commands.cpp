#include "editor/import/import_commands.h"

#include "core/edit/objects.h"
#include "core/gltf/reader.h"
#include "core/io/files.h"
#include "editor/common/widgets/failure_dialog.h"
#include "editor/document/text.h"
#include "editor/import/import_dialog.h"
#include "editor/import/model_dialog.h"
#include "editor/import/notes.h"

#include <QApplication>
#include <QFileDialog>

#include <algorithm>

namespace waza::editor {
namespace {

void append(Diagnostics& all, const Diagnostics& more) {
    all.insert(all.end(), more.begin(), more.end());
}

QString namesOf(const SourceWatcher::Paths& sources) {
    QStringList names;
    for (const std::filesystem::path& source : sources) {
        names.append(fromPath(source.filename()));
    }
    return names.size() > 2 ? ImportCommands::tr("%1 sources").arg(names.size())
                            : names.join(u", ");
}

/// Opens its character and its new scenario, and the attack, whose hit box is the first to check.
void openImportedCharacter(const imports::Imported& imported, Selection& selection) {
    const model::Project& project = imported.project;
    for (const Diagnostic& change : imported.changes) {
        const ObjectId object = change.place.object;
        if (change.code == "character-added" || change.code == "character-updated") {
            selection.character = object;
        } else if (change.code == "scenario-added") {
            selection.scenario = object;
        }
    }
    const auto* character = edit::find<model::Character>(project, selection.character);
    const model::State* state = character == nullptr ? nullptr : findState(*character, "attack");
    const model::Skill* attack = state == nullptr || state->play.empty()
                                     ? nullptr
                                     : findNamed(project.skills, state->play.back().skill);
    if (attack != nullptr && std::ranges::count(imported.newSkills, attack->id) > 0) {
        selection.skill = attack->id;
        selection.objects = {attack->id};
    }
}

} // namespace

ImportCommands::ImportCommands(QWidget& window, Workspace& workspace)
    : window_(&window), workspace_(&workspace), document_(&workspace.document),
      comparing_(workspace.document.jobs(), tr("Comparing the imported files")) {
    addActions();
    // Not on each step of a drag: it looks at the disk.
    projectTimer_.setSingleShot(true);
    projectTimer_.setInterval(200);
    connect(&projectTimer_, &QTimer::timeout, this, &ImportCommands::followProject);
    connect(document_, &Document::changed, &projectTimer_, qOverload<>(&QTimer::start));
    connect(document_, &Document::replaced, this, [this] {
        comparing_.drop();
        watcher_.keepOnly({});
        cleanup_.sweep();
    });
    connect(document_, &Document::pathChanged, this,
            [this] { cleanup_.noteProjectFile(document_->path()); });
    connect(&watcher_, &SourceWatcher::stirred, this, &ImportCommands::followDisk);
}

void ImportCommands::addActions() {
    Actions& actions = workspace_->actions;
    actions.add({.id = "file.import",
                 .menu = Menu::File,
                 .text = tr("Import Art, Model or Sound…"),
                 .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_I,
                 .icon = "kind-sheet",
                 .startsSection = true},
                [this] {
                    const QStringList files = QFileDialog::getOpenFileNames(
                        window_, tr("Import"), lastFolder_,
                        tr("glTF, Aseprite, TexturePacker, Spine, AIR, PNG and WAV "
                           "(*.glb *.gltf *.fbx *.json *.air *.png *.wav)"));
                    // The reader says what is wrong with the rest.
                    for (const QString& file : importPaths(files)) {
                        importArt(toPath(file));
                    }
                });
    actions.add({"file.import_folder", Menu::File, tr("Import Folder of Images…")}, [this] {
        const QString chosen =
            QFileDialog::getExistingDirectory(window_, tr("Import Folder of Images"), lastFolder_);
        if (!chosen.isEmpty()) {
            importArt(toPath(chosen));
        }
    });
    again_ = actions.add({"file.import_again", Menu::File, tr("Import All Again")}, [this] {
        const Diagnostics errors = importAgain(allSourcesOf(document_->project(), folder()));
        if (!errors.empty()) {
            showFailure(*window_, tr("Not everything was imported again."), errors);
        }
    });
    again_->setEnabled(false);
}

std::filesystem::path ImportCommands::folder() const {
    return document_->path().parent_path();
}

QStringList ImportCommands::importPaths(const QStringList& paths) {
    SourceWatcher::Paths files;
    std::ranges::transform(paths, std::back_inserter(files), toPath);
    std::optional<SortedFiles> sorted = SortedFiles{{}, files};
    if (std::ranges::any_of(files, gltf::isModelFile)) {
        sorted = document_->jobs().await(tr("Reading %1").arg(namesOf(files)), [&](ProgressToken&) {
            return sortFiles(document_->project(), folder(), files, *workspace_->models.cache());
        });
    }
    QStringList left;
    if (!sorted) {
        return left;
    }
    for (const SortedFiles::Model& model : sorted->models) {
        importModel(model);
    }
    for (const std::filesystem::path& file : sorted->others) {
        if (imports::isSource(file)) {
            importArt(file);
        } else {
            left.append(fromPath(file));
        }
    }
    return left;
}

void ImportCommands::importModel(const SortedFiles::Model& model) {
    lastFolder_ = fromPath(model.file.parent_path());
    gltf::ModelCache& cache = *workspace_->models.cache();
    const auto proposed =
        document_->jobs().await(tr("Reading %1").arg(namesOf({model.file})), [&](ProgressToken&) {
            return imports::proposeOptions(document_->project(), folder(), model.file,
                                           model.clipFiles, cache);
        });
    if (!proposed) {
        return;
    }
    if (!*proposed) {
        showFailure(*window_, tr("Nothing was imported."), proposed->diagnostics);
    } else if (const auto chosen = askHowToImportModel(*window_, *workspace_, **proposed)) {
        commit(model.file,
               [&] { return importModelSource(document_->project(), folder(), *chosen, cache); });
    }
}

void ImportCommands::importArt(const std::filesystem::path& path) {
    lastFolder_ = fromPath(path.parent_path());
    const model::Project& project = document_->project();
    model::ImportSettings settings = imports::settingsFor(project, folder(), path);
    std::optional<Result<imports::Source>> read =
        document_->jobs().await(tr("Reading %1").arg(namesOf({path})), [&](ProgressToken&) {
            return imports::loadSource(path, project.fps, settings);
        });
    if (!read) {
        return;
    }
    Result<imports::Source>& source = *read;
    if (!source && source.diagnostics.back().code == "bad-cell") {
        // The image has shrunk, and only the dialog can give it another cell.
        settings.cell.reset();
        source = imports::loadSource(path, project.fps, settings);
    }
    if (!source) {
        showFailure(*window_, tr("Nothing was imported."), source.diagnostics);
        return;
    }
    const std::optional<ImportChoices> chosen =
        source->art.format == imports::Format::Wav
            ? ImportChoices{std::move(*source)}
            : askHowToImport(*window_, document_->jobs(), project, folder(), std::move(*source));
    if (chosen) {
        commit(chosen->source.path, [&] {
            return SourceImport{{chosen->importInto(project, folder())}, chosen->source.files};
        });
    }
}

void ImportCommands::commit(const std::filesystem::path& source,
                            const std::function<SourceImport()>& work) {
    const QString name = namesOf({source});
    const std::optional<SourceImport> merged =
        document_->jobs().await(tr("Import %1").arg(name), [&](ProgressToken&) { return work(); });
    if (!merged) {
        return;
    }
    if (!merged->imported) {
        showFailure(*window_, tr("Nothing was imported."), merged->imported.diagnostics);
        return;
    }
    const imports::Imported& imported = *merged->imported;
    if (const Diagnostics failures = imports::makeCopies(imported.copies); !failures.empty()) {
        showFailure(*window_, tr("Nothing was imported."), failures);
        return;
    }
    cleanup_.noteImport(imported, document_->path());
    redraw();
    const bool isModel = edit::find<model::Model>(imported.project, imported.entry) != nullptr;
    document_->edit(tr("Import %1").arg(name), [&](model::Project& project, Selection& selection) {
        project = imported.project;
        selection.objects = {imported.entry};
        selection.skill = imported.newSkills.empty() ? selection.skill : imported.newSkills.front();
        openImportedCharacter(imported, selection);
    });
    const bool isPlayable =
        std::ranges::count(imported.changes, "scenario-added", &Diagnostic::code) > 0;
    if ((isModel || isPlayable) && !imported.newSkills.empty()) {
        workspace_->runSource.setMode(PreviewMode::Skill);
    }
    watcher_.watch(isModel ? io::resolved(source) : source, merged->files);
    again_->setEnabled(true);
    const QString invitation = workspace_->runSource.mode() == PreviewMode::Play
                                   ? tr("Imported %1. Click the preview to play.")
                                   : tr("Imported %1. Press F7 and click the preview to play.");
    Q_EMIT noticed((isPlayable ? invitation : tr("Imported %1.")).arg(name));
}

Diagnostics ImportCommands::importAgain(const SourceWatcher::Paths& sources) {
    model::Project merged = document_->project();
    SourceWatcher::Paths done;
    Diagnostics errors;
    Diagnostics warnings;
    Diagnostics changes;
    const auto cancelled = [&] {
        Q_EMIT noticed(tr("Cancelled. File › Import All Again will bring %1 up to date.")
                           .arg(namesOf(sources)));
        return errors;
    };
    for (const std::filesystem::path& path : sources) {
        std::optional<SourceImport> next =
            document_->jobs().await(tr("Reading %1").arg(namesOf({path})), [&](ProgressToken&) {
                return importAsBefore(merged, folder(), path, *workspace_->models.cache());
            });
        if (!next) {
            return cancelled();
        }
        watcher_.watch(path, next->files);
        append(next->imported ? warnings : errors, next->imported.diagnostics);
        if (!next->imported) {
            continue;
        }
        imports::Imported& imported = *next->imported;
        const Diagnostics failures = imports::makeCopies(imported.copies);
        append(errors, failures);
        if (failures.empty()) {
            cleanup_.noteImport(imported, document_->path());
            append(changes, imported.changes);
            merged = std::move(imported.project);
            done.push_back(path);
        }
    }
    if (done.empty()) {
        return errors;
    }
    redraw();
    const QString step = tr("Import %1 Again").arg(namesOf(done));
    const bool isStep = !sameValue(viewOf(merged), viewOf(document_->project()));
    if (isStep) {
        document_->edit(step, [&](model::Project& project, Selection&) { project = merged; });
    }
    if (isStep && !changes.empty()) {
        changes_ = changes_ != nullptr ? changes_ : new ChangesWindow(*window_, *document_);
        changes_->report(step, warnings, changes);
        Q_EMIT noticed(tr("Imported %1 again.").arg(namesOf(done)));
    } else {
        Q_EMIT noticed(tr("Read %1 again: the art is up to date, and no skill has changed.")
                           .arg(namesOf(done)));
    }
    return errors;
}

void ImportCommands::followDisk() {
    if (document_->isDragging() || document_->jobs().isWaiting() ||
        QApplication::activeModalWidget() != nullptr) {
        watcher_.remindLater();
        return;
    }
    // An import that was just undone is no longer the project's.
    watcher_.keepOnly(allSourcesOf(document_->project(), folder()));
    const Diagnostics errors = importAgain(watcher_.changedSources());
    const auto error = std::ranges::find(errors, Severity::Error, &Diagnostic::severity);
    if (error != errors.end()) {
        Q_EMIT noticed(tr("Not imported again: %1").arg(fromUtf8(error->toString())));
    }
}

// What changed while nobody watched is only mentioned: this machine's art may be the older one.
void ImportCommands::followProject() {
    const model::Project& project = document_->project();
    const SourceWatcher::Paths sources = allSourcesOf(project, folder());
    again_->setEnabled(!sources.empty());
    watcher_.keepOnly(sources);
    SourceWatcher::Paths unwatched = sources;
    std::erase_if(unwatched,
                  [&](const std::filesystem::path& path) { return watcher_.watches(path); });
    if (unwatched.empty()) {
        comparing_.drop();
        return;
    }
    comparing_.startAside([this, project, unwatched, home = folder(),
                           cache = workspace_->models.cache()](ProgressToken& progress) {
        std::map<std::filesystem::path, SourceWatcher::Paths> files;
        SourceWatcher::Paths stale;
        progress.expect(std::ssize(unwatched));
        for (auto path = unwatched.begin(); path != unwatched.end() && progress.advance(1);
             ++path) {
            SourceState state = compareSource(project, home, *path, *cache);
            files[*path] = std::move(state.files);
            if (state.hasChanged) {
                stale.push_back(*path);
            }
        }
        return [this, files, stale] {
            for (const auto& [path, its] : files) {
                watcher_.watch(path, its);
            }
            if (!stale.empty()) {
                Q_EMIT noticed(tr("Changed since the last import: %1. File › Import All Again "
                                  "imports the changes.")
                                   .arg(namesOf(stale)));
            }
        };
    });
}

// An image in the project's folder changes with no edit.
void ImportCommands::redraw() {
    workspace_->assets.forget();
    workspace_->models.reload();
    for (QWidget* widget : window_->findChildren<QWidget*>()) {
        widget->update();
    }
}

} // namespace waza::editor
