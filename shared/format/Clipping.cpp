#include "shared/format/Clipping.h"

#include "shared/format/EntityJson.h"
#include "shared/format/JsonComments.h"
#include "shared/format/PatternJson.h"

namespace weaver {
namespace {

constexpr JsonFormat kClippingFormat{"weaver-entities", "list of entities"};

} // namespace

std::string formatClipping(const Clipping& clipping)
{
    JsonWriter root{JsonLayout::Lines};
    root.header(kClippingFormat.name, kClippingFormat.version);
    if (!clipping.patterns.empty())
        root.json("patterns", patternsJson(clipping.patterns, JsonLayout::Lines));
    std::vector<Comment> comments;
    gatherComments(comments, {"patterns"}, clipping.patterns);
    gatherComments(comments, {"entities"}, clipping.entities);
    return withComments(root.json("entities", entitiesJson(clipping.entities)).finish() + '\n', comments);
}

Result<Clipping> parseClipping(std::string_view text, std::string_view fileName)
{
    Clipping clipping;
    EntityCollector collector{text};
    const auto readRoot = [&](JsonObject& root) {
        std::vector<Comment> comments = commentsOf(text);
        clipping.entities = collector.take(root, comments);
        if (const auto patterns = root.find("patterns"))
            clipping.patterns = readPatterns(*patterns, clipping.entities);
        handOutComments(comments, {"patterns"}, clipping.patterns);
    };
    if (auto read = readJson(text, fileName, kClippingFormat, readRoot, nullptr, collector.stream()); !read)
        return fail(read.error());
    return clipping;
}

} // namespace weaver
