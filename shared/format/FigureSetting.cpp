#include "shared/format/FigureSetting.h"

#include "shared/core/Decimal.h"
#include "shared/core/Text.h"

#include <fmt/core.h>

#include <cmath>
#include <memory>

namespace weaver {
namespace {

std::string_view withoutOuterBlanks(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(" \t");
    return first == std::string_view::npos ? std::string_view{}
                                           : text.substr(first, text.find_last_not_of(" \t") - first + 1);
}

Result<Actor> parseSetActor(std::string_view name)
{
    std::vector<std::string_view> names;
    for (const Actor actor : kAllActors) {
        if (equalsIgnoringCase(nameOf(actor), name))
            return actor;
        names.push_back(nameOf(actor));
    }
    return fail({fmt::format("no actor {}{}", mention(name), suggestChoice(name, names))});
}

Result<Figure> parseSetFigure(std::string_view name)
{
    if (const auto figure = figureNamed(name))
        return *figure;
    std::vector<std::string_view> names;
    for (const FigureSpec& spec : allFigures())
        names.push_back(spec.name);
    return fail({fmt::format("no figure {}{}", mention(name), suggestChoice(name, names))});
}

Result<double> parseSetValue(std::string_view text, Actor actor, const FigureSpec& spec)
{
    const std::string name = fmt::format("`{}.{}`", nameOf(actor), spec.name);
    const std::string range = fmt::format("{} to {}{}{}", formatNumber(spec.least), formatNumber(spec.most),
                                          spec.unit.empty() ? "" : " ", spec.unit);
    if (text.empty())
        return fail({fmt::format("{} has no value; give a number from {}", name, range)});
    double value = 0;
    const char* const end = std::to_address(text.end());
    const auto [stop, error] = readDecimal(text, value);
    if (stop != end || std::isnan(value))
        return fail({fmt::format("{} must be a number from {}, not {}{}", name, range, mention(text),
                                 stop != end && *stop == ',' ? "; write decimals with a point" : "")});
    // Only a number near the range is safe to round.
    if (error != std::errc{} || std::abs(value) > 2 * spec.most || tidy(value) < spec.least ||
        tidy(value) > spec.most)
        return fail({fmt::format("{} is {}, outside its limits of {}", name, mention(text), range)});
    if (spec.whole && tidy(value) != std::floor(tidy(value)))
        return fail({fmt::format("{} must be a whole number, not {}", name, mention(text))});
    return tidy(value);
}

} // namespace

void FigureSetting::applyTo(Figures& figures) const
{
    if (value)
        figures.set(actor, figure, *value);
    else
        figures.unset(actor, figure);
}

std::string FigureSetting::text() const
{
    return fmt::format("{}.{}={}", nameOf(actor), specOf(figure).name,
                       value ? formatNumber(*value) : "default");
}

std::vector<FigureSetting> statedFigures(const Figures& figures)
{
    std::vector<FigureSetting> settings;
    for (const Actor actor : kAllActors)
        for (const FigureSpec& spec : allFigures())
            if (const auto value = figures.stated(actor, spec.figure))
                settings.push_back({actor, spec.figure, value});
    return settings;
}

Result<FigureSetting> parseFigureSetting(std::string_view text)
{
    const std::size_t equals = text.find('=');
    std::string_view key = withoutOuterBlanks(text.substr(0, equals));
    // The figure's whole path in a level file serves too.
    for (const std::string_view outer : {"rules.", "actors."})
        if (equalsIgnoringCase(key.substr(0, outer.size()), outer))
            key.remove_prefix(outer.size());
    const std::size_t dot = key.find('.');
    if (equals == std::string_view::npos || dot == std::string_view::npos)
        return fail(
            {fmt::format("{} is not ACTOR.FIGURE=VALUE, such as `aria.jumpHeight=2.8`", mention(text))});

    const Result<Actor> actor = parseSetActor(key.substr(0, dot));
    if (!actor)
        return fail(actor.error());
    const Result<Figure> figure = parseSetFigure(key.substr(dot + 1));
    if (!figure)
        return fail(figure.error());
    const std::string_view written = withoutOuterBlanks(text.substr(equals + 1));
    if (equalsIgnoringCase(written, "default"))
        return FigureSetting{*actor, *figure, std::nullopt};
    const Result<double> value = parseSetValue(written, *actor, specOf(*figure));
    if (!value)
        return fail(value.error());
    return FigureSetting{*actor, *figure, *value};
}

} // namespace weaver
