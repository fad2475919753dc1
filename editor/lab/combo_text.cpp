#include "editor/lab/combo_text.h"

#include "editor/document/text.h"

#include <QLocale>

#include <cmath>

namespace waza::editor::lab {
namespace {

/// To two decimals: scaling leaves longer ones.
QString figureOf(Fixed value) {
    return QString::number(std::round(value.toDouble() * 100) / 100, 'g', 12);
}

/// The loops of `these` that `those` lack.
QString loopsBeyond(const std::set<Loop>& these, const std::set<Loop>& those) {
    QStringList loops;
    for (const Loop& loop : these) {
        QStringList skills;
        for (const std::string& skill : loop) {
            skills += fromUtf8(skill);
        }
        if (!those.contains(loop)) {
            loops += u'[' + skills.join(u", ") + u']';
        }
    }
    return loops.join(u", ");
}

} // namespace

PlaceList::Row ComboText::rowOf(const search::Combo& combo) {
    QStringList facts;
    if (combo.isInfinite()) {
        facts += tr("Infinite: it repeats every %1 frames").arg(combo.loopFrames);
    } else {
        if (combo.killingHit > 0) {
            facts += tr("Kills from full health on hit %1").arg(combo.killingHit);
        }
        facts += combo.hits == 1 ? tr("1 hit") : tr("%1 hits").arg(combo.hits);
        facts += combo.frames == 1 ? tr("1 frame") : tr("%1 frames").arg(combo.frames);
    }
    facts += combo.isInCorner ? tr("corner") : tr("mid-screen");
    if (combo.isAlsoFromMidScreen) {
        facts += tr("also from mid-screen, by a longer route");
    }
    for (const auto& [variable, amount] : combo.cost) {
        facts += tr("costs %1 %2").arg(figureOf(amount), fromUtf8(variable));
    }
    if (const auto& link = combo.tightestLink) {
        QString leeway = link->frames == 1 ? tr("1 frame") : tr("%1 frames").arg(link->frames);
        if (link->frames >= search::Combo::Link::mostFrames) {
            leeway = tr("at least %1").arg(leeway);
        }
        facts += (link->isCancel
                      ? tr("hardest press: the cancel into %1, with %2 of leeway, buffer included")
                      : tr("hardest press: the link into %1, with %2 of leeway, buffer included"))
                     .arg(fromUtf8(link->into), leeway);
    }
    return {.text = fromUtf8(combo.routeText()),
            .where = facts.join(u" · "),
            .severity = combo.isInfinite() ? std::optional(Severity::Warning) : std::nullopt,
            .figure = combo.isInfinite() ? QStringLiteral("∞") : figureOf(combo.damage)};
}

QString ComboText::extentOf(const search::ComboReport& report) {
    if (!report.isComplete) {
        return tr("The search ran out of its budget after %1 frames, so it may have missed combos "
                  "and infinites.")
            .arg(QLocale().toString(static_cast<qlonglong>(report.steps)));
    }
    if (report.grid == 0) {
        return tr("The search tried every position and frame.");
    }
    return tr("The search tried positions every %1 px and inputs every %2 frames.")
        .arg(figureOf(report.grid))
        .arg(report.stride);
}

QString ComboText::verdictOf(const ComboResults& results) {
    QStringList sentences;
    if (results.infinites.empty()) {
        sentences += tr("No infinite found.");
    }
    sentences += extentOf(results.report);
    if (results.hasDeeperFoundMore) {
        sentences += (*results.hasDeeperFoundMore
                          ? tr("With %1 times the usual budget, it found more.")
                          : tr("With %1 times the usual budget, it found nothing new."))
                         .arg(results.budget / search::ComboQuery::usualBudget);
    }
    return sentences.join(u' ');
}

ComboText::Change ComboText::changeOf(const ComboSummary& before, const ComboSummary& after) {
    if (const QString made = loopsBeyond(after.infinites, before.infinites); !made.isEmpty()) {
        return {tr("New infinite: %1").arg(made), &Colors::warning, true};
    }
    if (const QString gone = loopsBeyond(before.infinites, after.infinites); !gone.isEmpty()) {
        return {tr("The infinite is gone: %1").arg(gone), &Colors::good, true};
    }
    if (before.best != after.best) {
        return {tr("Best combo %1 → %2").arg(figureOf(before.best), figureOf(after.best)),
                &Colors::accent, true};
    }
    return {after.infinites.empty() ? tr("The best combo is still %1").arg(figureOf(after.best))
                                    : tr("The infinite is still there")};
}

} // namespace waza::editor::lab
