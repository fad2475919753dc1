#include "core/base/random.h"
#include "core/compile/compile.h"
#include "core/edit/moves/moves.h"
#include "core/edit/objects.h"
#include "tests/support/play.h"

#include <gmock/gmock.h>

namespace waza::edit {
namespace {

bool hasRepeats(std::vector<std::string> names) {
    std::ranges::sort(names);
    return std::ranges::adjacent_find(names) != names.end();
}

/// All that the dialog lists.
std::vector<MoveSource> everySource(const MoveGraph& graph, ObjectId after) {
    std::vector<MoveSource> sources;
    if (after != 0) {
        sources.emplace_back(CopyOfFirst());
    }
    for (int each = 0; each <= static_cast<int>(SkillTemplate::Cleanse); ++each) {
        sources.emplace_back(static_cast<SkillTemplate>(each));
    }
    for (const model::Skill* skill : skillsOnOffer(graph, after)) {
        sources.emplace_back(skill->id);
    }
    return sources;
}

struct RandomMoves : testing::TestWithParam<const char*> {
    template <class List> auto pick(const List& list) {
        seed = mix(seed, 1);
        return list[seed % list.size()];
    }

    /// With the proposed key. Half of the names are the proposed ones, and the rest are awkward.
    void add(model::Project& project, const MoveGraph& graph, ObjectId after, MoveSource source) {
        MoveRequest request{.character = graph.character().id, .after = after, .source = source};
        const std::vector<std::string> awkward{
            pick(project.skills)->name, pick(graph.character().states).name,
            pick(std::array{"end", "hit", "*", "two words", "it's", "hp", "7"})};
        if (!std::holds_alternative<ObjectId>(source) && pick(std::array{true, false})) {
            request.name = pick(awkward);
        }
        request.key = proposeKey(graph, request);
        SCOPED_TRACE(graph.character().name + ", name '" + request.name + "', seed " +
                     std::to_string(seed));
        const Result<AddedMove> move = addMove(project, request);
        if (!move) {
            return;
        }
        ++added;
        SCOPED_TRACE(find<model::Skill>(project, move->skill)->name);
        EXPECT_FALSE(hasRepeats(model::namesOf(project.skills)));
        EXPECT_FALSE(hasRepeats(model::namesOf(project.statuses)));
        for (const auto& character : project.characters) {
            EXPECT_FALSE(hasRepeats(model::namesOf(character->states)));
        }
        const auto compiledNow = compiled::compileProject(project, tables.get());
        for (const Diagnostic& problem : compiledNow.diagnostics) {
            EXPECT_NE(problem.severity, Severity::Error) << problem.toString();
        }
        tables = compiledNow.value.value_or(tables);
    }

    const model::Project sample = test::loadProject(std::string("samples/") + GetParam());
    std::shared_ptr<const compiled::Project> tables;
    std::uint64_t seed = 1;
    int added = 0;
};

TEST_P(RandomMoves, NoChoiceRepeatsANameOrMakesAnError) {
    for (const auto& character : sample.characters) {
        const MoveGraph graph(sample, *character);
        std::vector<ObjectId> afters{0};
        for (const model::State& state : graph.character().states) {
            if (checkFollowUp(graph, state.id).empty()) {
                afters.push_back(state.id);
            }
        }
        // Each state gets the proposal and one other, and the first character gets every source.
        std::vector<std::pair<ObjectId, MoveSource>> choices;
        for (const ObjectId after : afters) {
            choices.emplace_back(after, proposeSource(graph, after));
            choices.emplace_back(after, pick(everySource(graph, after)));
        }
        if (&character == &sample.characters.front()) {
            for (const ObjectId after : {ObjectId{0}, afters.back()}) {
                for (const MoveSource& source : everySource(graph, after)) {
                    choices.emplace_back(after, source);
                }
            }
        }
        for (const auto& [after, source] : choices) {
            model::Project project = sample;
            add(project, graph, after, source);
        }
    }
    EXPECT_GT(added, 20);
}

TEST_P(RandomMoves, NorDoesASeriesOfThem) {
    model::Project project = sample;
    for (int round = 0; round < 40; ++round) {
        const MoveGraph graph(project, *pick(project.characters));
        const ObjectId state = pick(graph.character().states).id;
        const ObjectId after = checkFollowUp(graph, state).empty() ? state : 0;
        add(project, graph, after,
            after != 0 && round % 2 == 0 ? CopyOfFirst() : pick(everySource(graph, after)));
    }
    EXPECT_GT(added, 10);
}

INSTANTIATE_TEST_SUITE_P(Samples, RandomMoves,
                         testing::Values("arena3d", "duel", "katana", "moba", "tutorial"),
                         [](const auto& each) { return std::string(each.param); });

} // namespace
} // namespace waza::edit
