#include "editor/tools/Structure.h"

#include "editor/model/Edits.h"
#include "editor/model/ReplayEdit.h"
#include "editor/tools/Picking.h"
#include "editor/tools/Placement.h"
#include "editor/tools/Selection.h"
#include "editor/tools/Words.h"
#include "shared/level/Retype.h"
#include "shared/sim/ReplayStructure.h"

#include <cmath>

namespace weaver {
namespace {

Result<> applyRejoining(Document& document, const QString& text, Result<Rejoining> made)
{
    if (!made)
        return fail(made.error());
    const std::vector<std::string> ids = idsPutBy(made->edit);
    document.applyWithReplays(text, std::move(made->edit), {.forward = followHeirs(std::move(made->heirs))});
    document.selectIds(ids);
    return {};
}

/// The grid line nearest to `wanted` that lies between the two ends, or else half way between them.
double lineBetween(double from, double to, double wanted, double step)
{
    const double first = tidy((std::floor(tidy(from / step)) + 1) * step);
    const double last = tidy((std::ceil(tidy(to / step)) - 1) * step);
    return first <= last ? std::clamp(snapped(wanted, step), first, last) : (from + to) / 2;
}

} // namespace

QString applyReshaping(Document& document, const QString& text, Reshaping reshaping)
{
    QString notice = noticeOf(document.level(), reshaping);
    document.applyWithReplays(
        text, std::move(reshaping.edit),
        {.forward = followCuts(reshaping.cuts), .backward = followCuts(reversedCuts(reshaping.cuts))});
    return notice;
}

QString noticeOf(const Level& before, const Reshaping& reshaping)
{
    QStringList sentences;
    for (const std::string& note : notesOn(before, reshaping))
        sentences << qtText(note).left(1).toUpper() + qtText(note).mid(1) + '.';
    return sentences.join(' ');
}

QPoint gridCrossingAt(const LevelProperties& level, const Pointer& pointer)
{
    return QPointF{std::clamp<double>(pointer.at.x(), 0, level.width),
                   std::clamp<double>(pointer.at.y(), 0, level.height)}
        .toPoint();
}

Result<> splitSelection(Document& document, const ToolOptions& options, const std::optional<Pointer>& pointer,
                        Splitting way)
{
    document.interrupt();
    if (document.selectionSize() == 0 && pointer)
        if (const std::vector<Pick> under = picksAt(document, options, *pointer); !under.empty())
            select(document, under.front(), Selecting::Only);
    if (!document.selectedPatterns().empty())
        return fail({"a pattern cannot be split; break it up first"});

    QRectF bounds = boundsOfSelection(document);
    QPointF wanted = bounds.center();
    // The piece under the pointer sets the direction, so that the parts of a split can be split again.
    for (const Row row : document.selection())
        if (const QRectF rect = rectOf(document.entity(row)); pointer && rect.contains(pointer->at)) {
            bounds = rect;
            wanted = pointer->at;
        }
    const bool upright = (bounds.width() >= bounds.height()) == (way == Splitting::Across);
    const double at = upright ? lineBetween(bounds.left(), bounds.right(), wanted.x(), options.grid)
                              : lineBetween(bounds.top(), bounds.bottom(), wanted.y(), options.grid);
    return applyRejoining(
        document, "Split " + nameOfSelection(document),
        splitPieces(document.level(), selectedIds(document), upright ? CutAxis::Columns : CutAxis::Rows, at));
}

Result<> mergeSelection(Document& document)
{
    document.interrupt();
    if (!document.selectedPatterns().empty())
        return fail({"a pattern cannot be merged; break it up first"});
    return applyRejoining(document, "Merge " + nameOfSelection(document),
                          mergePieces(document.level(), selectedIds(document)));
}

Result<> retypeSelection(Document& document, EntityType type)
{
    document.interrupt();
    Result<LevelEdit> edit = retypePieces(document.level(), selectedIdsWithPatterns(document), type);
    if (!edit)
        return fail(edit.error());
    document.apply("Change " + nameOfSelection(document) + " to " + qtText(specOf(type).label),
                   withRulesToSuit(document, std::move(*edit)));
    return {};
}

} // namespace weaver
