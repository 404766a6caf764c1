#include "editor/ui/canvas/Canvas.h"

#include "editor/proof/BlockerWords.h"
#include "editor/tools/AreaHandles.h"
#include "editor/tools/Picking.h"
#include "editor/tools/Placement.h"
#include "editor/tools/Selection.h"
#include "editor/tools/Words.h"
#include "editor/ui/mend/MendCard.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>

namespace weaver {
namespace {

// Pixels to a tile.
constexpr double kLeastScale = 0.03;
constexpr double kMostScale = 256;
constexpr double kMostFittedScale = 40;

Qt::CursorShape cursorOf(const Handle& handle)
{
    if (handle.kind == HandleKind::Area && handle.edges == Qt::Edges{})
        return Qt::SizeAllCursor;
    const bool sideways = handle.edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool upright = handle.edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    if (sideways && upright)
        return handle.edges.testFlag(Qt::LeftEdge) == handle.edges.testFlag(Qt::TopEdge)
                   ? Qt::SizeFDiagCursor
                   : Qt::SizeBDiagCursor;
    return sideways ? Qt::SizeHorCursor : upright ? Qt::SizeVerCursor : Qt::PointingHandCursor;
}

QPointF directionOf(int key)
{
    const auto is = [key](Qt::Key one) { return key == one ? 1.0 : 0.0; };
    return {is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)};
}

} // namespace

Canvas::Canvas(Workspace& workspace, OpenLevel& open)
    : m_workspace(workspace), m_open(open), m_document(open.document()), m_hand(m_document)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, 160);
    addOverview(*this);
    addSpotPicker(*this, workspace);
    addMendCard(*this, workspace);
    const auto redraw = [this] { update(); };
    connect(&m_document, &Document::changed, this, [this](const Change& change) {
        // In a drag the view holds still, or the level would slide under the pointer.
        if (change.resized && m_reframe != nullptr && m_hand.feedback() == nullptr)
            (this->*m_reframe)();
        update();
    });
    connect(&m_document, &Document::selectionChanged, this, redraw);
    connect(&m_document, &Document::marksChanged, this, redraw);
    connect(&m_document, &Document::interrupted, this, redraw);
    connect(&open.analyst(), &Analyst::changed, this, redraw);
    connect(&open.prover(), &BackgroundProver::changed, this, [this] {
        // The view moves by itself only until the designer touches the level.
        const std::optional<Proof>& proof = m_open.prover().proving().proof;
        if (proof && proof->blocker && m_reframe == &Canvas::showStart && m_open.analyst().revision() == 0 &&
            !isBusy())
            showStart();
        update();
    });
    connect(&open.mender(), &BackgroundMender::changed, this, redraw);
    connect(&open.dragSurvey(), &DragSurvey::changed, this, redraw);
    connect(&workspace, &Workspace::optionsChanged, this, redraw);
    connect(&workspace, &Workspace::toolChanged, this, [this] {
        cancelGesture();
        setCursor(cursorNow());
    });
}

void Canvas::zoomBy(double factor)
{
    zoomAt(m_pointer ? m_mouse : QRectF{rect()}.center(), factor);
}

void Canvas::zoomToLevel()
{
    fit(rectOf(m_document.level().properties().bounds()), kMostFittedScale);
    m_reframe = &Canvas::zoomToLevel;
}

void Canvas::showStart()
{
    constexpr double kLeastReadableScale = 16;
    constexpr double kStartScale = 26;
    zoomToLevel();
    if (m_viewport.scale < kLeastReadableScale) {
        const auto entities = m_document.level().entities();
        const auto actor =
            std::ranges::find_if(entities, [](const Entity& one) { return specOf(one.type).isActor; });
        m_viewport.scale = kStartScale;
        lookAt(actor != entities.end() ? rectOf(*actor).center() : QPointF{});
        if (const std::optional<Proof>& proof = m_open.prover().proving().proof; proof && proof->blocker)
            if (const QRectF miss = rectOf(areaOf(*proof->blocker));
                !m_viewport.visibleIn(size()).contains(miss))
                fit(grown(miss, 4), kStartScale);
    }
    m_reframe = &Canvas::showStart;
}

