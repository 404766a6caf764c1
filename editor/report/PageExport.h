#pragma once

#include "editor/report/PackExport.h"
#include "shared/format/PageBundle.h"

namespace weaver::exchange {

/// What a page is made from.
struct PageSource {
    /// The shipped packs that players see. It needs a QCoreApplication.
    static Result<PageSource> ofGame();
    /// A pack's folder or its pack.json, or else a level's file.
    static Result<PageSource> ofPath(const std::filesystem::path& path);
    /// A level that is open in the editor. Its path gives it a name, and need not exist.
    static PageSource ofOpenLevel(const std::filesystem::path& path, Level level, CheckSources sources);

    PageKind kind = PageKind::Pack;
    /// By their folders in the page.
    std::map<std::string, Pack> packs;
    /// The one pack stands for a level alone, and takes its name.
    bool isOneLevel = false;
    /// If there is one, it is used in place of that level's file.
    std::optional<std::pair<Level, CheckSources>> open;
    /// The pack.json files that were read, and their warnings.
    std::vector<std::filesystem::path> packFiles;
    std::vector<Warning> warnings;

    std::vector<std::filesystem::path> levelPaths() const;
    std::string_view noun() const { return kind == PageKind::Game ? "game" : isOneLevel ? "level" : "pack"; }
};

/// Checks each level, and then writes the page. It fails, returns and reports as `exportCheckedPack` does.
/// A missing template, or a file that is in the way, is refused before the check. The shipped game, whose
/// levels our own tests search, is not searched again for cheese, traps or kinder hints. A preview is not
/// checked at all.
Result<std::vector<std::string>> exportPage(const PageSource& source, const std::filesystem::path& file,
                                            const std::stop_token& stop, OutputRule rule,
                                            std::vector<CheckedFile>* reports = nullptr);

} // namespace weaver::exchange
