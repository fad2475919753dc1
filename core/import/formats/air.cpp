#include "core/base/translation.h"
#include "core/import/builder.h"
#include "core/import/formats/readers.h"
#include "core/import/frame_rate.h"
#include "core/import/messages.h"
#include "core/io/json/unicode.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <set>
#include <utility>

namespace waza::imports {
namespace {

/// In lower case, with no comment and no spaces.
std::string plainLine(std::string_view line) {
    std::string plain = io::lowerCase(line.substr(0, line.find(';')));
    std::erase_if(plain, [](unsigned char c) { return c <= ' ' || c >= 0x7F; });
    return plain;
}

/// The whole number that `text` starts with. One that overflows is past every limit.
std::optional<int> leadingNumber(std::string_view text) {
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    int number = 0;
    const std::errc error = std::from_chars(text.data(), text.data() + text.size(), number).ec;
    if (error == std::errc::invalid_argument) {
        return std::nullopt;
    }
    return error == std::errc() ? number : std::numeric_limits<int>::max();
}

std::vector<std::string_view> commaFields(std::string_view text) {
    constexpr std::size_t mostFields = 10;
    std::vector<std::string_view> fields;
    for (std::size_t start = 0; start <= text.size() && fields.size() < mostFields;) {
        const std::size_t end = std::min(text.find(',', start), text.size());
        fields.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return fields;
}

/// Standing, crouching, walking and running, by MUGEN's table of reserved actions.
bool isReservedLoop(int action) {
    return action == 0 || action == 11 || action == 20 || action == 21 || action == 100;
}

class AirReader {
public:
    explicit AirReader(const Context& context) : builder_(context, Format::Air) {
        for (const Picture& picture : context.pictures) {
            const std::string_view file = picture.file;
            const std::size_t dash = file.find_first_not_of("0123456789");
            if (dash != std::string_view::npos && (file[dash] == '-' || file[dash] == '_')) {
                const auto group = leadingNumber(file);
                const auto number = leadingNumber(file.substr(dash + 1));
                if (group && number) {
                    pictures_.try_emplace({*group, *number}, &picture);
                }
            }
        }
    }

    Result<Art> read(std::string_view text) {
        place_ = {.file = builder_.context.file, .column = 1};
        while (!text.empty() && !builder_.failed()) {
            const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
            ++place_.line;
            readLine(plainLine(text.substr(0, end)));
            text.remove_prefix(
                std::min(end + (text.substr(end, 2) == "\r\n" ? 2 : 1), text.size()));
        }
        endAction();
        for (std::size_t i = 0; i < actions_.size() && !builder_.failed(); ++i) {
            addAnimation(i);
        }
        if (builder_.art.animations.empty()) {
            builder_.report(messages::noAnimations.at(builder_.wholeFile()));
        }
        return builder_.finish();
    }

private:
    /// Of one kind, hit or hurt.
    struct Boxes {
        std::vector<Box> usual;
        std::optional<std::vector<Box>> once;
        std::vector<std::size_t> slices;
    };

    struct Element {
        Frame frame;
        int time = 0; ///< In sixtieths of a second.
        int line = 0;
    };
    struct Action {
        int number = 0;
        Place place;
        std::vector<Frame> frames;
        std::optional<std::size_t> loopStart;
        std::optional<int> copies; ///< The action whose frames it takes instead.
        bool namesCopy = false;    ///< It says so, and is not merely empty.
    };

    void readLine(const std::string& line) {
        constexpr std::string_view begin = "[beginaction";
        constexpr std::string_view copy = "copyaction";
        if (line.starts_with("<<<<<<<") || line.starts_with(">>>>>>>")) {
            builder_.report(io::messages::mergeConflict.at(place_));
        } else if (line.starts_with('[')) {
            endAction();
            if (line.starts_with(begin)) {
                beginAction(leadingNumber(std::string_view(line).substr(begin.size())));
            }
        } else if (!action_ || action_->copies) {
            return;
        } else if (line.starts_with(copy)) {
            readCopy(*action_, leadingNumber(std::string_view(line).substr(copy.size())));
        } else if (line.starts_with("loopstart")) {
            pendingLoopLine_ = place_.line;
        } else if (line.starts_with("interpolateoffset")) {
            if (!std::exchange(slides_, true)) {
                builder_.report(messages::slideLost.at(place_, {std::to_string(action_->number)}));
            }
        } else if (line.starts_with("interpolate")) {
            reportEffects();
        } else if (line.starts_with("clsn1") || line.starts_with("clsn2")) {
            readCollision(line);
        } else if (leadingNumber(line)) {
            readElement(commaFields(line));
        }
    }

    void beginAction(std::optional<int> number) {
        if (!number) {
            builder_.report(messages::lineUnread.at(place_, {"1"}));
            return;
        }
        // An action with no frames is the same as the next.
        if (!actions_.empty() && actions_.back().frames.empty() && !actions_.back().copies) {
            actions_.back().copies = number;
        }
        if (const auto first = indexes_.find(*number); first != indexes_.end()) {
            builder_.report(messages::actionRepeats.at(
                place_,
                {std::to_string(*number), std::to_string(actions_[first->second].place.line)}));
        } else if (builder_.allows(actions_.size() + 1, most::animations,
                                   messages::tooManyAnimations, place_)) {
            action_ = Action{*number, place_};
        }
    }

    void readCopy(Action& action, std::optional<int> number) {
        action.copies = number;
        action.namesCopy = number.has_value();
        if (!number) {
            builder_.report(messages::lineUnread.at(place_, {"1"}));
        }
    }

    Place placeOnLine(int line) const { return {.file = place_.file, .line = line, .column = 1}; }

    void endAction() {
        if (action_) {
            if (!action_->copies && !elements_.empty()) {
                takeElements(*action_);
            }
            indexes_[action_->number] = actions_.size();
            actions_.push_back(std::move(*action_));
        }
        action_.reset();
        elements_.clear();
        loopElement_.reset();
        for (Boxes& boxes : kinds_) {
            boxes.usual.clear();
            boxes.once.reset();
        }
        slides_ = false;
        boxesToCome_ = pendingLoopLine_ = 0;
    }

    /// A frame with no time is skipped, unless it is the last and holds for ever, or all are so.
    void takeElements(Action& action) {
        std::vector<double> sixtieths;
        for (std::size_t i = 0; i < elements_.size(); ++i) {
            if (loopElement_ == i) {
                action.loopStart = action.frames.size();
            }
            if (elements_[i].time > 0) {
                sixtieths.push_back(elements_[i].time);
                action.frames.push_back(elements_[i].frame);
            } else if (elements_[i].time == -1 && i + 1 < elements_.size()) {
                builder_.report(messages::endlessFrameSkipped.at(placeOnLine(elements_[i].line)));
            }
        }
        if (pendingLoopLine_ > 0) {
            builder_.report(messages::lateLoopStart.at(placeOnLine(pendingLoopLine_)));
        }
        setTicks(action.frames, sixtieths, 60, builder_.context.fps);
        if (elements_.back().time == -1) {
            action.loopStart = action.frames.size();
        }
        if (elements_.back().time == -1 || action.frames.empty()) {
            action.frames.push_back(elements_.back().frame);
        }
        if (action.loopStart) {
            action.loopStart = std::min(*action.loopStart, action.frames.size() - 1);
            // A loop needs a tick, however short it is.
            if (const auto loop = std::span(action.frames).subspan(*action.loopStart);
                ticksOf(loop) == 0) {
                loop.front().ticks = 1;
            }
        }
    }

    /// Follows the copies, and points each on the way at their end, which has no frames where they
    /// run out or in a circle.
    const Action& originalOf(std::size_t index) {
        std::set<std::size_t> passed;
        while (!originals_.contains(index) && passed.insert(index).second) {
            const std::optional<int> copies = actions_[index].copies;
            const auto next = copies ? indexes_.find(*copies) : indexes_.end();
            index = next == indexes_.end() ? index : next->second;
        }
        index = originals_.try_emplace(index, index).first->second;
        for (const std::size_t each : passed) {
            originals_[each] = index;
        }
        return actions_[index];
    }

    void addAnimation(std::size_t index) {
        const Action& action = actions_[index];
        const Action& original = originalOf(index);
        const std::string name = std::to_string(action.number);
        std::size_t items = original.frames.size();
        for (const Frame& frame : original.frames) {
            items += frame.boxes.size();
        }
        if (items == 0) {
            builder_.report(
                action.namesCopy
                    ? messages::copyUnresolved.at(action.place,
                                                  {name, std::to_string(action.copies.value_or(0))})
                    : messages::actionEmpty.at(action.place, {name}));
        } else if (builder_.spend(&original == &action ? 0 : items, action.place)) {
            const std::size_t start = original.loopStart.value_or(0);
            builder_.addAnimation(
                {.name = name,
                 .frames = original.frames,
                 .loops = start == 0 && (original.loopStart || isReservedLoop(action.number)),
                 .loopStart = start},
                action.place);
        }
    }

    void reportEffects() {
        if (!std::exchange(hasEffects_, true)) {
            builder_.report(messages::effectsLost.at(place_));
        }
    }

    /// The first `N` fields. An empty one is 0.
    template <std::size_t N>
    std::optional<std::array<int, N>> numbersOf(const std::vector<std::string_view>& fields) {
        std::array<int, N> numbers{};
        for (std::size_t i = 0; i < N; ++i) {
            if (i >= fields.size() || (!fields[i].empty() && !leadingNumber(fields[i]))) {
                builder_.report(messages::lineUnread.at(place_, {std::to_string(N)}));
                return std::nullopt;
            }
            numbers[i] = leadingNumber(fields[i]).value_or(0);
            if (numbers[i] > most::pixels || numbers[i] < -most::pixels) {
                builder_.report(io::messages::outOfRange.at(
                    place_, {translated("field {0}", {std::to_string(i + 1)}),
                             std::to_string(-most::pixels), std::to_string(most::pixels),
                             std::string(fields[i].substr(0, 40))}));
                return std::nullopt;
            }
        }
        return numbers;
    }

    void readCollision(std::string_view line) {
        if (const std::size_t colon = line.find(':'); colon != std::string_view::npos) {
            Boxes& boxes = kinds_[line[4] == '1' ? 0 : 1];
            const bool isDefault = line.substr(5).starts_with("default");
            boxes.once = isDefault ? std::nullopt : std::optional(std::vector<Box>());
            filling_ = isDefault ? &boxes.usual : &*boxes.once;
            filling_->clear();
            boxesToCome_ = leadingNumber(line.substr(colon + 1)).value_or(0);
        } else if (boxesToCome_ <= 0) {
            builder_.report(messages::boxAstray.at(place_));
        } else if (const auto corners =
                       numbersOf<4>(commaFields(line.substr(line.find('=') + 1)))) {
            const auto [x1, y1, x2, y2] = *corners;
            filling_->push_back(
                {std::min(x1, x2), std::min(y1, y2), std::abs(x2 - x1), std::abs(y2 - y1)});
            --boxesToCome_;
            builder_.allows(filling_->size(), most::slices, messages::tooManySlices, place_);
        }
    }

    std::vector<FrameBox> takeBoxes() {
        std::vector<FrameBox> taken;
        for (Boxes& boxes : kinds_) {
            const bool isHit = &boxes == kinds_.data();
            const std::vector<Box>& shown = boxes.once ? *boxes.once : boxes.usual;
            for (std::size_t i = 0; i < shown.size(); ++i) {
                if (i == boxes.slices.size()) {
                    boxes.slices.push_back(builder_.art.slices.size());
                    builder_.art.slices.push_back(
                        {(isHit ? "Clsn1[" : "Clsn2[") + std::to_string(i) + ']',
                         isHit ? model::SliceRole::Hit : model::SliceRole::Hurt});
                }
                taken.push_back({boxes.slices[i], shown[i]});
            }
            boxes.once.reset();
        }
        boxesToCome_ = 0;
        return taken;
    }

    void readElement(const std::vector<std::string_view>& fields) {
        const auto numbers = numbersOf<5>(fields);
        if (!numbers) {
            return;
        }
        const auto [group, number, x, y, time] = *numbers;
        const std::string_view flips = fields.size() > 5 ? fields[5] : "";
        Frame frame{group < 0 ? "" : spriteOf(group, number, flips), 1, {x, y}, takeBoxes()};
        builder_.spend(1 + frame.boxes.size(), place_);
        for (std::size_t i = 6; i < fields.size(); ++i) {
            if (!fields[i].empty()) {
                reportEffects();
            }
        }
        if (std::exchange(pendingLoopLine_, 0) > 0) {
            loopElement_ = elements_.size();
        }
        elements_.push_back({std::move(frame), time, place_.line});
    }

    /// A flipped picture is a sprite of its own, so that a game needs only the sprite's name.
    std::string spriteOf(int group, int number, std::string_view flips) {
        model::Sprite sprite;
        sprite.flipX = flips.find('h') != std::string_view::npos;
        sprite.flipY = flips.find('v') != std::string_view::npos;
        const std::string plain = std::to_string(group) + '-' + std::to_string(number);
        sprite.name = plain + (sprite.flipX || sprite.flipY ? "_" : "") +
                      (sprite.flipX ? "H" : "") + (sprite.flipY ? "V" : "");
        if (!sprites_.insert(sprite.name).second) {
            return sprite.name;
        }
        if (const auto found = pictures_.find({group, number}); found != pictures_.end()) {
            const Picture& picture = *found->second;
            const Point origin = builder_.originOn({picture.width, picture.height});
            sprite.image = picture.file;
            sprite.rect = {0, 0, picture.width, picture.height};
            sprite.origin = {sprite.flipX ? picture.width - origin.x : origin.x,
                             sprite.flipY ? picture.height - origin.y : origin.y};
            if (images_.insert(picture.file).second) {
                builder_.art.images.push_back({picture.file, place_});
            }
        }
        return builder_.addSprite(std::move(sprite), place_);
    }

    Builder builder_;
    Place place_;
    std::map<std::pair<int, int>, const Picture*> pictures_;
    std::set<std::string> sprites_;
    std::set<std::string> images_;
    std::vector<Action> actions_;
    std::map<int, std::size_t> indexes_;           ///< In `actions_`, by number.
    std::map<std::size_t, std::size_t> originals_; ///< What originalOf() has found.
    bool hasEffects_ = false;

    std::optional<Action> action_; ///< The one that is being read.
    std::vector<Element> elements_;
    std::optional<std::size_t> loopElement_;
    int pendingLoopLine_ = 0; ///< Of a `Loopstart` that no frame has followed yet.
    bool slides_ = false;
    std::array<Boxes, 2> kinds_;
    std::vector<Box>* filling_ = nullptr;
    int boxesToCome_ = 0;
};

} // namespace

Result<Art> readAir(std::string_view bytes, const Context& context) {
    // Only comments have more than ASCII, so any encoding that is not UTF-16 will do as it is.
    const Result<std::string> text = io::decodeText(bytes);
    return AirReader(context).read(text ? std::string_view(*text) : bytes);
}

} // namespace waza::imports
