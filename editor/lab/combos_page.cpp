#include "editor/lab/combos_page.h"

#include "editor/common/widgets/controls.h"
#include "editor/document/text.h"
#include "editor/lab/combo_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace waza::editor::lab {
namespace {

using PickerChoices = std::vector<std::pair<QString, ObjectId>>;

/// First comes the choice of none, which shows the entry `inUse`.
template <class T> PickerChoices choicesAmong(const std::vector<Shared<T>>& list, ObjectId inUse) {
    const T* entry = edit::findIn(list, inUse);
    PickerChoices choices{{entry == nullptr
                               ? CombosPage::tr("Automatic")
                               : CombosPage::tr("%1 (auto)").arg(fromUtf8(entry->name)),
                           0}};
    for (const Shared<T>& each : list) {
        choices.emplace_back(fromUtf8(each->name), each->id);
    }
    return choices;
}

/// Changes only what differs, since the list may be open.
void offer(QComboBox& box, const PickerChoices& choices, ObjectId chosen) {
    while (box.count() > std::ssize(choices)) {
        box.removeItem(box.count() - 1);
    }
    for (int index = 0; const auto& [text, id] : choices) {
        if (index == box.count()) {
            box.addItem(text);
        }
        box.setItemText(index, text);
        box.setItemData(index++, id);
    }
    box.setCurrentIndex(std::max(box.findData(chosen), 0));
}

} // namespace

CombosPage::CombosPage(Workspace& workspace)
    : LabPage(workspace, "combo", tr("Combos"), tr("Save as Test")),
      searcher_(workspace.document, workspace.compiler), change_(plainLabel("comboChange")) {
    addActions();
    change_->setContentsMargins(8, 0, 8, 4);
    for (QAction* action : {search_, deeper_, stop_}) {
        buttons_.emplace_back(action, textButton(action));
    }
    auto* automatic = new QCheckBox(tr("After each edit"));
    identify(*automatic, "searchAfterEdits", automatic_->text());
    automatic->setToolTip(automatic_->toolTip());
    automatic->setMinimumWidth(28);
    connect(automatic, &QCheckBox::toggled, automatic_, &QAction::setChecked);
    connect(automatic_, &QAction::toggled, automatic, &QCheckBox::setChecked);
    layOut({newPickers(), change_},
           {buttons_[0].second, buttons_[1].second, buttons_[2].second, automatic});

    connect(&document(), &Document::replaced, this, [this] { picked_ = {}; });
    connect(&compiler(), &ProjectCompiler::finished, this, &CombosPage::followMatchup);
    connect(&compiler(), &ProjectCompiler::finished, this, &CombosPage::leaveStaleReplay);
    connect(&document(), &Document::selectionChanged, this, &CombosPage::followMatchup);
    connect(&searcher_, &ComboSearcher::changed, this, &CombosPage::followSearcher);
    connect(&searcher_, &ComboSearcher::editJudged, this, [this] {
        const auto& [before, after] = *searcher_.results()->change;
        if (const ComboText::Change change = ComboText::changeOf(before, after); change.isNews) {
            Q_EMIT noticed(change.text);
        }
    });
    connect(&labResults(), &LabResults::problemChosen, this, [this](const Diagnostic& problem) {
        const std::vector<ComboSearcher::Infinite> all = searcher_.infinites();
        if (const auto found = std::ranges::find(all, problem, &ComboSearcher::Infinite::warning);
            found != all.end()) {
            selectRoute(fromUtf8(found->combo->routeText()));
            watch(*found->combo);
        }
    });
    followSearcher();
}

