#include "editor/report/diff/ReviewPicture.h"

#include "editor/report/Render.h"
#include "shared/qt/Picture.h"
#include "shared/qt/QtGeometry.h"
#include "shared/qt/QtText.h"
#include "shared/qt/QtTypesetter.h"
#include "shared/scene/Colours.h"
#include "shared/scene/DrawList.h"

#include <QPainter>

namespace weaver::exchange {
namespace {

/// In pixels.
constexpr int kGap = 14;
constexpr int kTitleBand = 34;
constexpr int kLine = 24;
constexpr int kLeastWidth = 900;
constexpr QSizeF kMostPanel{1900, 1200};
/// A level that would be drawn smaller than this many pixels to a tile is cut down to what changed.
constexpr double kLeastScale = 10;
constexpr std::size_t kMostNumbered = 16;

/// The part of both versions that is drawn, in whole tiles.
QRect shownPartOf(const Review& review)
{
    QRect whole;
    for (const LevelVersion* version : {&review.before, &review.after})
        if (version->world)
            whole |= toQt(inTiles(version->world->bounds())).toAlignedRect();
    QRectF changed;
    for (const Difference& one : review.diff.differences)
        for (const std::vector<Box>* boxes : {&one.before, &one.after})
            for (const Box& box : *boxes)
                changed |= toQt(inTiles(box));
    const QSizeF most = kMostPanel / kLeastScale;
    if (changed.isEmpty() || (whole.width() <= most.width() && whole.height() <= most.height()))
        return whole.isEmpty() ? QRect{0, 0, kScreenTilesWide, kScreenTilesHigh} : whole;
    const QRect part =
        changed.adjusted(-kScreenTilesWide, -kScreenTilesHigh, kScreenTilesWide, kScreenTilesHigh)
            .toAlignedRect() &
        whole;
    return part.isEmpty() ? whole : part;
}

/// What lies in that part of the level, as a level of its own.
Level partOf(const Level& played, const QRect& part)
{
    std::vector<Entity> entities;
    for (const Entity& entity : played.entities()) {
        if (!toQt(inTiles(entity.rect.box())).intersects(grown(part, kScreenTilesWide)))
            continue;
        entities.push_back(entity);
        entities.back().rect.x -= part.x();
        entities.back().rect.y -= part.y();
    }
    return {{.width = part.width(), .height = part.height(), .rules = played.properties().rules},
            std::move(entities)};
}

class ReviewPainter {
public:
    explicit ReviewPainter(const Review& review)
        : m_review(review),
          m_consequences(review.consequences()),
          m_part(shownPartOf(review)),
          m_scale(std::min({1.0 * kDefaultPixelsPerTile, kMostPanel.width() / m_part.width(),
                            kMostPanel.height() / m_part.height()})),
          m_panel((QSizeF{m_part.size()} * m_scale).toSize().expandedTo({1, 1})),
          m_numbered(std::min(review.diff.differences.size(), kMostNumbered))
    {
    }

    QImage paint()
    {
        // Tall levels stand side by side.
        const bool abreast = m_panel.height() > m_panel.width();
        const int column = std::max(m_panel.width(), abreast ? kLeastWidth * 2 / 3 : kLeastWidth);
        const QPoint step = abreast ? QPoint{column + kGap, 0} : QPoint{0, kTitleBand + m_panel.height()};
        const int listTop = kTitleBand + m_panel.height() + step.y() + kGap / 2;
        const auto lines = static_cast<int>(1 + m_numbered + std::min(m_consequences.size(), kMostNumbered));
        QImage image{column + step.x() + 2 * kGap, listTop + lines * kLine + kGap, QImage::Format_RGB32};
        image.fill(colour::kCard);
        m_painter.begin(&image);
        m_painter.setRenderHint(QPainter::Antialiasing);
        paintVersion(false, {QPoint{kGap, kTitleBand}, m_panel}, column);
        paintVersion(true, {QPoint{kGap, kTitleBand} + step, m_panel}, column);
        paintList({kGap, listTop, image.width() - 2 * kGap, kLine});
        m_painter.end();
        return image;
    }

private:
    static QColor tintOf(Trend trend)
    {
        constexpr std::array kByTrend{colour::kMuted, colour::kGreen, colour::kRed, colour::kWhite};
        return kByTrend[static_cast<std::size_t>(trend)];
    }

    /// Writes at the left of `line`, and takes the room that it used off that.
    void write(QRect& line, std::string_view words, const QColor& tint, int pixels = 14)
    {
        m_painter.setFont(qtFont({Face::Level, 1.0 * pixels}));
        const QFontMetrics metrics = m_painter.fontMetrics();
        const QString text =
            metrics.elidedText(qtText(words).replace('`', '"'), Qt::ElideRight, std::max(line.width(), 0));
        m_painter.setPen(tint);
        m_painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine, text);
        line.setLeft(line.left() + metrics.horizontalAdvance(text) + kGap);
    }

    void paintBadge(QPointF centre, const QString& text, const QColor& tint)
    {
        const QRectF disc = around(centre, 19, 19);
        m_painter.setPen(QPen{QColor{colour::kOutside}, 1.5});
        m_painter.setBrush(tint);
        m_painter.drawEllipse(disc);
        m_painter.setFont(qtFont({Face::Level, 12}));
        m_painter.drawText(disc, Qt::AlignCenter, text);
    }

    /// Paints a badge on the level, moved to the right of any that it would cover.
    void placeBadge(QPointF centre, const QString& text, const QColor& tint)
    {
        QRectF badge = around(centre, 20, 20);
        while (std::ranges::any_of(m_badges, [&](const QRectF& other) { return other.intersects(badge); }))
            badge.translate(21, 0);
        m_badges.push_back(badge);
        paintBadge(badge.center(), text, tint);
    }

