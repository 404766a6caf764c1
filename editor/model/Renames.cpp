#include "editor/model/Renames.h"

#include "editor/model/ReplayShelf.h"
#include "shared/core/Text.h"
#include "shared/sim/ReplayComparison.h"
#include "shared/sim/ReplayRename.h"

namespace weaver {
namespace {

std::vector<ShelvedReplay> shelvedIn(const Document& document)
{
    return document.replays() != nullptr ? document.replays()->all() : std::vector<ShelvedReplay>{};
}

std::string aboutReplay(const ShelvedReplay& shelved, const std::string& words)
{
    return "Replay " + mention(shelved.name.toStdString()) + ' ' + words + '.';
}

/// Compares the shelf with what it held before the step.
void reportOnShelf(const Document& document, std::span<const ShelvedReplay> before, RenameReport& report)
{
    for (std::size_t index = 0; index < before.size(); ++index) {
        if (!before[index].replay)
            report.warnings.push_back(aboutReplay(before[index], "cannot be read, and is left as it is"));
        else if (!before[index].isSameAs(document.replays()->all()[index]))
            ++report.replaysChanged;
    }
}

/// Works out the swaps, and notes all that the new order of the ids changes in play.
void tryRename(const Document& document, const Renaming& renaming, ReplayEdit& replays, RenameReport& report)
{
    Level renamed = document.level();
    applyEdit(renamed, renaming.edit);
    const World before{document.level()};
    const World after{std::move(renamed)};
    for (const ShelvedReplay& one : shelvedIn(document)) {
        if (!one.replay)
            continue;
        const auto followed = std::make_shared<const Replay>(replays.forward(*one.replay, before, after));
        replays.swaps.push_back({one.name, one.replay, followed});
        if (const std::string change =
                describeChange(playToEnd(before, *one.replay), playToEnd(after, *followed));
            !change.empty())
            report.warnings.push_back(aboutReplay(one, change + "; pieces act in the order of their names"));
    }
}

} // namespace

Result<RenameReport> renamePieceIn(Document& document, const std::string& from, const std::string& to)
{
    document.interrupt();
    Result<Renaming> renaming = renamePiece(document.level(), from, to);
    if (!renaming)
        return fail(renaming.error());
    RenameReport report;
    if (renaming->edit.empty())
        return report;

    const std::vector<ShelvedReplay> before = shelvedIn(document);
    ReplayEdit replays{followRename(renaming->ids), followRename(renaming->ids.reversed())};
    const bool isPattern = document.level().find(from) == nullptr;
    report.warnings = notesOnRenaming(document.level(), *renaming);
    if (!before.empty())
        tryRename(document, *renaming, replays, report);
    document.applyWithReplays(isPattern ? "Rename Pattern" : "Rename Piece", std::move(renaming->edit),
                              std::move(replays), IdChange{from, to});
    reportOnShelf(document, before, report);
    return report;
}

Result<RenameReport> renameRoomIn(Document& document, std::size_t index, const std::string& to)
{
    document.interrupt();
    Result<LevelEdit> edit = renameRoom(document.level(), index, to);
    if (!edit)
        return fail(edit.error());
    RenameReport report;
    if (edit->empty())
        return report;

    const std::vector<ShelvedReplay> before = shelvedIn(document);
    document.applyWithReplays("Rename Room", std::move(*edit),
                              {followRoomRename(index), followRoomRename(index)});
    reportOnShelf(document, before, report);
    return report;
}

} // namespace weaver