void CombosPage::addActions() {
    const auto add = [this](const ActionSpec& spec, void (ComboSearcher::*run)()) {
        return workspace().actions.add(spec, [this, run] {
            Q_EMIT attentionWanted();
            if (compiler().finish()) {
                (searcher_.*run)();
            }
        });
    };
    search_ = add({"lab.search", Menu::Play, tr("Search for Combos"), {}, "search"},
                  &ComboSearcher::search);
    search_->setIconText(tr("Search"));
    // Unlike Search, it is there while the list is up to date, and then only shows the answer.
    workspace().actions.add({"lab.infinites", Menu::Play, tr("Check for Infinites")}, [this] {
        Q_EMIT attentionWanted();
        if (compiler().finish() && search_->isEnabled()) {
            searcher_.search();
        }
    });
    deeper_ = add({"lab.deeper", Menu::Play, tr("Search Deeper"), {}, "search"},
                  &ComboSearcher::searchDeeper);
    deeper_->setToolTip(tr("Search again with four times the budget"));
    stop_ = add({"lab.stop", Menu::Play, tr("Stop Searching"), {}, "pause"}, &ComboSearcher::stop);
    stop_->setIconText(tr("Stop"));
    automatic_ = workspace().actions.addToggle(
        {"lab.after_edits", Menu::Play, tr("Search After Each Edit")}, false, [](bool) {});
    automatic_->setToolTip(
        tr("Search in the background after each edit, and list infinites in Problems"));
    connect(automatic_, &QAction::toggled, &searcher_, &ComboSearcher::setAutomatic);
}

QWidget* CombosPage::newPickers() {
    auto* all = new QWidget;
    auto* grid = new QGridLayout(all);
    grid->setContentsMargins(6, 4, 6, 6);
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(1);
    const auto add = [&](const char* name, const QString& title, ObjectId Matchup::* part) {
        auto* box = new QComboBox;
        identify(*box, name, title);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(box, &QComboBox::activated, this, [this, box, part](int index) {
            picked_.*part = box->itemData(index).toUInt();
            followMatchup();
            invalidate();
        });
        const auto column = static_cast<int>(pickers_.size());
        auto* label = new QLabel(title);
        label->setIndent(2);
        grid->addWidget(label, 0, column);
        grid->addWidget(box, 1, column);
        grid->setColumnStretch(column, 1);
        pickers_.push_back({part, box});
        return box;
    };
    add("comboAttacker", tr("Attacker"), &Matchup::attacker)
        ->setToolTip(tr("Automatic: the character that plays the open skill"));
    add("comboVictim", tr("Victim"), &Matchup::victim)
        ->setToolTip(tr("Automatic: the attacker's opponent in the scenario"));
    add("comboArena", tr("Arena"), &Matchup::arena)
        ->setToolTip(tr("The scenario whose floor and walls the search uses"));
    return all;
}

void CombosPage::followMatchup() {
    const compiled::Project* tables = compiler().tables().get();
    if (tables == nullptr) {
        return;
    }
    // Looking through a found fight opens its characters, which must not change the list.
    const model::Scenario* draft = runSource().draft();
    if (draft == nullptr || runSource().mode() != PreviewMode::Play ||
        document().character() == nullptr ||
        std::ranges::count(draft->units, document().character()->name, &model::Unit::character) ==
            0) {
        open_ = document().selection();
    }
    Matchup before = searcher_.matchup();
    // An arena that was picked does not outlast the return to Automatic.
    before.arena = std::exchange(wasArenaPicked_, picked_.arena != 0) ? 0 : before.arena;
    searcher_.show(completeMatchup(*tables, picked_, open_, before));
}

void CombosPage::followSearcher() {
    const bool isSearching = searcher_.isSearching();
    const bool hasAnswer = searcher_.isCurrent() && !searcher_.results()->isPartial;
    search_->setEnabled(!isSearching && !hasAnswer && searcher_.canSearch());
    deeper_->setEnabled(!isSearching && searcher_.canSearchDeeper());
    stop_->setEnabled(isSearching);
    const QAction* offered = isSearching ? stop_ : (hasAnswer ? deeper_ : search_);
    for (const auto& [action, button] : buttons_) {
        button->setVisible(action == offered);
    }
    Diagnostics warnings;
    for (ComboSearcher::Infinite& each : searcher_.infinites()) {
        warnings.push_back(std::move(each.warning));
    }
    labResults().setProblems(std::move(warnings));
    invalidate();
}

void CombosPage::leaveStaleReplay() {
    const model::Scenario* draft = runSource().draft();
    if (draft != nullptr && draft->id == replayed_ && runSource().mode() == PreviewMode::Play &&
        compiler().tables()->fingerprint != replayedOn_) {
        transport().setPlaying(false);
        runSource().setMode(PreviewMode::Play);
        list().setCurrentRow(-1);
        Q_EMIT noticed(tr("The edit changed the fight, so the preview has left the replay."));
    }
}

