#include "tests/editor/ui/Designer.h"

#include "editor/tools/Placement.h"
#include "editor/tools/Words.h"
#include "editor/ui/LevelTabs.h"
#include "editor/ui/actions/FileActions.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QFileInfo>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QScreen>
#include <QTest>

namespace weaver::test {

Designer::Designer(const QString& titlePattern) : m_window(awaitWindow(titlePattern))
{
    const auto size =
        QRegularExpression{R"(Geometry: (\d+)x(\d+))"}.match(xdotool({"getwindowgeometry", m_window}));
    m_twin.setAttribute(Qt::WA_DontShowOnScreen);
    m_twin.resize(size.captured(1).toInt(), size.captured(2).toInt());
    m_twin.show();

    seeLevelOf({kScreenTilesWide, kScreenTilesHigh});
}

void Designer::seeLevelOf(QSize tiles)
{
    seeOpened({{.width = tiles.width(), .height = tiles.height()}, {}});
    m_twin.tabs().canvas()->zoomToLevel();
}

void Designer::seeOpened(const Level& level)
{
    m_twin.files().create(level);
    // Each round of events settles one more level of nested layouts.
    for (int round = 0; round < 5; ++round)
        QCoreApplication::processEvents();
}

void Designer::key(const QString& chord)
{
    perform({"key", chord});
}

void Designer::type(const QString& text)
{
    perform({"type", "--delay", "2", text});
}

void Designer::enter(const QString& text)
{
    type(text);
    key("Return");
}

void Designer::pick(EntityType type)
{
    dragPixels(pixelOf(type), pixelOf(type));
}

void Designer::click(QPointF at)
{
    drag(at, at);
}

void Designer::drag(QPointF from, QPointF to)
{
    dragPixels(pixelOf(from), pixelOf(to));
}

void Designer::stroke(const QList<QPointF>& path)
{
    QPoint at = pixelOf(path.first());
    xdotool({"mousemove", "--window", m_window, QString::number(at.x()), QString::number(at.y()), "mousedown",
             "1"});
    for (const QPointF place : path.sliced(1)) {
        const QPoint step = pixelOf(place) - at;
        at += step;
        const auto look = [&] {
            return QGuiApplication::primaryScreen()
                ->grabWindow(m_window.toULongLong(), at.x(), at.y(), 1, 1)
                .toImage();
        };
        const QImage before = look();
        xdotool({"mousemove_relative", "--", QString::number(step.x()), QString::number(step.y())});
        await("the stroke", [&] { return look() != before; });
    }
    xdotool({"mouseup", "1"});
    ++m_gestures;
}

void Designer::dragFromPalette(EntityType type, QPointF to)
{
    dragPixels(pixelOf(type), pixelOf(to));
}

void Designer::drawOut(const TileRect& rect)
{
    drag({rect.x + 0.2, rect.y + 0.2}, {rect.x + rect.w - 0.2, rect.y + rect.h - 0.2});
}

void Designer::link(const TileRect& from, const TileRect& to)
{
    drag(linkHandleOf({.rect = from}, 1 / m_twin.tabs().canvas()->viewport().scale),
         rectOf(Entity{.rect = to}).center());
}

void Designer::chooseType(EntityType from, EntityType to)
{
    m_twin.workspace().document()->applyAndSelect("Add", {.put = {{"twin", from}}});
    for (int round = 0; round < 5; ++round)
        QCoreApplication::processEvents();
    auto* types = m_twin.findChild<QComboBox*>("field Type");
    types->showPopup();
    const QAbstractItemView* list = types->view();
    const QPoint item = list->visualRect(list->model()->index(static_cast<int>(to), 0)).center();
    const QPoint end = m_twin.mapFromGlobal(list->viewport()->mapToGlobal(item));
    types->hidePopup();
    const QPoint start = types->mapTo(&m_twin, types->rect().center());
    const auto moveTo = [&](QPoint at) {
        return QStringList{"mousemove", "--window", m_window, QString::number(at.x()),
                           QString::number(at.y())};
    };
    // Qt ignores a release that comes as soon after the press as a double click would.
    perform(moveTo(start) + QStringList{"mousedown", "1", "sleep", "1"} + moveTo(end - QPoint{4, 0}) +
            moveTo(end) + QStringList{"sleep", "0.2", "mouseup", "1"});
}

void Designer::saveAsOffered(const QString& path)
{
    key("ctrl+s");
    awaitWindow("^Save Level$");
    key("Return");
    await(path, [&] { return QFileInfo::exists(path); });
    awaitWindow("[^*] - Weaver Shadow Editor$");
}

QPoint Designer::pixelOf(QPointF tiles)
{
    const Canvas* canvas = m_twin.tabs().canvas();
    return canvas->mapTo(&m_twin, canvas->viewport().toPixels(tiles).toPoint());
}

QPoint Designer::pixelOf(EntityType type)
{
    const auto* tile = m_twin.findChild<QWidget*>("stamp " + qtText(specOf(type).label));
    return tile->mapTo(&m_twin, tile->rect().center());
}

void Designer::dragPixels(QPoint from, QPoint to)
{
    dragMouse(m_window, from, to);
    ++m_gestures;
}

void Designer::perform(const QStringList& commands)
{
    xdotool(commands);
    ++m_gestures;
}

} // namespace weaver::test
