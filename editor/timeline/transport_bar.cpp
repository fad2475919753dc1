#include "editor/timeline/transport_bar.h"

#include "editor/common/panel.h"
#include "editor/common/widgets/controls.h"
#include "editor/common/widgets/tool_row.h"
#include "editor/document/text.h"
#include "editor/timeline/play_commands.h"
#include "editor/timeline/skill_editor.h"
#include "editor/timeline/timeline_geometry.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QSpinBox>

#include <algorithm>

namespace waza::editor {
namespace {

template <class Widget> Widget* addControl(QLayout& bar, const char* id, const QString& name) {
    auto* widget = new Widget;
    identify(*widget, id, name);
    widget->setToolTip(name);
    bar.addWidget(widget);
    return widget;
}

QSpinBox* addFrameBox(QLayout& bar, const char* id, const QString& name) {
    auto* box = addControl<QSpinBox>(bar, id, name);
    box->setKeyboardTracking(false);
    box->setAlignment(Qt::AlignRight);
    box->setFixedWidth(box->fontMetrics().horizontalAdvance(QStringLiteral("00000")) + 24);
    return box;
}

/// Leaves what is being typed alone, unless the value has really changed.
void showNumber(QSpinBox& box, int value) {
    if (box.value() != value) {
        const QSignalBlocker quiet(box);
        box.setValue(value);
    }
}

/// Above the timeline: the open skill, the transport, the playhead, and the skill's length.
class TransportBar : public ToolRow {
    Q_DECLARE_TR_FUNCTIONS(waza::editor::TransportBar)

public:
    /// The actions of PlayCommands and TimelineCommands must exist.
    TransportBar(Workspace& workspace, SkillEditor& editor)
        : workspace_(&workspace), editor_(&editor) {
        setObjectName(QStringLiteral("transportBar"));
        addSkillPicker();
        addButtons({u"play.start", u"play.previous_key", u"play.previous", u"play.toggle",
                    u"play.next", u"play.next_key", u"play.loop"});
        addSpeed();
        addPlayhead();
        addLength();
        addSeparator();
        addButtons({u"timeline.snap", u"timeline.seconds", u"timeline.fit"});

        connect(&workspace.document, &Document::changed, this, &TransportBar::followDocument);
        connect(&workspace.document, &Document::selectionChanged, this,
                &TransportBar::followDocument);
        connect(&editor.playhead(), &Playhead::moved, this, &TransportBar::followPlayhead);
        connect(&workspace.transport, &Transport::changed, this, &TransportBar::followPlayhead);
        followDocument();
    }

private:
    void addButtons(std::initializer_list<QStringView> ids) {
        for (const QStringView id : ids) {
            addButton(workspace_->actions.find(id));
        }
    }

    void addSkillPicker() {
        skills_ = addControl<QComboBox>(*layout(), "timelineSkill", tr("The open skill"));
        skills_->setFixedWidth(TimelineGeometry::headerWidth - 6);
        skills_->setMaxVisibleItems(24);
        skills_->setPlaceholderText(tr("No skill"));
        connect(skills_, &QComboBox::activated, this, [this](int index) {
            Document& document = workspace_->document;
            document.select({document.project().skills[index]->id});
        });
    }

    void addSpeed() {
        speed_ = addControl<QComboBox>(*layout(), "timelineSpeed", tr("Speed"));
        for (const double speed : PlayCommands::speeds) {
            speed_->addItem(tr("%1×").arg(speed), speed);
        }
        connect(speed_, &QComboBox::activated, this, [this](int index) {
            workspace_->transport.setSpeed(PlayCommands::speeds.at(index));
        });
    }

    void addPlayhead() {
        frame_ = addFrameBox(*layout(), "timelineFrame", tr("The frame at the playhead"));
        frame_->setRange(0, limits::skillFrames);
        connect(frame_, &QSpinBox::valueChanged, this, [this](int frame) {
            editor_->playhead().seek(frame);
            followPlayhead();
        });
        seconds_ = addControl<QLabel>(*layout(), "timelineSeconds", tr("The time at the playhead"));
        seconds_->setAlignment(Qt::AlignCenter);
        seconds_->setForegroundRole(QPalette::PlaceholderText);
        seconds_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1 s").arg(u"00.00")) + 2);
    }

    void addLength() {
        // One widget, so that a new line does not part the label from its field.
        auto* labelled = new QWidget;
        labelled->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        auto* pair = new QHBoxLayout(labelled);
        pair->setContentsMargins(4, 0, 2, 0);
        pair->setSpacing(4);
        addWidget(labelled);
        pair->addWidget(new QLabel(tr("Length")), 1, Qt::AlignRight);
        length_ = addFrameBox(*pair, "timelineLength", tr("The length of the skill, in frames"));
        length_->setRange(1, limits::skillFrames);
        connect(length_, &QSpinBox::valueChanged, this, [this](int length) {
            editor_->setLength(length);
            followDocument();
        });
        loop_ = addControl<QCheckBox>(*layout(), "timelineLoop",
                                      tr("The skill starts again at its end"));
        loop_->setText(tr("Loop"));
        connect(loop_, &QCheckBox::clicked, editor_, &SkillEditor::setLoop);
    }

    void followDocument() {
        const auto& all = workspace_->document.project().skills;
        if (std::vector<std::string> names = model::namesOf(all); names != skillNames_) {
            const auto added = std::ranges::mismatch(names, skillNames_).in1;
            const auto kept = static_cast<int>(added - names.begin());
            skills_->model()->removeRows(kept, skills_->count() - kept);
            QStringList texts;
            std::transform(added, names.end(), std::back_inserter(texts),
                           [](const std::string& name) { return fromUtf8(name); });
            skills_->addItems(texts);
            skillNames_ = std::move(names);
        }
        const model::Skill* skill = workspace_->document.skill();
        for (QWidget* widget : std::initializer_list<QWidget*>{skills_, frame_, length_, loop_}) {
            widget->setEnabled(skill != nullptr);
        }
        if (skill != nullptr) {
            const auto open = std::ranges::find(all, skill, &Shared<model::Skill>::get);
            skills_->setCurrentIndex(static_cast<int>(open - all.begin()));
            showNumber(*length_, skill->length);
            loop_->setChecked(skill->loop);
        }
        followPlayhead();
    }

    void followPlayhead() {
        const int frame = editor_->playhead().frame();
        const double fps = std::max(workspace_->document.project().fps, 1);
        showNumber(*frame_, frame);
        seconds_->setText(tr("%1 s").arg(frame / fps, 0, 'f', 2));
        speed_->setCurrentIndex(speed_->findData(workspace_->transport.speed()));
    }

    Workspace* workspace_;
    SkillEditor* editor_;
    std::vector<std::string> skillNames_;
    QComboBox* skills_ = nullptr;
    QComboBox* speed_ = nullptr;
    QSpinBox* frame_ = nullptr;
    QLabel* seconds_ = nullptr;
    QSpinBox* length_ = nullptr;
    QCheckBox* loop_ = nullptr;
};

} // namespace

QWidget* newTransportBar(Workspace& workspace, SkillEditor& editor) {
    return new TransportBar(workspace, editor);
}

} // namespace waza::editor
