#include "editor/exchange/PageTemplate.h"

#include "shared/disk/Files.h"
#include "shared/disk/Installed.h"

#include <QByteArray>
#include <QString>

#include <fmt/core.h>
#include <zlib.h>

namespace weaver::exchange {
namespace {

constexpr std::string_view kBundlePlace = "@WEAVER_BUNDLE@";

/// It holds no name or time, so the same text gives the same bytes.
Result<QByteArray> gzipped(std::string_view text)
{
    constexpr int kGzipWindow = MAX_WBITS + 16;
    z_stream stream{};
    if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, kGzipWindow, MAX_MEM_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        return fail({"there is not enough memory to compress the levels"});
    QByteArray packed{static_cast<qsizetype>(deflateBound(&stream, text.size())), Qt::Uninitialized};
    stream.next_in = reinterpret_cast<const Bytef*>(text.data());
    stream.avail_in = static_cast<uInt>(text.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.truncate(static_cast<qsizetype>(stream.total_out));
    deflateEnd(&stream);
    return packed;
}

} // namespace

std::filesystem::path PageTemplate::path()
{
    const std::string named = qEnvironmentVariable("WEAVER_PAGE_TEMPLATE").toStdString();
    return named.empty() ? shareFolder() / "page.html" : pathFromText(named);
}

Result<PageTemplate> PageTemplate::load()
{
    const std::filesystem::path file = path();
    const auto refuse = [&](std::string_view cause) {
        return fail(
            {fmt::format("{}; `./run web`, in the project's folder, builds it", cause), pathText(file)});
    };
    if (std::error_code ignored; !std::filesystem::exists(file, ignored))
        return refuse("the browser game has not been built yet");
    const Result<std::string> text = readTextFile(file);
    if (!text)
        return fail(text.error());
    const std::size_t place = text->find(kBundlePlace);
    if (place == std::string::npos || place != text->rfind(kBundlePlace) ||
        text->find("</html>", place) == std::string::npos)
        return refuse("this is not the browser game's template, or it is damaged");
    if (text->find(fmt::format("{}{}\"", kPageMark, sourceStamp())) == std::string::npos)
        return refuse(
            "the browser game was built from other sources than this program, and might play differently");
    PageTemplate page;
    page.m_before = text->substr(0, place);
    page.m_after = text->substr(place + kBundlePlace.size());
    return page;
}

Result<std::string> PageTemplate::filledWith(const PageBundle& bundle) const
{
    const std::string text = formatPageBundle(bundle);
    if (text.size() > kMostFileBytes)
        return fail(
            {fmt::format("the levels together are past a page's limit of {} MB; export them as a folder",
                         kMostFileMegabytes)});
    const Result<QByteArray> packed = gzipped(text);
    if (!packed)
        return fail(packed.error());
    return m_before + packed->toBase64().toStdString() + m_after;
}

} // namespace weaver::exchange