void CombosPage::fillPickers() {
    const model::Project& project = document().project();
    for (const auto& [part, box] : pickers_) {
        const ObjectId inUse = picked_.*part == 0 ? searcher_.matchup().*part : 0;
        offer(*box,
              part == &Matchup::arena ? choicesAmong(project.scenarios, inUse)
                                      : choicesAmong(project.characters, inUse),
              picked_.*part);
    }
}

void CombosPage::refresh() {
    fillPickers();
    const ComboResults* results = searcher_.results();
    std::vector<PlaceList::Row> rows;
    if (results != nullptr) {
        std::ranges::transform(results->report.combos, std::back_inserter(rows), ComboText::rowOf);
    }
    if (rows != list().rows()) {
        const int chosen = list().currentRow();
        const QString route = chosen < 0 ? QString() : list().rows()[chosen].text;
        list().setRows(std::move(rows));
        selectRoute(route);
    }
    const bool hasAnswer = searcher_.isCurrent() && !results->isPartial;
    list().setEmptyText(
        hasAnswer ? tr("No input of this attacker lands a hit on this victim.")
                  : tr("The search tries a player's inputs on the real runtime, and lists the best "
                       "combos and any infinite. Click one to watch it."));
    setStatus(statusText());
    change_->setVisible(hasAnswer && results->change);
    if (hasAnswer && results->change) {
        const auto change = ComboText::changeOf(results->change->first, results->change->second);
        change_->setText(change.text);
        tint(*change_, colors().*change.color);
    }
}

void CombosPage::selectRoute(const QString& route) {
    const std::vector<PlaceList::Row>& rows = list().rows();
    const auto found = std::ranges::find(rows, route, &PlaceList::Row::text);
    list().setCurrentRow(found == rows.end() ? -1 : static_cast<int>(found - rows.begin()));
}

QString CombosPage::statusText() const {
    const ComboResults* results = searcher_.results();
    if (hasErrors(compiler().problems())) {
        return tr("The project has errors. The search waits until they are fixed.");
    }
    if (results == nullptr || !results->reportedOn) {
        return searcher_.isSearching() ? tr("Searching…") : tr("Not searched yet.");
    }
    if (!searcher_.isCurrent()) {
        return searcher_.isSearching() ? tr("Searching… These are from before the last edit.")
                                       : tr("These are from before the last edit.");
    }
    if (searcher_.isSearching()) {
        return tr("Searching… These are the best so far.");
    }
    return results->isPartial ? tr("Stopped. There may be better combos.")
                              : ComboText::verdictOf(*results);
}

const model::Scenario* CombosPage::scenarioToSave(int row) const {
    // The expectation of an older one may no longer hold.
    if (!searcher_.isCurrent() || row < 0) {
        return nullptr;
    }
    const std::vector<search::Combo>& combos = searcher_.results()->report.combos;
    return row < std::ssize(combos) ? &combos[row].scenario : nullptr;
}

void CombosPage::playRow(int row) {
    watch(searcher_.results()->report.combos.at(row));
}

void CombosPage::watch(const search::Combo& combo) {
    // The timeline keeps the skill that is being edited, if the combo has it.
    const model::Skill* edited = document().skill();
    const std::string skill = edited != nullptr && std::ranges::count(combo.route, edited->name) > 0
                                  ? edited->name
                                  : combo.starter;
    play(combo.replay, [this, skill, attacker = combo.replay.units.front()] {
        replayed_ = runSource().draft()->id;
        replayedOn_ = compiler().tables()->fingerprint;
        const model::Project& project = document().project();
        Selection selection = document().selection();
        selection.character = model::findNamed(project.characters, attacker.character)->id;
        if (const model::Skill* open = model::findNamed(project.skills, skill)) {
            selection.skill = open->id;
        }
        document().setSelection(std::move(selection));
        watchedUnit().watch(attacker.name);
        transport().setPlaying(true);
    });
}

} // namespace waza::editor::lab
