#pragma once

#include "editor/report/pack/PackOverview.h"
#include "shared/format/JsonWriter.h"

namespace weaver {

/// What could not be measured, a line each.
std::vector<std::string> missingFrom(const PackOverview& overview);

/// The overview as Markdown. Its pictures' names begin with `stem`; with none, it has no pictures.
std::string formatPackReport(const PackOverview& overview, std::string_view stem = {});

/// Writes the Markdown, with its pictures beside it as NAME-difficulty.png and NAME-level-N.png, and returns
/// their paths. A picture that the earlier report at that path showed, and this one does not, is removed.
Result<std::vector<std::filesystem::path>> writePackReport(const PackOverview& overview,
                                                           const std::filesystem::path& path);

/// Adds `name`, `levels`, `acts` and `mechanics`. What is unknown is null.
void addOverviewJson(JsonWriter& json, const PackOverview& overview);

} // namespace weaver
