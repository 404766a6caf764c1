#include "shared/format/FiguresJson.h"

namespace weaver {

Figures readFigures(JsonObject actors)
{
    Figures figures;
    for (const Actor actor : kAllActors) {
        const auto own = actors.find(nameOf(actor));
        if (!own)
            continue;
        JsonObject fields = own->object();
        for (const FigureSpec& spec : allFigures())
            if (const auto value = fields.find(spec.name))
                figures.set(actor, spec.figure,
                            spec.whole
                                ? value->whole(static_cast<int>(spec.least), static_cast<int>(spec.most))
                                : value->number(spec.least, spec.most));
        figures.byActor[indexOf(actor)].unknown = fields.keepRest();
    }
    figures.unknown = actors.keepRest();
    return figures;
}

std::string figuresJson(const Figures& figures, JsonLayout layout)
{
    JsonWriter actors{layout};
    for (const Actor actor : kAllActors) {
        const ActorFigures& own = figures.byActor[indexOf(actor)];
        if (own == ActorFigures{})
            continue;
        JsonWriter fields;
        for (const FigureSpec& spec : allFigures())
            if (const auto value = figures.stated(actor, spec.figure))
                fields.number(spec.name, *value);
        actors.json(nameOf(actor), fields.unknown(own.unknown).finish());
    }
    return actors.unknown(figures.unknown).finish();
}

} // namespace weaver
