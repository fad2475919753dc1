#include "core/model/character/transition_order.h"

#include <algorithm>
#include <numeric>

namespace waza::model {

std::vector<std::size_t> orderTried(const Character& character) {
    std::vector<std::size_t> order(character.transitions.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) {
        const Transition& transition = character.transitions[index];
        return std::tuple(-std::int64_t{transition.priority}, transition.on == "hit", index);
    });
    return order;
}

} // namespace waza::model
