#include "shared/level/PatternCatalogue.h"

#include "shared/level/Limits.h"

#include <cassert>
#include <limits>
#include <type_traits>

namespace weaver {
namespace {

/// An option that is that member of Pattern.
template <auto Member>
PatternOption optionFor(PatternOption option)
{
    using Value = std::remove_cvref_t<decltype(Pattern{}.*Member)>;
    constexpr bool kWhole = std::is_integral_v<Value> && !std::is_same_v<Value, bool>;
    using Held = std::conditional_t<kWhole, double, Value>;
    option.whole = kWhole;
    option.get = [](const Pattern& pattern) -> FieldValue { return static_cast<Held>(pattern.*Member); };
    option.set = [](Pattern& pattern, const FieldValue& value) {
        pattern.*Member = static_cast<Value>(std::get<Held>(value));
    };
    return option;
}

FieldSpec optionSpec(std::string_view name, std::string_view label, FieldKind kind, std::string_view help,
                     double least = 0, double most = kMostTilesPerSide)
{
    return {.name = name, .label = label, .kind = kind, .help = help, .least = least, .most = most};
}

template <auto Member>
PatternOption countOption(std::string_view name, std::string_view label, std::string_view help, double least)
{
    return optionFor<Member>(
        {.spec = optionSpec(name, label, FieldKind::Number, help, least, kMostEntities), .required = true});
}

template <auto Member>
PatternOption placeOption(std::string_view name, std::string_view label, std::string_view help)
{
    return optionFor<Member>(
        {.spec = optionSpec(name, label, FieldKind::Offset, help, kLeastCoordinate, kMostCoordinate),
         .required = true,
         .form = "[x, y]"});
}

PatternOption ringRadiusOption()
{
    return {
        .spec = optionSpec("radius", "Radius", FieldKind::Number, "In tiles."),
        .get = [](const Pattern& pattern) -> FieldValue { return pattern.radius.second; },
        .set = [](Pattern& pattern, const FieldValue& to) { pattern.radius.second = std::get<double>(to); },
        .required = true};
}

PatternOption axisOption()
{
    PatternOption option{.spec =
                             optionSpec("axis", "Axis", FieldKind::Choice,
                                        "An upright axis swaps left and right; a level one, top and bottom."),
                         .get = [](const Pattern& pattern) -> FieldValue {
                             return std::string{pattern.axis == PatternAxis::Upright ? "upright" : "level"};
                         },
                         .set =
                             [](Pattern& pattern, const FieldValue& to) {
                                 pattern.axis = std::get<std::string>(to) == "level" ? PatternAxis::Level
                                                                                     : PatternAxis::Upright;
                             }};
    option.spec.choices = {"upright", "level"};
    return option;
}

std::vector<PatternOption> withRandomOptions(std::vector<PatternOption> options)
{
    using enum FieldKind;
    // clang-format off
    options.insert(options.end(), {
        optionFor<&Pattern::minSpacing>({.spec = optionSpec("minSpacing", "Least spacing", Number,
            "The least distance between two centres, in tiles.")}),
        optionFor<&Pattern::size>({.spec = optionSpec("size", "Size range", Span,
            "The least and the greatest factor on an item's size.", 0.01, 100),
            .form = "[least, most]", .shorthand = Shorthand::Both}),
        optionFor<&Pattern::dropToFloor>({.spec = optionSpec("dropToFloor", "Drop to floor", Flag,
            "Each instance falls until it stands on a floor.")}),
        optionFor<&Pattern::seed>({.spec = optionSpec("seed", "Seed", Number,
            "One seed gives the same places on every machine.", 0, std::numeric_limits<std::uint32_t>::max())}),
    });
    // clang-format on
    return options;
}

std::vector<PatternSpec> makePatternKinds()
{
    using enum FieldKind;
    const PatternOption count = countOption<&Pattern::count>("count", "Count", "How many instances.", 0);
    const PatternOption centre = placeOption<&Pattern::origin>("origin", "Centre", "In tiles.");
    // clang-format off
    std::vector<PatternSpec> kinds{
        {PatternKind::Ring, "ring", "Ring", "Repeats a piece evenly round a circle.",
         {count, centre, ringRadiusOption(),
          optionFor<&Pattern::angle>({.spec = optionSpec("angle", "Angle", Number,
              "Of the first instance, in degrees clockwise from the right.", -360, 360)})}},
        {PatternKind::Grid, "grid", "Grid", "Repeats a piece in columns and rows.",
         {countOption<&Pattern::columns>("columns", "Columns", "How many across.", 1),
          countOption<&Pattern::rows>("rows", "Rows", "How many down.", 1),
          placeOption<&Pattern::origin>("origin", "First", "The centre of the top left instance."),
          optionFor<&Pattern::spacing>({.spec = optionSpec("spacing", "Spacing", Offset,
              "From one centre to the next, across and down."),
              .form = "[across, down]", .shorthand = Shorthand::Both})}},
        {PatternKind::Line, "line", "Line", "Repeats a piece evenly between two ends.",
         {count, placeOption<&Pattern::origin>("origin", "From", "The centre of the first instance."),
          placeOption<&Pattern::to>("to", "To", "The centre of the last instance.")}},
        {PatternKind::Scatter, "scatter", "Scatter", "Strews pieces between two circles, clear of solids.",
         withRandomOptions({count, centre,
          optionFor<&Pattern::radius>({.spec = optionSpec("radius", "Radii", Span,
              "The inner and the outer, in tiles."),
              .required = true, .form = "[inner, outer]", .shorthand = Shorthand::FromZero}),
          optionFor<&Pattern::thinning>({.spec = optionSpec("thinning", "Thinning", Number,
              "From 0, an even scatter, to 1, which thins to nothing at the outer edge.", 0, 1)})}),
         true},
        {PatternKind::Cluster, "cluster", "Cluster", "Heaps pieces about a centre, clear of solids.",
         withRandomOptions({count, centre,
          optionFor<&Pattern::spread>({.spec = optionSpec("spread", "Spread", Number,
              "How far from the centre an instance may be, in tiles. Most are nearer."), .required = true})}),
         true},
        {PatternKind::Mirror, "mirror", "Mirror", "A reflected copy of other pieces, which follows them.",
         {placeOption<&Pattern::origin>("origin", "Through", "A place on the axis."), axisOption()}},
    };
    // clang-format on
    for (PatternSpec& kind : kinds)
        for (PatternOption& option : kind.options)
            option.spec.fallback = option.get({});
    return kinds;
}

} // namespace

std::span<const PatternSpec> allPatternKinds()
{
    static const std::vector<PatternSpec> kinds = makePatternKinds();
    return kinds;
}

const PatternSpec& specOf(PatternKind kind)
{
    const PatternSpec& spec = allPatternKinds()[static_cast<std::size_t>(kind)];
    assert(spec.kind == kind && "the rows follow the order of the enum");
    return spec;
}

} // namespace weaver
