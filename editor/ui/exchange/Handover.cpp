#include "editor/ui/exchange/Handover.h"

#include "editor/model/Paths.h"
#include "editor/tools/Words.h"
#include "editor/ui/exchange/BackgroundTask.h"
#include "editor/ui/look/Parts.h"
#include "shared/disk/PackFile.h"

#include <QCryptographicHash>
#include <QDir>

namespace weaver {
namespace {

QString firstLinesOf(const QStringList& lines)
{
    constexpr qsizetype kMostLines = 10;
    const qsizetype more = lines.size() - kMostLines;
    return lines.mid(0, kMostLines).join('\n') +
           (more > 0 ? QString{"\n`weaver check` lists %1 more."}.arg(more) : "");
}

} // namespace

std::optional<Pack> savedPackOf(QWidget* window, Workspace& workspace, const QString& packFolder)
{
    Result<Pack> pack = isPack(toPath(packFolder))
                            ? loadPack(toPath(packFolder))
                            : fail({"this level's folder has no pack; start one in the Pack panel",
                                    packFolder.toStdString()});
    for (const auto& open : workspace.levels()) {
        const auto isIt = [&](const PackLevel& level) { return open->file().isAt(fromPath(level.path)); };
        if (pack && open->file().isModified() && std::ranges::any_of(pack->levels, isIt))
            pack = Result<Pack>{
                fail({"it has unsaved changes; save it first", open->file().source().toStdString()})};
    }
    if (pack)
        return std::move(*pack);
    showError(window, "Not exported", pack.error());
    return std::nullopt;
}

QString exportSettingOf(const QString& group, const QString& packFolder)
{
    return group + '/' +
           QCryptographicHash::hash(QDir{packFolder}.canonicalPath().toUtf8(), QCryptographicHash::Md5)
               .toHex();
}

void runCheckedExport(QWidget* window, const QString& doing, const CheckedExport& work,
                      const std::function<void(const QString& findings)>& done)
{
    const auto findings = std::make_shared<QString>();
    const auto task = [work, findings](const std::stop_token& stop) -> Result<> {
        std::vector<CheckedFile> checked;
        const Result<std::vector<std::string>> remarks = work(stop, &checked);
        if (!remarks)
            return fail({firstLinesOf(qtText(remarks.error().describe()).split('\n')).toStdString()});
        const auto isProved = [](const CheckedFile& level) {
            return level.report.proof->verdict == Verdict::Solved;
        };
        QStringList lines{std::ranges::all_of(checked, isProved)
                              ? "No level has an error, and each is proved to be winnable."
                              : "No level has an error, but not all are proved to be winnable."};
        if (!remarks->empty())
            lines << "";
        for (const std::string& remark : *remarks)
            lines << qtText(remark);
        *findings = firstLinesOf(lines);
        return {};
    };
    runInBackground(window, doing, "Not exported", task, [done, findings] { done(*findings); });
}

} // namespace weaver
