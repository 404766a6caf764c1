#include "shared/format/PageBundle.h"

#include "shared/format/Json.h"
#include "shared/format/JsonWriter.h"

#include <array>

namespace weaver {
namespace {

constexpr JsonFormat kPageBundleFormat{"weaver-page", "page's bundle"};
constexpr std::array<std::string_view, 3> kPageKindNames{"game", "pack", "preview"};

} // namespace

std::string formatPageBundle(const PageBundle& bundle)
{
    // A list, since an object's keys match in any letter case, and paths do not.
    JsonListWriter files{JsonLayout::Lines};
    for (const auto& [path, text] : bundle.files)
        files.json(JsonWriter{}.text("path", path).text("text", text).finish());
    return JsonWriter{JsonLayout::Lines}
        .header(kPageBundleFormat.name, kPageBundleFormat.version)
        .text("kind", kPageKindNames[static_cast<std::size_t>(bundle.kind)])
        .text("name", bundle.name)
        .json("marks", jsonTexts(bundle.marks))
        .json("files", files.finish())
        .finish();
}

Result<PageBundle> parsePageBundle(std::string_view text)
{
    PageBundle bundle;
    const Result<> read = readJson(text, "the page's levels", kPageBundleFormat, [&](JsonObject& root) {
        bundle.kind = static_cast<PageKind>(root.get("kind").choice(kPageKindNames));
        bundle.name = root.get("name").text();
        bundle.marks = root.get("marks").texts();
        for (const JsonValue& item : root.get("files").items()) {
            JsonObject file = item.object();
            const JsonValue path = file.get("path");
            if (!bundle.files.emplace(path.text(), file.get("text").text()).second)
                path.refuse("two files have this path");
            file.refuseRest();
        }
        root.refuseRest();
    });
    if (!read)
        return fail(read.error());
    return bundle;
}

} // namespace weaver
