#include "shared/scene/HintLooks.h"

#include "shared/scene/OverlayShapes.h"
#include "shared/scene/Pointers.h"

#include <numbers>

namespace weaver {

void drawHintMark(DrawList& list, const HintMark& mark, double seconds, double size)
{
    const Rect frame = grown(mark.place, 0.18);
    list.add(Layer::Halo, {ShapeKind::Glow, grown(frame, 1.1), colour::faded(kHintColour, 0.3)});
    for (const Vec2 corner : {frame.topLeft(), frame.topRight(), frame.bottomLeft(), frame.bottomRight()}) {
        const Vec2 inward = frame.centre() - corner;
        for (const Vec2 arm :
             {Vec2{std::copysign(0.24, inward.x), 0}, Vec2{0, std::copysign(0.24, inward.y)}})
            list.add(Layer::Effect, stroke(corner, corner + arm, 0.07 * size, kHintColour));
    }
    const Vec2 arrow{frame.centre().x, frame.top() - (0.3 + 0.07 * std::sin(seconds * 4)) * size};
    list.add(Layer::Effect, {.kind = ShapeKind::Triangle,
                             .rect = around(arrow, 0.42 * size, 0.3 * size),
                             .colour = kHintColour,
                             .turn = std::numbers::pi});
    constexpr double kMeasuredAt = 100;
    const double letters = 0.4 * size;
    const double width =
        list.typesetter().measure(mark.label, {Face::Level, kMeasuredAt}).width / kMeasuredAt;
    const double pill = (width + 1.1) * letters;
    Vec2 label = arrow - Vec2{0, 0.42 * size};
    // Near the side of the view it slides in, but stays over its arrow.
    const double inView =
        std::max(std::min(label.x, list.visible().right() - pill / 2), list.visible().left() + pill / 2);
    label.x += std::clamp(inView - label.x, -pill / 2, pill / 2);
    list.add(Layer::Effect, {ShapeKind::Rounded, around(label, pill, 0.6 * size), kHintColour, 0.3 * size});
    list.addText(Layer::Effect, label, letters, colour::kOutside, mark.label);
}

void drawHintPointer(DrawList& list, Pointers& pointers, const HintMark& mark)
{
    if (pointers.hides(mark.place.centre()))
        list.addText(Layer::Effect, pointers.add(mark.place.centre(), kHintColour), 0.5 * pointers.size(),
                     kHintColour, "?");
}

void drawAsGuide(DrawList& list, const Entity& actor, const Appearance& appearance)
{
    constexpr double kEdge = 0.045;
    constexpr double kWidestEye = 0.11;
    DrawList own{list.typesetter()};
    own.begin(list.visible());
    drawEntity(own, actor, appearance);
    const Colour bright = colour::mixed(colour::kOutside, kHintColour, appearance.active ? 1 : 0.6);
    // All the edges lie under all the parts, so that only the outline of the whole figure shows.
    for (const bool edges : {true, false})
        own.forEach([&](Shape shape) {
            const bool isPart = shape.kind != ShapeKind::Glow && shape.outline == 0;
            if (!isPart && edges) {
                shape.colour = colour::faded(kHintColour, colour::alphaOf(shape.colour) / 400.0);
                list.add(Layer::Item, std::move(shape));
            } else if (isPart) {
                const bool isEye = shape.kind == ShapeKind::Ellipse &&
                                   shape.rect.height > 1.5 * shape.rect.width &&
                                   shape.rect.width < kWidestEye * std::max(1.0, 8 * shape.rect.height);
                shape.colour = edges || isEye ? bright : colour::mixed(colour::kOutside, kHintColour, 0.16);
                shape.rect = grown(shape.rect, !edges                              ? 0
                                               : shape.kind == ShapeKind::Triangle ? 1.6 * kEdge
                                                                                   : kEdge);
                list.add(Layer::Actor, std::move(shape));
            }
        });
}

Rect drawGuidePanel(DrawList& list, std::span<const GuideButton> buttons, const std::string& note,
                    const Rect& area, double scale)
{
    const Font font{Face::Bold, 16 * scale};
    const Font small{Face::Plain, 15 * scale};
    const double gap = std::round(7 * scale);
    const double capHeight = std::round(30 * scale);
    const double lineHeight = std::round(21 * scale);
    const double room = area.width - 4 * gap;

    struct Cap {
        std::string text;
        double width;
        bool down;
    };
    std::vector<std::vector<Cap>> rows(1);
    std::vector<double> widths{-gap};
    for (const GuideButton& button : buttons) {
        std::string text = button.key.empty() ? button.verb : button.key + "  " + button.verb;
        const double width = std::round(list.typesetter().measure(text, font).width) + 3 * gap;
        if (!rows.back().empty() && widths.back() + gap + width > room) {
            rows.emplace_back();
            widths.push_back(-gap);
        }
        widths.back() += gap + width;
        rows.back().push_back({std::move(text), width, button.down});
    }
    const WrappedText words = list.typesetter().wrap(note, small, room);
    const double width = std::round(std::max(words.width, std::ranges::max(widths))) + 4 * gap;
    const double height = 2.5 * gap + static_cast<double>(rows.size()) * (capHeight + gap) +
                          static_cast<double>(words.lines.size()) * lineHeight;
    const Rect panel{std::round(area.centre().x - width / 2), std::round(area.bottom() - height), width,
                     std::round(height)};
    addPanel(list, panel, 2 * gap);

    double y = panel.top() + std::round(1.5 * gap);
    for (std::size_t row = 0; row < rows.size(); ++row, y += capHeight + gap) {
        double x = std::round(panel.centre().x - widths[row] / 2);
        for (const Cap& cap : rows[row]) {
            const Rect face{x, y, cap.width, capHeight};
            addFramed(list, {ShapeKind::Rounded, face, cap.down ? kHintColour : colour::kCard, gap},
                      cap.down ? kHintColour : colour::kCardEdge, 1);
            addLabel(list, face.centre(), cap.text, font, cap.down ? colour::kOutside : colour::kMuted, 0.5);
            x += cap.width + gap;
        }
    }
    for (const std::string& line : words.lines) {
        addLabel(list, {panel.centre().x, y + lineHeight / 2}, line, small, colour::kWhite, 0.5);
        y += lineHeight;
    }
    return panel;
}

} // namespace weaver
