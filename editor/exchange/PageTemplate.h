#pragma once

#include "shared/format/PageBundle.h"

#include <filesystem>

namespace weaver::exchange {

/// Every page holds this, followed by the stamp of the sources that it was built from.
constexpr std::string_view kPageMark = R"(<meta name="generator" content="Weaver Shadow )";

/// The stamp of this program's sources. The build writes it; see resources/cmake/SourceStamp.cmake.
const char* sourceStamp();

/// The browser game with no levels in it, as `./run web` builds it.
class PageTemplate {
public:
    /// The one that comes with the programs, or the file that WEAVER_PAGE_TEMPLATE names.
    static std::filesystem::path path();
    /// One that is missing, damaged or built from other sources is refused, with the command that builds it.
    static Result<PageTemplate> load();

    /// The whole page. The bundle goes in as gzip in base64, so no text of a level is ever read as HTML.
    Result<std::string> filledWith(const PageBundle& bundle) const;

private:
    std::string m_before;
    std::string m_after;
};

} // namespace weaver::exchange
