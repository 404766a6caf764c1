#include "shared/format/RequirementsJson.h"

#include "shared/core/Text.h"
#include "shared/format/JsonWriter.h"
#include "shared/level/Limits.h"
#include "shared/sim/RequirementWords.h"

#include <fmt/core.h>

namespace weaver {
namespace {

std::string readPieceId(const JsonValue& value)
{
    if (value.text().empty())
        value.refuse(value.name() + " is empty; give the id of a piece");
    return std::string{value.text()};
}

RequiredEnd readRequiredEnd(const JsonValue& value)
{
    JsonObject fields = value.object();
    RequiredEnd end;
    if (const auto how = fields.find("how"))
        end.how = how->named<EndKind>(kAllEndKinds);
    if (const auto at = fields.find("at")) {
        if (at->kind() == JsonKind::List)
            at->refuse(at->name() + " is the id of a piece; give a place as `near`");
        end.at = readPieceId(*at);
    }
    if (const auto place = fields.find("near")) {
        const auto [x, y] = place->pair("[x, y]");
        end.place = {toUnits(x.number(kLeastCoordinate, kMostCoordinate)),
                     toUnits(y.number(kLeastCoordinate, kMostCoordinate))};
    }
    if (const auto within = fields.find("within")) {
        end.within = toUnits(within->number(0, kMostTilesPerSide));
        if (!end.place)
            within->refuse(within->name() + " is a distance from `near`, which is missing");
    }
    fields.refuseRest();
    if (end == RequiredEnd{})
        value.refuse(value.name() + " requires nothing; give `how`, `at` or `near`");
    return end;
}

std::string requiredEndJson(const RequiredEnd& end)
{
    JsonWriter json;
    if (end.how)
        json.text("how", nameOf(*end.how));
    if (!end.at.empty())
        json.text("at", end.at);
    if (end.place)
        json.json("near",
                  JsonListWriter{}.number(toTiles(end.place->x)).number(toTiles(end.place->y)).finish());
    if (end.place && end.within != RequiredEnd::kDefaultWithin)
        json.number("within", toTiles(end.within));
    return json.finish();
}

} // namespace

Requirements readRequirements(const JsonValue& value)
{
    JsonObject fields = value.object();
    Requirements required;
    if (const auto shards = fields.find("shards")) {
        required.allShards = shards->kind() == JsonKind::Text && equalsIgnoringCase(shards->text(), "all");
        if (!required.allShards && shards->kind() != JsonKind::Number)
            shards->refuse(fmt::format(R"({} must be a count without quotes, or "all", not {})",
                                       shards->name(), mention(shards->json())));
        if (!required.allShards)
            required.shards = shards->whole(0, static_cast<int>(kMostEntities));
    }
    if (const auto hurts = fields.find("maxHurts"))
        required.maxHurts = hurts->whole(0, kMostReplayTicks);
    if (const auto ticks = fields.find("maxTicks"))
        required.maxTicks = ticks->whole(0, kMostReplayTicks);
    if (const auto touches = fields.find("touches"))
        touches->forEachItem([&](const JsonValue& id) { required.touches.push_back(readPieceId(id)); });
    if (const auto ends = fields.find("ends"))
        required.ends = readRequiredEnd(*ends);
    fields.refuseRest();
    return required;
}

bool looksLikeRequirements(const JsonValue& value)
{
    constexpr std::array<std::string_view, 5> kKeys{"shards", "maxHurts", "maxTicks", "touches", "ends"};
    return value.kind() == JsonKind::Object &&
           (value.members().empty() || std::ranges::any_of(value.members(), [&](const JsonValue& member) {
                return closestWord(member.key(), kKeys).has_value();
            }));
}

std::string requirementsJson(const Requirements& requirements)
{
    JsonWriter json;
    if (requirements.allShards)
        json.text("shards", "all");
    else if (requirements.shards)
        json.whole("shards", *requirements.shards);
    if (requirements.maxHurts)
        json.whole("maxHurts", *requirements.maxHurts);
    if (requirements.maxTicks)
        json.whole("maxTicks", *requirements.maxTicks);
    if (!requirements.touches.empty())
        json.json("touches", jsonTexts(requirements.touches));
    if (requirements.ends)
        json.json("ends", requiredEndJson(*requirements.ends));
    return json.finish();
}

} // namespace weaver
