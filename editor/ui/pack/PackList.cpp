#include "editor/ui/pack/PackList.h"

#include "editor/audit/Sentence.h"
#include "editor/tools/Words.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/Theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QPixmapCache>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace weaver {
namespace {

QString tipOfFindings(const CheckReport& report)
{
    constexpr std::size_t kMostInATip = 12;
    QStringList tip;
    for (const Finding& finding :
         std::span{report.findings}.first(std::min(report.findings.size(), kMostInATip)))
        tip << qtText(sentenceOf(messageWithSource(finding)) + " [" + finding.rule + ']');
    if (report.findings.size() > kMostInATip)
        tip << QString{"And %1 more."}.arg(report.findings.size() - kMostInATip);
    return tip.join("\n\n");
}

QStringList localFilesOf(const QMimeData& dropped)
{
    QStringList files;
    for (const QUrl& url : dropped.urls())
        if (url.isLocalFile())
            files << url.toLocalFile();
    return files;
}

} // namespace

class PackList::RowPainter : public QStyledItemDelegate {
public:
    explicit RowPainter(PackList& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const auto row = static_cast<std::size_t>(index.row());
        const bool isTitle = row < m_list.m_rows.size() && m_list.m_rows[row].isTitle;
        return {1, isTitle ? option.fontMetrics.height() + m_list.m_levelHeight / 5 : m_list.m_levelHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        m_list.paintRow(*painter, option, static_cast<std::size_t>(index.row()));
        painter->restore();
    }

private:
    PackList& m_list;
};

PackList::PackList(OpenPack& pack, PackSurvey& survey, int levelHeight)
    : m_pack(pack), m_survey(survey), m_levelHeight(levelHeight)
{
    setItemDelegate(new RowPainter{*this});
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    setAcceptDrops(true);
    viewport()->setAcceptDrops(true);
    connect(&survey, &PackSurvey::packChanged, this, &PackList::rebuild);
    connect(&survey, &PackSurvey::levelChanged, this, &PackList::describeLevel);
    connect(&pack, &OpenPack::currentLevelChanged, this, [this] {
        m_onCanvas = m_pack.currentLevel();
        if (m_onCanvas)
            choose({*m_onCanvas});
        viewport()->update();
    });
    connect(this, &QListWidget::currentRowChanged, this, [this] {
        if (const auto row = chosen())
            m_chosenPlace = m_pack.document().placeOf(row->level);
    });

    // A drag near an edge scrolls, and faster the further out it goes.
    m_scrolling.setInterval(std::chrono::milliseconds{30});
    connect(&m_scrolling, &QTimer::timeout, this, [this] {
        constexpr int kEdge = 14;
        const int y = m_drag->pointer.y();
        const int beyond = y < kEdge ? y - kEdge : std::max(y - viewport()->height() + kEdge, 0);
        verticalScrollBar()->setValue(verticalScrollBar()->value() + beyond + beyond * std::abs(beyond) / 40);
        viewport()->update();
    });
    rebuild({});
}

std::optional<PackRow> PackList::chosen() const
{
    const auto row = static_cast<std::size_t>(currentRow());
    return row < m_rows.size() ? std::optional{m_rows[row]} : std::nullopt;
}

void PackList::choose(PackRow row)
{
    const bool onTitle = row.isTitle && !m_pack.pack().levels[row.level].act.empty();
    setCurrentRow(m_rowOfLevel[row.level] - static_cast<int>(onTitle));
    m_chosenPlace = m_pack.document().placeOf(row.level);
    if (isVisible())
        scrollToItem(currentItem());
}

void PackList::rebuild(std::optional<PackRow> concerned)
{
    endDrag();
    const bool wasOnTitle = chosen().value_or(PackRow{}).isTitle;
    const std::optional<std::size_t> before = m_pack.document().indexOf(m_chosenPlace);
    m_rows = rowsOf(m_pack.pack().levels);
    m_onCanvas = m_pack.currentLevel();
    // The items are used again, so that the list stays where it was scrolled to.
    while (std::cmp_greater(count(), m_rows.size()))
        delete takeItem(count() - 1);
    addItems(QStringList(std::ssize(m_rows) - count(), QString{}));
    m_rowOfLevel.clear();
    for (int number = 0; const PackRow& row : m_rows) {
        if (row.isTitle) {
            *item(number) = QListWidgetItem{qtText(m_pack.pack().levels[row.level].act)};
        } else {
            m_rowOfLevel.push_back(number);
            describeLevel(row.level);
        }
        ++number;
    }
    doItemsLayout();
    if (concerned)
        choose(*concerned);
    else if (before || m_onCanvas)
        choose({before ? *before : *m_onCanvas, before && wasOnTitle});
}

void PackList::describeLevel(std::size_t index)
{
    const LevelSummary& level = m_survey.summary(index);
    const Standing standing{level};
    QListWidgetItem& line = *item(m_rowOfLevel[index]);
    {
        // Each change of an item would otherwise make the view lay out all of its rows again.
        const QSignalBlocker quiet{model()};
        line.setText(qtText(level.title()));
        line.setData(Qt::UserRole, lineOf(level));
        line.setData(Qt::AccessibleDescriptionRole, line.data(Qt::UserRole));
        line.setData(Qt::ForegroundRole, colourOf(standing));
        line.setToolTip(plainTip(tipOfFindings(level.check)));
    }
    if (isVisible())
        viewport()->update(visualItemRect(&line));
}

QString PackList::remarkOnAct(std::size_t /*first*/) const
{
    return {};
}

void PackList::paintRow(QPainter& painter, const QStyleOptionViewItem& option, std::size_t row) const
{
    const QRect& rect = option.rect;
    const bool isTitle = m_rows[row].isTitle;
    const std::size_t index = m_rows[row].level;
    if (option.state.testFlag(QStyle::State_Selected))
        painter.fillRect(rect, hasFocus() ? theme::kChosen : theme::faded(theme::kChosen, 130));
    else if (isTitle || (option.state.testFlag(QStyle::State_MouseOver) && !m_drag))
        painter.fillRect(rect, isTitle ? theme::kNavy : theme::kRaised);
    if (m_drag && m_drag->moving && m_drag->from == row)
        painter.setOpacity(0.4);
    if (!isTitle) {
        if (isOnCanvas(index))
            painter.fillRect(rect.left(), rect.top(), 2, rect.height(), theme::kCyan);
        paintLevel(painter, rect, index);
        return;
    }
    const QString remark = remarkOnAct(index);
    const QRect text = rect.adjusted(9, 0, -9, 0);
    const int remarkWidth = std::min(fontMetrics().horizontalAdvance(remark) + 2, text.width() / 2);
    paintText(painter, text.adjusted(0, 0, -remarkWidth - 8, 0), qtText(m_pack.pack().levels[index].act),
              theme::solid(colour::kPaleBlue), true);
    paintText(painter, text.adjusted(text.width() - remarkWidth, 0, 0, 0), remark, theme::kDim);
}

void PackList::paintPicture(QPainter& painter, const QRect& frame, const LevelSummary& level) const
{
    const QByteArray& png = level.sketch.picture;
    painter.fillRect(frame, png.isEmpty() ? theme::kOutside : theme::kNavy);
    if (png.isEmpty())
        return;
    const QSize most = frame.size() * devicePixelRatio();
    const QString key = QString{"pack %1 %2 %3"}.arg(qHash(png)).arg(most.width()).arg(most.height());
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap::fromImage(
            QImage::fromData(png, "PNG").scaled(most, Qt::KeepAspectRatio, Qt::SmoothTransformation));
        picture.setDevicePixelRatio(devicePixelRatio());
        QPixmapCache::insert(key, picture);
    }
    QRect place{{}, picture.deviceIndependentSize().toSize()};
    place.moveCenter(frame.center());
    painter.drawPixmap(place.topLeft(), picture);
}

