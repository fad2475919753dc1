#include "editor/preview/preview_panel.h"

#include "core/edit/objects.h"
#include "core/edit/timeline/timeline_edits.h"
#include "editor/common/style/icons.h"
#include "editor/common/style/theme.h"
#include "editor/common/widgets/controls.h"
#include "editor/common/widgets/tool_row.h"
#include "editor/document/text.h"
#include "editor/preview/preview_view.h"
#include "editor/preview/sound/speaker.h"

#include <QActionGroup>
#include <QComboBox>
#include <QMenu>
#include <QToolButton>

namespace waza::editor {

using preview::Layers;

PreviewPanel::PreviewPanel(Workspace& workspace)
    : Panel(workspace), bar_(new ToolRow), view_(new preview::PreviewView(workspace)) {
    setObjectName(QStringLiteral("previewPanel"));
    bar_->setObjectName(QStringLiteral("previewBar"));
    stack(*this, {bar_, view_}, view_);
    setFocusProxy(view_);

    addModes();
    addDrawing();
    addSolidTools();
    addViewing();
    connect(&transport(), &Transport::rebuilt, this, &PreviewPanel::followRun);
    connect(&document(), &Document::selectionChanged, this, &PreviewPanel::followRun);
    followRun();
    connect(&document(), &Document::changed, this, &PreviewPanel::follow);
    connect(&document(), &Document::selectionChanged, this, &PreviewPanel::follow);
    connect(&runSource(), &RunSource::changed, this, &PreviewPanel::follow);
    connect(&runSource(), &RunSource::draftOpened, this, &Panel::attentionWanted);
    follow();
}

PreviewPanel::~PreviewPanel() {
    // The view lets go of its keys as it loses the focus, which can rebuild the run.
    transport().disconnect(this);
}

bool PreviewPanel::canDo(EditCommand command) const {
    const std::vector<ObjectId>& selected = document().selection().objects;
    return command == EditCommand::Delete && document().skill() != nullptr &&
           !edit::editableItems(*document().skill(), {selected.begin(), selected.end()}).empty();
}

void PreviewPanel::perform(EditCommand command) {
    if (canDo(command)) {
        document().edit(tr("Delete"), [](model::Project& project, Selection& selection) {
            model::Skill& skill = *edit::open<model::Skill>(project, selection.skill);
            edit::deleteFromSkill(skill, edit::editableItems(skill, {selection.objects.begin(),
                                                                     selection.objects.end()}));
        });
    }
}

void PreviewPanel::addModes() {
    Actions& actions = workspace().actions;
    skillMode_ = actions.addToggle(
        {"preview.skill_mode", Menu::Play, tr("Skill Mode"), Qt::Key_F6, "", nullptr, true}, false,
        [this](bool) { setMode(PreviewMode::Skill); });
    skillMode_->setIconText(tr("Skill"));
    skillMode_->setToolTip(tr("Loop the open skill against a dummy (F6)"));
    playMode_ = actions.addToggle({"preview.play_mode", Menu::Play, tr("Play Mode"), Qt::Key_F7},
                                  false, [this](bool) { setMode(PreviewMode::Play); });
    playMode_->setIconText(tr("Play"));
    playMode_->setToolTip(tr("Play a scenario with the keyboard (F7)"));
    auto* modes = new QActionGroup(this);
    modes->addAction(skillMode_);
    modes->addAction(playMode_);
    bar_->addButton(skillMode_);
    bar_->addButton(playMode_);

    scenarios_ = new QComboBox;
    identify(*scenarios_, "previewScenario", tr("Scenario"));
    scenarios_->setToolTip(tr("The scenario to play"));
    scenarios_->setFixedWidth(std::max(fontMetrics().horizontalAdvance(tr("Dummy Counters")),
                                       14 * fontMetrics().averageCharWidth()) +
                              26);
    bar_->addWidget(scenarios_);
    connect(scenarios_, &QComboBox::activated, this, [this](int index) {
        document().select({document().project().scenarios[index]->id});
        view_->setFocus();
    });
    scenarios_->setPlaceholderText(tr("No scenario"));
    leaveReplay_ =
        actions.add({"preview.leave_replay", Menu::Play, tr("Leave Replay"), {}, "dock-close"},
                    [this] { setMode(PreviewMode::Play); });
    leaveReplay_->setToolTip(tr("Go back to playing your scenario (F7)"));
    QToolButton* leave = bar_->addButton(leaveReplay_);
    leave->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    leave->setAutoRaise(false);
    leave->setMinimumWidth(scenarios_->maximumWidth());
    leaveButton_ = leave;
    addDummy();
    bar_->addButton(actions.add({"preview.restart", Menu::Play, tr("Restart"), Qt::CTRL | Qt::Key_R,
                                 "preview-restart", nullptr, true},
                                [this] {
                                    view_->restart();
                                    view_->setFocus();
                                }));
}

void PreviewPanel::addDummy() {
    habits_ = new QComboBox;
    identify(*habits_, "previewDummy", tr("Dummy"));
    habits_->setToolTip(
        tr("What the dummy does. To replay, it uses your last fight in Play mode."));
    habits_->setFixedWidth(scenarios_->maximumWidth());
    bar_->addWidget(habits_);
    auto* choices = new QActionGroup(this);
    // In the order of Dummy::Habit.
    for (const auto& [id, text] : {std::pair("preview.dummy_stands", tr("Dummy Stands")),
                                   std::pair("preview.dummy_guards", tr("Dummy Guards")),
                                   std::pair("preview.dummy_jumps", tr("Dummy Jumps")),
                                   std::pair("preview.dummy_counters", tr("Dummy Counters")),
                                   std::pair("preview.dummy_replays", tr("Dummy Replays"))}) {
        const int index = habits_->count();
        habits_->addItem(text);
        habitActions_.append(workspace().actions.addToggle(
            {.id = id, .menu = Menu::Play, .text = text, .startsSection = index == 0}, false,
            [this, index](bool) { setHabit(index); }));
        choices->addAction(habitActions_.back());
    }
    connect(habits_, &QComboBox::activated, this, &PreviewPanel::setHabit);
}

void PreviewPanel::addDrawing() {
    Actions& actions = workspace().actions;
    bar_->addSeparator();
    const auto addTool = [&](const ActionSpec& spec, std::string_view type) {
        QAction* tool = actions.addToggle(spec, false, [this, type](bool isChosen) {
            if (isChosen) {
                transport().setPlaying(false);
                const int frame = watchedUnit().frame();
                setMode(PreviewMode::Skill);
                runSource().seekFrame(std::max(frame, 0));
            }
            view_->setDrawing(isChosen ? type : std::string_view());
        });
        connect(view_, &preview::PreviewView::drawingChanged, tool,
                [tool, type](std::string_view now) { tool->setChecked(now == type); });
        tool->setIcon(icon(QString::fromLatin1(spec.icon), trackColor(type)));
        bar_->addButton(tool);
    };
    addTool({"preview.draw_hit", Menu::Timeline, tr("Draw Hit Shape"), Qt::Key_H, "track-hitbox",
             this, true},
            model::HitBoxClip::tag);
    addTool({"preview.draw_hurt", Menu::Timeline, tr("Draw Hurt Shape"), Qt::Key_U, "track-hurtbox",
             this},
            model::HurtBoxClip::tag);

    QMenu* menu = addMenuButton("preview-box", tr("The kind of shape to draw"), {});
    auto* forms = new QActionGroup(this);
    const auto addForm = [&](const ActionSpec& spec, LiveShape::Form form) {
        menu->addAction(forms->addAction(actions.addToggle(
            spec, form == LiveShape::Form::Box, [this, menu, form, name = spec.icon](bool) {
                view_->setForm(form);
                menu->setIcon(icon(QString::fromLatin1(name)));
            })));
    };
    addForm({"preview.box", Menu::Timeline, tr("Draw Boxes"), {}, "preview-box"},
            LiveShape::Form::Box);
    addForm({"preview.circle", Menu::Timeline, tr("Draw Circles"), {}, "preview-circle"},
            LiveShape::Form::Circle);
    addForm({"preview.sector", Menu::Timeline, tr("Draw Sectors"), {}, "preview-sector"},
            LiveShape::Form::Sector);

    menu->addSeparator();
    auto* solids = new QActionGroup(this);
    const auto addSolid = [&](const char* id, const QString& text, LiveSolid::Form form) {
        solidActions_ << solids->addAction(
            actions.addToggle({id, Menu::Timeline, text}, form == LiveSolid::Form::Capsule,
                              [this, form](bool) { view_->setBoneForm(form); }));
        menu->addAction(solidActions_.back());
    };
    addSolid("preview.capsule", tr("Attach Capsules to Bones"), LiveSolid::Form::Capsule);
    addSolid("preview.sphere", tr("Attach Spheres to Bones"), LiveSolid::Form::Sphere);
    addSolid("preview.cuboid", tr("Attach Boxes to Bones"), LiveSolid::Form::Box);
}

void PreviewPanel::addSolidTools() {
    using preview::GizmoMode;
    using preview::Viewpoint;
    Actions& actions = workspace().actions;
    const auto offer = [&](QAction* action) {
        solidActions_ << action;
        solidButtons_ << bar_->addButton(action);
    };
    offer(actions.addToggle(
        {"preview.skeleton", Menu::View, tr("Skeleton"), Qt::Key_K, "preview-bone", this, true},
        false, [this](bool shown) { view_->setLayer(&Layers::skeleton, shown); }));
    solidActions_.back()->setToolTip(tr("Show the skeleton. Click a bone to attach a shape (K)"));

    auto* modes = new QActionGroup(this);
    const auto addMode = [&](const ActionSpec& spec, GizmoMode mode) {
        offer(modes->addAction(actions.addToggle(
            spec, mode == GizmoMode::Move, [this, mode](bool) { view_->setGizmoMode(mode); })));
    };
    addMode({"preview.move", Menu::Timeline, tr("Move Handles"), Qt::Key_W, "preview-move", this},
            GizmoMode::Move);
    addMode({"preview.turn", Menu::Timeline, tr("Rotate Handles"), Qt::Key_E, "preview-turn", this},
            GizmoMode::Turn);
    addMode({"preview.size", Menu::Timeline, tr("Scale Handles"), Qt::Key_R, "preview-size", this},
            GizmoMode::Size);

    const auto addView = [&](const char* id, const QString& text, Qt::Key key, Viewpoint from) {
        cameraActions_ << actions.add({id, Menu::View, text, key, "", this},
                                      [this, from] { view_->lookFrom(from); });
    };
    addView("preview.perspective", tr("Perspective View"), Qt::Key_5, Viewpoint::Perspective);
    addView("preview.top", tr("Top View"), Qt::Key_7, Viewpoint::Top);
    addView("preview.side", tr("Side View"), Qt::Key_3, Viewpoint::Side);
    QAction* menu =
        addMenuButton("preview-viewpoint", tr("Viewpoint"), cameraActions_)->menuAction();
    cameraActions_ << menu;
    viewpoint_ = bar_->findChild<QWidget*>(menu->objectName() + QStringLiteral(".button"));
}

void PreviewPanel::followRun() {
    const bool is3d = transport().scenario() != nullptr &&
                      transport().scenario()->arena.kind == ArenaKind::ThreeD;
    bool hasSolids = is3d || !document().project().models.empty();
    if (const model::Skill* skill = document().skill()) {
        edit::forEachItemIn(*skill, [&](const auto& item) {
            if constexpr (requires { item.shape.solid; }) {
                hasSolids |= item.shape.solid.hasForm();
            } else if constexpr (requires { item.solid; }) {
                hasSolids |= item.solid.hasForm();
            }
        });
    }
    for (QAction* action : std::as_const(solidActions_)) {
        action->setEnabled(hasSolids);
    }
    for (QWidget* button : std::as_const(solidButtons_)) {
        button->setVisible(hasSolids);
    }
    for (QAction* action : std::as_const(cameraActions_)) {
        action->setEnabled(is3d);
    }
    viewpoint_->setVisible(is3d);
}

void PreviewPanel::addViewing() {
    Actions& actions = workspace().actions;
    const auto layer = [&](const ActionSpec& spec, bool Layers::* member) {
        return actions.addToggle(spec, view_->layers().*member,
                                 [this, member](bool shown) { view_->setLayer(member, shown); });
    };
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar_->addWidget(gap);
    bar_->addButton(layer({"preview.onion_skin", Menu::View, tr("Onion Skin"), Qt::Key_O,
                           "preview-onion", this, true},
                          &Layers::onionSkin));
    bar_->addButton(
        layer({"preview.trail", Menu::View, tr("Motion Trail"), Qt::Key_T, "preview-trail", this},
              &Layers::trail));
    addMenuButton(
        "preview-overlays", tr("Overlays"),
        {layer({"preview.grid", Menu::View, tr("Grid"), Qt::Key_G, "", this}, &Layers::grid),
         actions.addToggle({"preview.flip", Menu::View, tr("Flip Preview"), Qt::Key_X, "", this},
                           false, [this](bool flipped) { view_->setFlipped(flipped); }),
         layer({"preview.ghost", Menu::View, tr("Ghost of the Old Run"), Qt::SHIFT | Qt::Key_O, "",
                this},
               &Layers::ghost),
         layer({"preview.shapes", Menu::View, tr("Hit and Hurt Shapes"), Qt::Key_B, "", this},
               &Layers::shapes),
         layer({"preview.sweeps", Menu::View, tr("Swept Trails")}, &Layers::sweeps),
         layer({"preview.effects", Menu::View, tr("Effects")}, &Layers::effects),
         layer({"preview.health", Menu::View, tr("Health Bars")}, &Layers::health),
         layer({"preview.statuses", Menu::View, tr("Status Icons")}, &Layers::statuses),
         layer({"preview.numbers", Menu::View, tr("Damage Numbers")}, &Layers::numbers),
         layer({"preview.states", Menu::View, tr("State Names")}, &Layers::states),
         layer({"preview.shake", Menu::View, tr("Shake and Flash")}, &Layers::shake),
         layer({"preview.aim", Menu::View, tr("Aim, Grabs and Trajectories")}, &Layers::aim),
         layer({"preview.inputs", Menu::View, tr("Input History")}, &Layers::inputs),
         layer({"preview.keys", Menu::View, tr("Game Keys")}, &Layers::keys)});
    actions.add(
        {"preview.zoom_in", Menu::View, tr("Zoom Preview In"), Qt::Key_Equal, "", this, true},
        [this] { view_->zoomBy(1); });
    actions.add({"preview.zoom_out", Menu::View, tr("Zoom Preview Out"), Qt::Key_Minus, "", this},
                [this] { view_->zoomBy(-1); });
    bar_->addButton(
        actions.add({"preview.fit", Menu::View, tr("Frame the Units"), Qt::Key_F, "fit", this},
                    [this] { view_->fit(); }));

    auto* speaker = new preview::Speaker(workspace(), this);
    QAction* mute = actions.addToggle(
        {"preview.mute", Menu::Play, tr("Mute Sound"), Qt::Key_M, "track-sound", this}, false,
        [speaker](bool muted) { speaker->setMuted(muted); });
    connect(mute, &QAction::toggled, this, [mute](bool muted) {
        mute->setIcon(icon(muted ? QStringLiteral("preview-mute") : QStringLiteral("track-sound")));
    });
    bar_->addButton(mute);
}

QMenu* PreviewPanel::addMenuButton(const char* name, const QString& text,
                                   const QList<QAction*>& actions) {
    auto* menu = new QMenu(text, this);
    menu->addActions(actions);
    menu->setIcon(icon(QString::fromLatin1(name)));
    menu->menuAction()->setObjectName(QString::fromLatin1(name));
    bar_->addButton(menu->menuAction())->setPopupMode(QToolButton::InstantPopup);
    return menu;
}

void PreviewPanel::setMode(PreviewMode mode) {
    runSource().setMode(mode);
    follow();
    Q_EMIT attentionWanted();
    view_->setFocus();
}

void PreviewPanel::setHabit(int index) {
    debug::Dummy dummy = runSource().dummy();
    dummy.habit = static_cast<debug::Dummy::Habit>(index);
    runSource().setDummy(std::move(dummy));
    setMode(PreviewMode::Skill);
    if (runSource().dummy().habit == debug::Dummy::Habit::Replay &&
        runSource().dummy().recording.steps.empty()) {
        Q_EMIT noticed(tr("Nothing to replay yet. Play in Play mode, and the dummy repeats it."));
    }
}

void PreviewPanel::follow() {
    const bool isPlay = runSource().mode() == PreviewMode::Play;
    skillMode_->setChecked(!isPlay);
    playMode_->setChecked(isPlay);
    const bool isReplay = isPlay && runSource().draft() != nullptr;
    scenarios_->setVisible(isPlay && !isReplay && !transport().showsGame());
    leaveReplay_->setEnabled(isReplay);
    leaveButton_->setVisible(isReplay);
    playMode_->setIconText(runSource().game() == nullptr ? tr("Play") : tr("Game"));
    habits_->setVisible(!isPlay);
    habits_->setCurrentIndex(static_cast<int>(runSource().dummy().habit));
    for (QAction* habit : std::as_const(habitActions_)) {
        habit->setChecked(habit == habitActions_[habits_->currentIndex()]);
    }
    if (isPlay) {
        view_->setDrawing({});
    }

    const auto& scenarios = document().project().scenarios;
    while (scenarios_->count() > std::ssize(scenarios)) {
        scenarios_->removeItem(scenarios_->count() - 1);
    }
    for (int index = 0; index < std::ssize(scenarios); ++index) {
        const QString name = fromUtf8(scenarios[index]->name);
        if (index == scenarios_->count()) {
            scenarios_->addItem(name);
        }
        scenarios_->setItemText(index, name);
        if (scenarios[index]->id == document().selection().scenario) {
            scenarios_->setCurrentIndex(index);
        }
    }
}

} // namespace waza::editor
