#pragma once

#include "core/base/progress_token.h"
#include "waza/diagnostic.h"

#include <QElapsedTimer>
#include <QTimer>

#include <functional>
#include <memory>
#include <optional>

class QThreadPool;

namespace waza::editor {

class Jobs;

/// One kind of work that can take longer than a frame. A new start replaces the one before.
class Job : public QObject {
    Q_OBJECT

public:
    /// Runs on the interface thread, unless the work was stopped.
    using Finish = std::function<void()>;
    /// It may run on another thread, and more than once, so it works on copies and changes nothing.
    using Work = std::function<Finish(ProgressToken&)>;

    /// What may be done on the interface thread in one go.
    static constexpr ProgressToken::Cost allowance = 5000;
    /// A progress bar that came sooner would flicker.
    static constexpr int millisecondsUntilSlow = 250;

    Job(Jobs& jobs, QString title, bool canBeCancelled = true);
    /// Waits for its thread.
    ~Job() override;

    /// Work within the allowance is finished before this returns. Other work goes to another
    /// thread, once `calm` has passed with no new start.
    void start(Work work, std::chrono::milliseconds calm = {});
    /// Runs it once, on another thread.
    void startAside(Work work);
    /// Returns once it is finished or cancelled. Until then the window paints, but takes no input.
    void wait();
    /// Stops it, and tells nobody.
    void drop();
    /// As drop(), and then blocks until its thread has let go, for work that writes files.
    void abandon();
    /// The user's way to stop it.
    void cancel();

    bool isRunning() const { return attempt_ != nullptr; }
    bool canBeCancelled() const { return canBeCancelled_; }
    const QString& title() const { return title_; }
    int percent() const;
    /// It has run for long enough that the user should be told.
    bool isSlow() const;

Q_SIGNALS:
    void cancelled();

private:
    struct Attempt;

    void launch();
    void complete();

    Jobs* jobs_;
    QString title_;
    bool canBeCancelled_;
    std::shared_ptr<Attempt> attempt_;
    QTimer calm_;
    QElapsedTimer age_;
    QThreadPool* thread_;
};

/// All the jobs of a window.
class Jobs : public QObject {
    Q_OBJECT

public:
    /// One to show the progress of, or null. During a wait it is the one that is waited for.
    Job* slowJob() const;
    bool isBusy() const;
    /// The window is to take no input but Cancel, and nothing is to change the document.
    bool isWaiting() const { return !waitedFor_.empty(); }
    /// Waits for them all, and for those that they start.
    void finish();
    /// Cancels them all, or during a wait the one that is waited for.
    void cancel();

    /// Runs `work` once on another thread, for a caller that cannot go on without its result. Gives
    /// nothing if the user cancels.
    template <class Work> auto await(const QString& title, const Work& work) {
        std::optional<std::invoke_result_t<Work, ProgressToken&>> result;
        bool isFinished = false;
        Job job(*this, title);
        job.startAside([&](ProgressToken& progress) {
            result.emplace(work(progress));
            return [&] { isFinished = true; };
        });
        job.wait();
        if (!isFinished) {
            result.reset();
        }
        return result;
    }

    /// As await(), for work that writes files: a Cancel may come too late to undo that. `work`
    /// gives errors where it wrote nothing, and after a Cancel only those are dropped.
    template <class Work> auto awaitWriting(const QString& title, const Work& work) {
        std::optional<std::invoke_result_t<Work, ProgressToken&>> result;
        const auto hasWritten = [&](ProgressToken& progress) {
            return !hasErrors(result.emplace(work(progress)).diagnostics);
        };
        if (!await(title, hasWritten) && result && hasErrors(result->diagnostics)) {
            result.reset();
        }
        return result;
    }

Q_SIGNALS:
    /// A job has gone to another thread.
    void started();

private:
    friend class Job;

    std::vector<Job*> all_;
    std::vector<Job*> waitedFor_;
};

} // namespace waza::editor
