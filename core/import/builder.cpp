#include "core/import/builder.h"

#include "core/base/limits.h"
#include "core/import/messages.h"
#include "core/io/json/unicode.h"

#include <algorithm>

namespace waza::imports {
namespace {

constexpr std::string_view decimalDigits = "0123456789";

std::string stemOf(std::string_view file) {
    file = file.substr(0, file.find_last_not_of('/') + 1);
    file.remove_prefix(file.find_last_of('/') + 1);
    file = io::firstBytes(file.substr(0, file.find('.')), most::nameBytes / 4);
    return file.empty() ? "art" : std::string(file);
}

Fixed nearestWhole(Fixed number) {
    const Fixed half = Fixed::fromRaw(Fixed::scale / 2);
    return (number < 0 ? number - half : number + half).toInt();
}

} // namespace

std::string UniqueNames::take(const std::string& wanted) {
    const auto [entry, isFree] = lastNumbers_.try_emplace(wanted, 1);
    std::string name = wanted;
    for (bool isTaken = !isFree; isTaken; isTaken = !lastNumbers_.try_emplace(name, 1).second) {
        name = wanted + '_' + std::to_string(++entry->second);
    }
    return name;
}

Builder::Builder(const Context& given, Format format)
    : context(given), art{.format = format, .name = stemOf(given.file)} {}

void Builder::report(Diagnostic diagnostic) {
    const bool isError = diagnostic.severity == Severity::Error;
    if (!failed_ && (isError || ++warnings_ <= most::warnings)) {
        diagnostics_.push_back(std::move(diagnostic));
        failed_ = isError;
    }
}

bool Builder::allows(std::size_t count, std::size_t limit, const Message& excess,
                     const Place& place) {
    if (count > limit) {
        report(excess.at(place, {std::to_string(limit)}));
    }
    return !failed_;
}

bool Builder::spend(std::size_t items, const Place& place) {
    items_ += failed_ ? 0 : std::min(items, most::items + 1);
    return allows(items_, most::items, messages::tooManyItems, place);
}

std::string Builder::uniqueIn(UniqueNames& names, const std::string& wanted, const Place& place) {
    std::string name = names.take(wanted.empty() ? art.name : wanted);
    if (name != wanted && !wanted.empty()) {
        report(messages::nameRepeats.at(place, {wanted, name}));
    }
    return name;
}

std::string Builder::addSprite(model::Sprite sprite, const Place& place) {
    if (!allows(art.sprites.size() + 1, most::sprites, messages::tooManySprites, place) ||
        !allows(sprite.name.size(), 2 * most::nameBytes, messages::nameTooLong, place)) {
        return {};
    }
    sprite.name = uniqueIn(spriteNames_, sprite.name, place);
    return art.sprites.emplace_back(std::move(sprite)).name;
}

void Builder::addAnimation(Animation animation, const Place& place) {
    for (const std::vector<Frame>* frames : {&animation.frames, &animation.repeated}) {
        std::int64_t ticks = 0;
        for (const Frame& frame : *frames) {
            ticks += frame.ticks;
        }
        if (ticks > limits::skillFrames) {
            report(
                messages::tooLong.at(place, {animation.name, std::to_string(limits::skillFrames)}));
        }
    }
    if (!animation.frames.empty() &&
        allows(art.animations.size() + 1, most::animations, messages::tooManyAnimations, place)) {
        animation.name = uniqueIn(animationNames_, animation.name, place);
        reportDropped(animation, place);
        art.animations.push_back(std::move(animation));
    }
}

void Builder::reportDropped(const Animation& animation, const Place& place) {
    constexpr int mostNamed = 12;
    std::string names;
    int count = 0;
    for (const Frame& frame : animation.played()) {
        if (frame.ticks == 0 && ++count <= mostNamed) {
            names += (count == 1 ? "" : ", ") + (frame.sprite.empty() ? "-" : frame.sprite);
        }
    }
    if (count > 0) {
        report(messages::picturesDropped.at(place, {animation.name, std::to_string(context.fps),
                                                    std::to_string(count),
                                                    names + (count > mostNamed ? ", ..." : "")}));
    }
}

void Builder::addEvenAnimation(const std::string& name, const std::vector<std::string>& sprites,
                               const Place& place) {
    if (spend(sprites.size(), place)) {
        Animation animation{.name = name, .loops = soundsLikeLoop(name)};
        for (const std::string& sprite : sprites) {
            animation.frames.push_back({sprite, std::max(1, context.settings.hold)});
        }
        addAnimation(std::move(animation), place);
    }
}

void Builder::groupByName() {
    std::map<std::string_view, std::vector<Numbered>> groups;
    for (const model::Sprite& sprite : art.sprites) {
        if (const std::optional<Numbered> numbered = splitNumber(sprite.name)) {
            groups[numbered->prefix].push_back(*numbered);
        }
    }
    for (auto& [prefix, group] : groups) {
        std::ranges::stable_sort(group, {}, &Numbered::rank);
        std::vector<std::string> sprites;
        sprites.reserve(group.size());
        for (const Numbered& each : group) {
            sprites.push_back(*each.name);
        }
        addEvenAnimation(std::string(prefix), sprites, wholeFile());
    }
}

Point Builder::originOn(Point size, std::optional<Point> ownPivot) const {
    const std::optional<Point> pivot = context.settings.pivot ? context.settings.pivot : ownPivot;
    if (!pivot) {
        return {size.x.toInt() / 2, size.y};
    }
    // A fraction has too few digits to hit a pixel, and a picture between pixels is blurred.
    return {nearestWhole(pivot->x * size.x), nearestWhole(pivot->y * size.y)};
}

Result<Art> Builder::finish() {
    if (warnings_ > most::warnings) {
        diagnostics_.push_back(
            messages::moreWarnings.at(wholeFile(), {std::to_string(warnings_ - most::warnings)}));
    }
    return {failed_ ? std::nullopt : std::optional(std::move(art)), std::move(diagnostics_)};
}

std::optional<Numbered> splitNumber(const std::string& name) {
    std::string_view rest = name;
    rest.remove_suffix(rest.ends_with(')') ? 1 : 0);
    const std::size_t digits = rest.find_last_not_of(decimalDigits) + 1;
    if (digits == rest.size()) {
        return std::nullopt;
    }
    const std::string_view prefix = rest.substr(0, digits);
    return Numbered{prefix.substr(0, prefix.find_last_not_of(" _-./(#") + 1),
                    rest.substr(std::min(rest.find_first_not_of('0', digits), rest.size())), &name};
}

bool hasWord(std::string_view name, std::initializer_list<std::string_view> words) {
    // Chinese has no spaces between its words.
    if (std::ranges::any_of(words, [&](std::string_view word) {
            return static_cast<unsigned char>(word.front()) >= 0x80 &&
                   name.find(word) != std::string_view::npos;
        })) {
        return true;
    }
    const auto isLower = [&](std::size_t i) { return name[i] >= 'a' && name[i] <= 'z'; };
    const auto isUpper = [&](std::size_t i) { return name[i] >= 'A' && name[i] <= 'Z'; };
    for (std::size_t start = 0, end = 1; start < name.size(); start = end++) {
        while (end < name.size() && (isLower(start) || isUpper(start)) &&
               (isLower(end) || (isUpper(end) && isUpper(end - 1)))) {
            ++end;
        }
        if (std::ranges::find(words, io::lowerCase(name.substr(start, end - start))) !=
            words.end()) {
            return true;
        }
    }
    return false;
}

bool soundsLikeLoop(std::string_view name) {
    return hasWord(name,
                   {"idle", "loop",   "stand", "standing", "walk", "walking",  "run",  "running",
                    "move", "moving", "fly",   "flying",   "swim", "swimming", "待机", "站立",
                    "循环", "跑",     "走",    "移动",     "飞行", "游泳"}) &&
           !hasWord(name, {"start", "stop", "end", "to", "attack", "开始", "停", "结束", "攻击"});
}

std::string withoutImageSuffix(const std::string& name) {
    const std::size_t dot = name.find_last_of('.');
    const bool hasSuffix = dot != std::string::npos && dot > 0 &&
                           name.find_first_of(decimalDigits, dot) == std::string::npos &&
                           hasWord(name.substr(dot), {"png", "jpg", "jpeg", "gif", "webp", "bmp",
                                                      "tga", "psd", "ase", "aseprite"});
    return hasSuffix ? name.substr(0, dot) : name;
}

} // namespace waza::imports
