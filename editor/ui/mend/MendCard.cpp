#include "editor/ui/mend/MendCard.h"

#include "editor/audit/Sentence.h"
#include "editor/tools/Words.h"
#include "editor/ui/canvas/Canvas.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/mend/ProposalShapes.h"

#include <QApplication>
#include <QFrame>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace weaver {
namespace {

/// "Won in 12.5 s  ·  meets the bar"
QString detailOf(const Mend& mend)
{
    QString text = "Won in " + secondsOf(mend.route.length());
    if (mend.slack.passes()) {
        text += "  ·  meets the bar";
    } else if (mend.slack.narrowest) {
        const SlackWindow& window = mend.slack.decisions[*mend.slack.narrowest];
        text += QStringLiteral("  ·  tight: %1 of %2 %3")
                    .arg(window.window)
                    .arg(window.bar)
                    .arg(qtText(nameOf(window.unit)));
    }
    return mend.remaining.empty() ? text
                                  : text + "  ·  " + counted(mend.remaining.size(), "problem") + " left";
}

/// One proposal. The pointer or the focus points at it, and a click, Space or Return applies it.
class ProposalRow : public QAbstractButton {
public:
    ProposalRow(BackgroundMender& mender, std::size_t index) : m_mender(mender), m_index(index)
    {
        setObjectName(QStringLiteral("mend %1").arg(index + 1));
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::StrongFocus);
        connect(this, &QAbstractButton::clicked, this, [this] { m_mender.apply(m_index); });
    }

    void refresh(const Mending& mending, int width)
    {
        setVisible(m_index < mending.proposals.size());
        if (m_index >= mending.proposals.size())
            return;
        const Mend& mend = mending.proposals[m_index].mend;
        m_title = qtText(sentenceOf(mend.summary));
        m_detail = detailOf(mend);
        m_isPointed = mending.pointed == m_index;
        setAccessibleName(m_title);
        setAccessibleDescription(m_detail);
        std::string tip = sentenceOf(mend.slack.reason);
        for (const Finding& finding : mend.remaining)
            tip += "\nStill: " + sentenceOf(finding.message);
        setToolTip(plainTip(qtText(tip).trimmed()));
        const QRect title =
            fontMetrics().boundingRect({0, 0, width - kIndent - kPadding, 0}, Qt::TextWordWrap, m_title);
        setFixedHeight(title.height() + fontMetrics().lineSpacing() + 2 * kPadding);
        update();
    }

protected:
    void enterEvent(QEnterEvent* /*event*/) override { m_mender.pointAt(m_index); }
    void focusInEvent(QFocusEvent* /*event*/) override { m_mender.pointAt(m_index); }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter{this};
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_isPointed ? theme::kChosen : theme::kRaised);
        painter.drawRoundedRect(rect(), 5, 5);
        paintTag(painter, {kIndent / 2.0, height() / 2.0}, QString::number(m_index + 1),
                 colourOfProposal(m_index));
        const QRect words = rect().adjusted(kIndent, kPadding, -kPadding, -kPadding);
        painter.setPen(theme::kText);
        painter.drawText(words, Qt::TextWordWrap, m_title);
        painter.setPen(m_isPointed ? theme::kText.darker(115) : theme::kDim);
        painter.drawText(words, Qt::AlignBottom,
                         fontMetrics().elidedText(m_detail, Qt::ElideRight, words.width()));
    }

    // The card moves from row to row, so that the focus never leaves it by an arrow.
    void keyPressEvent(QKeyEvent* event) override { event->ignore(); }

private:
    static constexpr int kIndent = 36;
    static constexpr int kPadding = 5;

    BackgroundMender& m_mender;
    std::size_t m_index;
    QString m_title;
    QString m_detail;
    bool m_isPointed = false;
};

class MendCard : public QFrame {
public:
    MendCard(Canvas& canvas, Workspace& workspace)
        : QFrame(&canvas), m_canvas(canvas), m_workspace(workspace), m_mender(canvas.openLevel().mender())
    {
        setObjectName("mends");
        setStyleSheet(QString{"#mends { background: %1; border: 1px solid %2; border-radius: 8px; }"}.arg(
            theme::kPanel.name(), theme::kLine.lighter(140).name()));
        setAttribute(Qt::WA_NoMousePropagation);
        setFocusPolicy(Qt::StrongFocus);
        setCursor(Qt::ArrowCursor);
        m_heading->setObjectName("mends heading");
        m_note->setObjectName("mends note");
        m_note->setWordWrap(true);
        QToolButton* close =
            iconButton(iconOf(Symbol::Cross, theme::kDim), "Close (Esc)", [this] { m_mender.dismiss(); });
        close->setFocusPolicy(Qt::NoFocus);
        close->setIconSize({12, 12});
        QBoxLayout* column = makeColumn({{makeRow({{m_heading, 1}, {close}})}}, this);
        column->setContentsMargins(kInset, 6, kInset, kInset);
        column->setSpacing(4);
        for (std::size_t index = 0; index < MendRequest{}.most; ++index)
            column->addWidget(m_rows.emplace_back(new ProposalRow{m_mender, index}));
        column->addWidget(m_note);
        hide();

        connect(&m_mender, &BackgroundMender::changed, this, &MendCard::refresh);
        connect(&m_mender, &BackgroundMender::started, this, [this] {
            m_shown = 0;
            setFocus();
        });
        connect(&canvas, &Canvas::viewChanged, this, &MendCard::arrange);
        canvas.installEventFilter(this);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        const bool isPointing = m_mender.mending() && m_mender.mending()->pointed;
        const std::size_t pointed = isPointing ? *m_mender.mending()->pointed : 0;
        const int key = event->key();
        if (key == Qt::Key_Escape) {
            m_mender.dismiss();
        } else if (isPointing && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
            m_mender.apply(pointed);
        } else if (m_shown > 0 && (key == Qt::Key_Down || key == Qt::Key_Up)) {
            const std::size_t next =
                isPointing ? (pointed + (key == Qt::Key_Down ? 1 : m_shown - 1)) % m_shown : 0;
            m_mender.pointAt(next);
            bringIntoView(boundsOf(m_mender.mending()->proposals[next]));
        }
    }

