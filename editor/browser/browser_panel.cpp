#include "editor/browser/browser_panel.h"

#include "core/base/message.h"
#include "core/edit/entries.h"
#include "core/edit/objects.h"
#include "core/edit/symbols/references.h"
#include "core/edit/symbols/scope.h"
#include "core/edit/templates/templates.h"
#include "editor/browser/entry_tree.h"
#include "editor/common/context_menu.h"
#include "editor/common/edit_entries.h"
#include "editor/common/panel.h"
#include "editor/common/style/icons.h"
#include "editor/common/widgets/controls.h"
#include "editor/common/widgets/usages_dialog.h"
#include "editor/document/document.h"
#include "editor/document/text.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>
#include <QVBoxLayout>

namespace waza::editor {
namespace {

bool startsGroup(std::string_view id) {
    return id == "project.new_character" || id == "project.new_scenario" || id == "file.import";
}

template <class T> void openIfItIs(const model::Project& project, ObjectId id, ObjectId& open) {
    open = edit::find<T>(project, id) != nullptr ? id : open;
}

/// All that the project holds: to find, open, create, duplicate, rename and delete.
class BrowserPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(waza::editor::BrowserPanel)

public:
    explicit BrowserPanel(Workspace& workspace)
        : Panel(workspace), search_(new QLineEdit), tree_(new EntryTree(workspace)) {
        addCreateActions();
        addFindActions();
        addKitActions();
        search_->setObjectName(QStringLiteral("browserSearch"));
        search_->setPlaceholderText(tr("Search"));
        search_->setClearButtonEnabled(true);
        search_->addAction(icon(QStringLiteral("search")), QLineEdit::LeadingPosition);
        auto* add = new QToolButton;
        add->setObjectName(QStringLiteral("browserAdd"));
        add->setIcon(icon(QStringLiteral("add")));
        add->setToolTip(tr("Add a skill, a character or anything else"));
        add->setAutoRaise(true);
        connect(add, &QToolButton::clicked, this, [this, add] {
            showMenu(Referent::None, add->mapToGlobal(add->rect().bottomLeft()));
        });

        auto* bar = new QHBoxLayout;
        bar->setContentsMargins(4, 3, 2, 3);
        bar->addWidget(search_);
        bar->addWidget(add);
        stack(*this, {tree_})->insertLayout(0, bar);
        setFocusProxy(tree_);

        connect(search_, &QLineEdit::textChanged, tree_, &EntryTree::setFilter);
        connect(search_, &QLineEdit::returnPressed, tree_, &EntryTree::selectFirstMatch);
        connect(tree_, &EntryTree::renameTyped, this, &BrowserPanel::rename);
        tree_->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(tree_, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
            showMenu(EntryTree::kindOf(tree_->itemAt(at)), tree_->viewport()->mapToGlobal(at));
        });
        connect(&document(), &Document::replaced, search_, &QLineEdit::clear);
    }

    bool canDo(EditCommand command) const override {
        const std::vector<ObjectId> ids = tree_->selectedEntries();
        switch (command) {
        case EditCommand::Duplicate:
        case EditCommand::Delete:
            return !ids.empty();
        case EditCommand::Rename:
            return ids.size() == 1;
        default:
            return command == EditCommand::SelectAll;
        }
    }

    void perform(EditCommand command) override {
        const std::vector<ObjectId> ids = tree_->selectedEntries();
        const QString what = ids.size() == 1 ? tr("“%1”").arg(tree_->itemOf(ids.front())->text(0))
                                             : tr("%1 Entries").arg(ids.size());
        if (command == EditCommand::SelectAll) {
            tree_->selectAll();
        } else if (command == EditCommand::Rename) {
            tree_->beginRename(ids.front());
        } else if (command == EditCommand::Duplicate) {
            editAndOpen(tr("Duplicate %1").arg(what),
                        [&](model::Project& project, Selection& selection) {
                            selection.objects = edit::duplicateEntries(project, ids);
                        });
        } else if (command == EditCommand::Delete && confirmRemoval(*this, document(), ids)) {
            document().edit(tr("Delete %1").arg(what), [&](model::Project& project, Selection&) {
                edit::removeObjects(project, ids);
            });
        }
    }

protected:
    // The search field passes on the keys that it has no use for.
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape) {
            search_->clear();
        } else if (event->key() == Qt::Key_Down && search_->hasFocus()) {
            tree_->selectFirstMatch();
        } else {
            Panel::keyPressEvent(event);
        }
    }

