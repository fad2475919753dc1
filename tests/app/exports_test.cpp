#include "core/io/export.h"
#include "core/io/project_file.h"
#include "tests/app/program.h"

namespace waza::test {
namespace {

namespace fs = std::filesystem;

/// Every case and sample, by its path in the checkout.
std::vector<std::string> shippedProjects() {
    std::vector<std::string> projects;
    for (const std::string folder : {"tests/cases/", "samples/"}) {
        for (const fs::directory_entry& entry : fs::directory_iterator(sourcePath(folder))) {
            if (entry.path().extension() == ".json" || fs::exists(entry.path() / "project.json")) {
                projects.push_back(folder + entry.path().filename().string());
            }
        }
    }
    std::ranges::sort(projects);
    return projects;
}

class Exported : public testing::TestWithParam<std::string> {
protected:
    fs::path source = sourcePath(GetParam());
    model::Project project = io::loadProject(source).value.value().project;
    TempFolder folder;
    fs::path output = folder / "out.json";
};

TEST_P(Exported, TheBundlePlaysExactlyAsItsSource) {
    ASSERT_EQ(runWaza({"export", source, "-o", output}).status, 0);
    for (const std::string& scenario : model::namesOf(project.scenarios)) {
        const Outcome original = runWaza({"simulate", source, "--json", "--scenario", scenario});
        ASSERT_EQ(original.status, 0) << original.err;
        EXPECT_THAT(original.out, testing::HasSubstr("final"));
        EXPECT_EQ(runWaza({"simulate", output, "--json", "--scenario", scenario}).out,
                  original.out);
    }
}

TEST_P(Exported, EachSkillPlaysAlone) {
    for (const std::string& skill : model::namesOf(project.skills)) {
        ASSERT_THAT(io::exportProject(project, {}, output, skill), testing::IsEmpty());
        const Outcome alone = runWaza({"simulate", output, "--json"});
        EXPECT_EQ(alone.status, 0) << skill << ": " << alone.err;
        const bool loops = findNamed(project.skills, skill)->loop;
        EXPECT_THAT(alone.out, testing::HasSubstr(loops ? "skill_start" : "finished")) << skill;
    }
}

TEST(ExportedSkill, PlaysToItsEndWhateverItsSpeed) {
    const TempFolder folder;
    for (const std::string speed : {"0.5", R"("mp / 30")"}) {
        writeFile(folder / "slow.json", R"({"length": 9, "tracks": [], "speed": )" + speed + '}');
        EXPECT_THAT(runWaza({"simulate", folder / "slow.json"}).out,
                    testing::HasSubstr("finished"));
    }
}

std::string testNameOf(const testing::TestParamInfo<std::string>& project) {
    std::string name = project.param;
    std::ranges::replace_if(name, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
    return name;
}

INSTANTIATE_TEST_SUITE_P(Shipped, Exported, testing::ValuesIn(shippedProjects()), testNameOf);

} // namespace
} // namespace waza::test