    static QString letterOf(std::size_t index) { return QChar{static_cast<char16_t>(u'a' + index)}; }

    void paintVersion(bool isAfter, const QRect& panel, int column)
    {
        const LevelVersion& version = isAfter ? m_review.after : m_review.before;
        QRect title{panel.left(), panel.top() - kTitleBand, column, kTitleBand};
        write(title, isAfter ? "After" : "Before", colour::kWhite, 17);
        for (const Comparison& row : m_review.comparisons())
            if (const std::string& text = isAfter ? row.after : row.before; text != "-")
                write(title, row.speaksForItself ? text : std::string{row.name} + ": " + text,
                      tintOf(isAfter ? row.trend : Trend::Same), 13);
        m_painter.fillRect(panel, QColor{colour::kOutside});
        if (!version.world)
            return;

        const QtViewport viewport{QPointF{m_part.topLeft()} - QPointF{panel.topLeft()} / m_scale, m_scale};
        m_painter.setClipRect(panel);
        if (const QRect part = m_part & toQt(inTiles(version.world->bounds())).toAlignedRect();
            !part.isEmpty()) {
            const QRect place = viewport.snapped(part);
            m_painter.drawImage(
                place, levelPicture(partOf(version.world->level(), part), place.size().expandedTo({1, 1})));
        }
        if (version.assessment && version.assessment->proof.route) {
            Pacing pacing = measurePacing(*version.world, *version.assessment->proof.route);
            pacing.stretches.clear();
            m_painter.setOpacity(0.45);
            paintRoute(m_painter, viewport, pacing);
            m_painter.setOpacity(1);
        }
        // In a level that is new or gone, every piece would be marked.
        if (m_review.before.world && m_review.after.world)
            paintDifferences(isAfter, viewport, panel);
        m_painter.setClipping(false);
        for (std::size_t index = 0; index < std::min(m_consequences.size(), kMostNumbered); ++index)
            if (const Consequence& one = m_consequences[index];
                one.place && isAfter == (one.trend != Trend::Better))
                if (const QPointF at = viewport.toPixels(toQt(inTiles(*one.place)));
                    QRectF{panel}.contains(at))
                    placeBadge(at - QPointF{0, 10}, letterOf(index), colour::kPurple);
    }

    void paintDifferences(bool isAfter, const QtViewport& viewport, const QRectF& panel)
    {
        const auto onPanel = [&](const Box& box) {
            return grown(viewport.toPixels(toQt(inTiles(box))), 2) & grown(panel, 8);
        };
        for (const Difference& one : m_review.diff.differences) {
            const QColor tint = colourOf(one.kind);
            // The new version also shows, dashed, where things were.
            m_painter.setPen(QPen{tint, 1.2, Qt::DashLine});
            m_painter.setBrush(Qt::NoBrush);
            for (const Box& box : one.before)
                if (isAfter && one.before != one.after)
                    m_painter.drawRect(onPanel(box));
            m_painter.setPen(QPen{tint, 2});
            m_painter.setBrush(QColor::fromRgba(
                colour::faded(tint.rgba(), one.part == Difference::Part::Room ? 0.05 : 0.2)));
            for (const Box& box : isAfter ? one.after : one.before)
                m_painter.drawRect(onPanel(box));
        }
        for (std::size_t index = 0; index < m_numbered; ++index) {
            const Difference& one = m_review.diff.differences[index];
            const std::vector<Box>& boxes = isAfter && !one.after.empty() ? one.after : one.before;
            if (boxes.empty())
                continue;
            const QRectF mark = onPanel(boxes.front());
            const QPointF centre{std::clamp(mark.center().x(), panel.left() + 10,
                                            std::max(panel.left() + 10, panel.right() - 10)),
                                 std::max(mark.top() - 11, panel.top() + 10)};
            placeBadge(centre, QString::number(index + 1), colourOf(one.kind));
        }
    }

    void paintList(QRect line)
    {
        const auto item = [&](const QString& badge, const QColor& badgeTint, std::string_view title,
                              const QColor& tint, std::string_view text) {
            line.translate(0, kLine);
            paintBadge({line.left() + 10.0, line.top() + kLine / 2.0}, badge, badgeTint);
            QRect rest = line.adjusted(28, 0, 0, 0);
            write(rest, title, tint);
            rest.setLeft(std::max(rest.left(), line.left() + 116));
            write(rest, text, colour::kWhite);
        };
        QRect heading = line;
        write(heading, m_review.summary(), colour::kMuted);
        if (m_numbered < m_review.diff.differences.size())
            write(heading, "(the first " + std::to_string(m_numbered) + " are listed)", colour::kMuted);
        for (std::size_t index = 0; index < m_numbered; ++index) {
            const Difference& one = m_review.diff.differences[index];
            item(QString::number(index + 1), colourOf(one.kind), nameOf(one.kind), colourOf(one.kind),
                 one.describe());
        }
        for (std::size_t index = 0; index < std::min(m_consequences.size(), kMostNumbered); ++index) {
            const Consequence& one = m_consequences[index];
            item(letterOf(index), colour::kPurple, one.title, tintOf(one.trend), one.message);
        }
    }

    const Review& m_review;
    std::vector<Consequence> m_consequences;
    QRect m_part;
    double m_scale;
    QSize m_panel;
    std::size_t m_numbered;
    std::vector<QRectF> m_badges;
    QPainter m_painter;
};

} // namespace

QColor colourOf(Difference::Kind kind)
{
    constexpr std::array kByKind{colour::kGreen, colour::kRed, colour::kGold};
    return kByKind[static_cast<std::size_t>(kind)];
}

QImage renderReview(const Review& review)
{
    return ReviewPainter{review}.paint();
}

} // namespace weaver::exchange
