#pragma once

#include "core/debug/measure/stun_solver.h"
#include "editor/document/project_compiler.h"

#include <QPointer>

#include <deque>

namespace waza::editor {

/// A typed advantage, such as `+2` or `-3`. None unless it is a whole number.
std::optional<int> parseAdvantage(const QString& text);

/// Finds the stun for an advantage on another thread, and then sets it in one undo step.
class AdvantageSetter : public QObject {
    Q_OBJECT

public:
    AdvantageSetter(Document& document, const ProjectCompiler& compiler);

    /// `goal.frames` is read from `typed`. `refuse` is told why not, if `asker` is still there.
    void set(debug::AdvantageGoal goal, const QString& typed, QObject& asker,
             std::function<void(const QString&)> refuse);

private:
    struct Request {
        debug::AdvantageGoal goal;
        QPointer<QObject> asker;
        std::function<void(const QString&)> refuse;
    };

    void work();
    void finish(const debug::StunChange& change);

    Document* document_;
    const ProjectCompiler* compiler_;
    std::deque<Request> requests_;
    Job solving_;
};

/// The advantage of the open skill. It is measured while it is wanted, once edits have paused.
class OpenSkillAdvantage : public QObject {
    Q_OBJECT

public:
    OpenSkillAdvantage(Document& document, const ProjectCompiler& compiler);

    /// Has it measured, unless it is up to date.
    void want();
    /// Whether the skill can hit at all.
    bool isOfAttack() const;
    /// That of the same skill stays until a newer one is measured.
    std::optional<int> frames(bool isOnGuard) const { return isOnGuard ? onGuard_ : onHit_; }
    /// For the open skill and the character that plays it.
    debug::AdvantageGoal goal(bool isOnGuard, ObjectId hit) const;
    AdvantageSetter& setter() { return setter_; }

Q_SIGNALS:
    /// It has other figures, or needs to be wanted again.
    void changed();

private:
    void outdate();
    void work();

    Document* document_;
    const ProjectCompiler* compiler_;
    ObjectId skill_ = 0;
    ObjectId character_ = 0;
    std::optional<int> onHit_;
    std::optional<int> onGuard_;
    bool isOutdated_ = true;
    QTimer calm_;
    Job measuring_;
    AdvantageSetter setter_;
};

} // namespace waza::editor
