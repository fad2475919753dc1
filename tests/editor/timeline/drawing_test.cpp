#include "tests/editor/timeline/timeline_bench.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace waza::test {
namespace {

/// What the timeline paints, in a form whose words, pictures and dashes can be counted.
QString drawingOf(const TimelineBench& bench) {
    QBuffer bytes;
    QSvgGenerator svg;
    svg.setOutputDevice(&bytes);
    svg.setResolution(bench.canvas->logicalDpiX());
    bench.canvas->render(&svg);
    return QString::fromUtf8(bytes.data());
}

bool shows(const TimelineBench& bench, const std::string& words) {
    return drawingOf(bench).contains(QString::fromStdString('>' + words + '<'));
}

TEST(TimelineDrawing, TheBarOfPhasesFollowsTheHitBox) {
    TimelineBench bench;
    EXPECT_TRUE(shows(bench, "Start-up 6") && shows(bench, "Recovery 21"));
    bench.drag(bench.at(2, 7.5), bench.at(2, 14.5));
    EXPECT_TRUE(shows(bench, "Start-up 13") && shows(bench, "Recovery 14"));
}

TEST(TimelineDrawing, EachStateKeyframeNamesItsSpan) {
    const TimelineBench bench;
    for (const auto& key : std::get<std::vector<model::StateKey>>(bench.skill().tracks[0].items)) {
        EXPECT_TRUE(shows(bench, key.state)) << key.state;
    }
}

TEST(TimelineDrawing, ADragThatSnapsShowsADashedGuide) {
    const TimelineBench bench;
    const qsizetype dashes = drawingOf(bench).count(u"stroke-dasharray");
    dragMouse(bench.canvas, bench.at(1, 6), bench.at(1, 20), {}, false);
    EXPECT_GT(drawingOf(bench).count(u"stroke-dasharray"), dashes);
    TimelineBench::press(Qt::Key_Escape);
    QTest::mouseRelease(bench.canvas, Qt::LeftButton);
    EXPECT_EQ(drawingOf(bench).count(u"stroke-dasharray"), dashes);
}

} // namespace
} // namespace waza::test
