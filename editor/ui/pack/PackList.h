#pragma once

#include "editor/ui/pack/PackSurvey.h"

#include <QListWidget>

namespace weaver {

/// The rows of the open pack: its levels, and the titles of its acts. A row can be dragged into order. While
/// the list has the focus, the keys of its actions go to it and not to the level.
class PackList : public QListWidget {
    Q_OBJECT

public:
    /// `levelHeight` is that of a level's row, in pixels.
    PackList(OpenPack& pack, PackSurvey& survey, int levelHeight);

    std::span<const PackRow> rows() const { return m_rows; }
    /// None if no row is current.
    std::optional<PackRow> chosen() const;
    void choose(PackRow row);

signals:
    void moveRequested(std::size_t fromRow, std::size_t landing);
    /// `after` is the index of a level, or none for the end.
    void filesDropped(const QStringList& files, std::optional<std::size_t> after);
    /// By a click that was no drag.
    void levelClicked(std::size_t index);

protected:
    virtual void paintLevel(QPainter& painter, const QRect& rect, std::size_t index) const = 0;
    /// What follows an act's title. `first` is the index of its first level.
    virtual QString remarkOnAct(std::size_t first) const;

    // For `paintLevel`.
    void paintPicture(QPainter& painter, const QRect& frame, const LevelSummary& level) const;
    /// On one line, cut short if need be.
    static void paintText(QPainter& painter, const QRect& rect, const QString& text, const QColor& colour,
                          bool bold = false);
    /// "Solved in 4.2 s · 1 warning"
    static QString lineOf(const LevelSummary& level);
    static QColor colourOf(const Standing& standing);
    /// Whether that level is the one on the canvas.
    bool isOnCanvas(std::size_t index) const { return m_onCanvas == index; }

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    OpenPack& m_pack;
    PackSurvey& m_survey;

private:
    class RowPainter;

    struct Drag {
        std::size_t from = 0;
        QPoint pressed;
        QPoint pointer;
        /// Whether the pointer has moved far enough for this to be no click.
        bool moving = false;
    };

    void rebuild(std::optional<PackRow> concerned);
    void describeLevel(std::size_t index);
    void paintRow(QPainter& painter, const QStyleOptionViewItem& option, std::size_t row) const;
    QAction* actionFor(const QKeyEvent& key) const;
    /// Where the dragged row would land now.
    std::optional<std::size_t> landing() const;
    void endDrag();

    int m_levelHeight;
    std::vector<PackRow> m_rows;
    /// By a level's index.
    std::vector<int> m_rowOfLevel;
    /// The level of the current row, by which that is found again after a change on disk.
    PackPlace m_chosenPlace;
    std::optional<std::size_t> m_onCanvas;
    std::optional<Drag> m_drag;
    QTimer m_scrolling;
};

} // namespace weaver
