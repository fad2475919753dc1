#pragma once

#include "core/search/reads.h"

namespace waza::search {

/// Tells which inputs can make a difference to a unit on its next tick.
class Player {
public:
    Player(const compiled::Project& project, const compiled::Character& character,
           const std::set<std::string>& sharedEvents);

    struct Choice {
        Input input; ///< A press or a command, with no stick yet.
        Reads reads; ///< What the tick may read with it.
        Index transition = none;
    };
    struct Choices {
        Reads reads; ///< What the tick may read with no press.
        std::vector<Choice> presses;
    };
    /// It may list a press that turns out to do nothing, but leaves out none that would act.
    void listChoices(const runtime::UnitRef& unit, Choices& choices) const;

    /// Whether some input would make it switch state on the next tick.
    bool canSwitch(const runtime::UnitRef& unit) const;

    Controls controls;
    CharacterReads reads;
    Buttons onlyHeld = 0; ///< Nothing answers their press.

private:
    struct Outlook {
        bool canSwitch = false;
        bool canRefresh = false;
        bool canStay = false; ///< The player can keep it from being taken.
    };
    /// Under each position of the stick and the buttons that its condition reads.
    Outlook judge(const runtime::UnitRef& self, compiled::Candidate candidate) const;
    /// Whether its event can be there on the next tick.
    bool mayBeOffered(const runtime::UnitRef& self, compiled::Candidate candidate,
                      bool isUnsure) const;

    /// The press or the command that sends the event of each transition, if one does.
    std::vector<Input> triggers_;
    std::vector<bool> isPlayers_; ///< By transition: the player's event or stick decides it.
    Buttons handled_ = 0;         ///< Those that a handler hears.
    Buttons heardOnRelease_ = 0;
};

} // namespace waza::search
