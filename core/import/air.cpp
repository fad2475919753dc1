#include "core/base/limits.h"
#include "core/base/translation.h"
#include "core/import/builder.h"
#include "core/import/messages.h"
#include "core/import/readers.h"
#include "core/io/unicode.h"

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
        for (const auto& [number, place] : waiting_) {
            builder_.report(messages::actionEmpty.at(place, {std::to_string(number)}));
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

    void readLine(const std::string& line) {
        constexpr std::string_view begin = "[beginaction";
        if (line.starts_with("<<<<<<<") || line.starts_with(">>>>>>>")) {
            builder_.report(io::messages::mergeConflict.at(place_));
        } else if (line.starts_with('[')) {
            endAction();
            if (line.starts_with(begin)) {
                beginAction(leadingNumber(std::string_view(line).substr(begin.size())));
            }
        } else if (!isInAction_ || holds_) {
            return;
        } else if (line.starts_with("loopstart")) {
            loopStart_ = frames_.size();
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
        // One that repeats is still read: an empty action before it takes its frames.
        isInAction_ = true;
        const auto [first, isNew] = firstLines_.try_emplace(*number, place_.line);
        if (!isNew) {
            builder_.report(messages::actionRepeats.at(
                place_, {std::to_string(*number), std::to_string(first->second)}));
        } else if (builder_.allows(firstLines_.size(), most::animations,
                                   messages::tooManyAnimations, place_)) {
            waiting_.emplace_back(*number, place_);
        }
    }

    void endAction() {
        if (frames_.empty() && instant_) {
            frames_.push_back(*instant_);
        }
        if (!frames_.empty()) {
            std::size_t items = frames_.size();
            for (const Frame& frame : frames_) {
                items += frame.boxes.size();
            }
            const std::size_t start = std::min(loopStart_.value_or(0), frames_.size() - 1);
            for (std::size_t i = 0; i < waiting_.size(); ++i) {
                const auto& [number, place] = waiting_[i];
                if (builder_.spend(i == 0 ? 0 : items, place)) {
                    builder_.addAnimation(
                        {.name = std::to_string(number),
                         .frames = frames_,
                         .loops = start == 0 && (loopStart_ || isReservedLoop(number)),
                         .loopStart = start},
                        place);
                }
            }
            waiting_.clear();
        }
        frames_.clear();
        instant_.reset();
        loopStart_.reset();
        for (Boxes& boxes : kinds_) {
            boxes.usual.clear();
            boxes.once.reset();
        }
        isInAction_ = holds_ = false;
        boxesToCome_ = 0;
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
            if (!fields[i].empty() && !std::exchange(hasEffects_, true)) {
                builder_.report(messages::effectsLost.at(place_));
            }
        }
        if (time == 0) {
            instant_ = std::move(frame);
            return;
        }
        if (time < 0) {
            holds_ = true;
            loopStart_ = frames_.size();
        } else {
            // The running total is rounded, as another frame rate would drift otherwise.
            if (frames_.empty()) {
                sixtieths_ = ticks_ = 0;
            }
            sixtieths_ += time;
            const std::int64_t end = (sixtieths_ * builder_.context.fps + 30) / 60;
            frame.ticks = static_cast<int>(
                std::clamp<std::int64_t>(end - ticks_, 1, limits::skillFrames + 1));
            ticks_ += frame.ticks;
        }
        frames_.push_back(std::move(frame));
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
    std::map<int, int> firstLines_;
    /// The actions that get the next frames.
    std::vector<std::pair<int, Place>> waiting_;
    bool hasEffects_ = false;

    bool isInAction_ = false;
    bool holds_ = false; ///< A frame lasts for ever, so no later one shows.
    std::vector<Frame> frames_;
    std::optional<Frame> instant_; ///< A frame of no time, which shows only if it is alone.
    std::optional<std::size_t> loopStart_;
    std::int64_t sixtieths_ = 0;
    std::int64_t ticks_ = 0;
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
