#include "editor/timeline/paint/item_text.h"

#include "core/edit/objects.h"
#include "core/edit/timeline/model_clips.h"
#include "core/edit/timeline/new_items.h"
#include "core/edit/timeline/own_tracks.h"
#include "core/model/inheritance.h"
#include "editor/common/panel.h"
#include "editor/common/style/theme.h"
#include "editor/document/text.h"

#include <QFile>

#include <algorithm>
#include <array>
#include <cmath>

namespace waza::editor {
namespace {

/// `skill.damage` says less than the number that it stands for.
std::string resolved(const std::string& amount, const model::Skill* skill) {
    constexpr std::string_view prefix = "skill.";
    const Expression* own = skill != nullptr && amount.starts_with(prefix)
                                ? findEntry(skill->data, amount.substr(prefix.size()))
                                : nullptr;
    return own == nullptr ? amount : own->text;
}

QString firstAmount(View record, bool isNamed, const model::Skill* skill) {
    for (const Field& field : record.type().fields) {
        const View value = record[field];
        std::string amount;
        if (value.kind() == Kind::Expression) {
            amount = resolved(value.as<Expression>().text, skill);
        } else if (value.kind() == Kind::Number && value.as<Fixed>() != 0) {
            amount = value.as<Fixed>().toString();
        } else if (field.key == "data" && value.size() > 0) {
            const std::string given = resolved(value[0].as<Expression>().text, skill);
            return fromUtf8(isNamed ? value.key(0) + ' ' + given : given);
        } else if (field.key == "preset") {
            amount = value.as<std::string>();
        } else if (field.key == "offset") {
            amount = value.as<Point>().x.toString() + ", " + value.as<Point>().y.toString();
        } else if (field.isSpliced && field.key != "aiming" && field.key != "mount") {
            if (QString inner = firstAmount(value, isNamed, skill); !inner.isEmpty()) {
                return inner;
            }
        }
        if (!amount.empty()) {
            return fromUtf8(
                isNamed && field.key != "preset" ? translated(field.label) + ' ' + amount : amount);
        }
    }
    return {};
}

/// What an area or a projectile does says more than how long it lasts or how fast it flies.
QString mainAmount(View item, bool isNamed, const model::Skill* skill) {
    const Field* hit = item.type().field("chain") == nullptr ? nullptr : item.type().field("hit");
    const QString ofHit = hit == nullptr ? QString() : firstAmount(item[*hit], isNamed, skill);
    return ofHit.isEmpty() ? firstAmount(item, isNamed, skill) : ofHit;
}

/// A projectile or an area that has no name goes by what it shows or gives.
std::string shownNameOf(View item) {
    std::string name = edit::nameOfItem(item);
    for (const char* key : {"look", "inside_status"}) {
        if (const Field* field = item.type().field(key); field != nullptr && name.empty()) {
            name = item[*field].as<std::string>();
        }
    }
    return name;
}

} // namespace

View itemAt(const model::Track& track, std::size_t index) {
    return viewOf(track.items)[0][index];
}

std::optional<View> findItem(const model::Skill& skill, ObjectId item) {
    std::optional<View> found;
    for (const model::Track& track : skill.tracks) {
        std::size_t index = 0;
        model::forEachItem(track, [&](const Object& each) {
            if (each.id == item) {
                found = itemAt(track, index);
            }
            ++index;
        });
    }
    return found;
}

QString trackTitle(const model::Track& track) {
    return fromUtf8(track.name.empty() ? edit::typeTitleOf(track) : track.name);
}

QString trackHelp(std::string_view type) {
    for (const Alternative& each : typeOf<model::TrackItems>().alternatives) {
        if (!type.empty() && each.tag == type) {
            return tableText(each.type->element->help);
        }
    }
    return {};
}

QString trackIconName(std::string_view type) {
    const QString name = QStringLiteral("track-") + fromUtf8(type).toLower();
    return QFile::exists(QStringLiteral(":/icons/%1.svg").arg(name)) ? name
                                                                     : QStringLiteral("track");
}

QString trackIconName(const model::Track& track) {
    return trackIconName(edit::isOwnTrack(track) ? "own" : model::typeName(track));
}

QColor colorOf(const model::TrackType& type) {
    const QColor chosen = QColor::fromString(fromUtf8(type.color));
    return chosen.isValid() ? chosen : nameColor(type.name);
}

QColor colorOf(const model::Project& project, const model::Track& track) {
    const model::TrackType* type = edit::ownTypeOf(project, track);
    return type == nullptr ? trackColor(model::typeName(track)) : colorOf(*type);
}

QString easeIconName(Ease ease) {
    return QStringLiteral("ease-") +
           fromUtf8(choicesOf(ease)[static_cast<std::size_t>(ease)]).replace(u'_', u'-');
}

QString itemLabel(View item, const model::Skill* skill) {
    const std::string name = shownNameOf(item);
    return name.empty() ? mainAmount(item, true, skill) : fromUtf8(name);
}

QString shortItemLabel(View item, const model::Skill* skill) {
    return shownNameOf(item).empty() ? mainAmount(item, false, skill) : itemLabel(item);
}

QString launchMark(const model::Project& project, View item) {
    const auto& fields = item.type().fields;
    const auto hit = std::ranges::find(fields, &typeOf<model::Hit>(), &Field::type);
    const std::optional<model::Launch> launch =
        hit == fields.end() ? std::nullopt : flattened(project, item[*hit].as<model::Hit>()).launch;
    if (!launch) {
        return {};
    }
    const Fixed up = launch->up.empty() ? Fixed() : Fixed::parse(launch->up.text).value_or(1);
    return QStringLiteral(" ") + (up > 0 ? u'↑' : up < 0 ? u'↓' : u'→');
}

QString itemTitle(const model::Skill& skill, ObjectId item) {
    const QString label = itemLabel(*findItem(skill, item));
    const QString type = fromUtf8(edit::typeTitleOf(*edit::trackOf(skill, item)));
    return label.isEmpty() ? type : Panel::tr("%1 “%2”").arg(type, label);
}

QString starterText(View item) {
    const Field* field = item.type().field("chain");
    if (field == nullptr || item[*field].as<model::Chain>().startedBy.empty()) {
        return {};
    }
    const auto& chain = item[*field].as<model::Chain>();
    const std::array patterns{Panel::tr("when “%1” ends"), Panel::tr("when “%1” hits"),
                              Panel::tr("when “%1” hits a wall")};
    return patterns.at(static_cast<std::size_t>(chain.startedOn)).arg(fromUtf8(chain.startedBy));
}

QString playbackText(const model::AnimationClip& clip, const model::Model* source, int fps) {
    QStringList parts;
    if (const std::optional<Fixed> speed = edit::speedOf(clip, source, fps)) {
        parts << QString::number(std::round(speed->toDouble() * 100) / 100) + u'×';
    }
    if (!clip.clip.empty() && clip.blend > 0) {
        parts << Panel::tr("fade %1").arg(clip.blend);
    }
    return parts.join(u" · ");
}

QString spanText(edit::Span span) {
    return span.length() == 0 ? Panel::tr("frame %1").arg(span.start)
                              : Panel::tr("start %1, end %2, length %3")
                                    .arg(span.start)
                                    .arg(span.end)
                                    .arg(span.length());
}

} // namespace waza::editor
