#include "editor/mend/Mend.h"

#include "editor/mend/MendSearch.h"
#include "editor/proof/Parallel.h"
#include "shared/core/Text.h"
#include "shared/level/Patterns.h"
#include "shared/sim/RoomStart.h"

#include <fmt/core.h>

namespace weaver {
namespace mend {
namespace {

Result<> checkNames(const Subject& subject, const MendRequest& request)
{
    const LevelProperties& properties = subject.written().properties();
    std::vector<std::string_view> names;
    if (!request.finding && !request.room.empty() && roomNamed(properties, request.room) == nullptr) {
        for (const Room& room : properties.rooms)
            names.emplace_back(room.name);
        return fail({fmt::format("the level has no room {}{}", mention(request.room),
                                 didYouMean(request.room, names))});
    }
    for (const std::string& id : request.keep) {
        if (subject.world().level().find(id) != nullptr || findPattern(subject.written(), id) != nullptr)
            continue;
        for (const Entity& entity : subject.written().entities())
            names.emplace_back(entity.id);
        for (const Pattern& pattern : properties.patterns)
            names.emplace_back(pattern.id);
        return fail({fmt::format("the level has no entity or pattern {} to keep{}", mention(id),
                                 didYouMean(id, names))});
    }
    if (request.finding && !flawOf(*request.finding))
        return fail({fmt::format("no mend is searched for a finding of the rule {}",
                                 mention(request.finding->rule))});
    return {};
}

/// One fault of the level, and what is needed to search for its cure.
struct FaultSearch {
    FaultSearch(const Subject& faulty, Diagnosis found)
        : diagnosis(std::move(found)),
          cure(std::array{makeWinCure, makeCheeseCure, makeTrapCure,
                          makeSlackCure}[static_cast<std::size_t>(*diagnosis.flaw)](faulty, diagnosis)),
          essentials(faulty, diagnosis, cure->site())
    {
    }

    Diagnosis diagnosis;
    std::unique_ptr<Cure> cure;
    Essentials essentials;
};

/// `next`, made after `first`. They change different pieces.
Candidate joined(Candidate next, const Candidate& first)
{
    next.put.insert(next.put.begin() + 1, first.put.begin(), first.put.end());
    std::ranges::copy(first.riders, std::back_inserter(next.riders));
    next.demerit += first.demerit;
    return next;
}

/// For a level with more than one fault: the best of the candidates that get past this one, as far as
/// another.
std::optional<Candidate> findFirstStep(const Subject& subject, const Subject& original,
                                       const FaultSearch& stage, std::span<const Candidate> candidates,
                                       std::int64_t& spent)
{
    const std::optional<Blocker>& blocker = stage.diagnosis.proof.blocker;
    if (!blocker)
        return std::nullopt;
    std::vector<std::pair<bool, std::int64_t>> passes(std::min<std::size_t>(candidates.size(), 48));
    forEachInParallel(passes.size(), subject.stop(), [&](std::size_t at) {
        const Variant variant{original.written(), candidates[at].edit()};
        const Proof proof = solveScope(subject, variant.world(), {.room = stage.diagnosis.room},
                                       400 * variant.ticks(), {}, true);
        passes[at].second = proof.simulated;
        // The next obstacle must be one that could not be come to before.
        passes[at].first =
            proof.blocker && !isWithin(4, boxAt(proof.blocker->to), boxAt(blocker->to)) &&
            !isWithin(3, boxAt(proof.blocker->from), changedArea(original.written(), candidates[at])) &&
            !mayComeTo(subject.reach(), proof.blocker->from);
    });
    const Candidate* best = nullptr;
    for (std::size_t at = 0; at < passes.size(); ++at) {
        spent += passes[at].second;
        if (passes[at].first && (best == nullptr || candidates[at].demerit + candidates[at].priority <
                                                        best->demerit + best->priority))
            best = &candidates[at];
    }
    return best != nullptr ? std::optional{*best} : std::nullopt;
}

MendReport searchForMends(const Subject& original, Diagnosis diagnosis, const MendRequest& request,
                          const MendListener& found)
{
    constexpr std::size_t kMostFaults = 3;
    MendReport report{
        .flaw = diagnosis.flaw, .finding = diagnosis.finding.message, .simulated = diagnosis.spent};
    if (!diagnosis.flaw || !diagnosis.isSearchable || request.most == 0)
        return report;
    std::deque<Subject> partlyMended;
    std::deque<FaultSearch> stages;
    const FaultSearch& first = stages.emplace_back(original, std::move(diagnosis));
    Judge judge{original, first.diagnosis, request};
    MendSearch search{original, judge, request, found};
    std::optional<Candidate> before;
    while (!request.stop.stop_requested()) {
        const Subject& subject = partlyMended.empty() ? original : partlyMended.back();
        const FaultSearch& stage = stages.back();
        std::vector<Candidate> candidates = stage.cure->candidates(report.simulated);
        if (before) {
            std::erase_if(candidates, [&](const Candidate& next) {
                return std::ranges::any_of(next.edit().put,
                                           [&](const Entity& piece) { return before->changes(piece.id); });
            });
            for (Candidate& next : candidates)
                next = joined(std::move(next), *before);
        }
        judge.require(stage.essentials);
        const bool mayGoOn =
            report.flaw == Flaw::NoWin && stages.size() < kMostFaults && stage.diagnosis.proof.blocker;
        const std::int64_t left = request.budget - report.simulated - search.spent();
        search.run(*stage.cure, candidates, mayGoOn ? left / 2 : left);
        if (search.hasMends() || !mayGoOn)
            break;
        before = findFirstStep(subject, original, stage, candidates, report.simulated);
        if (!before)
            break;
        const Subject& next = partlyMended.emplace_back(original.written(), before->edit(),
                                                        original.replays(), original.kept(), request.stop);
        Diagnosis again =
            diagnose(next, {.flaw = Flaw::NoWin, .room = first.diagnosis.room, .budget = request.budget});
        report.simulated += again.spent;
        if (!again.flaw)
            break;
        stages.emplace_back(next, std::move(again));
    }
    report.mends = search.mends();
    report.cutShort = report.mends.empty() && search.isCutShort();
    report.simulated += search.spent();
    return report;
}

} // namespace
} // namespace mend

Result<MendReport> findMends(const Level& level, const MendRequest& request, const MendListener& found)
{
    const mend::Subject subject{
        level, {}, request.replays, {request.keep.begin(), request.keep.end()}, request.stop};
    if (const Result<> named = mend::checkNames(subject, request); !named)
        return fail(named.error());
    return mend::searchForMends(subject, mend::diagnose(subject, request), request, found);
}

} // namespace weaver
