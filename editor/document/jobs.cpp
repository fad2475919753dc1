#include "editor/document/jobs.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <algorithm>
#include <utility>

namespace waza::editor {
namespace {

constexpr int millisecondsBetweenPaints = 4;

} // namespace

struct Job::Attempt {
    Work work;
    ProgressToken progress;
    Finish finish;
};

Job::Job(Jobs& jobs, QString title, bool canBeCancelled)
    : jobs_(&jobs), title_(std::move(title)), canBeCancelled_(canBeCancelled),
      thread_(new QThreadPool(this)) {
    thread_->setMaxThreadCount(1);
    calm_.setSingleShot(true);
    connect(&calm_, &QTimer::timeout, this, &Job::launch);
    jobs.all_.push_back(this);
}

Job::~Job() {
    abandon();
    std::erase(jobs_->all_, this);
}

void Job::start(Work work, std::chrono::milliseconds calm) {
    drop();
    ProgressToken brief(allowance);
    const Finish finish = work(brief);
    if (!brief.isStopped()) {
        finish();
    } else if (calm.count() > 0) {
        attempt_ = std::make_shared<Attempt>();
        attempt_->work = std::move(work);
        age_.start();
        calm_.start(calm);
    } else {
        startAside(std::move(work));
    }
}

void Job::startAside(Work work) {
    drop();
    attempt_ = std::make_shared<Attempt>();
    attempt_->work = std::move(work);
    age_.start();
    launch();
}

void Job::launch() {
    calm_.stop();
    thread_->start([this, attempt = attempt_] {
        if (!attempt->progress.isStopped()) {
            attempt->finish = attempt->work(attempt->progress);
        }
        if (!attempt->progress.isStopped()) {
            QMetaObject::invokeMethod(
                this,
                [this, done = std::weak_ptr(attempt)] {
                    if (isRunning() && done.lock() == attempt_) {
                        complete();
                    }
                },
                Qt::QueuedConnection);
        }
    });
    Q_EMIT jobs_->started();
}

void Job::wait() {
    if (calm_.isActive()) {
        launch();
    }
    jobs_->waitedFor_.push_back(this);
    // Also for work that was cancelled: it may refer to the caller's variables.
    while (!thread_->waitForDone(millisecondsBetweenPaints)) {
        // What is typed during a short wait is kept for afterwards.
        QCoreApplication::processEvents(isSlow() ? QEventLoop::AllEvents
                                                 : QEventLoop::ExcludeUserInputEvents);
    }
    jobs_->waitedFor_.pop_back();
    // It may have been started anew meanwhile.
    if (calm_.isActive()) {
        wait();
    } else if (isRunning()) {
        complete();
    }
}

void Job::drop() {
    calm_.stop();
    if (const std::shared_ptr<Attempt> attempt = std::exchange(attempt_, nullptr)) {
        attempt->progress.stop();
    }
}

void Job::abandon() {
    drop();
    thread_->waitForDone();
}

void Job::cancel() {
    if (isRunning() && canBeCancelled_) {
        drop();
        Q_EMIT cancelled();
    }
}

int Job::percent() const {
    return isRunning() ? attempt_->progress.percent() : 0;
}

bool Job::isSlow() const {
    return age_.isValid() && age_.hasExpired(millisecondsUntilSlow);
}

void Job::complete() {
    std::shared_ptr<Attempt> attempt = std::exchange(attempt_, nullptr);
    std::exchange(attempt->finish, nullptr)();
    // The work may hold the last of an old project's tables, which take long to free.
    thread_->start([spent = std::move(attempt)] {});
}

Job* Jobs::slowJob() const {
    if (isWaiting()) {
        return waitedFor_.back()->isSlow() ? waitedFor_.back() : nullptr;
    }
    const auto found = std::ranges::find_if(
        all_, [](const Job* job) { return job->isRunning() && job->isSlow(); });
    return found == all_.end() ? nullptr : *found;
}

bool Jobs::isBusy() const {
    return std::ranges::any_of(all_, &Job::isRunning);
}

void Jobs::cancel() {
    for (Job* job : isWaiting() ? std::vector{waitedFor_.back()} : all_) {
        job->cancel();
    }
}

void Jobs::finish() {
    while (isBusy()) {
        (*std::ranges::find_if(all_, &Job::isRunning))->wait();
    }
}

} // namespace waza::editor