    /// The canvas's mouse, while it is over a proposal; and its Esc.
    bool eventFilter(QObject* /*canvas*/, QEvent* event) override
    {
        const QEvent::Type type = event->type();
        if (!m_mender.mending() || m_workspace.tool().kind != ToolKind::Select || m_canvas.isBusy())
            return false;
        if (type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
            m_mender.dismiss();
            return true;
        }
        if (type != QEvent::MouseMove && type != QEvent::MouseButtonPress)
            return false;
        const auto* mouse = static_cast<QMouseEvent*>(event);
        const auto under = proposalAt(*m_mender.mending(), m_canvas.viewport(), mouse->position());
        if (!under || (type == QEvent::MouseButtonPress && mouse->button() != Qt::LeftButton))
            return false;
        m_canvas.setCursor(Qt::PointingHandCursor);
        type == QEvent::MouseMove ? m_mender.pointAt(under) : m_mender.apply(*under);
        return true;
    }

private:
    static constexpr int kInset = 8;
    static constexpr int kMargin = 10;

    int cardWidth() const { return std::min(390, m_canvas.width() - 2 * kMargin); }

    void refresh()
    {
        const std::optional<Mending>& mending = m_mender.mending();
        if (!mending) {
            if (hasFocus() || isAncestorOf(QApplication::focusWidget()))
                m_canvas.setFocus();
            hide();
            return;
        }
        const std::size_t count = mending->proposals.size();
        m_heading->setText(!mending->outcome   ? "Searching for mends…"
                           : count > 0         ? counted(count, "mend")
                           : mending->hasFault ? "No mend"
                                               : "Nothing to mend");
        m_note->setText(count > 0 ? "Point at one for its route, and click to apply it (↑, ↓, Return)."
                                  : qtText(mending->outcome.value_or("An edit ends the search.")));
        for (ProposalRow* row : m_rows)
            row->refresh(*mending, cardWidth() - 2 * kInset);
        const bool grew = count > std::exchange(m_shown, count);
        show();
        arrange();
        if (grew && count > 0 && !mending->pointed && hasFocus()) {
            bringIntoView(boundsOf(mending->proposals.front()));
            m_mender.pointAt(0);
        }
    }

    void bringIntoView(const QRectF& area)
    {
        const QRectF visible = m_canvas.viewport().visibleIn(m_canvas.size());
        if (!area.isEmpty() && !visible.contains(area) &&
            !(area.width() > visible.width() && visible.intersects(area)))
            m_canvas.reveal(area);
    }

    /// In the corner where it hides the least of the proposals. It stays put under the pointer.
    void arrange()
    {
        if (!m_mender.mending())
            return;
        layout()->activate();
        const QSize size{cardWidth(), layout()->totalHeightForWidth(cardWidth())};
        const QRect room = m_canvas.rect().adjusted(kMargin, kMargin, -kMargin, -kMargin);
        const std::array corners{QPoint{room.right() - size.width(), room.top()},
                                 QPoint{room.left(), room.top() + 56},
                                 QPoint{room.left(), room.bottom() - size.height()}};
        const auto hiddenAt = [&](QPoint corner) {
            double area = 0;
            for (const Proposal& proposal : m_mender.mending()->proposals) {
                const QRectF hidden =
                    grown(m_canvas.viewport().toPixels(boundsOf(proposal)), 24) & QRect{corner, size};
                area += hidden.width() * hidden.height();
            }
            return area;
        };
        setGeometry({underMouse() ? pos() : std::ranges::min(corners, {}, hiddenAt), size});
    }

    Canvas& m_canvas;
    Workspace& m_workspace;
    BackgroundMender& m_mender;
    QLabel* m_heading = plainLabel({}, "heading");
    QLabel* m_note = plainLabel({}, "dim");
    std::vector<ProposalRow*> m_rows;
    /// How many proposals it lists.
    std::size_t m_shown = 0;
};

} // namespace

void addMendCard(Canvas& canvas, Workspace& workspace)
{
    new MendCard{canvas, workspace};
}

} // namespace weaver
