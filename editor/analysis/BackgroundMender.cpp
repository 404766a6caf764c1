#include "editor/analysis/BackgroundMender.h"

#include "editor/analysis/Deliver.h"
#include "editor/audit/Sentence.h"
#include "shared/sim/Cover.h"

namespace weaver {
namespace {

Proposal proposalOf(const Level& written, const World& world, const Mend& mend, const std::stop_token& stop)
{
    Level level = written;
    applyEdit(level, mend.edit);
    const World mended{std::move(level)};
    const auto outlineIn = [](const World& any, const std::string& id) -> std::optional<Box> {
        const PieceIndex index = any.pieceWithId(id);
        if (index == kNoPiece)
            return std::nullopt;
        return coverOf(any.piece(index), any.paths()).united(any.entity(index).rect.box());
    };
    // Between the Worlds, so that a change to a pattern shows as one to its instances.
    const LevelEdit edit = editBetween(world.level(), mended.level());
    Proposal proposal{mend, {}, trailOf(mended, mend.route, stop)};
    for (const Entity& entity : edit.put)
        proposal.outlines.push_back({outlineIn(world, entity.id), outlineIn(mended, entity.id)});
    for (const std::string& id : edit.remove)
        proposal.outlines.push_back({outlineIn(world, id), std::nullopt});
    return proposal;
}

std::string outcomeOf(const Result<MendReport>& report)
{
    if (!report)
        return sentenceOf(report.error().message);
    if (!report->flaw || !report->mends.empty())
        return sentenceOf(report->finding);
    return sentenceOf(report->finding) + " No small edit was found that cures this and keeps the puzzle" +
           (report->cutShort ? ", before the search's budget ran out." : ".");
}

} // namespace

BackgroundMender::BackgroundMender(Document& document, const Analyst& analyst, BackgroundProver& prover,
                                   const ReplayShelf& shelf)
    : m_document(document), m_analyst(analyst), m_prover(prover), m_shelf(shelf)
{
    connect(&document, &Document::changed, this, &BackgroundMender::dismiss);
    connect(&shelf, &ReplayShelf::changed, this, &BackgroundMender::dismiss);
    connect(&document, &Document::marksChanged, this, [this] {
        if (m_mending && lockedIds() != m_kept)
            dismiss();
    });
}

std::vector<std::string> BackgroundMender::lockedIds() const
{
    std::vector<std::string> ids;
    const auto addLocked = [&](const auto& things) {
        for (const auto& thing : things)
            if (m_document.has(Mark::Locked, thing.id))
                ids.push_back(thing.id);
    };
    if (m_document.anyHas(Mark::Locked)) {
        addLocked(m_document.level().entities());
        addLocked(m_document.level().properties().patterns);
    }
    return ids;
}

void BackgroundMender::start(MendRequest request)
{
    m_document.interrupt();
    request.keep = m_kept = lockedIds();
    request.replays = keptReplaysOf(m_shelf);
    m_mending.emplace();
    m_worker.post([this, request = std::move(request),
                   level = m_analyst.writtenNow()](const std::stop_token& stop) mutable {
        request.stop = stop;
        const World world{*level};
        const auto tell = [&](const std::vector<Mend>& mends, Mending found) {
            for (const Mend& mend : mends)
                found.proposals.push_back(proposalOf(*level, world, mend, stop));
            deliver(*this, stop, [this, found = std::move(found)]() mutable { show(std::move(found)); });
        };
        const Result<MendReport> report =
            findMends(*level, request, [&](const std::vector<Mend>& mends) { tell(mends, {}); });
        tell(report ? report->mends : std::vector<Mend>{},
             {.outcome = outcomeOf(report), .hasFault = !report || report->flaw});
    });
    emit changed();
    emit started();
}

void BackgroundMender::show(Mending found)
{
    // The one that is pointed at stays so, wherever it now ranks.
    if (const std::optional<std::size_t> pointed = m_mending->pointed)
        for (std::size_t index = 0; index < found.proposals.size(); ++index)
            if (found.proposals[index].mend.summary == m_mending->proposals[*pointed].mend.summary)
                found.pointed = index;
    m_mending = std::move(found);
    emit changed();
}

void BackgroundMender::dismiss()
{
    if (!m_mending)
        return;
    m_worker.cancel();
    m_mending.reset();
    emit changed();
}

void BackgroundMender::pointAt(std::optional<std::size_t> index)
{
    if (!m_mending || index == m_mending->pointed || (index && *index >= m_mending->proposals.size()))
        return;
    m_mending->pointed = index;
    emit changed();
}

void BackgroundMender::apply(std::size_t index)
{
    if (!m_mending || index >= m_mending->proposals.size())
        return;
    // A copy, because the edit drops the proposals.
    Mend mend = m_mending->proposals[index].mend;
    if (mend.route.room.empty())
        m_prover.suggestRoute(std::move(mend.route));
    m_document.applyAndSelect("Mend: " + QString::fromStdString(mend.summary), std::move(mend.edit));
}

std::optional<MendRequest> gravestMendRequest(const CheckReport& report, const Proving& proving)
{
    // The verdict comes before the report has it, and an Unknown long after its furthest attempt.
    if (proving.proof ? !proving.isSolved() : proving.furthest.has_value())
        return MendRequest{.flaw = Flaw::NoWin};
    const Finding* gravest = nullptr;
    for (const Finding& finding : report.findings)
        if (const std::optional<Flaw> flaw = flawOf(finding);
            flaw && (gravest == nullptr || flaw < flawOf(*gravest)))
            gravest = &finding;
    if (gravest != nullptr)
        return MendRequest{.finding = *gravest};
    return proving.isTooTight() ? std::optional{MendRequest{.flaw = Flaw::Slack}} : std::nullopt;
}

} // namespace weaver
