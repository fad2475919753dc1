#pragma once

#include "core/search/player.h"

#include <set>

namespace waza::search {

/// The same numbers on every machine, which the standard library's distributions do not give.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : state_(seed) {}

    /// From 0 up to but not `count`.
    int below(std::size_t count);
    bool oneIn(std::size_t count) { return below(count) == 0; }

private:
    std::uint64_t state_;
};

/// A Player for each character, made when it is first asked for.
class Players {
public:
    /// Both must outlive it.
    Players(const compiled::Project& project, const std::set<std::string>& sharedEvents)
        : project_(&project), sharedEvents_(&sharedEvents) {}
    const Player& of(const compiled::Character& character);

private:
    const compiled::Project* project_;
    const std::set<std::string>* sharedEvents_;
    std::map<const compiled::Character*, Player> players_;
};

/// Plays one unit at random, for a stretch of a fight.
class Bot {
public:
    /// A `restless` one never stands by.
    Bot(const Player& player, UnitId unit, Dice& dice, bool isRestless = false);

    /// Gives the input of the next tick. It likes the transitions that are not among `reached`.
    void play(World& world, const std::set<ObjectId>& reached, std::vector<model::Step>* script);

private:
    void steer(Point toOpponent);
    void press(const runtime::UnitRef& self, const std::set<ObjectId>& reached, Input& input);

    const Player* player_;
    UnitId unit_;
    Dice* dice_;
    int pause_;      ///< The mean of the ticks between its presses; 0 for none at all.
    int eagerness_;  ///< Of four times that it steers, so many go toward its opponent.
    bool isPatient_; ///< It lets an attack play out.
    Input hands_;    ///< The stick, and the buttons that it holds.
    int stickTicks_ = 0;
    int holdTicks_ = 0;
    Inputs command_; ///< What is left of one, backward.
    Player::Choices choices_;
};

/// A bot for each unit of the scenario that has controls.
std::vector<Bot> botsFor(const World& world, Players& players, Dice& dice, UnitId restless = {});

} // namespace waza::search