void PackList::paintText(QPainter& painter, const QRect& rect, const QString& text, const QColor& colour,
                         bool bold)
{
    constexpr qsizetype kMostLetters = 400;
    QFont font = painter.font();
    font.setBold(bold);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(
        rect, Qt::AlignVCenter | Qt::TextSingleLine,
        painter.fontMetrics().elidedText(text.left(kMostLetters).simplified(), Qt::ElideRight, rect.width()));
}

QString PackList::lineOf(const LevelSummary& level)
{
    const Standing standing{level};
    const bool isWon = level.isChecked && level.check.grade() == Grade::Passed && level.time();
    return qtText(standing.word) + (isWon ? " in " + secondsOf(*level.time()) : "") +
           (standing.detail.empty() ? "" : " · " + qtText(standing.detail));
}

QColor PackList::colourOf(const Standing& standing)
{
    constexpr std::array kByTone{theme::kDim, theme::kGood, theme::kWarning, theme::kBad};
    return kByTone[static_cast<std::size_t>(standing.tone)];
}

QAction* PackList::actionFor(const QKeyEvent& key) const
{
    const QKeySequence pressed{
        QKeyCombination{key.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(key.key())}};
    for (QAction* action : actions())
        if (action->shortcuts().contains(pressed))
            return action;
    return nullptr;
}

