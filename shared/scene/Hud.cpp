#include "shared/scene/Hud.h"

#include "shared/scene/OverlayShapes.h"

#include <numbers>

namespace weaver {
namespace {

// In pixels, at scale 1.
constexpr double kPadding = 13;
constexpr double kHeartStep = 22;
constexpr double kHeartSize = 17;
constexpr double kRowHeight = 22;
constexpr double kGap = 16;
constexpr double kSmallestHints = 8;
/// More are shown as one heart and a number.
constexpr int kMostHeartsDrawn = 6;

/// A lost heart is hollow.
void addHeart(DrawList& list, Vec2 centre, double scale, bool full)
{
    constexpr int kSteps = 12;
    const double size = kHeartSize * scale;
    const Colour tint = full ? colour::kRed : colour::kRim;
    const auto fill = [&](ShapeKind kind, Vec2 place, double width, double height, double turn) {
        if (full)
            list.add(Layer::Effect,
                     {kind, around(centre + place * size, width * size, height * size), tint, 0, 0, turn});
    };
    fill(ShapeKind::Triangle, {0, 0.245}, 0.92, 0.49, std::numbers::pi);
    fill(ShapeKind::Ellipse, {0, -0.01}, 0.86, 0.48, 0);
    for (const double side : {-1, 1}) {
        fill(ShapeKind::Ellipse, {0.24 * side, -0.18}, 0.5, 0.48, 0);
        // Each side is a cubic Bézier curve, from the tip up to the notch.
        const auto edge = [&](int step) {
            const double t = static_cast<double>(step) / kSteps;
            const double u = 1 - t;
            return centre + (Vec2{0, 0.46} * (u * u * u) + Vec2{0.86 * side, -0.12} * (3 * u * u * t) +
                             Vec2{0.36 * side, -0.72} * (3 * u * t * t) + Vec2{0, -0.24} * (t * t * t)) *
                                size;
        };
        for (int step = 0; step < kSteps; ++step)
            list.add(Layer::Effect, stroke(edge(step), edge(step + 1), 1.2 * scale, tint));
    }
}

} // namespace

void Hud::setFacts(HudFacts facts)
{
    if (facts == m_facts)
        return;
    m_facts = std::move(facts);
    arrange();
}

void Hud::fit(double scale, const Rect& area)
{
    if (scale == m_scale && area == m_area)
        return;
    m_scale = scale;
    m_area = area;
    arrange();
}

void Hud::draw(DrawList& list) const
{
    addPanel(list, m_bounds, 12 * m_scale);
    m_content.forEach([&](const Shape& shape) { list.add(Layer::Effect, shape); });
}

double Hud::addWords(Vec2 baseline, const std::string& text, Font font, Colour tint)
{
    const TextSize size = m_content.typesetter().measure({}, font);
    return addLabel(m_content, baseline - Vec2{0, (size.ascent - size.descent) / 2}, text, font, tint);
}

double Hud::addLine(const HudLine& line, Vec2& pen, double room)
{
    const double gap = kGap * m_scale;
    const Font plain{Face::Plain, 14 * m_scale};
    const Font bold{Face::Bold, 14 * m_scale};
    const Typesetter& typesetter = m_content.typesetter();
    std::vector<double> widths;
    double inOneRow = -gap;
    for (const HudFigure& figure : line) {
        widths.push_back(typesetter.measure(figure.label + ' ', plain).width +
                         std::max(typesetter.measure(figure.value, bold).width,
                                  typesetter.measure(figure.widest, bold).width));
        inOneRow += widths.back() + gap;
    }

    // A line that is too long for the room has two figures to a row.
    double x = 0;
    double widest = 0;
    for (std::size_t index = 0; index < line.size(); ++index) {
        const HudFigure& figure = line[index];
        if (index == 0 || (inOneRow > room && index % 2 == 0)) {
            x = 0;
            pen.y += kRowHeight * m_scale;
        }
        const double labelWidth = addWords(pen + Vec2{x, 0}, figure.label + ' ', plain, colour::kMuted);
        addWords(pen + Vec2{x + labelWidth, 0}, figure.value, bold, figure.colour);
        x += widths[index] + gap;
        widest = std::max(widest, x - gap);
    }
    return widest;
}

void Hud::arrange()
{
    m_content.begin(m_area);
    const Typesetter& typesetter = m_content.typesetter();
    const double padding = kPadding * m_scale;
    const double gap = kGap * m_scale;
    const double room = m_area.width - 2 * padding;

    const Vec2 title = m_area.topLeft() + Vec2{padding, padding + 15 * m_scale};
    Vec2 pen = title + Vec2{0, 2 * m_scale};
    double inner = 0;
    for (const HudLine& line : m_facts.lines)
        inner = std::max(inner, addLine(line, pen, room));

    const Vec2 gauges{std::round(pen.x), std::round(pen.y + 7 * m_scale)};
    if (m_facts.echoes) {
        inner = std::max(inner, std::min(echoGaugesSize(m_scale).x, room));
        pen.y = gauges.y + echoGaugesSize(m_scale).y - 3 * m_scale;
    }

    Font small{Face::Plain, std::round(std::max(12.5 * m_scale, 10.0))};
    while (small.size > kSmallestHints && typesetter.measure(m_facts.hints, small).width > room)
        --small.size;
    pen.y += (kRowHeight - 1) * m_scale;
    inner =
        std::max(inner, addWords(pen, typesetter.elided(m_facts.hints, small, room), small, colour::kMuted));

    const bool counted = m_facts.mostHearts > kMostHeartsDrawn;
    const int hearts = counted ? 1 : m_facts.mostHearts.value_or(0);
    const std::string count = counted ? std::to_string(m_facts.hearts) : "";
    const Font bold{Face::Bold, 14 * m_scale};
    const double heartsWidth = hearts * kHeartStep * m_scale + typesetter.measure(count, bold).width;
    const Font large{Face::Bold, 18 * m_scale};
    const double titleRoom = std::min(room, std::max(inner, 520 * m_scale)) - heartsWidth - gap / 2;
    const std::string name = typesetter.elided(m_facts.levelName, large, titleRoom);
    inner = std::max(inner, addWords(title, name, large, colour::kWhite) + gap / 2 + heartsWidth);

    // The rest keeps to the right edge, which is only now known.
    const Vec2 row = title + Vec2{inner - heartsWidth, 0};
    for (int heart = 0; heart < hearts; ++heart)
        addHeart(m_content, row + Vec2{(heart + 0.5) * kHeartStep, -6} * m_scale, m_scale,
                 heart < m_facts.hearts);
    addWords(row + Vec2{hearts * kHeartStep, -1} * m_scale, count, bold, colour::kWhite);
    if (m_facts.echoes)
        drawEchoGauges(m_content, *m_facts.echoes, gauges, std::ceil(inner), m_scale);
    m_bounds =
        Rect::between(m_area.topLeft(), {std::ceil(pen.x + inner + padding), std::ceil(pen.y + padding)});
}

} // namespace weaver
