#include "game/desktop/screens/KeyButton.h"
#include "game/desktop/screens/LevelTile.h"
#include "game/desktop/screens/PictureView.h"
#include "game/desktop/screens/Screen.h"
#include "game/desktop/screens/Stepper.h"
#include "shared/qt/QtText.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace weaver {
namespace {

/// The style sheet's names, by Card::Style.
constexpr std::array kStyleNames{"title", "heading", "section", "words", "body", "print"};
/// Between the cells of a grid, in pixels at scale 1.
constexpr int kCellGap = 8;

} // namespace

void Screen::addParts(const Card& card)
{
    for (const Card::Part& part : card.parts)
        std::visit([this](const auto& one) { add(one); }, part);
}

void Screen::addLinks(QBoxLayout& page, const std::vector<Card::Offer>& links)
{
    const std::array halves{new QHBoxLayout, new QHBoxLayout};
    auto* both = new QHBoxLayout;
    auto* centred = new QHBoxLayout;
    centred->addStretch();
    centred->addLayout(both);
    centred->addStretch();
    page.addLayout(centred);
    for (QBoxLayout* half : halves) {
        half->setAlignment(Qt::AlignHCenter);
        both->addLayout(half);
    }
    for (std::size_t index = 0; index < links.size(); ++index) {
        QPushButton* button = make(links[index]);
        button->setObjectName("link");
        halves[2 * index / links.size()]->addWidget(button);
    }
    m_fitters.emplace_back([=, this](double /*scale*/, int /*width*/) {
        // There may be a scroll bar too.
        const bool fits = halves[0]->sizeHint().width() + halves[1]->sizeHint().width() < width() - 36;
        both->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    });
}

void Screen::add(const Card::Text& text)
{
    QLabel* label = makeLabel(qtText(text.text), kStyleNames[static_cast<std::size_t>(text.style)]);
    if (text.leads) {
        m_column->addSpacing(2);
        label->setAlignment(Qt::AlignLeft);
    }
    m_column->addWidget(label);
}

void Screen::add(const Card::Picture& picture)
{
    constexpr int kLowWindow = 480;
    auto* view = new PictureView{picture};
    m_column->addWidget(view, 0, Qt::AlignHCenter);
    m_fitters.emplace_back([this, view, natural = sizeOf(picture, 1).width()](double scale, int width) {
        view->fit(std::min(scale, width / natural));
        view->setVisible(height() >= kLowWindow);
    });
}

void Screen::add(const Card::Offer& offer)
{
    QPushButton* button = make(offer);
    offerFirstFocus(button, false);
    if (offer.small || !std::exchange(m_hasButton, true))
        m_column->addSpacing(offer.small ? 4 : 7);
    m_column->addWidget(button);
}

void Screen::add(const Card::Header& header)
{
    QLabel* heading = makeLabel(qtText(header.title), "heading");
    heading->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    QPushButton* button = make(header.button);
    button->setMinimumWidth(80);
    offerFirstFocus(button, false);
    auto* row = new QHBoxLayout;
    row->addWidget(heading, 1);
    row->addWidget(button);
    m_column->addLayout(row);
}

void Screen::add(const Card::Entry& entry)
{
    auto* line = new QLineEdit;
    line->setPlaceholderText(qtText(entry.placeholder));
    connect(line, &QLineEdit::textChanged, this,
            [typed = entry.typed](const QString& text) { typed(text.trimmed().toStdString()); });
    connect(line, &QLineEdit::returnPressed, this, [this, submit = entry.submit] { perform(submit); });
    offerFirstFocus(line, false);
    m_column->addSpacing(7);
    m_column->addWidget(line);
}

void Screen::addGrid(const std::vector<QWidget*>& cells, int narrowest, bool stretches)
{
    auto* grid = new QGridLayout;
    grid->setAlignment(Qt::AlignLeft);
    m_column->addLayout(grid);
    for (QWidget* cell : cells)
        grid->addWidget(cell);
    m_fitters.emplace_back([=](double scale, int width) {
        const int gap = qRound(kCellGap * scale);
        const int room = static_cast<int>((width + gap) / (narrowest * scale + gap));
        const int columns = std::max(1, stretches ? std::min(room, grid->count()) : room);
        grid->setSpacing(gap);
        // The layout's own items are moved, since each call that names a widget searches all of them.
        std::vector<QLayoutItem*> items(cells.size());
        for (int index = grid->count(); index-- > 0;)
            items[static_cast<std::size_t>(index)] = grid->takeAt(index);
        for (int index = 0; QLayoutItem * item : items) {
            item->widget()->setFixedWidth((width + gap) / columns - gap);
            grid->addItem(item, index / columns, index % columns);
            ++index;
        }
    });
}

void Screen::add(const Card::Tabs& tabs)
{
    std::vector<QWidget*> cells;
    for (const Card::Offer& offer : tabs.offers) {
        QPushButton* button = make(offer);
        button->setObjectName(cells.size() == tabs.current ? "currentTab" : "tab");
        cells.push_back(button);
    }
    addGrid(cells, 200, false);
}

