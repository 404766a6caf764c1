#include "editor/ui/VerdictBadge.h"

#include "editor/audit/Sentence.h"
#include "editor/tools/Words.h"
#include "editor/ui/look/Parts.h"

#include <QPainter>

namespace weaver {

VerdictLook::VerdictLook(const std::optional<Proof>& proof)
{
    if (!proof)
        return;
    detail = qtText(proof->reason);
    switch (proof->verdict) {
    case Verdict::Solved:
        word = "Solved";
        detail = "in " + secondsOf(proof->route->length());
        symbol = Symbol::Check;
        colour = theme::kGood;
        break;
    case Verdict::Unsolvable:
        word = "Unsolvable";
        symbol = Symbol::Cross;
        colour = theme::kBad;
        break;
    case Verdict::Unknown:
        word = "Unknown";
        symbol = Symbol::Question;
        colour = theme::kWarning;
        break;
    }
}

VerdictBadge::VerdictBadge(Workspace& workspace) : m_workspace(workspace)
{
    setObjectName("verdict");
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    // A route that still wins is back within this time, so the badge does not blink in a drag.
    m_due.setSingleShot(true);
    m_due.setInterval(std::chrono::milliseconds{12});
    connect(&m_due, &QTimer::timeout, this, [this] {
        const VerdictLook look{proof()};
        setAccessibleName(look.word);
        setToolTip(plainTip(proof() ? qtText(sentenceOf(proof()->reason)) : "Searching for a route."));
        update();
    });
    connect(&workspace, &Workspace::analysisChanged, this, [this] {
        if (!m_due.isActive())
            m_due.start();
    });
    connect(this, &QAbstractButton::clicked, this, &VerdictBadge::follow);
}

const std::optional<Proof>& VerdictBadge::proof() const
{
    static const std::optional<Proof> none;
    return m_workspace.current() != nullptr ? m_workspace.current()->prover().proving().proof : none;
}

void VerdictBadge::follow()
{
    const std::optional<Proof> now = proof();
    if (now && now->route)
        emit m_workspace.watchRequested("the route", *now->route, {});
    else if (now)
        m_workspace.pointOut(now->entities, std::nullopt);
}

void VerdictBadge::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int kGap = 8;
    constexpr int kIconSide = 16;
    const VerdictLook look{proof()};
    QFont bold = font();
    bold.setBold(true);
    const int lead = kIconSide + QFontMetrics{bold}.horizontalAdvance(look.word) + 3 * kGap;
    const QString offer = proof() && proof()->route ? "  ·  Watch the route" : "";
    const QString words = proof() ? look.detail : "";
    const QString detail = fontMetrics().elidedText(words + offer, Qt::ElideRight, width() - lead - 3 * kGap);
    const int wide = lead + fontMetrics().horizontalAdvance(detail) + (detail.isEmpty() ? 0 : kGap) + 4;
    const QRect pill{width() - wide - kGap, 2, wide, height() - 4};

    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::faded(look.colour, 140));
    painter.setBrush(theme::faded(look.colour, 28));
    painter.drawRoundedRect(QRectF{pill}.adjusted(0.5, 0.5, -0.5, -0.5), pill.height() / 2.0,
                            pill.height() / 2.0);
    iconOf(look.symbol, look.colour)
        .paint(&painter, {pill.left() + kGap + 2, pill.top(), kIconSide, pill.height()});
    painter.setPen(theme::kText);
    painter.drawText(pill.adjusted(lead, 0, 0, 0), Qt::AlignVCenter, detail);
    painter.setFont(bold);
    painter.setPen(look.colour);
    painter.drawText(pill.adjusted(kIconSide + 2 * kGap, 0, 0, 0), Qt::AlignVCenter, look.word);
}

} // namespace weaver
