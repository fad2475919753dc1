#include "tests/bench/fights/peers/lua_fight.h"

#include "tests/bench/fights/peers/host.h"

#include <lua.hpp>

#include <stdexcept>

// Inputs and reports cross through the FFI, and the host makes one call for each tick.
namespace waza::bench {

class LuaGame::State {
public:
    /// `prelude` is Lua that runs before the game is loaded.
    State(const Script& played, const char* prelude) : script(&played) {
        luaL_openlibs(lua());
        run("package.path = [[" WAZA_SOURCE_DIR "/tests/bench/fights/peers/?.lua]]");
        run(prelude);
        run(played.game == Game::Katana ? "return require('katana')" : "return require('moba')");
        for (const char* function : {"start", "step", "look"}) {
            lua_getfield(lua(), 1, function);
        }
    }

    lua_State* lua() const { return lua_.get(); }
    /// Leaves its results on the stack.
    void run(const char* code) const {
        check(luaL_loadstring(lua(), code));
        check(lua_pcall(lua(), 0, LUA_MULTRET, 0));
    }

    void restart() {
        reports_.resize(8 * script->starts.size() + 64);
        places_.resize(script->starts.size());
        call(startSlot, script->starts.data(), script->starts.size(), reports_.data(),
             reports_.size());
    }

    Tally play() {
        const std::span<const Name> states = script->game == Game::Katana
                                                 ? std::span<const Name>(peer::katanaStates)
                                                 : std::span<const Name>(peer::mobaStates);
        Tally tally;
        for (int tick = 0; tick < script->ticks; ++tick) {
            const std::span<const Script::Press> presses = script->pressesOn(tick);
            const std::size_t reported =
                call(stepSlot, script->sticksOn(tick).data(), presses.data(), presses.size());
            peer::addReports(tally, tick, std::span(reports_).first(reported), states);
            if (script->isCheckpoint(tick)) {
                call(lookSlot, places_.data());
                for (std::uint32_t id = 0; const auto& [x, y, hp] : places_) {
                    tally.addUnit(tick, id++, x, y, hp);
                }
            }
        }
        return tally;
    }

    const Script* script;

private:
    // Where the game's functions stay on the stack.
    static constexpr int startSlot = 2, stepSlot = 3, lookSlot = 4;

    void check(int status) const {
        if (status != 0) {
            throw std::runtime_error(lua_tostring(lua(), -1));
        }
    }
    /// As a number, since LuaJIT does not compile a cast from light userdata.
    void push(const void* data) const {
        lua_pushnumber(lua(), static_cast<lua_Number>(reinterpret_cast<std::uintptr_t>(data)));
    }
    void push(std::size_t count) const { lua_pushinteger(lua(), static_cast<lua_Integer>(count)); }

    template <class... Arguments> std::size_t call(int slot, Arguments... arguments) const {
        lua_pushvalue(lua(), slot);
        (push(arguments), ...);
        check(lua_pcall(lua(), sizeof...(arguments), 1, 0));
        const lua_Integer result = lua_tointeger(lua(), -1);
        lua_pop(lua(), 1);
        return static_cast<std::size_t>(result);
    }

    std::unique_ptr<lua_State, void (*)(lua_State*)> lua_{luaL_newstate(), lua_close};
    std::vector<peer::Report> reports_;
    std::vector<std::array<std::int64_t, 3>> places_;
};

namespace {

class LuaTrial final : public Trial {
public:
    explicit LuaTrial(std::shared_ptr<LuaGame::State> state) : state_(std::move(state)) {
        state_->restart();
    }
    Tally run() override { return state_->play(); }
    double items() const override { return state_->script->unitTicks(); }

private:
    std::shared_ptr<LuaGame::State> state_;
};

/// Compiled code calls no hooks, so a hook counts only what the interpreter runs.
double hundredsInterpreted(LuaGame::State& state) {
    static std::int64_t hundreds = 0;
    hundreds = 0;
    state.restart();
    lua_sethook(state.lua(), [](lua_State*, lua_Debug*) { ++hundreds; }, LUA_MASKCOUNT, 100);
    state.play();
    lua_sethook(state.lua(), nullptr, 0, 0);
    return static_cast<double>(hundreds);
}

} // namespace

LuaGame::LuaGame(const Script& script) : state_(std::make_shared<State>(script, "")) {
    // LuaJIT does not see a loop in one that turns twice, and unrolls it into thousands of traces.
    // So it first meets the game with a crowd.
    if (constexpr std::uint32_t crowd = 100; script.starts.size() < crowd) {
        const Script warmUp = recordScript(script.game, crowd, 1500);
        state_->script = &warmUp;
        newTrial()->run();
        state_->script = &script;
    }
    newTrial()->run();
}

std::unique_ptr<Trial> LuaGame::newTrial() const {
    return std::make_unique<LuaTrial>(state_);
}

LuaGame::Compilation LuaGame::inspect(const Script& script) {
    State plain(script, "jit.off()");
    State compiled(script, R"(seen = {start = 0, stop = 0, abort = 0, flush = 0}
        jit.attach(function(what) seen[what] = seen[what] + 1 end, "trace"))");
    compiled.restart();
    compiled.play();
    const double interpreted = hundredsInterpreted(compiled) / hundredsInterpreted(plain);
    compiled.run("return seen.stop, seen.abort");
    return {static_cast<int>(lua_tointeger(compiled.lua(), -2)),
            static_cast<int>(lua_tointeger(compiled.lua(), -1)), interpreted};
}

} // namespace waza::bench
