#include "core/import/characters/animation_names.h"

#include "core/import/builder.h"

#include <algorithm>
#include <optional>

namespace waza::imports {
namespace {

using WordList = std::initializer_list<std::string_view>;

struct Meaning {
    std::string_view state;
    int rank = 0; ///< The lower, the more usual its word is for that state.
};

std::optional<Meaning> meaningOf(std::string_view name) {
    std::optional<Meaning> meaning;
    const auto consider = [&](std::string_view state, std::initializer_list<WordList> ranks) {
        int rank = 0;
        for (const WordList& words : ranks) {
            if (!meaning && (hasWord(name, words) || std::ranges::count(words, name) > 0)) {
                meaning = {state, rank};
            }
            ++rank;
        }
    };
    // The first that fits counts, so `jump_attack` is an attack, and `block_hit` is nothing.
    consider("", {{"block", "blocking", "guard", "parry", "格挡", "防御"}});
    consider("dead", {{"dead", "death", "die", "dies", "dying", "死", "阵亡", "5150"}, {"ko"}});
    consider("hurt", {{"hurt", "flinch", "受击", "受伤", "被击", "被攻击", "挨打", "5000"}});
    consider("attack",
             {{"attack", "attacking", "atk", "攻击", "普攻", "200"},
              {"slash", "swing", "jab", "melee", "斩", "砍", "劈"},
              {"punch", "拳"},
              {"stab", "thrust", "chop", "strike", "cut", "bite", "combo", "刺击", "突刺", "连击"},
              {"kick", "踢"},
              {"cross", "hook", "uppercut", "launcher", "heavy", "lunge", "sweep", "slam", "smash",
               "重击", "上挑"}});
    consider("hurt", {{}, {"hit", "damage", "damaged", "pain", "硬直"}});
    consider("fall", {{"fall", "falling", "下落", "落下", "坠落", "掉落"}});
    if (hasWord(name, {"jump", "跳"})) {
        consider("fall", {{}, {"loop", "idle", "down", "循环"}});
    }
    consider("jump", {{"jump", "jumping", "跳", "41"}, {"leap", "hop", "42"}});
    consider("run", {{"run", "running", "跑"},
                     {"jog", "sprint"},
                     {"walk", "walking", "走", "步行", "20"},
                     {"move", "moving", "移动"}});
    consider("idle", {{"idle", "待机", "站立", "闲置", "空闲", "0"},
                      {"stand", "standing", "stance", "wait", "站"}});
    return meaning;
}

/// Whether it is for a special case, as `crouch_idle` and `air_attack` are.
bool isVariant(std::string_view name, std::string_view state) {
    return hasWord(name,
                   {"air",  "crouch",   "sit",       "sitting", "lie",    "swim", "wall", "double",
                    "back", "backward", "backwards", "left",    "strafe", "land", "stop", "enter",
                    "exit", "pose",     "空中",      "蹲",      "二段",   "落地", "后退"}) ||
           (state == "attack" &&
            hasWord(name, {"jump", "run", "dash", "up", "down", "idle", "跳", "跑", "冲刺"}));
}

} // namespace

Map<std::string> matchStates(const std::vector<std::string>& animations) {
    using Rank = std::tuple<bool, int, std::size_t>;
    std::map<std::string_view, std::pair<Rank, std::string>> best;
    for (const std::string& name : animations) {
        if (const std::optional<Meaning> meaning = meaningOf(name)) {
            const Rank rank(isVariant(name, meaning->state), meaning->rank, name.size());
            const auto [known, isNew] = best.try_emplace(meaning->state, rank, name);
            known->second = rank < known->second.first ? std::pair(rank, name) : known->second;
        }
    }
    if (auto only = best.contains("jump") ? decltype(best)::node_type() : best.extract("fall")) {
        only.key() = hasWord(only.mapped().second, {"jump", "跳"}) ? "jump" : "fall";
        best.insert(std::move(only));
    }
    Map<std::string> states;
    for (const char* state : {"idle", "run", "jump", "fall", "attack", "hurt", "dead"}) {
        if (const auto found = best.find(state); found != best.end()) {
            states.push_back({state, found->second.second});
        }
    }
    return states;
}

bool soundsLikeAttack(std::string_view animation) {
    const std::optional<Meaning> meaning = meaningOf(animation);
    return meaning && meaning->state == "attack";
}

bool soundLikeCharacter(const std::vector<std::string>& animations) {
    const Map<std::string> states = matchStates(animations);
    return findEntry(states, "idle") != nullptr || findEntry(states, "run") != nullptr;
}

} // namespace waza::imports
