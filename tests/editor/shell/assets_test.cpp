#include "editor/browser/problems_panel.h"
#include "editor/document/text.h"
#include "tests/editor/window_bench/window_bench.h"
#include "tests/support/media_files.h"

#include <QListWidget>
#include <QPainter>

// Each image and sound that a project names is drawn or played right, or is listed in Problems.
namespace waza::test {
namespace {

struct NamedFiles : testing::Test, WindowBench {
    /// Two cells of 16 by 16, the left one black.
    void paintSheet(const char* name, QColor right, const char* format = nullptr) {
        QImage image(32, 16, QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter(&image).fillRect(16, 0, 16, 16, right);
        ASSERT_TRUE(image.save(editor::fromPath(folder / name), format, 100)) << name;
    }

    void openWith(const std::string& image) {
        writeFile(folder / "project.json", R"({"format": "waza", "version": 1,
            "sounds": [{"name": "hit", "file": "hit.wav"}],
            "sheets": [{"name": "hero", "image": ")" +
                                               image + R"(",
                        "sprites": [{"name": "right", "rect": [16, 0, 16, 16]}]}]})");
        open(folder / "project.json");
        document().jobs().finish();
    }

    /// How many pixels of that colour the sprite paints.
    int pixelsDrawn(QColor color) {
        QImage canvas(32, 32, QImage::Format_RGB32);
        canvas.fill(Qt::black);
        if (const auto* picture = window.workspace().assets.sprite("hero", "right")) {
            QPainter(&canvas).drawPixmap(0, 0, picture->pixmap);
        }
        const std::span pixels(reinterpret_cast<const QRgb*>(canvas.constBits()),
                               std::size_t{32} * 32);
        return static_cast<int>(std::ranges::count(pixels, color.rgb()));
    }

    std::string listed() {
        std::string text;
        auto* list = find<editor::ProblemsPanel>().findChild<QListWidget*>();
        for (int i = 0; i < list->count(); ++i) {
            text += list->item(i)->text().toStdString() + '\n';
        }
        return text;
    }

    bool comesToList(const std::string& words) {
        return QTest::qWaitFor([&] { return listed().find(words) != std::string::npos; }, 60'000);
    }

    void SetUp() override { writeFile(folder / "hit.wav", wavFile({}, std::vector<float>(4800))); }
};

TEST_F(NamedFiles, AnImageIsDrawnPixelForPixelWhateverItsNameAndFormat) {
    for (const char* name : {"a.png", "hero@2x.png", "hero@3x.webp", "a.webp", "a.bmp", "a.tiff"}) {
        paintSheet(name, Qt::red);
        openWith(name);
        EXPECT_EQ(pixelsDrawn(Qt::red), 16 * 16) << name;
        EXPECT_EQ(listed(), "") << name;
    }
    paintSheet("misnamed.png", Qt::red, "webp");
    openWith("misnamed.png");
    EXPECT_EQ(pixelsDrawn(Qt::red), 16 * 16);
}

TEST_F(NamedFiles, AnImageThatCannotBeDrawnIsListed) {
    paintSheet("whole.png", Qt::red);
    paintSheet("whole.webp", Qt::red);
    const std::string png = readFile(folder / "whole.png");
    writeFile(folder / "cut.png", png.substr(0, png.size() - 30));
    writeFile(folder / "cut.webp", readFile(folder / "whole.webp").substr(0, 30));
    writeFile(folder / "layers.psd", "8BPS and so on");
    for (const std::string name : {"cut.png", "cut.webp", "layers.psd"}) {
        openWith(name);
        EXPECT_THAT(listed(), testing::HasSubstr("he image '" + name + "' cannot be drawn"));
    }
    QImage small(20, 16, QImage::Format_RGB32);
    small.fill(Qt::red);
    ASSERT_TRUE(small.save(editor::fromPath(folder / "small.webp")));
    openWith("small.webp");
    EXPECT_THAT(listed(), testing::HasSubstr("'right' lies outside the 20x16 pixels"));
}

TEST_F(NamedFiles, AnImageThatChangesOnDiskIsReadAgain) {
    openWith("late.png");
    EXPECT_THAT(listed(), testing::HasSubstr("'late.png' is not there"));
    EXPECT_EQ(pixelsDrawn(Qt::red), 0);
    for (const QColor color : {QColor(Qt::red), QColor(Qt::blue)}) {
        paintSheet("late.png", color);
        EXPECT_TRUE(QTest::qWaitFor([&] { return pixelsDrawn(color) == 16 * 16; }, 60'000));
        EXPECT_EQ(listed(), "");
    }
    writeFile(folder / "late.png", "damaged");
    EXPECT_TRUE(comesToList("'late.png' cannot be drawn"));
}

TEST_F(NamedFiles, ASoundThatChangesOnDiskIsReadAgainOrListed) {
    paintSheet("a.png", Qt::red);
    openWith("a.png");
    editor::Assets& assets = window.workspace().assets;
    EXPECT_EQ(assets.soundSeconds("hit"), 0.1);
    writeFile(folder / "hit.wav",
              wavFile({.bits = 32, .isFloat = true}, std::vector<float>(24'000)));
    EXPECT_TRUE(QTest::qWaitFor([&] { return assets.soundSeconds("hit") == 0.5; }, 60'000));
    EXPECT_EQ(listed(), "");
    writeFile(folder / "hit.wav", "this is no sound");
    EXPECT_TRUE(comesToList("'hit.wav' cannot be played: it is not a WAV file"));
    EXPECT_EQ(assets.soundSeconds("hit"), 0);
}

} // namespace
} // namespace waza::test