void Canvas::lookAt(QPointF place)
{
    const QRectF level = grown(rectOf(m_document.level().properties().bounds()), 1);
    const QSizeF half = QSizeF{size()} / m_viewport.scale / 2;
    const auto within = [](double at, double least, double most) {
        return least < most ? std::clamp(at, least, most) : (least + most) / 2;
    };
    centreOn({within(place.x(), level.left() + half.width(), level.right() - half.width()),
              within(place.y(), level.top() + half.height(), level.bottom() - half.height())},
             m_viewport.scale);
    m_reframe = nullptr;
}

void Canvas::reveal(const QRectF& area)
{
    fit(grown(area, 4), std::max(m_viewport.scale, 32.0));
    m_reframe = nullptr;
}

void Canvas::fit(const QRectF& area, double mostScale)
{
    constexpr int kMargin = 40;
    double scale = std::min((width() - kMargin) / area.width(), (height() - kMargin) / area.height());
    // Whole pixels keep the grid even.
    if (scale > 8)
        scale = std::floor(scale);
    centreOn(area.center(), std::clamp(scale, kLeastScale, mostScale));
}

void Canvas::centreOn(QPointF place, double scale)
{
    const QPoint corner = (place * scale - QRectF{rect()}.center()).toPoint();
    m_viewport = {QPointF{corner} / scale, scale};
    repoint(QGuiApplication::keyboardModifiers());
}

void Canvas::zoomAt(QPointF pixels, double factor)
{
    const QPointF tiles = m_viewport.toTiles(pixels);
    const double scale = std::clamp(m_viewport.scale * factor, kLeastScale, kMostScale);
    m_viewport = {tiles - pixels / scale, scale};
    m_reframe = nullptr;
    repoint(QGuiApplication::keyboardModifiers());
}

void Canvas::carry(const Stamp& stamp, QPointF global, Qt::KeyboardModifiers modifiers)
{
    const QPointF pixels = mapFromGlobal(global);
    if (!rect().contains(pixels.toPoint())) {
        m_pointer.reset();
        cancelGesture();
        return;
    }
    pointAt(pixels, modifiers);
    if (m_hand.feedback() == nullptr)
        m_hand.begin(beginPlace(m_document, m_workspace.toolOptions, *m_pointer, stamp, Placing::Carry),
                     *m_pointer);
}

void Canvas::drop()
{
    if (m_pointer)
        m_hand.release(*m_pointer);
    setFocus();
    update();
}

void Canvas::cancelGesture()
{
    m_hand.cancel();
    update();
}

void Canvas::pointAt(QPointF pixels, Qt::KeyboardModifiers modifiers)
{
    m_mouse = pixels;
    m_pointer =
        Pointer{m_viewport.toTiles(pixels), modifiers.testFlag(Qt::ShiftModifier),
                modifiers.testFlag(Qt::ControlModifier), 1 / m_viewport.scale, m_viewport.visibleIn(size())};
    m_hand.move(*m_pointer);
    if (m_hand.feedback() == nullptr)
        setCursor(cursorNow());
    update();
    emit viewChanged();
}

void Canvas::repoint(Qt::KeyboardModifiers modifiers)
{
    if (m_pointer) {
        pointAt(m_mouse, modifiers);
    } else {
        update();
        emit viewChanged();
    }
}

Qt::CursorShape Canvas::cursorNow() const
{
    if (m_panning || m_spaceHeld)
        return m_panning ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
    const Tool& tool = m_workspace.tool();
    if (m_pointer)
        if (const auto handle = tool.handleUnder(m_document, m_workspace.toolOptions, *m_pointer))
            return cursorOf(*handle);
    return tool.kind == ToolKind::Select ? Qt::ArrowCursor : Qt::CrossCursor;
}

void Canvas::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_reframe != nullptr)
        (this->*m_reframe)();
    else
        emit viewChanged();
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    m_panning = event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && m_spaceHeld);
    pointAt(event->position(), event->modifiers());
    const bool right = event->button() == Qt::RightButton;
    if (right && (m_workspace.tool().kind != ToolKind::Terrain || m_hand.feedback() != nullptr)) {
        pressRight(event->globalPosition().toPoint());
    } else if (right || (event->button() == Qt::LeftButton && !m_panning)) {
        m_hand.cancel();
        m_button = event->button();
        m_pointer->right = right;
        m_hand.begin(m_workspace.tool().begin(m_document, m_workspace.toolOptions, *m_pointer), *m_pointer);
    }
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    // Where pieces overlap, a second click goes on to the next one instead.
    if (event->button() == Qt::LeftButton && m_workspace.tool().kind == ToolKind::Select && m_pointer &&
        !m_pointer->shift && picksAt(m_document, m_workspace.toolOptions, *m_pointer).size() == 1 &&
        !nameTagAt(m_document, m_workspace.toolOptions, *m_pointer))
        m_editOnRelease = true;
    mousePressEvent(event);
}

