#include "core/debug/measure/frame_table.h"

#include "core/debug/history/history_csv.h"
#include "core/io/json/json.h"

namespace waza::debug {

Value frameRow(const FrameData& data) {
    Value row = io::jsonObject();
    const auto add = [&](std::string_view key, std::optional<Fixed> figure) {
        io::addMember(row, key, figure ? io::jsonNumber(figure->toString()) : Value());
    };
    io::addMember(row, "character", io::jsonText(data.character));
    io::addMember(row, "skill", io::jsonText(data.skill));
    add("startup", data.startup);
    add("active", data.active);
    add("recovery", data.recovery);
    add("total", data.total);
    add("on_hit", data.onHit);
    add("on_guard", data.onGuard);
    add("damage", data.damage);
    add("hits", data.hits);
    add("reach", data.reach);
    add("cooldown", data.cooldown);
    Value& cost = io::addMember(row, "cost", io::jsonObject());
    for (const auto& [variable, amount] : data.cost) {
        io::addMember(cost, variable, io::jsonNumber(amount.toString()));
    }
    io::addMember(row, "guard_height",
                  data.heights.empty() ? Value() : io::jsonText(data.heightText()));
    add("charges", data.charges > 0 ? std::optional<Fixed>(data.charges) : std::nullopt);
    add("interval", data.interval);
    return row;
}

std::string framesCsv(std::span<const FrameData> rows) {
    std::string csv = "\xEF\xBB\xBF";
    const auto addLine = [&](const FrameData& data, bool isHeading) {
        const Value row = frameRow(data);
        for (const Value& cell : row.items) {
            if (isHeading) {
                csv += cell.key;
            } else if (cell.kind == Value::Kind::Object) {
                csv += csvText(data.costText());
            } else {
                csv += cell.kind == Value::Kind::Text ? csvText(cell.text) : cell.text;
            }
            csv += &cell == &row.items.back() ? "\r\n" : ",";
        }
    };
    addLine({}, true);
    for (const FrameData& data : rows) {
        addLine(data, false);
    }
    return csv;
}

} // namespace waza::debug