private:
    using Create = std::function<ObjectId(model::Project&)>;

    void addCreateActions() {
        const auto named = [this](Referent kind, const char* id, const QString& text, Create make) {
            addCreateAction(kind, id, text, [this, text, make = std::move(make)] {
                tree_->beginRename(create(text, make));
            });
        };
        const auto skill = [&](const char* id, const QString& text, edit::SkillTemplate which) {
            named(Referent::Skill, id, text,
                  [which](model::Project& project) { return edit::addSkill(project, which); });
        };
        const auto character = [&](const char* id, const QString& text,
                                   edit::CharacterTemplate which) {
            named(Referent::Character, id, text,
                  [which](model::Project& project) { return edit::addCharacter(project, which); });
        };
        const auto blank = [&](const char* id, const QString& text, Referent kind,
                               const char* name) {
            named(kind, id, text,
                  [=](model::Project& project) { return edit::addEntry(project, kind, name); });
        };
        using Skill = edit::SkillTemplate;
        using Character = edit::CharacterTemplate;
        skill("project.new_skill", tr("New Empty Skill"), Skill::Empty);
        skill("project.new_melee", tr("New Melee Skill"), Skill::Melee);
        skill("project.new_projectile", tr("New Projectile Skill"), Skill::Projectile);
        skill("project.new_dash", tr("New Dash Skill"), Skill::Dash);
        skill("project.new_buff", tr("New Buff Skill"), Skill::Buff);
        skill("project.new_charges", tr("New Skill with Charges"), Skill::Charges);
        skill("project.new_recast", tr("New Recast Skill"), Skill::Recast);
        skill("project.new_chain_lightning", tr("New Chain Lightning Skill"),
              Skill::ChainLightning);
        skill("project.new_ground_zone", tr("New Ground Zone Skill"), Skill::GroundZone);
        skill("project.new_explosive_shot", tr("New Explosive Shot Skill"), Skill::ExplosiveShot);
        skill("project.new_spread", tr("New Spread Shot Skill"), Skill::Spread);
        skill("project.new_cleanse", tr("New Cleanse Skill"), Skill::Cleanse);
        character("project.new_character", tr("New Empty Character"), Character::Empty);
        character("project.new_platformer", tr("New Platformer Character"), Character::Platformer);
        character("project.new_moba", tr("New MOBA Character"), Character::Moba);
        named(Referent::Character, "project.new_heir", tr("New Character Extending the Open One"),
              [this](model::Project& project) {
                  const model::Character* base = document().character();
                  const ObjectId id = edit::addEntry(project, Referent::Character,
                                                     base == nullptr ? "character" : base->name);
                  if (base != nullptr) {
                      model::Character& derived = *edit::open<model::Character>(project, id);
                      derived.extends = base->name;
                      derived.entry.clear();
                      derived.states.clear();
                  }
                  return id;
              });
        blank("project.new_scenario", tr("New Scenario"), Referent::Scenario, "scenario");
        blank("project.new_status", tr("New Status"), Referent::Status, "status");
        blank("project.new_hit_preset", tr("New Hit Preset"), Referent::HitPreset, "preset");
        blank("project.new_event", tr("New Event Type"), Referent::Event, "signal");
        blank("project.new_track_type", tr("New Track Type"), Referent::TrackType, "track_type");
        blank("project.new_model", tr("New Empty Model"), Referent::Model, "model");
        blank("project.new_effect", tr("New Effect"), Referent::Effect, "effect");
        named(Referent::Effect, "project.new_effect_like",
              tr("New Effect from the Open Skill's Sprites"), [this](model::Project& project) {
                  const model::Skill* open = document().skill();
                  if (open == nullptr) {
                      return edit::addEntry(project, Referent::Effect, "effect");
                  }
                  const model::Sheet* usual = edit::sheetInScope(project, open->id);
                  return edit::addEffectLike(project, *open, usual == nullptr ? "" : usual->name);
              });
        for (const auto& [kind, id] : {std::pair(Referent::Sheet, u"file.import"),
                                       {Referent::Sheet, u"file.import_folder"},
                                       {Referent::Model, u"file.import"},
                                       {Referent::Sound, u"file.import"}}) {
            if (QAction* action = workspace().actions.find(id)) {
                creators_.emplace_back(kind, action);
            }
        }
    }

    void addCreateAction(Referent kind, const char* id, const QString& text,
                         const std::function<void()>& run) {
        QAction* action = workspace().actions.add(
            {.id = id, .menu = Menu::Project, .text = text, .startsSection = startsGroup(id)}, run);
        action->setIcon(EntryTree::iconOf(kind));
        creators_.emplace_back(kind, action);
    }

    void addFindActions() {
        workspace().actions.add({.id = "project.settings",
                                 .menu = Menu::Project,
                                 .text = tr("Project Settings"),
                                 .icon = "kind-project",
                                 .startsSection = true},
                                [this] { document().reveal({.object = document().project().id}); });
        workspace().actions.add({.id = "project.search",
                                 .menu = Menu::Project,
                                 .text = tr("Search the Project"),
                                 .shortcut = Qt::CTRL | Qt::Key_P,
                                 .icon = "search"},
                                [this] {
                                    Q_EMIT attentionWanted();
                                    search_->setFocus(Qt::ShortcutFocusReason);
                                });
        const auto selected = [this] {
            const std::vector<ObjectId>& objects = document().selection().objects;
            return objects.size() == 1 ? objects.front() : 0;
        };
        QAction* usages =
            workspace().actions.add({.id = "project.find_usages",
                                     .menu = Menu::Project,
                                     .text = tr("Find Usages"),
                                     .shortcut = Qt::SHIFT | Qt::Key_F12},
                                    [=, this] {
                                        showUsages(*this, document(), [this, id = selected()] {
                                            return edit::symbolOf(document().project(), id);
                                        });
                                    });
        usages->setEnabled(false);
        connect(&document(), &Document::selectionChanged, this, [=, this] {
            usages->setEnabled(edit::symbolOf(document().project(), selected()).has_value());
        });
    }

    void addKitActions() {
        const auto add = [this](const char* id, const QString& text, const char* field,
                                bool isOfCharacter) {
            workspace().actions.add({.id = id, .menu = Menu::Project, .text = text}, [=, this] {
                const ObjectId owner =
                    isOfCharacter ? document().selection().character : document().project().id;
                if (owner != 0) {
                    document().reveal(placeOf(owner, field));
                }
            });
        };
        add("project.constants", tr("Edit Constants"), "constants", false);
        add("project.handlers", tr("Edit the Character's Handlers"), "handlers", true);
        add("project.commands", tr("Edit the Character's Commands"), "commands", true);
    }

    /// One undo step that selects what it made. Returns its id.
    ObjectId create(const QString& step, const Create& make) {
        ObjectId made = 0;
        editAndOpen(step, [&](model::Project& project, Selection& selection) {
            made = make(project);
            selection.objects = {made};
            if (const model::Character* character = edit::findIn(project.characters, made)) {
                selection.scenario = edit::scenarioToPlay(project, *character, selection.scenario);
            }
        });
        return made;
    }

    /// Opens and previews what the edit selects.
    void editAndOpen(const QString& step, const Document::Edit& change) {
        search_->clear();
        document().edit(step, [&](model::Project& project, Selection& selection) {
            change(project, selection);
            for (const ObjectId id : selection.objects) {
                openIfItIs<model::Skill>(project, id, selection.skill);
                openIfItIs<model::Character>(project, id, selection.character);
                openIfItIs<model::Scenario>(project, id, selection.scenario);
            }
        });
        tree_->previewSelection();
        Q_EMIT attentionWanted();
    }

    void rename(ObjectId id, const QString& name) {
        Diagnostics refusal;
        document().edit(tr("Rename to “%1”").arg(name), [&](model::Project& project, Selection&) {
            refusal = edit::rename(project, id, name.toStdString());
        });
        if (!refusal.empty()) {
            Q_EMIT noticed(tr("Not renamed: %1.").arg(fromUtf8(refusal.front().message())));
        }
    }

    /// What can be done with entries of a kind; for None, all that can be created.
    void showMenu(Referent kind, QPoint at) {
        QMenu* menu = newContextMenu(*this);
        if (kind == Referent::None || kind == Referent::Skill || kind == Referent::Character) {
            menu->addActions({workspace().actions.find(u"graph.addMove"),
                              workspace().actions.find(u"graph.addFollowUp")});
            menu->addSeparator();
        }
        for (const auto& [made, action] : creators_) {
            if (menu->actions().contains(action)) {
                continue;
            }
            if (kind == Referent::None && startsGroup(action->objectName().toStdString())) {
                menu->addSeparator();
            }
            if (kind == Referent::None || kind == made) {
                menu->addAction(action);
            }
        }
        if (kind == Referent::None || kind == Referent::Character) {
            menu->addSeparator();
            menu->addActions({workspace().actions.find(u"project.handlers"),
                              workspace().actions.find(u"project.commands"),
                              workspace().actions.find(u"project.constants")});
        }
        if (kind != Referent::None && !tree_->selectedEntries().empty()) {
            menu->addSeparator();
            for (const EditCommand command :
                 {EditCommand::Duplicate, EditCommand::Delete, EditCommand::Rename}) {
                addEditEntry(*menu, *this, command);
            }
            menu->addAction(workspace().actions.find(u"project.find_usages"));
        }
        menu->popup(at);
    }

    QLineEdit* search_;
    EntryTree* tree_;
    std::vector<std::pair<Referent, QAction*>> creators_;
};

} // namespace

Panel* newBrowserPanel(Workspace& workspace) {
    return new BrowserPanel(workspace);
}

} // namespace waza::editor
