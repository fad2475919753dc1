#include "editor/common/advantage.h"

#include "core/compile/compile.h"
#include "core/debug/measure/frame_data.h"
#include "core/edit/symbols/scope.h"
#include "editor/document/text.h"

#include <utility>

namespace waza::editor {

std::optional<int> parseAdvantage(const QString& text) {
    // An input method may give signs and digits of full width.
    bool isNumber = false;
    const int frames = text.normalized(QString::NormalizationForm_KC)
                           .replace(u'−', u'-')
                           .remove(u' ')
                           .toInt(&isNumber);
    return isNumber && frames >= -limits::skillFrames && frames <= limits::skillFrames
               ? std::optional(frames)
               : std::nullopt;
}

AdvantageSetter::AdvantageSetter(Document& document, const ProjectCompiler& compiler)
    : document_(&document), compiler_(&compiler),
      solving_(document.jobs(), tr("Calculating the stun")) {
    connect(&document, &Document::changed, this, &AdvantageSetter::work);
    const auto forget = [this] {
        solving_.drop();
        requests_.clear();
    };
    connect(&document, &Document::replaced, this, forget);
    connect(&solving_, &Job::cancelled, this, forget);
}

void AdvantageSetter::set(debug::AdvantageGoal goal, const QString& typed, QObject& asker,
                          std::function<void(const QString&)> refuse) {
    const std::optional<int> frames = parseAdvantage(typed);
    if (!frames) {
        refuse(tr("An advantage is a whole number of frames, such as +2 or -3."));
        return;
    }
    goal.frames = *frames;
    requests_.push_back({std::move(goal), &asker, std::move(refuse)});
    work();
}

void AdvantageSetter::work() {
    if (requests_.empty()) {
        return;
    }
    solving_.startAside([this, project = document_->project(), goal = requests_.front().goal,
                         previous = compiler_->tables()](ProgressToken& progress) {
        return [this, change = debug::findStun(project, goal, progress, previous.get())] {
            finish(change);
        };
    });
}

void AdvantageSetter::finish(const debug::StunChange& change) {
    if (document_->jobs().isWaiting() || document_->isDragging()) {
        constexpr int millisecondsUntilRetry = 200;
        QTimer::singleShot(millisecondsUntilRetry, this, &AdvantageSetter::work);
        return;
    }
    const Request request = std::move(requests_.front());
    requests_.pop_front();
    if (!change.refusal) {
        document_->edit(
            request.goal.isOnGuard ? tr("Set Advantage on Guard") : tr("Set Advantage on Hit"),
            [&](model::Project& project, Selection&) { applyStun(project, request.goal, change); });
    } else if (request.asker) {
        request.refuse(fromUtf8(say(*change.refusal)).remove(u'`'));
    }
    work();
}

OpenSkillAdvantage::OpenSkillAdvantage(Document& document, const ProjectCompiler& compiler)
    : document_(&document), compiler_(&compiler), skill_(document.selection().skill),
      character_(document.selection().character),
      measuring_(document.jobs(), tr("Measuring the advantage")), setter_(document, compiler) {
    constexpr int millisecondsOfCalm = 150;
    calm_.setSingleShot(true);
    calm_.setInterval(millisecondsOfCalm);
    connect(&calm_, &QTimer::timeout, this, &OpenSkillAdvantage::work);
    connect(&document, &Document::replaced, this, [this] { skill_ = 0; });
    connect(&document, &Document::changed, this, &OpenSkillAdvantage::outdate);
    connect(&document, &Document::selectionChanged, this, [this] {
        const Selection& open = document_->selection();
        if (open.skill != skill_ || open.character != character_) {
            outdate();
        }
    });
}

bool OpenSkillAdvantage::isOfAttack() const {
    const model::Skill* skill = document_->skill();
    return skill != nullptr && std::ranges::any_of(skill->tracks, [](const model::Track& track) {
               return std::visit(
                   []<class Items>([[maybe_unused]] const Items& items) {
                       if constexpr (requires { items.front().hit; }) {
                           return !items.empty();
                       } else {
                           return false;
                       }
                   },
                   track.items);
           });
}

debug::AdvantageGoal OpenSkillAdvantage::goal(bool isOnGuard, ObjectId hit) const {
    debug::AdvantageGoal goal{.isOnGuard = isOnGuard, .hit = hit};
    if (const model::Skill* skill = document_->skill()) {
        goal.skill = skill->name;
        const auto* player = edit::playerOf(document_->project(), *skill, document_->character());
        goal.character = player == nullptr ? "" : player->name;
    }
    return goal;
}

void OpenSkillAdvantage::outdate() {
    const ObjectId open = document_->selection().skill;
    if (std::exchange(skill_, open) != open || !isOfAttack()) {
        onHit_ = onGuard_ = std::nullopt;
    }
    character_ = document_->selection().character;
    isOutdated_ = true;
    calm_.stop();
    measuring_.drop();
    Q_EMIT changed();
}

void OpenSkillAdvantage::want() {
    if (std::exchange(isOutdated_, false) && isOfAttack()) {
        calm_.start();
    }
}

void OpenSkillAdvantage::work() {
    measuring_.startAside([this, project = document_->project(), open = goal(false, 0),
                           previous = compiler_->tables()](ProgressToken& progress) {
        const auto tables = compiled::compileProject(project, previous.get(), progress).value;
        const std::optional<debug::FrameData> data =
            tables ? debug::measureSkill(**tables, open.character, open.skill) : std::nullopt;
        return [this, data] {
            onHit_ = data ? data->onHit : std::nullopt;
            onGuard_ = data ? data->onGuard : std::nullopt;
            Q_EMIT changed();
        };
    });
}

} // namespace waza::editor
