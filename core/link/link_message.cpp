#include "core/link/link_message.h"

#include "core/runtime/snapshot/archive.h"

namespace waza::link {
namespace {

void transfer(runtime::Archive& archive, LinkMessage& message) {
    archive.choice(message.kind, LinkMessage::Kind::Refused);
    archive.all(message.tick, message.number);
    archive.block(message.text);
    archive.block(message.bytes);
    archive.list(message.breakpoints, [&](debug::Breakpoint& each) {
        archive.choice(each.kind, debug::Breakpoint::Kind::Truth);
        archive.all(each.character, each.name, each.number, each.unit, each.condition, each.fromHit,
                    each.isEnabled);
    });
}

} // namespace

recording::Bytes bytesOf(LinkMessage message) {
    runtime::Archive archive = runtime::Archive::writer();
    transfer(archive, message);
    return std::move(archive.bytes());
}

std::optional<LinkMessage> messageIn(std::span<const std::byte> bytes) {
    runtime::Archive archive = runtime::Archive::reader(bytes);
    LinkMessage message;
    transfer(archive, message);
    return archive.isSound() ? std::optional(std::move(message)) : std::nullopt;
}

} // namespace waza::link
