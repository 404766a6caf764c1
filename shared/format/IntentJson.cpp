#include "shared/format/IntentJson.h"

namespace weaver {
namespace {

std::string textOrEmpty(const std::optional<JsonValue>& value)
{
    return std::string{value ? value->text() : ""};
}

AestheticGoal readGoal(JsonObject fields)
{
    AestheticGoal goal{.name = std::string{fields.get("name").text()},
                       .how = textOrEmpty(fields.find("how"))};
    goal.unknown = fields.keepRest();
    return goal;
}

Waiver readWaiver(JsonObject fields)
{
    Waiver waiver{.rule = std::string{fields.get("rule").text()},
                  .reason = std::string{fields.get("reason").text()}};
    if (const auto entities = fields.find("entities"))
        waiver.entities = entities->texts();
    waiver.unknown = fields.keepRest();
    return waiver;
}

std::string waiverJson(const Waiver& waiver)
{
    JsonWriter writer;
    writer.text("rule", waiver.rule).text("reason", waiver.reason);
    if (!waiver.entities.empty())
        writer.json("entities", jsonTexts(waiver.entities));
    return writer.unknown(waiver.unknown).finish();
}

} // namespace

Intent readIntent(JsonObject fields)
{
    Intent intent;
    if (const auto archetype = fields.find("archetype"))
        intent.archetype = archetype->named<Archetype>(kAllArchetypes);
    intent.rationale = textOrEmpty(fields.find("rationale"));
    if (const auto goals = fields.find("goals"))
        for (const JsonValue& goal : goals->items())
            intent.goals.push_back(readGoal(goal.object()));
    if (const auto waivers = fields.find("waivers"))
        for (const JsonValue& waiver : waivers->items())
            intent.waivers.push_back(readWaiver(waiver.object()));
    intent.unknown = fields.keepRest();
    return intent;
}

std::string intentJson(const Intent& intent, JsonLayout layout)
{
    JsonWriter writer{layout};
    if (intent.archetype)
        writer.text("archetype", nameOf(*intent.archetype));
    if (!intent.rationale.empty())
        writer.text("rationale", intent.rationale);

    JsonListWriter goals{layout};
    for (const AestheticGoal& goal : intent.goals)
        goals.json(JsonWriter{}.text("name", goal.name).text("how", goal.how).unknown(goal.unknown).finish());
    if (!intent.goals.empty())
        writer.json("goals", goals.finish());

    JsonListWriter waivers{layout};
    for (const Waiver& waiver : intent.waivers)
        waivers.json(waiverJson(waiver));
    if (!intent.waivers.empty())
        writer.json("waivers", waivers.finish());
    return writer.unknown(intent.unknown).finish();
}

} // namespace weaver
