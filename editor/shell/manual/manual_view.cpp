#include "editor/shell/manual/manual_view.h"

#include "editor/common/style/theme.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace waza::editor {
namespace {

constexpr int pageMargin = 20;

/// What a link calls a heading, by GitHub's rule.
QString anchorOf(const QString& heading) {
    static const QRegularExpression dropped(QStringLiteral(R"([^\w\- ])"),
                                            QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(dropped).replace(u' ', u'-');
}

/// Calls `restyle` with the format of each run of text, and keeps what it makes of it.
template <class Restyle> void restyleRuns(QTextDocument& page, const Restyle& restyle) {
    std::vector<std::pair<QTextCursor, QTextCharFormat>> changes;
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        for (auto run = block.begin(); !run.atEnd(); ++run) {
            const QTextFragment text = run.fragment();
            QTextCharFormat format = text.charFormat();
            restyle(block, format);
            if (format != text.charFormat()) {
                QTextCursor cursor(&page);
                cursor.setPosition(text.position());
                cursor.setPosition(text.position() + text.length(), QTextCursor::KeepAnchor);
                changes.emplace_back(cursor, format);
            }
        }
    }
    QTextCursor whole(&page);
    whole.beginEditBlock();
    for (auto& [cursor, format] : changes) {
        cursor.setCharFormat(format);
    }
    whole.endEditBlock();
}

} // namespace

ManualView::ManualView() {
    setOpenExternalLinks(true);
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& page) {
        dress();
        scrollToAnchor(page.fragment());
    });
}

QVariant ManualView::loadResource(int type, const QUrl& name) {
    if (type == QTextDocument::ImageResource) {
        // One with a palette would be dithered when it is scaled.
        return QImage(name.toLocalFile()).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    }
    const QString path = name.toLocalFile();
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return tr("%1 is not installed. It is among Waza's sources.")
            .arg(QDir::toNativeSeparators(path));
    }
    const QString text = QString::fromUtf8(file.readAll());
    return type == QTextDocument::MarkdownResource
               ? text
               : QStringLiteral("<pre>%1</pre>").arg(text.toHtmlEscaped());
}

// Qt's reader of Markdown makes no anchors, and leaves tables and headings cramped.
void ManualView::dress() {
    QTextDocument& page = *document();
    page.setDocumentMargin(pageMargin);
    QTextCursor whole(&page);
    whole.beginEditBlock();
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(block == page.begin() ? 0 : 22);
            format.setBottomMargin(8);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(palette().alternateBase());
            format.setNonBreakableLines(false);
        } else {
            format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
        }
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(colors().line);
            format.setCellPadding(5);
            format.setTopMargin(6);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
    }
    whole.endEditBlock();
    restyleRuns(page, [&](const QTextBlock& block, QTextCharFormat& format) {
        if (block.blockFormat().headingLevel() > 0) {
            format.setAnchor(true);
            format.setAnchorNames({anchorOf(block.text())});
        } else if (!format.anchorHref().isEmpty()) {
            format.setForeground(colors().accent);
        }
    });
    fitPictures();
}

void ManualView::fitPictures() {
    const int room = viewport()->width() - 2 * pageMargin - 2;
    restyleRuns(*document(), [&](const QTextBlock& /*block*/, QTextCharFormat& format) {
        if (format.isImageFormat()) {
            // While a page opens, source() is still the one before.
            const QUrl name = document()->baseUrl().resolved(QUrl(format.toImageFormat().name()));
            const auto whole = loadResource(QTextDocument::ImageResource, name).value<QImage>();
            const int width = std::min(whole.width(), room);
            if (width > 0 && width != format.doubleProperty(QTextFormat::ImageWidth)) {
                // The document would shrink it by dropping pixels.
                document()->addResource(QTextDocument::ImageResource, name,
                                        whole.scaledToWidth(qRound(width * devicePixelRatioF()),
                                                            Qt::SmoothTransformation));
                format.setProperty(QTextFormat::ImageWidth, static_cast<qreal>(width));
            }
        }
    });
}

void ManualView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

void ManualView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        dress();
    }
}

} // namespace waza::editor
