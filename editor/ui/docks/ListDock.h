#pragma once

#include "editor/ui/look/Theme.h"

#include <QDockWidget>
#include <QIcon>
#include <QListWidget>
#include <QTimer>
#include <QToolBar>

class QLabel;

namespace weaver {

/// A dock that is a list with a row of buttons under it. Each line has a title and a dimmer detail.
class ListDock : public QDockWidget {
public:
    /// `emptyText` shows while there are no lines.
    ListDock(const QString& title, const QString& emptyText);

protected:
    struct Line {
        QIcon icon;
        QString title;
        QString detail;
        QColor detailColour = theme::kDim;
        /// Plain text for a tooltip, or empty.
        QString tip;
    };

    /// Calls `showLines`.
    virtual void refresh() = 0;
    /// Calls `refresh` within a moment, once for any number of requests.
    void refreshSoon();
    /// The current line and the scroll position stay.
    void showLines(const std::vector<Line>& lines);
    void setEmptyText(const QString& text);
    /// None if no line is current.
    std::optional<std::size_t> currentLine() const;

    QListWidget* m_list = new QListWidget;
    QToolBar* m_buttons = new QToolBar;

private:
    QLabel* m_empty;
    QTimer m_due;
};

} // namespace weaver
