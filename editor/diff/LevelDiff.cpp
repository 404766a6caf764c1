#include "editor/diff/LevelDiff.h"

#include "editor/diff/Matching.h"
#include "editor/diff/PropertyDiff.h"
#include "editor/diff/Wording.h"
#include "shared/core/StableSort.h"
#include "shared/core/Text.h"
#include "shared/format/Messages.h"
#include "shared/level/PieceNames.h"

#include <fmt/format.h>

#include <algorithm>

namespace weaver {
namespace {

/// None if the piece is the same in both.
std::optional<Difference> differenceOfPiece(const Entity* was, const Entity* now)
{
    using enum Difference::Kind;
    const Entity& shown = latestOf(was, now);
    Difference one{was == nullptr   ? Added
                   : now == nullptr ? Removed
                                    : Changed,
                   Difference::Part::Piece, shown.id};
    ChangeWords words;
    if (one.kind == Changed) {
        if (*was == *now)
            return std::nullopt;
        if (was->id != now->id) {
            one.oldId = was->id;
            if (!isNamedByPlace(*was) || !isNamedByPlace(*now))
                words.add(isGeneratedId(now->id)
                              ? fmt::format("id from {} to {}", mention(was->id), mention(now->id))
                          : isGeneratedId(was->id) ? "given that name"
                                                   : "renamed from " + mention(was->id));
        }
        words.entity(*was, *now);
    } else if (std::string traits = traitsText(shown); !traits.empty()) {
        words.add(std::move(traits));
    }
    one.details = words.take();
    if (one.kind == Changed && one.details.empty())
        return std::nullopt;
    one.subject = describeEntity(shown);
    if (was != nullptr)
        one.before = {was->rect.box()};
    if (now != nullptr)
        one.after = {now->rect.box()};
    return one;
}

} // namespace

std::vector<std::string> LevelDiff::idsOf(Difference::Kind kind) const
{
    std::vector<std::string> ids;
    for (const Difference& one : differences)
        if (one.part == Difference::Part::Piece && one.kind == kind)
            ids.push_back(one.id);
    std::ranges::sort(ids);
    return ids;
}

std::string LevelDiff::newNameOf(Difference::Part part, const std::string& old) const
{
    const auto renamed = std::ranges::find_if(differences, [&](const Difference& one) {
        return one.part == part && !old.empty() && one.oldId == old;
    });
    return renamed != differences.end() ? renamed->id : old;
}

std::string LevelDiff::summary() const
{
    using enum Difference::Kind;
    std::vector<std::string> parts;
    std::size_t others = differences.size();
    for (const Difference::Kind kind : {Added, Removed, Changed}) {
        const auto count =
            static_cast<std::size_t>(std::ranges::count_if(differences, [&](const Difference& one) {
                return one.part == Difference::Part::Piece && one.kind == kind;
            }));
        others -= count;
        if (count > 0)
            parts.push_back(fmt::format("{} {}{}", withThousands(count),
                                        !parts.empty() ? ""
                                        : count == 1   ? "piece "
                                                       : "pieces ",
                                        nameOf(kind)));
    }
    if (others > 0)
        parts.push_back(countOf(others, parts.empty() ? "change" : "other change"));
    return parts.empty() ? "no change" : fmt::format("{}", fmt::join(parts, ", "));
}

LevelDiff diffLevels(const Level* before, const Level* after)
{
    const auto piecesOf = [](const Level* level) {
        return level != nullptr ? level->entities() : std::span<const Entity>{};
    };
    LevelDiff diff;
    Heirs renames;
    for (const auto& [was, now] : matchPieces(piecesOf(before), piecesOf(after))) {
        if (std::optional<Difference> one = differenceOfPiece(was, now)) {
            if (!one->oldId.empty())
                renames[one->oldId] = {one->id};
            diff.differences.push_back(std::move(*one));
        }
    }
    stableSort(diff.differences, {}, [](const Difference& one) {
        const Box& box = (one.after.empty() ? one.before : one.after).front();
        return std::pair{box.left, box.top};
    });
    addPropertyDifferences(before, after, renames, diff.differences);
    return diff;
}

} // namespace weaver