void Canvas::pressRight(QPoint global)
{
    if (m_hand.feedback() != nullptr || m_workspace.tool().kind != ToolKind::Select) {
        backOut();
        return;
    }
    const std::vector<Pick> under = picksAt(m_document, m_workspace.toolOptions, *m_pointer);
    if (!under.empty() &&
        std::ranges::none_of(under, [&](const Pick& pick) { return isSelected(m_document, pick); }))
        select(m_document, under.front(), Selecting::Only);
    emit menuRequested(global);
}

void Canvas::backOut()
{
    if (m_hand.feedback() != nullptr)
        cancelGesture();
    else if (m_workspace.tool().kind != ToolKind::Select)
        m_workspace.setTool({});
    else
        m_document.select({});
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    m_editOnRelease = m_editOnRelease && event->position() == m_mouse;
    if (m_panning) {
        m_viewport.origin -= (event->position() - m_mouse) / m_viewport.scale;
        m_reframe = nullptr;
    }
    pointAt(event->position(), event->modifiers());
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    m_panning = false;
    pointAt(event->position(), event->modifiers());
    const int steps = m_document.history().index();
    if (event->button() == m_button)
        if (const QString notice = m_hand.release(*m_pointer); !notice.isEmpty())
            emit m_workspace.announced(notice);
    // A pattern, a room or an area is adjusted next, not placed again.
    const Tool& tool = m_workspace.tool();
    if ((tool.stamp.kind != StampKind::Pieces || tool.kind == ToolKind::Area) &&
        m_document.history().index() != steps)
        m_workspace.setTool({});
    if (std::exchange(m_editOnRelease, false))
        emit editRequested();
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    constexpr double kNotch = 120;
    m_viewport.origin.rx() -= event->angleDelta().x() / 2.0 / m_viewport.scale;
    zoomAt(event->position(), std::pow(1.2, event->angleDelta().y() / kNotch));
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    const QPointF direction = directionOf(event->key());
    const bool shift = event->modifiers().testFlag(Qt::ShiftModifier);
    const bool ctrl = event->modifiers().testFlag(Qt::ControlModifier);
    if (event->key() == Qt::Key_Escape) {
        backOut();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit editRequested();
    } else if (event->key() == Qt::Key_Space) {
        m_spaceHeld = true;
    } else if (!direction.isNull() && m_document.selectionSize() == 0) {
        m_viewport.origin += direction * 60 / m_viewport.scale;
        m_reframe = nullptr;
    } else if (!direction.isNull() && m_hand.feedback() == nullptr) {
        const double step = m_workspace.toolOptions.stepFor({.ctrl = ctrl}) * (shift ? 5 : 1);
        m_document.apply("Nudge " + nameOfSelection(m_document),
                         moved(m_document.level(), m_document.selected(), direction * step),
                         mergeKeyFor(m_document, "nudge"));
    } else {
        event->ignore();
    }
    repoint(event->modifiers());
}

void Canvas::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        m_spaceHeld = false;
    repoint(event->modifiers());
}

void Canvas::enterEvent(QEnterEvent* /*event*/)
{
    // Space and the arrows then work without a click. A field that is being filled in keeps the keys.
    if (const QWidget* focused = QApplication::focusWidget();
        focused != nullptr && focused->window() == window() && focused->inherits("QAbstractItemView"))
        setFocus();
}

void Canvas::leaveEvent(QEvent* /*event*/)
{
    if (m_hand.feedback() == nullptr && QApplication::activePopupWidget() == nullptr)
        m_pointer.reset();
    update();
    emit viewChanged();
}

void Canvas::focusOutEvent(QFocusEvent* /*event*/)
{
    // The releases go to whoever has the focus now.
    m_spaceHeld = false;
    m_panning = false;
    cancelGesture();
}

} // namespace weaver
