#include "editor/ui/intent/ProseEdit.h"

#include "editor/tools/Words.h"
#include "editor/ui/intent/IntentEdits.h"
#include "editor/ui/look/Theme.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace weaver {

ProseEdit::ProseEdit(const QString& placeholder, OnEdit onEdit) : m_mergeKey(newMergeKey())
{
    setAcceptRichText(false);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setPlaceholderText(placeholder);
    setStyleSheet(QString{"QTextEdit { background: %1; border: 1px solid %2; border-radius: 4px; }"
                          "QTextEdit:focus { border-color: %3; }"}
                      .arg(theme::kNavy.name(), theme::kLine.name(), theme::kCyan.name()));
    connect(this, &QTextEdit::textChanged, this, [this, onEdit = std::move(onEdit)] {
        if (!m_showing)
            onEdit(toPlainText().toStdString(), m_mergeKey);
    });
}

void ProseEdit::fitToText()
{
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto fit = [this](const QSizeF& size) {
        const int twoLines = 2 * fontMetrics().lineSpacing() + qRound(2 * document()->documentMargin());
        setFixedHeight(std::max(qRound(size.height()), twoLines) + 2 * frameWidth() + 2);
    };
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this, fit);
    fit({0, 0});
}

void ProseEdit::showText(const std::string& text)
{
    if (toPlainText() == qtText(text))
        return;
    const QScopedValueRollback showing{m_showing, true};
    setPlainText(qtText(text));
    if (hasFocus())
        moveCursor(QTextCursor::End);
    m_mergeKey = newMergeKey();
}

bool ProseEdit::event(QEvent* event)
{
    if (event->type() == QEvent::FocusIn)
        m_mergeKey = newMergeKey();
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) {
            event->ignore();
            return false;
        }
    }
    return QTextEdit::event(event);
}

} // namespace weaver