void Screen::add(const std::vector<Card::Tile>& tiles)
{
    std::vector<QWidget*> cells;
    for (const Card::Tile& tile : tiles) {
        auto* button = new LevelTile{tile};
        connect(button, &QPushButton::clicked, this, [this, action = tile.action] { perform(action); });
        offerFirstFocus(button, tile.focused);
        cells.push_back(button);
    }
    addGrid(cells, 200, false);
    m_fitters.emplace_back([cells](double scale, int /*width*/) {
        for (QWidget* cell : cells)
            static_cast<LevelTile*>(cell)->fit(scale);
    });
}

void Screen::add(const std::vector<Card::Caption>& captions)
{
    std::vector<QWidget*> cells;
    for (const Card::Caption& caption : captions) {
        auto* row = new QHBoxLayout{cells.emplace_back(new QWidget)};
        auto* view = new PictureView{caption.picture};
        row->addWidget(view);
        auto* lines = new QVBoxLayout;
        row->addLayout(lines, 1);
        lines->setSpacing(0);
        lines->addStretch();
        for (const auto& [text, style] : {std::pair{caption.name, "name"}, {caption.text, "note"}}) {
            if (text.empty())
                continue;
            QLabel* label = makeLabel(qtText(text), style);
            label->setAlignment(Qt::AlignLeft);
            lines->addWidget(label);
        }
        lines->addStretch();
        m_fitters.emplace_back([row, view](double scale, int /*width*/) {
            row->setSpacing(qRound(12 * scale));
            row->setContentsMargins(0, 0, qRound(8 * scale), 0);
            view->fit(scale);
        });
    }
    addGrid(cells, 320, true);
}

void Screen::add(const std::vector<Card::Figure>& figures)
{
    std::vector<QWidget*> cells;
    for (const Card::Figure& figure : figures) {
        auto* lines = new QVBoxLayout{cells.emplace_back(new QFrame)};
        cells.back()->setObjectName("figure");
        lines->setContentsMargins({});
        lines->setSpacing(0);
        lines->addWidget(makeLabel(qtText(figure.label), "note"));
        lines->addWidget(makeLabel(qtText(figure.value), "value"));
        lines->addWidget(makeLabel(qtText(figure.note), "note"), 1);
    }
    addGrid(cells, 120, true);
}

void Screen::add(const std::vector<Card::Group>& groups)
{
    auto* box = new QHBoxLayout;
    m_column->addLayout(box);
    m_fitters.emplace_back([box](double scale, int width) {
        const bool sideBySide = width >= 740 * scale;
        box->setDirection(sideBySide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        box->setSpacing(qRound((sideBySide ? 44 : 16) * scale));
        for (int group = 0; group < box->count(); ++group) {
            box->setStretch(group, sideBySide ? 1 : 0);
            box->itemAt(group)->layout()->setSpacing(qRound(kCellGap * scale));
        }
    });
    for (const Card::Group& group : groups) {
        auto* grid = new QGridLayout;
        grid->setAlignment(Qt::AlignTop);
        QLabel* heading = makeLabel(qtText(group.title), "section");
        heading->setAlignment(Qt::AlignLeft);
        grid->addWidget(heading, 0, 0, 1, 3);
        for (int index = 0; const int stretch : {9, 5, 5})
            grid->setColumnStretch(index++, stretch);
        box->addLayout(grid);
        for (const Card::Row& row : group.rows)
            addRow(*grid, row);
    }
}

void Screen::addRow(QGridLayout& grid, const Card::Row& row)
{
    const int line = grid.rowCount();
    if (!row.label.empty()) {
        QLabel* words = makeLabel(qtText(row.label), "words");
        words->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        grid.addWidget(words, line, 0);
    }
    for (int place = 1; const auto& control : row.controls) {
        QPushButton* button = std::visit([this](const auto& one) { return make(one); }, control);
        button->setAccessibleName(qtText(row.label));
        grid.addWidget(button, line, place++, 1, row.controls.size() == 1 ? 2 : 1);
    }
}

QPushButton* Screen::make(const Card::Offer& offer)
{
    auto* button = new QPushButton{qtText(offer.label).replace(u'&', "&&")};
    button->setObjectName(offer.small ? "small" : "");
    button->setEnabled(static_cast<bool>(offer.action));
    connect(button, &QPushButton::clicked, this, [this, action = offer.action] { perform(action); });
    if (offer.focused)
        offerFirstFocus(button, true);
    return button;
}

QPushButton* Screen::make(const Card::Choice& choice)
{
    auto* stepper = new Stepper{choice};
    m_refreshers.emplace_back([stepper] { stepper->refresh(); });
    offerFirstFocus(stepper, choice.focused);
    return stepper;
}

QPushButton* Screen::make(const Card::KeySlot& slot)
{
    auto* button = new KeyButton{slot};
    m_refreshers.emplace_back([button] { button->setWaiting(false); });
    return button;
}

} // namespace weaver
