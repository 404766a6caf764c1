#include "editor/ui/pack/NewPack.h"

#include "editor/model/Paths.h"
#include "editor/model/Templates.h"
#include "editor/model/pack/PackDocument.h"
#include "editor/ui/actions/FileActions.h"
#include "editor/ui/exchange/Exports.h"
#include "editor/ui/look/Parts.h"
#include "shared/core/StableSort.h"
#include "shared/disk/PackFile.h"

#include <QCollator>
#include <QDir>

namespace weaver {
namespace {

Result<> makePackIn(const std::filesystem::path& folder)
{
    std::error_code error;
    std::filesystem::create_directory(folder, error);
    if (error)
        return fail({"the pack's folder cannot be made: " + error.message(), pathText(folder)});
    Pack pack{.name = pathText(folder.filename())};
    for (const std::filesystem::path& path :
         listFolder(folder).value_or(std::vector<std::filesystem::path>{}))
        if (hasEnding(path, ".level.json"))
            pack.levels.push_back({path});
    // So that level-10 follows level-9.
    QCollator order{QLocale{QLocale::English}};
    order.setNumericMode(true);
    stableSort(pack.levels, [&](const PackLevel& one, const PackLevel& other) {
        return order(fromPath(one.path), fromPath(other.path));
    });
    if (!pack.levels.empty())
        return savePack(pack, folder / "pack.json");

    Level level = levelTemplates().front().level();
    LevelProperties properties = level.properties();
    properties.name = "Level 1";
    applyEdit(level, {.properties = std::move(properties)});
    PackDocument document{folder};
    return document.addNew(level,
                           pathText(levelStemOf(document.freePath("level-1", ".level.json")).filename()), {});
}

} // namespace

void createPack(QWidget* window, Workspace& workspace)
{
    // Beside the pack that was last worked on, and not inside it.
    QDir start{FileActions::startFolder()};
    if (isPack(toPath(start.path())))
        start.cdUp();
    QString suggestion = start.absoluteFilePath("New pack");
    for (int number = 2; QFileInfo::exists(suggestion); ++number)
        suggestion = start.absoluteFilePath("New pack " + QString::number(number));
    const QString folder = askForFolder(window, "New Pack", suggestion);
    if (folder.isEmpty())
        return;
    const bool isNew = !isPack(toPath(folder));
    if (const Result<> made = isNew ? makePackIn(toPath(folder)) : Result<>{}; !made) {
        showError(window, "No pack was made", made.error());
        return;
    }
    emit workspace.openRequested(folder);
    // Queued, as the request is.
    QMetaObject::invokeMethod(
        &workspace, [&workspace, folder, isNew] { emit workspace.packOpened(folder, isNew); },
        Qt::QueuedConnection);
}

} // namespace weaver
