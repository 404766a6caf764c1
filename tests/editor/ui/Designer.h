#pragma once

#include "editor/ui/MainWindow.h"
#include "tests/editor/ui/Desktop.h"

namespace weaver::test {

/// Works a running `weaver-editor` with the real mouse and keys, and counts gestures: a click, a drag, a key
/// chord and a typed text are one each. It finds where things are by laying out a twin of the window.
class Designer {
public:
    /// Waits for the editor's window to have such a title.
    explicit Designer(const QString& titlePattern);

    /// Says that the canvas shows the whole of a level of this size.
    void seeLevelOf(QSize tiles);

    /// Says that it shows this level as it does on opening it.
    void seeOpened(const Level& level);

    void key(const QString& chord);
    /// A `\r` in it is Return.
    void type(const QString& text);
    /// Types it, then presses Return.
    void enter(const QString& text);
    void pick(EntityType type);
    /// Places are in tiles.
    void click(QPointF at);
    void drag(QPointF from, QPointF to);
    /// Drags through each place in turn. Qt drops the moves that it is late for, so each waits to be seen.
    void stroke(const QList<QPointF>& path);
    void dragFromPalette(EntityType type, QPointF to);
    /// From its first cell to its last.
    void drawOut(const TileRect& rect);
    /// From the link handle of the one to the other.
    void link(const TileRect& from, const TileRect& to);
    /// Presses on the inspector's list of types, and lets go on another. A piece of type `from` is selected.
    void chooseType(EntityType from, EntityType to);
    /// Ctrl+S on a level that has no file yet, and Return on the name that is offered, which must be this
    /// path. It is not typed, since Qt's file dialog drops keys while its list of completions opens.
    void saveAsOffered(const QString& path);

    int gestures() const { return m_gestures; }

private:
    QPoint pixelOf(QPointF tiles);
    QPoint pixelOf(EntityType type);

    void dragPixels(QPoint from, QPoint to);
    void perform(const QStringList& commands);

    QString m_window;
    MainWindow m_twin;

    int m_gestures = 0;
};

} // namespace weaver::test
