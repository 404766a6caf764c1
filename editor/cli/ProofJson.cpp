#include "editor/cli/ProofJson.h"

#include "editor/proof/BlockerWords.h"
#include "shared/level/Catalogue.h"

namespace weaver {

std::string blockerJson(const Blocker& blocker)
{
    const auto pair = [](Point place) {
        return JsonListWriter{}.number(roundedTiles(place.x)).number(roundedTiles(place.y)).finish();
    };
    JsonWriter json;
    json.text("kind", nameOf(blocker.kind)).json("from", pair(blocker.from)).json("to", pair(blocker.to));
    if (blocker.shortBy)
        json.number("short", shortfallInTiles(*blocker.shortBy));
    if (blocker.actor)
        json.text("actor", specOf(typeOf(*blocker.actor)).name);
    return json.json("entities", jsonTexts(blocker.entities)).finish();
}

JsonWriter furthestJson(const Furthest& furthest)
{
    JsonWriter json;
    json.number("x", roundedTiles(furthest.place.x))
        .number("y", roundedTiles(furthest.place.y))
        .text("actor", specOf(typeOf(furthest.actor)).name)
        .text("next", furthest.next)
        .json("unreached", jsonTexts(furthest.unreached))
        .json("unopened", jsonTexts(furthest.unopened))
        .json("unpassed", jsonTexts(furthest.unpassed));
    return json;
}

} // namespace weaver
