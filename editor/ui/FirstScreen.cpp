#include "editor/ui/FirstScreen.h"

#include "editor/model/Paths.h"
#include "editor/model/Templates.h"
#include "editor/tools/Words.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"
#include "shared/disk/Installed.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/PackFile.h"
#include "shared/qt/Picture.h"

#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QShowEvent>

namespace weaver {
namespace {

constexpr int kCardsAcross = 5;

/// A level's picture, with two lines under it.
class LevelCard : public QAbstractButton {
public:
    LevelCard(Level level, const QString& title, QString about)
        : m_level(std::move(level)), m_about(std::move(about))
    {
        setAccessibleName(title);
        setFixedSize(216, 168);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter{this};
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.setPen(underMouse() || hasFocus() ? theme::kCyan : theme::kLine);
        painter.setBrush(theme::kRaised);
        painter.drawRoundedRect(QRectF{rect()}.adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);

        const QRect frame{7, 7, width() - 14, 114};
        if (m_picture.isNull()) {
            // A long level shows its start at a size that can be read.
            m_picture = levelPicture(m_level, QSize{4 * frame.width(), frame.height()} * devicePixelRatio());
            m_picture.setDevicePixelRatio(devicePixelRatio());
        }
        painter.fillRect(frame, theme::kNavy);
        painter.setClipRect(frame);
        painter.drawImage(frame.topLeft(), m_picture);
        painter.setClipping(false);

        QRect line{10, frame.bottom() + 6, width() - 20, 18};
        for (const QString& text : {accessibleName(), m_about}) {
            painter.setPen(text == m_about ? theme::kDim : theme::kText);
            painter.drawText(line, Qt::AlignVCenter,
                             fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
            line.translate(0, line.height());
        }
    }

private:
    Level m_level;
    QString m_about;
    QImage m_picture;
};

/// Adds a heading, and returns the grid under it.
QGridLayout* addSection(QVBoxLayout* column, const QString& heading)
{
    column->addSpacing(10);
    column->addWidget(plainLabel(heading, "heading"));
    auto* grid = new QGridLayout;
    grid->setAlignment(Qt::AlignLeft);
    grid->setSpacing(10);
    column->addLayout(grid);
    return grid;
}

void addCard(QGridLayout* grid, QAbstractButton* card, std::function<void()> choose)
{
    grid->addWidget(card, grid->count() / kCardsAcross, grid->count() % kCardsAcross);
    QObject::connect(card, &QAbstractButton::clicked, card, std::move(choose));
}

void addShipped(QGridLayout* grid, FileActions& files)
{
    for (const auto& folder :
         listFolder(shippedLevelsFolder()).value_or(std::vector<std::filesystem::path>{})) {
        const Pack pack = loadPack(folder).value_or(Pack{});
        for (const PackLevel& entry : pack.levels) {
            if (const auto loaded = loadLevel(entry.path))
                addCard(
                    grid,
                    new LevelCard{loaded->level, qtText(loaded->level.properties().name), qtText(pack.name)},
                    [&files, path = fromPath(entry.path)] { files.openOrExplain(path); });
        }
    }
}

} // namespace

FirstScreen::FirstScreen(FileActions& files) : m_files(files)
{
    setWidgetResizable(true);
}

void FirstScreen::showEvent(QShowEvent* event)
{
    if (!event->spontaneous())
        setWidget(makePage());
    QScrollArea::showEvent(event);
}

QWidget* FirstScreen::makePage()
{
    auto* page = new QWidget;
    auto* middle = new QHBoxLayout{page};
    auto* column = new QVBoxLayout;
    middle->addStretch();
    middle->addLayout(column);
    middle->addStretch();

    QLabel* title = plainLabel("Weaver Shadow Editor");
    title->setStyleSheet("font-size: 26px; color: " + theme::kCyan.name());
    auto* open = new QPushButton{iconOf(Symbol::Open), "Open a level…"};
    connect(open, &QPushButton::clicked, this, [this] { m_files.chooseAndOpen(); });
    auto* bringIn = new QPushButton{"Import a map…"};
    connect(bringIn, &QPushButton::clicked, this, [this] { m_files.chooseAndImport(); });
    auto* newPack = new QPushButton{"New pack…"};
    connect(newPack, &QPushButton::clicked, this, [this] { m_files.createPack(); });
    QBoxLayout* head = makeRow({{title, 1}, {open}, {bringIn}, {newPack}});
    column->addStretch();
    column->addLayout(head);
    column->addWidget(plainLabel(
        "Pick a start, drag pieces in, and press F5 to play. You can also drop a file here.", "dim"));

    QGridLayout* templates = addSection(column, "New level");
    for (const LevelTemplate& one : levelTemplates())
        addCard(templates, new LevelCard{one.level(), qtText(one.name), qtText(one.about)},
                [this, &one] { m_files.create(one.level()); });

    if (const QStringList recent = FileActions::recentFiles(); !recent.isEmpty()) {
        QGridLayout* grid = addSection(column, "Recent");
        for (const QString& path : recent.mid(0, kCardsAcross)) {
            auto* button = new QPushButton{
                plainCaption(fontMetrics().elidedText(QFileInfo{path}.fileName(), Qt::ElideMiddle, 190))};
            button->setFixedWidth(216);
            button->setToolTip(plainTip(path));
            addCard(grid, button, [this, path] { m_files.openOrExplain(path); });
        }
    }
    addShipped(addSection(column, "Examples"), m_files);
    column->addStretch(2);
    return page;
}

} // namespace weaver
