#pragma once

#include "editor/ui/MainWindow.h"
#include "shared/core/Random.h"

#include <QTimer>

namespace weaver::test {

/// Works the editor's window at random, by mouse and key events: it places, paints, drags, links and zooms,
/// breaks off drags with keys, runs any command, types odd text into any field, and answers whatever opens.
/// It cancels every file dialog and starts no other program, so it changes files only in the folders of the
/// levels that were opened for it.
class Monkey {
public:
    Monkey(MainWindow& window, std::uint64_t seed);

    /// A level must be open.
    void gesture();

private:
    void dragOnCanvas();
    void paintTerrain();
    void dragFromPalette();
    /// Drags a grid line, or splits, merges or groups what is at a place.
    void restructure();
    void pressKey();
    void turnWheel();
    void runCommand();
    void useControl(QWidget& within);
    void answerWhatIsOpen();
    void visitOtherWindows();

    /// Places are in the window's pixels.
    void drag(QPoint from, QPoint to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    /// More often than not on a piece: in it, on its edge or on a handle.
    QPoint anyPlace();
    Qt::KeyboardModifiers anyModifiers();

    template <class Range>
    auto anyOf(const Range& range)
    {
        return *std::next(range.begin(), m_random.between(0, static_cast<int>(range.size()) - 1));
    }

    MainWindow& m_window;
    Random m_seeds;
    Random m_random;
    QTimer m_answerer;
};

} // namespace weaver::test
