#include "editor/analysis/DragSurvey.h"

#include "editor/analysis/Deliver.h"

namespace weaver {

DragSurvey::DragSurvey(const Document& document, const Analyst& analyst, const ReplayShelf& shelf)
    : m_document(document), m_analyst(analyst), m_shelf(shelf)
{
    // A held key or a slider makes many edits, and each search would only be cancelled by the next.
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(std::chrono::milliseconds{100});
    connect(&m_quiet, &QTimer::timeout, this, &DragSurvey::search);
    connect(&shelf, &ReplayShelf::changed, this, &DragSurvey::restart);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (!onlyMovesTheSubject(change))
            restart();
    });
    connect(&document, &Document::selectionChanged, this, [this] {
        if (const Entity* piece = selectedPiece();
            piece == nullptr || !m_subject || piece->id != m_subject->id)
            restart();
    });
}

void DragSurvey::setWanted(bool wanted)
{
    if (std::exchange(m_isWanted, wanted) != wanted)
        restart();
}

const Entity* DragSurvey::selectedPiece() const
{
    if (!m_isWanted || m_document.selection().size() != 1 || m_document.selectionSize() != 1)
        return nullptr;
    const Entity& entity = m_document.entity(m_document.selection().front());
    return entity.type != EntityType::Sign && entity.type != EntityType::Shard ? &entity : nullptr;
}

bool DragSurvey::onlyMovesTheSubject(const Change& change) const
{
    if (!m_subject || change.touched.size() != 1 || change.reordered || change.fields || change.properties)
        return false;
    const Entity& entity = m_document.entity(change.touched.front());
    return entity.id == m_subject->id && entity.rect.w == m_subject->rect.w &&
           entity.rect.h == m_subject->rect.h;
}

void DragSurvey::restart()
{
    const Entity* piece = selectedPiece();
    if (piece == nullptr && !m_subject)
        return;
    m_worker.cancel();
    m_places.clear();
    m_isFinished = false;
    m_subject = piece != nullptr ? std::optional{*piece} : std::nullopt;
    m_subject ? m_quiet.start() : m_quiet.stop();
    emit changed();
}

void DragSurvey::search()
{
    m_worker.post([this, level = m_analyst.writtenNow(),
                   query = DragQuery{.id = m_subject->id, .replays = keptReplaysOf(m_shelf)}](
                      const std::stop_token& stop) mutable {
        query.stop = stop;
        // It fails only for a piece that the level lacks, and then no place is shown.
        std::ignore = findDragPlaces(*level, query, [&](const DragPlace& place) {
            deliver(*this, stop, [this, place] {
                m_places.push_back(place);
                emit changed();
            });
        });
        deliver(*this, stop, [this] {
            m_isFinished = true;
            emit changed();
        });
    });
}

} // namespace weaver