bool PackList::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const QKeyEvent& key = *static_cast<QKeyEvent*>(event);
        const bool steers = key.key() >= Qt::Key_Home && key.key() <= Qt::Key_PageDown;
        if (m_drag || steers || actionFor(key) != nullptr) {
            event->accept();
            return true;
        }
    }
    return QListWidget::event(event);
}

void PackList::keyPressEvent(QKeyEvent* event)
{
    if (m_drag) {
        if (event->key() == Qt::Key_Escape)
            endDrag();
    } else if (QAction* action = actionFor(*event)) {
        if (action->isEnabled() && (action->autoRepeat() || !event->isAutoRepeat()))
            action->trigger();
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void PackList::mousePressEvent(QMouseEvent* event)
{
    endDrag();
    // Choosing a row would otherwise scroll it from under the pointer.
    setAutoScroll(false);
    QListWidget::mousePressEvent(event);
    setAutoScroll(true);
    const QPoint at = event->position().toPoint();
    if (const QModelIndex row = indexAt(at); row.isValid() && event->button() == Qt::LeftButton)
        m_drag = Drag{static_cast<std::size_t>(row.row()), at, at};
}

void PackList::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() == Qt::NoButton) {
        endDrag();
        QListWidget::mouseMoveEvent(event);
    }
    if (!m_drag)
        return;
    m_drag->pointer = event->position().toPoint();
    if (!m_drag->moving &&
        (m_drag->pointer - m_drag->pressed).manhattanLength() >= QApplication::startDragDistance()) {
        m_drag->moving = true;
        m_scrolling.start();
        viewport()->setCursor(Qt::ClosedHandCursor);
    }
    viewport()->update();
}

void PackList::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Drag> drag = m_drag;
    const std::optional<std::size_t> gap = landing();
    endDrag();
    QListWidget::mouseReleaseEvent(event);
    if (gap)
        emit moveRequested(drag->from, *gap);
    else if (drag && !drag->moving && !m_rows[drag->from].isTitle)
        emit levelClicked(m_rows[drag->from].level);
}

std::optional<std::size_t> PackList::landing() const
{
    if (!m_drag || !m_drag->moving)
        return std::nullopt;
    const int y = std::clamp(m_drag->pointer.y(), 0, viewport()->height() - 1);
    const QModelIndex under = indexAt({0, y});
    const int gap = !under.isValid() ? count() : under.row() + (y > visualRect(under).center().y() ? 1 : 0);
    return landingOf(m_rows, m_drag->from, static_cast<std::size_t>(gap));
}

void PackList::endDrag()
{
    if (!std::exchange(m_drag, std::nullopt))
        return;
    m_scrolling.stop();
    viewport()->unsetCursor();
    viewport()->update();
}

void PackList::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    const std::optional<std::size_t> gap = landing();
    if (!gap)
        return;
    const int y = *gap == 0 ? 1 : visualItemRect(item(static_cast<int>(*gap) - 1)).bottom();
    QPainter painter{viewport()};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(0, y - 1, viewport()->width(), 2, theme::kCyan);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::kCyan);
    painter.drawEllipse(QPoint{4, y}, 4, 4);
}

void PackList::dragEnterEvent(QDragEnterEvent* event)
{
    dragMoveEvent(event);
}

void PackList::dragMoveEvent(QDragMoveEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localFilesOf(*event->mimeData()).isEmpty());
}

void PackList::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const QModelIndex under = indexAt(event->position().toPoint());
    emit filesDropped(localFilesOf(*event->mimeData()),
                      under.isValid() ? std::optional{m_rows[static_cast<std::size_t>(under.row())].level}
                                      : std::nullopt);
}

} // namespace weaver
