#include "editor/charts/charts_panel.h"

#include "core/debug/history/unit_properties.h"
#include "editor/charts/chart_tools.h"
#include "editor/charts/run_charts.h"
#include "editor/common/widgets/controls.h"
#include "editor/common/widgets/expression_edit.h"
#include "editor/document/text.h"

#include <QBuffer>
#include <QComboBox>
#include <QHBoxLayout>
#include <QMenu>
#include <QStackedWidget>
#include <QToolButton>

#include <algorithm>
#include <functional>
#include <set>

namespace waza::editor {
namespace {

// During play the cursor moves on every tick, and the data under it this often.
constexpr int millisecondsBetweenRefreshes = 125;

QString titleOf(const debug::FrameData& data) {
    return fromUtf8(data.character + " · " + data.skill);
}

} // namespace

ChartsPanel::ChartsPanel(Workspace& workspace)
    : LazyPanel(workspace), runCharts_(std::make_unique<RunCharts>(workspace)),
      measurements_(workspace.document, Measurements::Levels::All),
      expressions_{QStringLiteral("hp")}, charts_(new QComboBox), units_(new QComboBox),
      seriesButton_(new QToolButton), series_(new QMenu(this)),
      newExpression_(new ExpressionEdit(workspace)), plots_(new QStackedWidget),
      overTime_(new LinePlot(LinePlot::Along::Ticks)), bars_(new BarPlot),
      overLevels_(new LinePlot(LinePlot::Along::Levels)) {
    for (Plot* each : std::initializer_list<Plot*>{overTime_, bars_, overLevels_}) {
        plots_->addWidget(each);
    }
    plots_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    addControls();
    nextRefresh_.setSingleShot(true);
    connect(&nextRefresh_, &QTimer::timeout, this, &ChartsPanel::refresh);
    connect(&measurements_, &Measurements::changed, this, &ChartsPanel::refresh);
    connect(&transport(), &Transport::rewritten, this,
            [this](int tick) { runCharts_->forget(tick); });
    connect(&transport(), &Transport::rebuilt, this, [this] {
        listUnits();
        followRun();
    });
    connect(&transport(), &Transport::moved, this, &ChartsPanel::followRun);
    connect(&document(), &Document::replaced, this, [this] {
        expressions_ = {QStringLiteral("hp")};
        overTime_->fit();
    });
    connect(overTime_, &LinePlot::scrubbed, this, [this](int tick) {
        transport().setPlaying(false);
        transport().seek(std::min(tick, transport().lastTick()));
    });
    showChart();
}

ChartsPanel::~ChartsPanel() = default;

void ChartsPanel::addControls() {
    identify(*charts_, "chartKind", tr("Chart"));
    charts_->addItems({tr("Values over time"), tr("Damage by skill"), tr("Time in each state"),
                       tr("Damage per second"), tr("Damage by level"), tr("DPS by level")});
    identify(*units_, "chartUnit", tr("Unit"));
    units_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    units_->setMinimumContentsLength(5);
    units_->addItem(tr("All units"));
    seriesButton_->setObjectName(QStringLiteral("chartSeries"));
    seriesButton_->setText(tr("Values") + u' ');
    seriesButton_->setToolTip(tr("The variables and watches to plot"));
    seriesButton_->setAutoRaise(true);
    seriesButton_->setPopupMode(QToolButton::InstantPopup);
    seriesButton_->setMenu(series_);
    newExpression_->setPlaceholderText(tr("Plot an expression"));
    identify(*newExpression_, "chartExpression", newExpression_->placeholderText());
    newExpression_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    QHBoxLayout* bar = layOutUnderBar(*this, plots_);
    bar->addWidget(charts_);
    bar->addWidget(units_);
    bar->addWidget(seriesButton_);
    bar->addWidget(newExpression_, 1);
    bar->addStretch();
    Actions& actions = workspace().actions;
    bar->addWidget(toolButton(
        actions.add({"charts.fit", Menu::Debug, tr("Fit Chart"), {}, "fit", nullptr, true},
                    [this] { plot().fit(); })));
    bar->addWidget(toolButton(
        actions.add({"charts.export", Menu::Debug, tr("Export Chart as PNG…"), {}, "file-export"},
                    [this] { exportPicture(); })));

    connect(charts_, &QComboBox::currentIndexChanged, this, &ChartsPanel::showChart);
    connect(units_, &QComboBox::activated, this, &ChartsPanel::refresh);
    connect(series_, &QMenu::aboutToShow, this, &ChartsPanel::listSeries);
    connect(newExpression_, &LineField::committed, this, &ChartsPanel::addExpression);
}

Plot& ChartsPanel::plot() const {
    return *static_cast<Plot*>(plots_->currentWidget());
}

bool ChartsPanel::isWorking() const {
    return chart() >= Chart::DamagePerSecond ? measurements_.isOutdated() : nextRefresh_.isActive();
}

ChartsPanel::Chart ChartsPanel::chart() const {
    return static_cast<Chart>(charts_->currentIndex());
}

std::string ChartsPanel::unit() const {
    return units_->currentData().toString().toStdString();
}

void ChartsPanel::listUnits() {
    if (!isSeen() || transport().scenario() == nullptr) {
        return;
    }
    const QVariant chosen = units_->currentData();
    int row = 1;
    const recording::UnitDirectory& all = transport().run()->units();
    for (const UnitId each : all.all()) {
        if (const QString name = fromUtf8(all[each].name); units_->itemData(row) != name) {
            units_->insertItem(row, name, name);
        }
        ++row;
    }
    while (units_->count() > row) {
        units_->removeItem(row);
    }
    units_->setCurrentIndex(std::max(units_->findData(chosen), 0));
}

void ChartsPanel::listSeries() {
    series_->clear();
    QStringList offered;
    if (const World* world = transport().world()) {
        std::set<Name> characters;
        for (const UnitId each :
             unit().empty() ? world->units() : std::vector{recording::unitNamed(*world, unit())}) {
            if (!characters.insert(world->character(each)).second) {
                continue;
            }
            for (const debug::UnitProperty& property : debug::propertiesOf(*world, each)) {
                if (property.kind == debug::UnitProperty::Kind::Variable) {
                    offered.append(fromUtf8(expr::quoted(world->bundle().text(property.name))));
                }
            }
        }
    }
    offered.removeDuplicates();
    std::stable_partition(offered.begin(), offered.end(), [](const QString& name) {
        return name == u"hp" || findEntry(model::builtInVariables(), name.toStdString()) == nullptr;
    });
    const qsizetype variables = offered.size();
    offered += workspace().breakpoints.watches() + expressions_;
    offered.removeDuplicates();
    for (qsizetype i = 0; i < offered.size(); ++i) {
        if (i == variables) {
            series_->addSeparator();
        }
        const QString& text = offered.at(i);
        QAction* action = series_->addAction(QString(text).replace(u'&', QStringLiteral("&&")));
        action->setCheckable(true);
        action->setChecked(expressions_.contains(text));
        connect(action, &QAction::triggered, this, [this, text] {
            if (expressions_.removeAll(text) == 0) {
                addExpression(text);
            }
            refresh();
        });
    }
}

void ChartsPanel::addExpression(const QString& text) {
    const QString expression = fullExpression(document(), text);
    const World* world = transport().world();
    if (expression.isEmpty() || world == nullptr) {
        return;
    }
    debug::Watches watches;
    Result<debug::WatchValue> read;
    for (const UnitId each : world->units()) {
        read = read ? read : watches.evaluate(*world, each, expression.toStdString());
    }
    if (!read || read->type == expr::ValueType::Text) {
        Q_EMIT noticed(tr("%1 cannot be plotted: %2.")
                           .arg(expression, read || read.diagnostics.empty()
                                                ? tr("it is not a number or a boolean")
                                                : fromUtf8(read.diagnostics.front().message())));
        return;
    }
    expressions_.append(expression);
    expressions_.removeDuplicates();
    newExpression_->setValue({});
    newExpression_->revert();
    refresh();
}

void ChartsPanel::showChart() {
    const bool isValues = chart() == Chart::Values;
    Plot* lines = isValues ? overTime_ : overLevels_;
    plots_->setCurrentWidget(isValues || chart() >= Chart::DamageByLevel ? lines : bars_);
    plot().setAccessibleName(charts_->currentText());
    setFocusProxy(&plot());
    seriesButton_->setVisible(isValues);
    newExpression_->setVisible(isValues);
    bars_->fit();
    measurements_.setWanted(isSeen() && chart() >= Chart::DamagePerSecond);
    refresh();
}

void ChartsPanel::followRun() {
    if (!isSeen() || chart() >= Chart::DamagePerSecond) {
        return;
    }
    if (transport().run() != nullptr &&
        units_->count() != std::ssize(transport().run()->units().all()) + 1) {
        listUnits();
    }
    if (!transport().isPlaying()) {
        refresh();
        return;
    }
    overTime_->setPlayhead(transport().tick());
    if (!nextRefresh_.isActive()) {
        nextRefresh_.start(millisecondsBetweenRefreshes);
    }
}

void ChartsPanel::refresh() {
    nextRefresh_.stop();
    if (isSeen()) {
        plot().setAdvice(chart() >= Chart::DamagePerSecond ? plotSkills() : plotRun());
    }
}

QString ChartsPanel::plotRun() {
    if (!watchedUnit().id()) {
        return tr("Nothing is running. Open a skill or a scenario that has no errors.");
    }
    if (chart() == Chart::Values) {
        if (!runCharts_->plotValues(*overTime_, unit(), expressions_)) {
            nextRefresh_.start(transport().isPlaying() ? millisecondsBetweenRefreshes / 4 : 0);
        }
        overTime_->setPlayhead(transport().tick());
        return overTime_->lines().empty() ? tr("Choose what to plot under Values.") : QString();
    }
    bars_->setHasKey(true);
    bars_->setBars(chart() == Chart::DamageBySkill ? runCharts_->damageBySkill(unit())
                                                   : runCharts_->timeInStates(unit()));
    return bars_->bars().empty() ? tr("No hit lands in this run.") : QString();
}

QString ChartsPanel::plotSkills() {
    const recording::Run* run = transport().run();
    const Name chosen = run == nullptr ? Name() : run->units()[run->units().find(unit())].character;
    std::vector<const debug::FrameData*> attacks;
    for (const debug::FrameData& data : measurements_.rows()) {
        if (data.damage && (!chosen || chosen == Name(data.character))) {
            attacks.push_back(&data);
        }
    }
    if (measurements_.isStale()) {
        return tr("Skills cannot be measured while the project has errors.");
    }
    if (attacks.empty()) {
        return measurements_.isOutdated() ? measurements_.waitingText()
                                          : tr("No skill here lands a hit.");
    }
    if (chart() != Chart::DamagePerSecond) {
        plotLevels(attacks);
        return overLevels_->lines().empty()
                   ? tr("No attack here changes with its level. Give one a value for each level, "
                        "such as [10, 14, 18].")
                   : QString();
    }
    std::vector<BarPlot::Bar> bars;
    for (const debug::FrameData* data : attacks) {
        if (data->level == 1) {
            const double rate = data->damagePerSecond(document().project().fps)->toDouble();
            bars.push_back({titleOf(*data), rate, rate, Plot::shortNumber(rate),
                            tr("%1 damage every %2 frames, at level 1")
                                .arg(fromUtf8(data->damage->toString()))
                                .arg(data->interval.value_or(0))});
        }
    }
    std::ranges::stable_sort(bars, std::greater(), &BarPlot::Bar::whole);
    bars_->setHasKey(false);
    bars_->setBars(std::move(bars));
    return {};
}

void ChartsPanel::plotLevels(const std::vector<const debug::FrameData*>& attacks) {
    byLevel_.clear();
    std::vector<LinePlot::Line> lines;
    const debug::FrameData* previous = nullptr;
    int levels = 1;
    for (const debug::FrameData* data : attacks) {
        if (previous == nullptr || previous->skill != data->skill ||
            previous->character != data->character) {
            lines.push_back({unit().empty() ? titleOf(*data) : fromUtf8(data->skill),
                             &byLevel_.emplace_back()});
        }
        byLevel_.back().set(data->level - 1,
                            chart() == Chart::DamageByLevel
                                ? *data->damage
                                : *data->damagePerSecond(document().project().fps));
        levels = std::max(levels, data->level);
        previous = data;
    }
    // Past the end of its lists, a skill keeps their last values.
    for (debug::Series& series : byLevel_) {
        while (series.size() < levels) {
            series.set(series.size(), series.at(series.size() - 1));
        }
    }
    overLevels_->setLines(levels > 1 ? lines : std::vector<LinePlot::Line>(), levels);
}

void ChartsPanel::exportPicture() {
    Q_EMIT attentionWanted();
    const ExportSpec spec{tr("Export Chart"), tr("PNG images (*.png)"),
                          fromPath(document().path().parent_path() / "chart.png")};
    exportFrom(*this, spec, [this] {
        QBuffer png;
        plot().picture().save(&png, "PNG");
        return png.data();
    });
}

void ChartsPanel::seenChanged() {
    listUnits();
    measurements_.setWanted(isSeen() && chart() >= Chart::DamagePerSecond);
    refresh();
}

} // namespace waza::editor
