#pragma once

#include "editor/analysis/Analyst.h"
#include "editor/mend/DragPlaces.h"

#include <QTimer>

namespace weaver {

/// Finds where the one selected piece could be dragged with the level still won, off the interface's thread.
/// What it has found stays while that piece is moved, and goes with any other change.
class DragSurvey : public QObject {
    Q_OBJECT

public:
    DragSurvey(const Document& document, const Analyst& analyst, const ReplayShelf& shelf);

    /// It works only while this is on.
    void setWanted(bool wanted);

    /// The piece as it was when the search began. None unless the selection is one piece that is in play.
    const std::optional<Entity>& subject() const { return m_subject; }
    std::span<const DragPlace> places() const { return m_places; }
    bool isFinished() const { return m_isFinished; }

signals:
    void changed();

private:
    const Entity* selectedPiece() const;
    bool onlyMovesTheSubject(const Change& change) const;
    void restart();
    void search();

    const Document& m_document;
    const Analyst& m_analyst;
    const ReplayShelf& m_shelf;
    bool m_isWanted = false;
    std::optional<Entity> m_subject;
    std::vector<DragPlace> m_places;
    bool m_isFinished = false;
    QTimer m_quiet;
    Worker m_worker;
};

} // namespace weaver
