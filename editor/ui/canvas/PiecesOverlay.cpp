#include "editor/tools/Placement.h"
#include "editor/ui/canvas/CanvasOverlay.h"
#include "shared/qt/PainterRenderer.h"
#include "shared/qt/Picture.h"
#include "shared/qt/QtTypesetter.h"
#include "shared/scene/Colours.h"
#include "shared/scene/GroundLook.h"
#include "shared/sim/Shapes.h"

#include <QPainter>

namespace weaver {
namespace {

/// The average colour of a type's picture, lifted so that a speck of it shows.
QRgb speckColourOf(EntityType type)
{
    const QRgb average = typePicture(type, 16)
                             .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                             .convertToFormat(QImage::Format_ARGB32)
                             .pixel(0, 0);
    return colour::mixed(average | 0xff000000U, colour::kSteel, 0.2);
}

/// The pieces, as the game draws them. A crowd of them is drawn as plain specks.
class PiecesOverlay {
public:
    void operator()(QPainter& painter, const CanvasFrame& frame)
    {
        if (frame.crowded)
            paintSpecks(painter, frame);
        else
            paintLooks(painter, frame);
    }

private:
    void paintLooks(QPainter& painter, const CanvasFrame& frame)
    {
        const std::optional<Realm> realm = frame.workspace.toolOptions.realm;
        const Palette palette = frame.document.level().properties().palette;
        m_list.begin(fromQt(frame.visible), palette);
        const bool waystones = frame.document.holds(EntityType::Light);
        const double mirror = realm == Realm::Mirror ? 1.0 : 0.0;
        GroundLook ground{m_list, frame.document.level().properties().bounds(), frame.viewport.scale, mirror};
        const auto appearanceOf = [&](const Entity& entity) {
            return Appearance{.presence = !realm || existsIn(entity, *realm) ? 1.0 : 0.0,
                              .mirror = mirror,
                              .waystone = waystones,
                              .triggers =
                                  showsTriggers(entity) ? triggersOfDoor(frame, entity) : TriggerCount{},
                              .showVision = frame.workspace.viewOptions.vision,
                              .figures = &frame.document.level().properties().rules.actors};
        };
        const auto forEachShown = [&](auto visit) {
            for (const Row row : frame.rows)
                visit(frame.document.entity(row));
            for (const ShownInstance& instance : frame.instances)
                visit(*instance.entity);
        };
        forEachShown([&](const Entity& entity) { ground.add(entity, appearanceOf(entity)); });
        ground.finish();
        weaver::paint(painter, m_list, frame.viewport.plain());

        // What rock hides from a player shows through faintly, so that it can be dug out.
        m_list.begin(fromQt(frame.visible), palette);
        m_list.setOpacity(0.55);
        forEachShown([&](const Entity& entity) {
            if (entity.type != EntityType::Platform && entity.type != EntityType::Wall &&
                ground.buries(entity))
                drawEntity(m_list, entity, appearanceOf(entity));
        });
        weaver::paint(painter, m_list, frame.viewport.plain());
    }

    /// While the World is being built after an edit, the last count stands, so that lamps do not flicker.
    TriggerCount triggersOfDoor(const CanvasFrame& frame, const Entity& door)
    {
        TriggerCount& known = m_triggers[door.text(Field::Channel)];
        if (frame.analysis.world)
            known = triggersWiredTo(frame.analysis.world->wiring(), door);
        return known;
    }

    /// Flattened, since the windows are optimised for size and this loop runs for every piece of a level.
    [[gnu::flatten]] void paintSpecks(QPainter& painter, const CanvasFrame& frame)
    {
        if (m_colours.empty())
            for (const TypeSpec& spec : allTypes())
                m_colours.push_back(
                    speckColourOf(spec.type == EntityType::Wall ? EntityType::Platform : spec.type));
        const QRect whole = frame.screen.toRect();
        if (m_specks.size() != whole.size())
            m_specks = QImage{whole.size(), QImage::Format_ARGB32_Premultiplied};
        m_specks.fill(Qt::transparent);

        auto* pixels = reinterpret_cast<QRgb*>(m_specks.bits());
        const std::optional<Realm> realm = frame.workspace.toolOptions.realm;
        const auto speck = [&](const Entity& entity, bool isSelected) {
            if (realm && !existsIn(entity, *realm))
                return;
            const QRgb tint = isSelected ? colour::kCyan : m_colours[static_cast<std::size_t>(entity.type)];
            // The shift keeps an edge on a whole pixel from going two ways for its two neighbours.
            const QRectF rect = frame.viewport.toPixels(rectOf(entity)).translated(0.5001, 0.5001);
            const auto left = static_cast<int>(rect.left());
            const auto top = static_cast<int>(rect.top());
            const int width = std::min(std::max(left + 1, static_cast<int>(rect.right())), whole.width()) -
                              std::max(left, 0);
            const int bottom = std::min(std::max(top + 1, static_cast<int>(rect.bottom())), whole.height());
            for (qsizetype y = std::max(top, 0); y < bottom && width > 0; ++y)
                std::fill_n(pixels + y * whole.width() + std::max(left, 0), width, tint);
        };
        const std::span<const Row> selection = frame.document.selection();
        auto selected = selection.begin();
        for (const Row row : frame.rows) {
            while (selected != selection.end() && *selected < row)
                ++selected;
            speck(frame.document.entity(row), selected != selection.end() && *selected == row);
        }
        for (const ShownInstance& instance : frame.instances)
            speck(*instance.entity, instance.selected);
        painter.drawImage(0, 0, m_specks);
    }

    DrawList m_list{qtTypesetter()};
    /// By channel.
    std::map<std::string, TriggerCount> m_triggers;
    QImage m_specks;
    std::vector<QRgb> m_colours;
};

} // namespace

CanvasOverlay makePiecesOverlay()
{
    return PiecesOverlay{};
}

} // namespace weaver
