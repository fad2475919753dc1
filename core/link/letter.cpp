#include "core/link/letter.h"

#include "core/runtime/archive.h"

namespace waza::link {
namespace {

void transfer(runtime::Archive& archive, Letter& letter) {
    archive.choice(letter.kind, Letter::Kind::Refused);
    archive.all(letter.tick, letter.number);
    archive.block(letter.text);
    archive.block(letter.bytes);
    archive.list(letter.breakpoints, [&](debug::Breakpoint& each) {
        archive.choice(each.kind, debug::Breakpoint::Kind::Truth);
        archive.all(each.character, each.name, each.number, each.unit, each.condition, each.fromHit,
                    each.isEnabled);
    });
}

} // namespace

recording::Bytes bytesOf(Letter letter) {
    runtime::Archive archive = runtime::Archive::writer();
    transfer(archive, letter);
    return std::move(archive.bytes());
}

std::optional<Letter> letterIn(std::span<const std::byte> bytes) {
    runtime::Archive archive = runtime::Archive::reader(bytes);
    Letter letter;
    transfer(archive, letter);
    return archive.isSound() ? std::optional(std::move(letter)) : std::nullopt;
}

} // namespace waza::link
