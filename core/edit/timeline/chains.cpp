#include "core/edit/timeline/chains.h"

#include "core/edit/objects.h"
#include "core/edit/symbols/next_name.h"

#include <algorithm>

namespace waza::edit {
namespace {

template <class Tracks, class Visit> void forEachChained(Tracks& tracks, const Visit& visit) {
    for (auto& track : tracks) {
        model::forEachItem(track, [&]<class Item>([[maybe_unused]] Item& item) {
            if constexpr (HasChain<Item>) {
                visit(item);
            }
        });
    }
}

std::set<std::string> chainNamesIn(const std::vector<model::Track>& tracks) {
    std::set<std::string> names;
    forEachChained(tracks, [&](const auto& item) { names.insert(item.chain.name); });
    return names;
}

/// Hands out the names of freeName(), each in constant time.
class ChainNames {
public:
    explicit ChainNames(std::set<std::string> taken) : taken_(std::move(taken)) {}

    std::string take(const std::string& wanted) {
        std::string& name = latest_.try_emplace(wanted, wanted).first->second;
        while (!taken_.insert(name).second) {
            name = nextName(name);
        }
        return name;
    }

    template <class Item> std::string of(const Item& item) {
        const char* usual = std::is_same_v<Item, model::AreaKey> ? "area" : "projectile";
        return item.chain.name.empty() ? take(usual) : item.chain.name;
    }

private:
    std::set<std::string> taken_;
    std::map<std::string, std::string> latest_;
};

} // namespace

std::vector<std::string> possibleStarters(const model::Skill& skill, ObjectId item) {
    ChainNames proposed(chainNamesIn(skill.tracks));
    std::vector<std::string> names;
    std::map<std::string, std::string> starters;
    std::string own;
    forEachChained(skill.tracks, [&](const auto& each) {
        names.push_back(proposed.of(each));
        starters[names.back()] = each.chain.startedBy;
        own = each.id == item ? names.back() : own;
    });
    std::erase_if(names, [&](std::string above) {
        for (int i = 0; i < limits::projectileChain && !above.empty() && above != own; ++i) {
            above = starters[above];
        }
        return !own.empty() && above == own;
    });
    return names;
}

void nameStarter(model::Skill& skill, const std::string& name) {
    ChainNames proposed(chainNamesIn(skill.tracks));
    forEachChained(skill.tracks, [&](auto& each) {
        if (proposed.of(each) == name) {
            each.chain.name = name;
        }
    });
}

std::set<std::string> missingStarters(const model::Skill& skill) {
    const std::set<std::string> present = chainNamesIn(skill.tracks);
    std::set<std::string> missing;
    forEachChained(skill.tracks, [&](const auto& item) {
        if (!item.chain.startedBy.empty() && !present.contains(item.chain.startedBy)) {
            missing.insert(item.chain.startedBy);
        }
    });
    return missing;
}

void keepChainsApart(std::vector<model::Track>& coming, const model::Skill& skill) {
    const std::set<std::string> present = chainNamesIn(skill.tracks);
    std::set<std::string> all = chainNamesIn(coming);
    all.insert(present.begin(), present.end());
    ChainNames fresh(std::move(all));
    std::map<std::string, std::string> renamed;
    forEachChained(coming, [&](auto& item) {
        if (std::string& name = item.chain.name; !name.empty() && present.contains(name)) {
            std::string& other = renamed[name];
            name = other = fresh.take(name);
        }
    });
    forEachChained(coming, [&](auto& item) {
        if (const auto found = renamed.find(item.chain.startedBy); found != renamed.end()) {
            item.chain.startedBy = found->second;
        }
    });
}

} // namespace waza::edit
