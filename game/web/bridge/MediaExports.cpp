// What the page calls for pictures and sounds. It reads the results straight from the module's memory.

#include "game/web/bridge/Host.h"
#include "game/web/bridge/Page.h"
#include "shared/format/JsonWriter.h"
#include "shared/scene/Shaders.h"

#include <fmt/core.h>

#include <cstddef>

namespace weaver {
namespace {

// page/picture/Renderer.ts and page/wasm/Program.ts rely on these.
static_assert(sizeof(Mesh::Vertex) == 12 * sizeof(float));
static_assert(sizeof(Mesh::Batch) == 12 && offsetof(Mesh::Batch, opaque) == 1 &&
              offsetof(Mesh::Batch, texture) == 4 && offsetof(Mesh::Batch, count) == 8);

struct ArrayPlace {
    const void* first;
    std::size_t count;
};

const ArrayPlace* placesOf(const Mesh& mesh)
{
    static std::array<ArrayPlace, 2> places;
    places = {
        {{mesh.vertices().data(), mesh.vertices().size()}, {mesh.batches().data(), mesh.batches().size()}}};
    return places.data();
}

} // namespace

/// The JSON of `Constants` in page/wasm/Exports.ts.
WEAVER_EXPORT(constants) const std::string_view* pageConstants()
{
    using namespace colour;
    JsonWriter colours;
    for (const auto& [name, tint] : {std::pair{"white", kWhite},
                                     {"card", kCard},
                                     {"edge", kCardEdge},
                                     {"cyan", kCyan},
                                     {"muted", kMuted},
                                     {"gold", kGold},
                                     {"green", kGreen},
                                     {"button", kWall},
                                     {"navy", kNormalWorld},
                                     {"rim", kRim},
                                     {"dim", faded(kOutside, 0.7)}})
        colours.text(name, fmt::format("#{:06x}{:02x}", tint & 0xffffffU, alphaOf(tint)));
    JsonListWriter fragments;
    for (const char* cover : glsl::kCovers)
        fragments.text(std::string{glsl::kFragmentHead} + cover);
    JsonWriter root;
    root.json("colours", colours.finish())
        .text("vertexShader", glsl::kVertex)
        .json("fragmentShaders", fragments.finish());
    return host::answer(
        root.whole("cueCount", std::ssize(kAllCues)).whole("mostFileBytes", kMostFileBytes).finish());
}

WEAVER_EXPORT(meshOfFrame) const void* meshOfPageFrame(double ratio)
{
    return placesOf(thePage()->meshOfFrame(ratio));
}

WEAVER_EXPORT(meshOfPicture) const void* meshOfCardPicture(std::size_t index, double height)
{
    return placesOf(thePage()->meshOfPicture(thePage()->card()->pictures.at(index), height));
}

WEAVER_EXPORT(samplesOfCue) const void* samplesOfCue(SoundCue cue, int sampleRate)
{
    static std::vector<float> samples;
    static ArrayPlace place;
    samples = synthesise(cue, sampleRate);
    place = {samples.data(), samples.size()};
    return &place;
}

} // namespace weaver
