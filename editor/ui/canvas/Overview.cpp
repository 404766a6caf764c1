#include "editor/tools/Placement.h"
#include "editor/ui/canvas/Canvas.h"
#include "editor/ui/look/Theme.h"
#include "shared/qt/Picture.h"

#include <QMouseEvent>
#include <QPainter>
#include <QTimer>

namespace weaver {
namespace {

class Overview : public QWidget {
public:
    explicit Overview(Canvas& canvas) : QWidget(&canvas), m_canvas(canvas)
    {
        setCursor(Qt::PointingHandCursor);
        hide();
        m_outdated.setSingleShot(true);
        m_outdated.setInterval(std::chrono::milliseconds{120});
        connect(&m_outdated, &QTimer::timeout, this, [this] {
            m_picture = {};
            update();
        });
        connect(&canvas.openLevel().document(), &Document::changed, this, [this](const Change& change) {
            m_outdated.start();
            if (change.resized)
                arrange();
        });
        connect(&canvas, &Canvas::viewChanged, this, &Overview::arrange);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        // A larger level would hold up the interface, so it gets only its outline.
        constexpr std::size_t kMostPictured = 2000;
        const Document& document = m_canvas.openLevel().document();
        if (m_picture.isNull() &&
            document.level().entities().size() + document.instances().wanted() <= kMostPictured)
            m_picture = levelPicture(document.level(), size() * devicePixelRatio());

        QPainter painter{this};
        painter.fillRect(rect(), theme::kNavy);
        painter.drawImage(rect(), m_picture);
        const QtViewport small{{}, width() / bounds().width()};
        const QRect shown = small.snapped(m_canvas.viewport().visibleIn(m_canvas.size()) & bounds()) & rect();
        painter.setPen(theme::kLine.lighter(140));
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
        painter.setPen(theme::kCyan);
        painter.setBrush(theme::faded(theme::kCyan, 20));
        painter.drawRect(shown.adjusted(0, 0, -1, -1));
    }

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        if (event->buttons() != Qt::NoButton)
            m_canvas.lookAt(event->position() * bounds().width() / width());
    }

    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    QRectF bounds() const { return rectOf(m_canvas.openLevel().document().level().properties().bounds()); }

    void arrange()
    {
        constexpr int kMargin = 10;
        const QSize size = bounds().size().scaled(280, 76, Qt::KeepAspectRatio).toSize().expandedTo({8, 8});
        if (size != this->size())
            m_picture = {};
        setGeometry(
            {QPoint{m_canvas.width() - size.width() - kMargin, m_canvas.height() - size.height() - kMargin},
             size});
        setVisible(!m_canvas.viewport().visibleIn(m_canvas.size()).contains(bounds()));
    }

    Canvas& m_canvas;
    QImage m_picture;
    QTimer m_outdated;
};

} // namespace

void addOverview(Canvas& canvas)
{
    new Overview{canvas};
}

} // namespace weaver
