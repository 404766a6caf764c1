#include "editor/ui/VerdictBadge.h"

#include "editor/audit/Sentence.h"
#include "editor/proof/BlockerWords.h"
#include "editor/tools/Words.h"
#include "editor/ui/look/Parts.h"

#include <QPainter>
#include <QPushButton>

#include <cmath>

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
        if (proof->furthest)
            detail = qtText(proof->furthest->summary);
        symbol = Symbol::Question;
        colour = theme::kWarning;
        break;
    }
}

QString captionOf(const Blocker& blocker)
{
    const auto caption = [&]() -> QString {
        switch (blocker.kind) {
        case BlockerKind::Gap:
            return "Too far";
        case BlockerKind::Height:
            return "Too high";
        case BlockerKind::Wall:
            return blocker.shortBy ? "Too high" : "In the way";
        case BlockerKind::Hazard:
            return blocker.shortBy ? "Too wide" : "No way past";
        case BlockerKind::Fall:
            return blocker.shortBy ? "No way back," : blocker.to.y > blocker.from.y ? "Falls" : "No way back";
        case BlockerKind::Door:
            return "Stays shut";
        case BlockerKind::Key:
            return "Stays locked";
        case BlockerKind::Timing:
            return blocker.shortBy ? "Too far apart" : "Never in time";
        case BlockerKind::Actor:
        case BlockerKind::Goal:
        case BlockerKind::Other:
            break;
        }
        return {};
    }();
    return blocker.shortBy ? caption + " by " + qtText(describeShortfall(*blocker.shortBy)) : caption;
}

VerdictBadge::VerdictBadge(Workspace& workspace)
    : m_workspace(workspace), m_mend(new QPushButton{iconOf(Symbol::Mend, theme::kCyan), "Mend", this})
{
    setObjectName("verdict");
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    // A route that still wins is back within this time, so the badge does not blink in a drag.
    m_due.setSingleShot(true);
    m_due.setInterval(std::chrono::milliseconds{12});
    connect(&m_due, &QTimer::timeout, this, &VerdictBadge::refresh);
    connect(&workspace, &Workspace::analysisChanged, this, [this] {
        if (!m_due.isActive())
            m_due.start();
    });
    connect(this, &QAbstractButton::clicked, this, [this] { proving().isSolved() ? watch() : pointOut(); });

    m_mend->setObjectName("mend");
    m_mend->setFocusPolicy(Qt::NoFocus);
    m_mend->setToolTip("Search for small edits that cure it (Ctrl+M)");
    m_mend->setStyleSheet(
        QString{"QPushButton { background: %1; border-color: %2; border-radius: 12px; padding: 0px 10px; }"}
            .arg(theme::kChosen.name(), theme::kCyan.darker(130).name()));
    m_mend->hide();
    connect(m_mend, &QPushButton::clicked, this, &VerdictBadge::mend);
}

const Proving& VerdictBadge::proving() const
{
    static const Proving none;
    return m_workspace.current() != nullptr ? m_workspace.current()->prover().proving() : none;
}

std::optional<MendRequest> VerdictBadge::mendRequest() const
{
    // Only the searches find what can be mended in a level that is won, and a report takes time to make.
    const OpenLevel* open = m_workspace.current();
    const bool hasSearched = open != nullptr && proving().isSolved() && proving().evidence.unwonRooms;
    return gravestMendRequest(hasSearched ? open->report() : CheckReport{}, proving());
}

void VerdictBadge::refresh()
{
    const Proving& now = proving();
    std::string tip = now.proof      ? sentenceOf(now.proof->reason)
                      : now.furthest ? "Searching for a route. So far, " + now.furthest->summary + '.'
                                     : "Searching for a route.";
    if (now.breakage && !now.isSolved())
        tip += ' ' + sentenceOf(now.breakage->describe());
    setAccessibleName(VerdictLook{now.proof}.word);
    setAccessibleDescription(qtText(tip));
    setToolTip(plainTip(qtText(tip)));
    m_mend->setVisible(mendRequest().has_value());
    update();
}

void VerdictBadge::watch()
{
    // A copy, because opening the window may end a gesture, and that drops the verdict.
    if (const Proving& now = proving(); now.isSolved())
        emit m_workspace.watchRequested("the route", Replay{*now.proof->route}, {});
    else if (now.furthest)
        emit m_workspace.watchRequested("the furthest attempt", Replay{now.furthest->replay}, {});
}

void VerdictBadge::pointOut()
{
    if (const Proving& now = proving(); now.furthest) {
        m_workspace.pointOut(std::array{now.furthest->next},
                             Box::standingAt(now.furthest->place, kUnitsPerTile, kUnitsPerTile));
    } else if (now.proof && now.proof->blocker && !now.proof->blocker->entities.empty()) {
        // The obstacle alone is selected, so that a drag or an arrow key can mend it.
        m_workspace.pointOut(std::array{now.proof->blocker->entities.front()}, areaOf(*now.proof->blocker));
    }
}

void VerdictBadge::mend()
{
    m_workspace.current()->mender().start(mendRequest().value_or(MendRequest{}));
}

void VerdictBadge::resizeEvent(QResizeEvent* /*event*/)
{
    const int wide = m_mend->sizeHint().width();
    m_mend->setGeometry(width() - wide - 8, 2, wide, height() - 4);
}

void VerdictBadge::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int kGap = 8;
    constexpr int kIconSide = 16;
    const VerdictLook look{proving().proof};
    const int room = m_mend->isVisible() ? m_mend->x() + 2 : width();
    QFont bold = font();
    bold.setBold(true);
    const int lead = kIconSide + QFontMetrics{bold}.horizontalAdvance(look.word) + 3 * kGap;
    const Proving& now = proving();
    // There is room for a few words, and the tooltip has the rest.
    const Blocker* miss =
        now.proof && now.proof->blocker && now.proof->blocker->shortBy ? &*now.proof->blocker : nullptr;
    const QString offer = now.isSolved()                    ? "  ·  Watch the route"
                          : miss != nullptr || now.furthest ? "  ·  Show"
                                                            : "";
    const QString words = miss != nullptr ? captionOf(*miss).toLower()
                          : now.furthest ? "gets to " + numberPair(std::floor(toTiles(now.furthest->place.x)),
                                                                   std::round(toTiles(now.furthest->place.y)))
                          : now.proof    ? look.detail
                                         : "";
    const QString detail = fontMetrics().elidedText(words + offer, Qt::ElideRight, room - lead - 3 * kGap);
    const int wide = lead + fontMetrics().horizontalAdvance(detail) + (detail.isEmpty() ? 0 : kGap) + 4;
    const QRect pill{room - wide - kGap, 2, wide, height() - 4};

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
