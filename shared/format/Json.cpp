#include "shared/format/Json.h"

#include "shared/core/StableSort.h"
#include "shared/core/Text.h"
#include "shared/format/JsonDocument.h"
#include "shared/format/JsonOutline.h"

#include <fmt/core.h>

namespace weaver {
namespace {

constexpr const char* kNoMemory = "there is not enough memory to read it";

void checkJsonLimits(const JsonOutline& outline, const JsonStream& stream)
{
    if (outline.tooDeep)
        throw JsonRefusal{*outline.tooDeep,
                          fmt::format("past the limit of {} levels of nesting", kMostJsonNesting)};
    const JsonOutline::Member* list = stream.read ? outline.find(stream.key) : nullptr;
    if (list != nullptr && list->items > stream.mostItems)
        throw JsonRefusal{list->offset,
                          fmt::format("{} {} are past the limit of {}", withThousands(list->items),
                                      stream.key, withThousands(stream.mostItems))};
}

void readFormatAndVersion(JsonObject& root, const JsonFormat& format)
{
    const auto name = root.find("format");
    const auto version = root.find("version");
    if (!name || !version)
        root.value().refuse(fmt::format(R"(`{}` is missing; a {} begins with "format": "{}", "version": {})",
                                        name ? "version" : "format", format.noun, format.name,
                                        format.version));
    name->choice({&format.name, 1});
    version->whole(1, format.version);
}

} // namespace

Result<> readJson(std::string_view text, std::string_view fileName, const JsonFormat& format,
                  const std::function<void(JsonObject&)>& read, std::vector<Warning>* warnings,
                  const JsonStream& stream)
{
    // Offsets have 32 bits. UTF-16 within the file limit grows by half at most.
    if (text.size() > 2 * kMostFileBytes)
        return fail(
            {fmt::format("past the limit of {} MB a file", kMostFileMegabytes), std::string{fileName}});

    JsonDocument document{.text = text};
    try {
        const JsonOutline outline = outlineJson(text);
        checkJsonHeader(text, outline, format);
        checkJsonLimits(outline, stream);
        if (stream.foresee)
            stream.foresee(text, outline);
        parseJson(document, outline, stream);
        JsonObject root{{document, 0}};
        readFormatAndVersion(root, format);
        read(root);
    } catch (const JsonRefusal& refusal) {
        return fail(errorAt(text, refusal.offset, fileName, refusal.message));
    } catch (const std::bad_alloc&) {
        return fail({kNoMemory, std::string{fileName}});
    }
    if (warnings == nullptr)
        return {};

    stableSort(document.notes, {}, &JsonDocument::Note::offset);
    TextPlace place;
    for (auto& [offset, warning] : document.notes) {
        place.advanceTo(text, offset);
        warning.file = fileName;
        warning.line = place.line;
        warning.column = place.column;
        warnings->push_back(std::move(warning));
    }
    return {};
}

Result<> readBareJson(std::string_view text, std::string_view fileName,
                      const std::function<void(const JsonValue&)>& read)
{
    JsonDocument document{.text = text};
    try {
        const JsonOutline outline = outlineJson(text);
        checkJsonLimits(outline, {});
        if (skipJsonSpace(text, 0) == text.size())
            throw JsonRefusal{0, "the file is empty"};
        parseJson(document, outline, {});
        read({document, 0});
    } catch (const JsonRefusal& refusal) {
        return fail(errorAt(text, refusal.offset, fileName, refusal.message));
    } catch (const std::bad_alloc&) {
        return fail({kNoMemory, std::string{fileName}});
    }
    return {};
}

} // namespace weaver
