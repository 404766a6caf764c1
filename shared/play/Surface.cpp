#include "shared/play/Surface.h"

#include "shared/play/Startup.h"
#include "shared/qt/GlRenderer.h"
#include "shared/qt/PainterRenderer.h"
#include "shared/qt/QtTypesetter.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLWidget>
#include <QPainter>

namespace weaver {
namespace {

bool probeOpenGl()
{
    // These can make a context, but cannot show a widget that uses one.
    const QString platform = QGuiApplication::platformName();
    if (platform == u"offscreen" || platform == u"minimal")
        return false;
    QSurfaceFormat::setDefaultFormat(GlRenderer::format());
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    return context.create() && context.makeCurrent(&surface) && GlRenderer::isSupported();
}

/// The first call asks for that version of OpenGL for every window to come, or else says that it is missing.
bool hasOpenGl()
{
    static const bool available = [] {
        const bool found = probeOpenGl();
        if (!found)
            complain("OpenGL 2.1 is not available, so play is drawn without it, which is slower. "
                     "On Debian, the package libgl1-mesa-dri provides it.");
        return found;
    }();
    return available;
}

class GlSurface : public QOpenGLWidget {
public:
    GlSurface(FrameSource source, QWidget* parent) : QOpenGLWidget(parent), m_source(std::move(source))
    {
        // Each frame covers everything, so there is no need to clear first.
        setUpdateBehavior(PartialUpdate);
    }

    ~GlSurface() override { release(); }

protected:
    void initializeGL() override
    {
        // Moving the widget to another window gives it a new context.
        m_contextWatch = connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &GlSurface::release);
        m_renderer = std::make_unique<GlRenderer>();
    }

    void paintGL() override
    {
        const Viewport viewport = m_source(m_list);
        m_renderer->render(m_list, viewport, size() * devicePixelRatioF());
    }

private:
    void release()
    {
        disconnect(m_contextWatch);
        makeCurrent();
        m_renderer.reset();
        doneCurrent();
    }

    FrameSource m_source;
    DrawList m_list{qtTypesetter()};
    std::unique_ptr<GlRenderer> m_renderer;
    QMetaObject::Connection m_contextWatch;
};

class PainterSurface : public QWidget {
public:
    PainterSurface(FrameSource source, QWidget* parent) : QWidget(parent), m_source(std::move(source))
    {
        setAttribute(Qt::WA_OpaquePaintEvent);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Viewport viewport = m_source(m_list);
        QPainter painter{this};
        paint(painter, m_list, {viewport.origin, viewport.scale / devicePixelRatioF()});
    }

private:
    FrameSource m_source;
    DrawList m_list{qtTypesetter()};
};

} // namespace

QWidget* makeSurface(Backend backend, FrameSource source, QWidget* parent)
{
    QWidget* surface = nullptr;
    if (backend == Backend::OpenGl && hasOpenGl())
        surface = new GlSurface{std::move(source), parent};
    else
        surface = new PainterSurface{std::move(source), parent};
    surface->setAttribute(Qt::WA_TransparentForMouseEvents);
    return surface;
}

} // namespace weaver
