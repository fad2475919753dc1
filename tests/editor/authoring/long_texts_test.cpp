#include "editor/common/widgets/line_field.h"
#include "editor/inspector/text_button.h"
#include "tests/editor/authoring/room_bench.h"

#include <QComboBox>
#include <QHelpEvent>
#include <QLabel>
#include <QTableView>
#include <QTextDocumentFragment>
#include <QToolTip>

namespace waza::test {
namespace {

const QString longName =
    QStringLiteral("rising_<b>dragon</b>_uppercut_of_the_seven_winds_and_the_nine_seas");

struct LongTexts : RoomBench {
    LongTexts() {
        window.resize(1366, 768);
        command("reset layout");
    }

    void load(const std::string& members) {
        writeFile(folder / "long.json", R"({"format": "waza", "version": 2, )" + members + '}');
        window.files().open(folder / "long.json");
        settle();
    }

    /// What a rest of the mouse on it shows.
    static QString toolTipOf(QWidget& widget) {
        QToolTip::showText({}, QStringLiteral("none"));
        const QPoint middle = widget.rect().center();
        QHelpEvent rest(QEvent::ToolTip, middle, widget.mapToGlobal(middle));
        QApplication::sendEvent(&widget, &rest);
        return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
    }

    static bool showsStart(QLineEdit& field) {
        field.grab(); // It scrolls as it paints.
        return field.cursorPositionAt({0, field.height() / 2}) == 0;
    }
};

TEST_F(LongTexts, AFieldShowsTheStartOfItsTextAndATooltipHasAllOfIt) {
    inspect(document().skill()->id);
    EXPECT_FALSE(toolTipOf(part("name")).startsWith("attack\n"));
    typeInto("name", longName);
    EXPECT_FALSE(showsStart(part("name")));
    for (const char* keys : {"Return", "Tab", "Shift+Backtab"}) {
        press(keys);
        EXPECT_TRUE(showsStart(part("name"))) << keys;
        EXPECT_TRUE(toolTipOf(part("name")).startsWith(longName + u'\n')) << keys;
    }
    EXPECT_EQ(part("name").selectedText(), longName);
    press("End");
    type("!");
    press("Return");
    EXPECT_EQ(document().skill()->name, longName.toStdString() + '!');
}

TEST_F(LongTexts, EveryKindOfFieldLetsItsWholeTextBeRead) {
    const std::string name = longName.toStdString();
    load(R"("statuses": [{"name": ")" + name +
         R"("}], "skills": [{"name": "jab", "length": 9, "tracks": [
        {"type": "HitBox", "name": ")" +
         name + R"(", "clips": [{"start": 0, "end": 2, "box": [0, 0, 9, 9],
         "damage": "1000000 + 2000000 + 3000000 + 4000000 + 5000000 + 6000000 + 7", "status": ")" +
         name + R"("}]}]}])");
    inspect(document().skill()->id);
    EXPECT_TRUE(toolTipOf(part<editor::TextButton>("tracks/0")).contains(longName));
    inspect(firstItem<model::HitBoxClip>().id);
    for (const char* pointer : {"status", "damage"}) {
        EXPECT_TRUE(showsStart(part(pointer))) << pointer;
        EXPECT_TRUE(toolTipOf(part(pointer)).startsWith(part(pointer).text())) << pointer;
    }
    auto& choice = *form().findChildren<QComboBox*>().last();
    choice.setFixedWidth(44);
    EXPECT_TRUE(toolTipOf(choice).startsWith(choice.currentText() + u'\n'));
}

TEST_F(LongTexts, ALabelThatIsTooLongForOneLineTakesTwo) {
    const QStringList names{"width of the glowing trail", "width_of_the_glowing_trail",
                            "glowingtrailwidthatstart", "拖尾在开始时的发光宽度倍数", longName};
    load(R"("track_types": [{"name": "trail", "fields": {")" +
         names.join(R"(": 1, ")").toStdString() + R"(": 1}}],
        "skills": [{"name": "jab", "length": 9, "tracks": [
          {"type": "CustomClip", "custom_type": "trail", "clips": [{"start": 0, "end": 2}]}]}])");
    inspect(firstItem<model::CustomClip>().id);
    QStringList seen;
    for (const editor::RowWidget* row : form().rows()) {
        QString name = editor::fromUtf8(row->row().label);
        if (!names.contains(name)) {
            continue;
        }
        seen.append(name);
        auto& label = *row->findChild<QLabel*>("label");
        EXPECT_EQ(label.text().count(u'\n'), 1) << name.toStdString();
        EXPECT_TRUE(label.rect().contains(QRect({}, label.fontMetrics().size(0, label.text()))));
        if (name == longName) {
            EXPECT_EQ(toolTipOf(label), longName);
        } else {
            EXPECT_EQ(label.text().remove(u'\n').remove(u' '), name.remove(u' '));
        }
    }
    EXPECT_EQ(seen, names);
}

TEST_F(LongTexts, HistoryNeverCutsOffAWarningsReason) {
    const std::string name = longName.toStdString();
    load(R"("skills": [{"name": ")" + name + R"(", "length": 2, "cooldown": 90, "tracks": []}],
        "characters": [{"name": "hero", "entry": "idle", "inputs": {"attack": {"buffer": 1}},
          "states": [{"name": "idle"}, {"name": "attack", "play": ")" +
         name + R"("}],
          "transitions": [{"from": "idle", "to": "attack", "on": "attack"},
                          {"from": "attack", "to": "idle", "on": "end"}]}],
        "scenarios": [{"name": "main", "ticks": 20,
          "units": [{"name": "a", "character": "hero"}, {"name": "b", "character": "hero"}],
          "script": [{"tick": 1, "unit": "a", "send": "attack"}, {"tick": 8, "unit": "a", "send": "attack"}]}])");
    press("F7, Alt+3");
    auto& history = find<QTableView>("history");
    for (const QSize size : {QSize(1920, 1080), QSize(1366, 768), QSize(1024, 700)}) {
        window.resize(size);
        settle();
        const QModelIndexList rows = history.model()->match(
            history.model()->index(0, 3), Qt::DisplayRole, "cooling down", 1, Qt::MatchContains);
        ASSERT_EQ(rows.size(), 1);
        history.scrollTo(rows[0]);
        settle();
        QTest::mouseClick(history.viewport(), Qt::LeftButton, {},
                          history.visualRect(rows[0]).center());
        settle();
        for (const QModelIndex& cell : {rows[0].siblingAtColumn(2), rows[0]}) {
            const QRect room = history.visualRect(cell);
            const QRect needed = history.fontMetrics().boundingRect(
                room, Qt::TextWrapAnywhere, cell.data().toString().remove(u'`'));
            EXPECT_GE(room.height(), needed.height()) << size.width();
            EXPECT_TRUE(history.viewport()->rect().contains(room)) << size.width();
        }
    }
    EXPECT_GT(history.rowHeight(history.currentIndex().row()), 2 * history.fontMetrics().height());
}

} // namespace
} // namespace waza::test
