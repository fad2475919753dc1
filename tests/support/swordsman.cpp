#include "tests/support/swordsman.h"

#include "core/io/project_file.h"
#include "tests/support/files.h"
#include "tests/support/play.h"

namespace waza::test {

std::string swordsmanText(Rewrites rewrites) {
    std::string text = readFile(sourcePath("tests/cases/hit-once-per-swing.json"));
    for (const auto& [from, to] : rewrites) {
        text.replace(text.find(from), from.size(), to);
    }
    return text;
}

Bundle swordsman(Rewrites rewrites) {
    return bundleOf(io::parseProject(swordsmanText(rewrites), "test.json").value.value().project);
}

World twoSwordsmen(const Bundle& bundle) {
    World world(bundle);
    world.spawn("hero", "a");
    world.set(world.spawn("hero", "b").unit, "x", 40);
    return world;
}

} // namespace waza::test
