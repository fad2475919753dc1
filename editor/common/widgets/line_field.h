#pragma once

#include <QIcon>
#include <QLineEdit>
#include <QPointer>

#include <optional>
#include <vector>

class QCompleter;
class QStandardItemModel;

namespace waza::editor {

/// A line of text over a value that can change behind it.
///
/// Enter or leaving commits what was typed, and Esc drops it. Until then it is *pending*, and no
/// new value replaces it.
class LineField : public QLineEdit {
    Q_OBJECT

public:
    explicit LineField(QWidget* parent = nullptr);

    const QString& value() const { return value_; }
    void setValue(const QString& value);

    bool isPending() const { return isPending_; }
    /// Shows `text` as if it had just been typed.
    void setPending(const QString& text);
    void commit();
    void revert();

    /// Dim texts inside the frame. A suffix gives way where the text needs the room, unless it
    /// `stays`.
    void setPrefix(const QString& prefix);
    const QString& suffix() const { return suffix_; }
    void setSuffix(const QString& suffix, bool stays = false);
    /// Outlines the frame. An invalid colour takes the outline away.
    void setOutline(const QColor& color);

    /// The list of suggestions opens below `note`, while that shows under the field.
    void keepInView(QWidget& note);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

Q_SIGNALS:
    void committed(const QString& text);

protected:
    struct Suggestion {
        QString label;
        QString help;
        QIcon icon;
    };

    /// Lists them under the field; none closes the list. Enter and Tab take the marked one.
    void suggest(const std::vector<Suggestion>& suggestions, int marked = -1);
    virtual void takeSuggestion(int /*index*/) {}
    /// Whether a suggestion is only a part of the text. Tab then takes the first, and stays.
    virtual bool suggestsWords() const { return false; }

    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    bool isSuggesting() const;
    bool takeFromList(bool orFirst);
    void placeList();
    void fitMargins();
    void showValue();

    QString value_;
    QString prefix_;
    QString suffix_;
    int wholeWidth_ = 0; ///< What the prefix and the whole text take.
    bool suffixStays_ = false;
    QColor outline_;
    bool isPending_ = false;
    QCompleter* list_ = nullptr;
    QStandardItemModel* suggestions_ = nullptr;
    int listWidth_ = 0;
    QPointer<QWidget> note_;
    bool hasPreedit_ = false;
};

} // namespace waza::editor
