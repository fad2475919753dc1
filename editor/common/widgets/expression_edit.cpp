#include "editor/common/widgets/expression_edit.h"

#include "core/edit/graph/trigger_text.h"
#include "core/edit/symbols/scope.h"
#include "core/expr/syntax.h"
#include "editor/common/style/theme.h"
#include "editor/document/text.h"

#include <QInputMethodEvent>
#include <QTextCharFormat>

#include <algorithm>

namespace waza::editor {
namespace {

/// During play a value is read this often: as fast as it can be followed.
constexpr int liveValueMilliseconds = 100;

int charactersBefore(const std::string& text, int byte) {
    return static_cast<int>(fromUtf8(std::string_view(text).substr(0, byte)).size());
}

QColor tokenColor(const expr::Token& token, std::string_view text) {
    using Kind = expr::Token::Kind;
    const std::string_view word = token.span.in(text);
    const char next = token.span.end() < std::ssize(text) ? text[token.span.end()] : ' ';
    if (token.kind == Kind::Number || word == "true" || word == "false") {
        return colors().good;
    }
    if (token.kind == Kind::Operator) {
        return colors().dimText;
    }
    if (token.kind == Kind::Invalid) {
        return colors().error;
    }
    const bool isMember = token.span.start > 0 && text[token.span.start - 1] == '.';
    const bool isLanguage =
        !isMember && (expr::findBuiltIn(word, next == '(') != nullptr ||
                      (next == '.' && expr::findKeyword(expr::qualifiers(), word) != nullptr) ||
                      (next == '(' && expr::findKeyword(expr::commands(), word) != nullptr));
    return isLanguage ? colors().accent : colors().text;
}

/// A Chinese input method gives its own punctuation for the keys of the operators. A sign that is
/// typed alone becomes the operator; a quoted name keeps all but its closing quote.
QString halfWidth(const QString& typed, bool isInQuotes) {
    constexpr QStringView wide = u"‘’（），。！＝＜＞《》＋－＊／％＆｜？：";
    constexpr QStringView narrow = u"''(),.!=<><>+-*/%&|?:";
    const qsizetype index = typed.size() == 1 ? wide.indexOf(typed.front()) : -1;
    return index < 0 || (isInQuotes && narrow[index] != u'\'') ? typed : QString(narrow[index]);
}

} // namespace

QString fullExpression(const Document& document, const QString& typed) {
    return fromUtf8(edit::expandCondition(document.project(), document.selection().character,
                                          typed.toStdString()));
}

ExpressionEdit::ExpressionEdit(Workspace& workspace, QWidget* parent)
    : LineField(parent), WorkspaceUser(workspace) {
    evaluation_.setSingleShot(true);
    connect(&evaluation_, &QTimer::timeout, this, &ExpressionEdit::evaluate);
    const auto evaluateSoon = [this] {
        if (!evaluation_.isActive() && !text().isEmpty() && isVisible()) {
            evaluation_.start(transport().isPlaying() ? liveValueMilliseconds : 0);
        }
    };
    connect(&document(), &Document::changed, this, [this] { owners_.reset(); });
    connect(&transport(), &Transport::moved, this, evaluateSoon);
    connect(&transport(), &Transport::rebuilt, this, evaluateSoon);
    connect(this, &QLineEdit::textChanged, this, [this] {
        evaluate();
        highlight();
    });
    connect(this, &QLineEdit::textEdited, this, [this] { offerCompletions(false); });
}

void ExpressionEdit::setContext(ObjectId object, Role role) {
    if (object != object_ || role != role_) {
        object_ = object;
        role_ = role;
        owners_.reset();
        evaluate();
    }
}

void ExpressionEdit::setUnit(const QString& unit) {
    if (std::exchange(unit_, unit) != unit) {
        evaluate();
    }
}

void ExpressionEdit::setProblem(std::optional<Diagnostic> problem) {
    if (problem != problem_) {
        problem_ = std::move(problem);
        highlight();
    }
}

std::pair<int, int> ExpressionEdit::underlined() const {
    const std::string source = text().toStdString();
    if (!problem() || source.empty()) {
        return {};
    }
    const Place& place = problem()->place;
    const auto size = static_cast<int>(text().size());
    if (place.spanStart == 0 && place.spanLength == 0) {
        return {0, size};
    }
    // What is missing at the end is marked on the last character.
    const int start = std::min(charactersBefore(source, place.spanStart), size - 1);
    return {start,
            std::max(charactersBefore(source, place.spanStart + place.spanLength) - start, 1)};
}

Result<debug::WatchValue> ExpressionEdit::liveValue(const std::string& source) {
    const Result<expr::Syntax> syntax =
        role_ == Role::Action ? expr::parseAction(source) : expr::parseExpression(source);
    if (!syntax || role_ == Role::Action || transport().run() == nullptr) {
        return {std::nullopt, syntax.diagnostics};
    }
    if (!owners_) {
        const model::Project& project = document().project();
        const auto* skill = edit::findOwner<model::Skill>(project, object_);
        owners_ = Owners{.skill = skill == nullptr ? Name() : Name(skill->name)};
        owners_->isOfUnit = object_ == 0 || skill != nullptr ||
                            edit::findOwner<model::Character>(project, object_) != nullptr;
        for (const model::Character* character : edit::charactersInScope(project, object_, true)) {
            owners_->characters.emplace_back(character->name);
        }
    }
    // On a unit of another character, both the value and the errors would mislead.
    if (std::ranges::count(owners_->characters,
                           transport().world()->character(watchedUnit().id())) == 0) {
        return {};
    }
    const expr::ValueType wanted =
        role_ == Role::Amount ? expr::ValueType::Number : expr::ValueType::Any;
    return watchedUnit().evaluate(
        source, role_ == Role::Condition ? expr::ValueType::Truth : wanted, owners_->skill);
}

void ExpressionEdit::evaluate() {
    const std::string source = text().toStdString();
    const bool isPlain =
        text().trimmed().isEmpty() ||
        (role_ != Role::Condition && role_ != Role::Action && Fixed::parse(source));
    std::string meant = source;
    if (isPending() && object_ == 0) {
        meant = fullExpression(document(), text()).toStdString();
    } else if (isPending() && role_ == Role::Condition) {
        meant = edit::expandCondition(document().project(), object_, source);
    }
    const Result<debug::WatchValue> live = isPlain ? Result<debug::WatchValue>() : liveValue(meant);
    const bool saysMore = live && live->text != source && owners_ && owners_->isOfUnit;
    setSuffix(saysMore ? QStringLiteral("= ") + fromUtf8(live->text) : unit_, saysMore);
    std::optional<Diagnostic> found;
    if (!live.diagnostics.empty()) {
        found = live.diagnostics.front();
        if (!source.starts_with(meant)) {
            found->place = {};
        }
    }
    if (std::exchange(typedProblem_, found) != found) {
        highlight();
        Q_EMIT typedProblemChanged();
    }
}

// A line edit has no highlighter, but takes formats from an input method. They count from the
// cursor.
void ExpressionEdit::highlight() {
    if (isComposing_) {
        return;
    }
    const std::string source = text().left(limits::expressionBytes).toStdString();
    QList<QInputMethodEvent::Attribute> formats;
    const auto add = [&](int start, int length, const QTextCharFormat& format) {
        formats.append({QInputMethodEvent::TextFormat, start - cursorPosition(), length, format});
    };
    const bool isPlainNumber = Fixed::parse(source).has_value();
    for (const expr::Token& token : expr::tokenize(source)) {
        QTextCharFormat format;
        format.setForeground(isPlainNumber ? colors().text : tokenColor(token, source));
        const int start = charactersBefore(source, token.span.start);
        add(start, charactersBefore(source, token.span.end()) - start, format);
    }
    if (const auto [start, length] = underlined(); length > 0) {
        QTextCharFormat format;
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        QColor color = problem()->severity == Severity::Error ? colors().error : colors().warning;
        format.setUnderlineColor(color);
        // Under one narrow character, a line alone is easy to miss.
        color.setAlpha(70);
        format.setBackground(color);
        add(start, length, format);
    }
    QInputMethodEvent event({}, formats);
    LineField::inputMethodEvent(&event);
}

void ExpressionEdit::offerCompletions(bool isAskedFor) {
    const std::string before = text().left(cursorPosition()).toStdString();
    offered_ = edit::completeExpression(document().project(),
                                        object_ != 0 ? object_ : document().selection().character,
                                        role_, before);
    const bool isDone =
        std::ranges::count(offered_.items, offered_.word.in(before), &edit::Completion::text) > 0;
    std::vector<Suggestion> suggestions;
    if (isAskedFor || (!isDone && (offered_.word.length > 0 || offered_.isNarrowed))) {
        for (const edit::Completion& item : offered_.items) {
            suggestions.push_back({fromUtf8(item.usage), tableText(item.help)});
        }
    }
    suggest(suggestions);
}

void ExpressionEdit::selectBytes(int start, int length) {
    const std::string source = text().toStdString();
    const int first = charactersBefore(source, start);
    setSelection(first, charactersBefore(source, start + length) - first);
}

void ExpressionEdit::takeSuggestion(int index) {
    const QString word = fromUtf8(offered_.items[index].text);
    const bool isClosedAlready =
        word.endsWith(u')') && text().mid(cursorPosition()).startsWith(u')');
    selectBytes(offered_.word.start, offered_.word.length + (isClosedAlready ? 1 : 0));
    insert(word);
}

void ExpressionEdit::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && event->modifiers().testFlag(Qt::ControlModifier)) {
        offerCompletions(true);
        return;
    }
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        suggest({});
    }
    LineField::keyPressEvent(event);
}

void ExpressionEdit::inputMethodEvent(QInputMethodEvent* event) {
    const bool isInQuotes = text().left(cursorPosition()).count(u'\'') % 2 == 1;
    event->setCommitString(halfWidth(event->commitString(), isInQuotes), event->replacementStart(),
                           event->replacementLength());
    isComposing_ = true;
    LineField::inputMethodEvent(event);
    isComposing_ = !event->preeditString().isEmpty();
    highlight();
}

void ExpressionEdit::showEvent(QShowEvent* event) {
    LineField::showEvent(event);
    evaluate();
}

void ExpressionEdit::changeEvent(QEvent* event) {
    LineField::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        highlight();
    }
}

} // namespace waza::editor
