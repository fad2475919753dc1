#include "editor/game/attachment.h"

#include "core/debug/breakpoints/breakpoint_detector.h"
#include "core/io/asset_paths.h"
#include "core/io/export.h"
#include "core/io/files.h"
#include "editor/common/widgets/failure_dialog.h"
#include "editor/document/text.h"
#include "editor/game/session_builder.h"

#include <QDeadlineTimer>

namespace waza::editor {

using link::LinkMessage;

Attachment::Attachment(Workspace& workspace)
    : WorkspaceUser(workspace), reading_(workspace.document.jobs(), tr("Reading the game's data")),
      sending_(workspace.document.jobs(), tr("Sending the project to the game")) {
    connect(&reading_, &Job::cancelled, this, &Attachment::detach);
    timer_.setInterval(10);
    connect(&timer_, &QTimer::timeout, this, &Attachment::poll);
    connect(&workspace.document, &Document::replaced, this, &Attachment::detach);
    connect(&workspace.transport, &Transport::gameWanted, this, &Attachment::resume);
    connect(&workspace.transport, &Transport::gameTickWanted, this, &Attachment::step);
    connect(&workspace.transport, &Transport::caughtUp, this, [this] {
        if (status_ == Status::Paused) {
            transport().setPlaying(false);
        }
    });
    connect(&workspace.breakpoints, &Breakpoints::changed, this, &Attachment::followBreakpoints);
}

void Attachment::attach(const link::RunningGame& game) {
    detach();
    name_ = fromUtf8(game.name);
    game_ = link::Channel(link::Socket::connectTo(game.socket));
    game_.send({.kind = LinkMessage::Kind::Hello, .number = link::protocolVersion});
    sendBreakpoints();
    timer_.start();
    setStatus(Status::Waiting);
}

void Attachment::detach() {
    if (status_ == Status::Detached) {
        return;
    }
    showTicks();
    timer_.stop();
    reading_.drop();
    sending_.drop();
    game_ = {};
    begun_.reset();
    inputLog_.reset();
    runSource().endLive();
    setStatus(Status::Detached);
}

void Attachment::pause() {
    game_.send({LinkMessage::Kind::Hold});
}

void Attachment::resume() {
    if (status_ == Status::Paused) {
        game_.send({LinkMessage::Kind::Resume});
        setStatus(Status::Running);
    }
}

void Attachment::step() {
    if (status_ == Status::Paused) {
        game_.send({LinkMessage::Kind::Step});
    }
}

void Attachment::sendProject() {
    if (status_ == Status::Detached) {
        return;
    }
    sending_.start([this, saved = document().project(), tables = compiler().tables(),
                    folder = document().path().parent_path()](ProgressToken& progress) {
        constexpr ProgressToken::Cost costOfSkill = 100;
        std::string text;
        if (progress.expect(costOfSkill * std::ssize(saved.skills))) {
            // The game's own files may be anywhere.
            model::Project project = saved;
            io::changeAssetPaths(project, [&](const std::string& path) {
                return io::utf8Of(io::resolved(folder / io::pathFromUtf8(path)));
            });
            text = io::bundleText(project, folder, folder);
        }
        return [this, saved, tables, text = std::move(text)] {
            // The check of the last edit may have ended only now.
            const bool isAsSaved = sameValue(viewOf(saved), viewOf(document().project()));
            sent_ = isAsSaved ? compiler().tables() : tables;
            game_.send({.kind = LinkMessage::Kind::Data, .text = text});
        };
    });
}

void Attachment::followBreakpoints() {
    if (awaitsCount_ || breakpoints().all() != sentBreakpoints_) {
        sendBreakpoints();
    }
}

void Attachment::sendBreakpoints() {
    Breakpoints& breakpoints = workspace().breakpoints;
    std::vector<debug::Breakpoint> counted = breakpoints.all();
    // The game counts from now on.
    for (std::size_t i = 0; inputLog_ && !begun_ && transport().showsGame() && i < counted.size();
         ++i) {
        if (counted[i].fromHit > 1) {
            const std::optional<int> met = breakpoints.count(i, inputLog_->end());
            if (!met && breakpoints.isCounting()) {
                awaitsCount_ = true;
                return;
            }
            counted[i].fromHit = std::max(counted[i].fromHit - met.value_or(0), 1);
        }
    }
    awaitsCount_ = false;
    sentBreakpoints_ = breakpoints.all();
    game_.send({.kind = LinkMessage::Kind::Stops, .breakpoints = std::move(counted)});
}

void Attachment::poll() {
    constexpr int millisecondsAtOnce = 5;
    bool isDrained = false;
    for (const QDeadlineTimer deadline(millisecondsAtOnce);
         !isDrained && !deadline.hasExpired() && !reading_.isRunning();) {
        std::optional<LinkMessage> message = game_.receive();
        isDrained = !message;
        if (message) {
            read(std::move(*message));
        }
    }
    showTicks();
    followBreakpoints();
    if (isDrained && !game_.isOpen() && status_ != Status::Detached) {
        giveUp(tr("%1 has closed, or another editor has attached to it.").arg(name_));
    }
}

void Attachment::read(LinkMessage message) {
    switch (message.kind) {
    case LinkMessage::Kind::Hello:
        if (message.number == link::protocolVersion) {
            setStatus(Status::Running);
        } else if (message.number < link::protocolVersion) {
            giveUp(tr("%1 was built with an earlier Waza, whose rules differ from the editor's. "
                      "Build it with this version to attach to it.")
                       .arg(name_));
        } else {
            giveUp(tr("%1 was built with a newer Waza. Use that version's editor to attach to it.")
                       .arg(name_));
        }
        break;
    case LinkMessage::Kind::Begin:
        showTicks();
        begun_ = {std::move(message.text), std::move(message.bytes),
                  recording::InputLog(message.tick)};
        sendBreakpoints();
        break;
    case LinkMessage::Kind::Tick:
        takeTick(message);
        break;
    case LinkMessage::Kind::Held:
        showHold(message);
        break;
    case LinkMessage::Kind::Taken:
        sendBreakpoints();
        Q_EMIT noticed(tr("%1 now plays the saved project.").arg(name_));
        break;
    case LinkMessage::Kind::Refused:
        Q_EMIT noticed(tr("%1 refused the saved project, and keeps its old data: %2.")
                           .arg(name_, tableText(message.text)));
        break;
    default:
        break;
    }
}

void Attachment::takeTick(const LinkMessage& message) {
    recording::InputLog* inputLog = begun_ ? &begun_->inputLog : inputLog_.get();
    if (message.tick >= limits::ticks || inputLog == nullptr ||
        !inputLog->put(message.tick, message.bytes)) {
        giveUp(
            tr("%1 is at tick %2, which the editor cannot follow.").arg(name_).arg(message.tick));
        return;
    }
    if (!begun_) {
        changedFrom_ = std::min(changedFrom_.value_or(message.tick), message.tick);
        return;
    }
    // Further messages wait until this is done.
    const auto begun = std::make_shared<recording::Recording>(*std::exchange(begun_, std::nullopt));
    reading_.start([this, begun, name = name_, own = compiler().tables(),
                    sent = sent_](ProgressToken& progress) {
        constexpr int bytesPerCost = 20;
        const auto session = std::make_shared<Result<GameSession>>();
        if (progress.expect(std::ssize(begun->bundle) / bytesPerCost)) {
            *session = sessionOf(*begun, name, {own.get(), sent.get()});
        }
        return [this, session] { showSession(std::move(*session)); };
    });
}

void Attachment::showSession(Result<GameSession> session) {
    if (!session) {
        giveUp(tr("The data of %1 cannot be read: %2").arg(name_, listErrors(session.diagnostics)));
        return;
    }
    if (session->isOfOtherData) {
        Q_EMIT noticed(tr("%1 runs different data from this project. Save to send it this project.")
                           .arg(name_));
    }
    session->isLive = true;
    inputLog_ = session->inputLog;
    runSource().showGame(std::move(*session));
}

void Attachment::showTicks() {
    if (const std::optional<int> tick = std::exchange(changedFrom_, std::nullopt)) {
        runSource().followInputLog(*tick);
    }
}

void Attachment::showHold(const LinkMessage& message) {
    showTicks();
    if (inputLog_) {
        transport().setPlaying(false);
        runSource().setMode(PreviewMode::Play);
        transport().seek(message.tick);
    }
    setStatus(Status::Paused);
    if (!inputLog_ || message.number < 0 || message.number >= std::ssize(sentBreakpoints_)) {
        return;
    }
    // The game may not have the newest list yet.
    const std::vector<debug::Breakpoint>& all = breakpoints().all();
    const auto met = all == sentBreakpoints_
                         ? all.begin() + message.number
                         : std::ranges::find(all, sentBreakpoints_[message.number]);
    if (met != all.end()) {
        breakpoints().halt(
            {message.tick, static_cast<std::size_t>(met - all.begin()), message.text});
    }
}

void Attachment::setStatus(Status status) {
    status_ = status;
    Q_EMIT changed();
}

void Attachment::giveUp(const QString& why) {
    detach();
    Q_EMIT noticed(why);
}

} // namespace waza::editor
