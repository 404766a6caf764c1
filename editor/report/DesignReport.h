#pragma once

#include "editor/report/Study.h"

namespace weaver::exchange {

struct WrittenReport {
    /// The pictures beside the document.
    std::vector<std::filesystem::path> pictures;
    /// What the level does not state, or what could not be measured, a line each.
    std::vector<std::string> missing;
    Verdict verdict = Verdict::Unknown;
};

/// Measures the level, and writes its design report as Markdown, with pictures named NAME-*.png beside it.
/// The same level gives the same text. It needs a QGuiApplication but no display, and may run on any thread.
/// After a stop it fails, and writes nothing.
Result<WrittenReport> writeDesignReport(const Level& level, const std::filesystem::path& path,
                                        const StudyOptions& options);

} // namespace weaver::exchange
