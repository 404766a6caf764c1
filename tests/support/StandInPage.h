#pragma once

#include "editor/exchange/PageTemplate.h"
#include "tests/support/Scratch.h"

#include <zlib.h>

// A template with no game in it, so that exports can be tested where the page has not been built. A test that
// includes this links weaver_exchange and zlib.

namespace weaver::test {

inline std::string standInTemplate()
{
    return "<!doctype html>" + std::string{exchange::kPageMark} + exchange::sourceStamp() +
           "\"><body>[@WEAVER_BUNDLE@]</html>";
}

/// The bundle of a page that was made from that template. It throws if there is none.
inline PageBundle bundleOfPage(const std::filesystem::path& page)
{
    const std::string html = bytesOf(page);
    const QByteArray packed = QByteArray::fromBase64(
        QByteArray::fromStdString(html.substr(html.find('[') + 1, html.find(']') - html.find('[') - 1)));
    const Scratch scratch;
    gzFile file = gzopen(scratch.write("bundle.gz", packed.toStdString()).c_str(), "rb");
    std::string text;
    for (int byte = gzgetc(file); byte >= 0; byte = gzgetc(file))
        text += static_cast<char>(byte);
    gzclose(file);
    return parsePageBundle(text).value();
}

} // namespace weaver::test
