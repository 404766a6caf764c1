#include "editor/ui/look/Icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>

namespace weaver {
namespace {

/// The strokes of a symbol, in a square of 20.
class Strokes {
public:
    Strokes& line(std::initializer_list<QPointF> points)
    {
        path.addPolygon(QList<QPointF>{points});
        return *this;
    }

    Strokes& loop(std::initializer_list<QPointF> points)
    {
        line(points).path.closeSubpath();
        return *this;
    }

    Strokes& circle(QPointF centre, double radius)
    {
        path.addEllipse(centre, radius, radius);
        return *this;
    }

    Strokes& curve(QPointF from, QPointF first, QPointF second, QPointF to)
    {
        path.moveTo(from);
        path.cubicTo(first, second, to);
        return *this;
    }

    Strokes& box(const QRectF& rect)
    {
        path.addRoundedRect(rect, 1.5, 1.5);
        return *this;
    }

    QPainterPath path;
};

QPainterPath pathOf(Symbol symbol)
{
    Strokes s;
    // clang-format off
    switch (symbol) {
    case Symbol::New: s.loop({{5, 3}, {11, 3}, {15, 7}, {15, 17}, {5, 17}}).line({{11, 3}, {11, 7}, {15, 7}}); break;
    case Symbol::Open: s.loop({{3, 5}, {8, 5}, {10, 7}, {17, 7}, {17, 16}, {3, 16}}).line({{3, 10}, {17, 10}}); break;
    case Symbol::Save: s.loop({{4, 4}, {14, 4}, {16, 6}, {16, 16}, {4, 16}}).line({{7, 16}, {7, 11}, {13, 11}, {13, 16}})
                       .line({{7, 4}, {7, 7}, {12, 7}}); break;
    case Symbol::Undo: s.line({{7, 4}, {3, 8}, {7, 12}}).line({{3, 8}, {12, 8}})
                       .curve({12, 8}, {18, 8}, {18, 16}, {11, 16}); break;
    case Symbol::Redo: return QTransform{-1, 0, 0, 1, 20, 0}.map(pathOf(Symbol::Undo));
    case Symbol::Select: s.loop({{5, 3}, {16, 10}, {10.5, 11.5}, {7.5, 17}}); break;
    case Symbol::Link: s.circle({5, 15}, 2.5).circle({15, 5}, 2.5).curve({7.5, 15}, {13, 15}, {7, 5}, {12.5, 5}); break;
    case Symbol::Brush: s.loop({{17, 3}, {8, 10.5}, {10, 12.5}}).curve({7.5, 11.5}, {3.5, 11.5}, {5.5, 15.5}, {2.5, 17})
                        .curve({2.5, 17}, {6, 17.5}, {9.5, 16.5}, {9, 13}); break;
    case Symbol::Eraser: s.loop({{2.5, 12.5}, {11.5, 3.5}, {17, 9}, {9.5, 16.5}, {6.5, 16.5}}).line({{6.5, 8.5}, {12, 14}})
                         .line({{9.5, 16.5}, {17, 16.5}}); break;
    case Symbol::Line: s.line({{5, 15}, {15, 5}}).circle({4, 16}, 1).circle({16, 4}, 1); break;
    case Symbol::Rectangle: s.box({3, 5, 14, 10}).line({{3.5, 11}, {9, 5.5}}).line({{6, 14.5}, {15, 5.5}})
                            .line({{12, 14.5}, {16.5, 10}}); break;
    case Symbol::Bucket: s.loop({{8.5, 4}, {14.5, 10}, {8.5, 16}, {2.5, 10}}).line({{2.5, 10}, {14.5, 10}})
                         .line({{6.5, 2}, {8.5, 4}}).circle({16.5, 15}, 1.3); break;
    case Symbol::Play: s.loop({{6, 4}, {16, 10}, {6, 16}}); break;
    case Symbol::Pause: s.line({{7, 4}, {7, 16}}).line({{13, 4}, {13, 16}}); break;
    case Symbol::StepBack: return QTransform{-1, 0, 0, 1, 20, 0}.map(pathOf(Symbol::StepForward));
    case Symbol::StepForward: s.line({{5, 5}, {10, 10}, {5, 15}}).line({{14, 5}, {14, 15}}); break;
    case Symbol::Lanes: s.line({{3, 6}, {8, 6}}).line({{5, 10}, {17, 10}}).line({{14, 14}, {17, 14}})
                        .line({{11, 3}, {11, 17}}); break;
    case Symbol::Restart: s.path.arcMoveTo(4, 4, 12, 12, 150); s.path.arcTo(4, 4, 12, 12, 150, -310);
                         s.line({{4, 3}, {4.5, 7.5}, {9, 7.5}}); break;
    case Symbol::Fit: s.line({{3, 8}, {3, 4}, {7, 4}}).line({{13, 4}, {17, 4}, {17, 8}})
                      .line({{17, 12}, {17, 16}, {13, 16}}).line({{7, 16}, {3, 16}, {3, 12}}); break;
    case Symbol::Grid: s.line({{7, 3}, {7, 17}}).line({{13, 3}, {13, 17}}).line({{3, 7}, {17, 7}})
                       .line({{3, 13}, {17, 13}}); break;
    case Symbol::Camera: s.box({2.5, 6, 11, 9}).line({{13.5, 9.5}, {17.5, 7}, {17.5, 14}, {13.5, 11.5}}); break;
    case Symbol::Eye: s.curve({2, 10}, {6, 3}, {14, 3}, {18, 10}).curve({2, 10}, {6, 17}, {14, 17}, {18, 10})
                      .circle({10, 10}, 2); break;
    case Symbol::Lock: s.box({5, 9, 10, 8}).curve({7, 9}, {6, 1.5}, {14, 1.5}, {13, 9}); break;
    case Symbol::Arc: s.curve({4, 14}, {6, 2}, {13, 1}, {16, 9}).line({{2, 17}, {7, 17}}).line({{13, 12}, {18, 12}}); break;
    case Symbol::Reach: s.line({{2, 16}, {7, 16}, {7, 11}, {12, 11}, {12, 6}, {18, 6}}).circle({4.5, 12}, 0.7)
                        .circle({9.5, 7}, 0.7); break;
    case Symbol::Mend: s.line({{3.5, 16.5}, {10, 10}}).line({{14, 2.5}, {14, 9.5}}).line({{10.5, 6}, {17.5, 6}})
                       .circle({6, 5}, 0.4).circle({15.5, 14}, 0.4); break;
    case Symbol::Clock: s.circle({10, 10}, 7).line({{10, 6}, {10, 10}, {13, 12}}); break;
    case Symbol::Check: s.line({{4, 10.5}, {8, 14.5}, {16, 5.5}}); break;
    case Symbol::Cross: s.line({{5, 5}, {15, 15}}).line({{15, 5}, {5, 15}}); break;
    case Symbol::Warning: s.loop({{10, 3}, {18, 16.5}, {2, 16.5}}).line({{10, 8}, {10, 11}}).circle({10, 13.8}, 0.2); break;
    case Symbol::Info: s.circle({10, 10}, 7).line({{10, 9.5}, {10, 13.5}}).circle({10, 6.6}, 0.2); break;
    case Symbol::Question: s.curve({6.5, 7}, {7, 2}, {18, 4}, {10, 10.5}).line({{10, 10.5}, {10, 12}})
                           .circle({10, 16}, 0.3); break;
    case Symbol::Trash: s.line({{4, 6}, {16, 6}}).line({{5.5, 6}, {6.5, 17}, {13.5, 17}, {14.5, 6}})
                        .line({{8, 6}, {8, 3}, {12, 3}, {12, 6}}); break;
    case Symbol::Copy: s.box({7, 7, 10, 10}).line({{3, 13}, {3, 3}, {13, 3}}); break;
    case Symbol::Pencil: s.loop({{3, 17}, {4, 13}, {14, 3}, {17, 6}, {7, 16}}).line({{12, 5}, {15, 8}}); break;
    case Symbol::Chart: s.line({{3, 17}, {17, 17}}).line({{5.5, 14}, {5.5, 11}}).line({{10, 14}, {10, 7.5}})
                        .line({{14.5, 14}, {14.5, 3.5}}); break;
    case Symbol::Plus: s.line({{10, 4}, {10, 16}}).line({{4, 10}, {16, 10}}); break;
    case Symbol::Up: s.line({{5, 12.5}, {10, 7.5}, {15, 12.5}}); break;
    case Symbol::Down: s.line({{5, 7.5}, {10, 12.5}, {15, 7.5}}); break;
    case Symbol::Right: s.line({{7.5, 5}, {12.5, 10}, {7.5, 15}}); break;
    case Symbol::Columns: s.line({{3, 3}, {3, 17}}).line({{17, 3}, {17, 17}}).line({{6, 10}, {14, 10}})
                          .line({{8, 7.5}, {5.5, 10}, {8, 12.5}}).line({{12, 7.5}, {14.5, 10}, {12, 12.5}}); break;
    case Symbol::Flag: s.line({{5, 17}, {5, 3}, {16, 7}, {5, 11}}); break;
    case Symbol::Prefab: s.box({3, 11, 6, 6}).box({11, 11, 6, 6}).box({7, 3, 6, 6}); break;
    case Symbol::Search: s.circle({8.5, 8.5}, 5).line({{12.5, 12.5}, {17, 17}}); break;
    }
    // clang-format on
    return s.path;
}

class SymbolEngine : public QIconEngine {
public:
    SymbolEngine(Symbol symbol, const QColor& colour) : m_symbol(symbol), m_colour(colour) {}

    QIconEngine* clone() const override { return new SymbolEngine{m_symbol, m_colour}; }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const double side = std::min(rect.width(), rect.height());
        const QColor colour = mode == QIcon::Disabled ? theme::faded(theme::kDim, 90) : m_colour;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(QRectF{rect}.center() - QPointF{side, side} / 2);
        painter->scale(side / 20, side / 20);
        painter->setPen(QPen{colour, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
        painter->setBrush(m_symbol == Symbol::Play ? QBrush{colour} : QBrush{});
        painter->drawPath(pathOf(m_symbol));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture{size};
        picture.fill(Qt::transparent);
        QPainter painter{&picture};
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    Symbol m_symbol;
    QColor m_colour;
};

} // namespace

QIcon iconOf(Symbol symbol, const QColor& colour)
{
    return QIcon{new SymbolEngine{symbol, colour}};
}

} // namespace weaver
