#include "game/desktop/screens/KeyButton.h"
#include "game/desktop/screens/LevelTile.h"
#include "game/desktop/screens/Screen.h"
#include "game/desktop/screens/Stepper.h"
#include "game/desktop/screens/TitlePicture.h"
#include "shared/qt/QtText.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace weaver {
namespace {

/// The style sheet's names, by Card::Style.
constexpr std::array kStyleNames{"title", "heading", "section", "words", "body"};

} // namespace

void Screen::addParts(const Card& card)
{
    for (const Card::Part& part : card.parts)
        std::visit([this](const auto& one) { add(one); }, part);
}

void Screen::add(const Card::Text& text)
{
    QLabel* label = makeLabel(qtText(text.text), kStyleNames[static_cast<std::size_t>(text.style)]);
    if (text.leads) {
        m_column->addSpacing(5);
        label->setAlignment(Qt::AlignLeft);
    }
    m_column->addWidget(label);
}

void Screen::add(Card::Picture picture)
{
    m_column->addWidget(new TitlePicture{picture});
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

void Screen::add(const std::vector<Card::Tile>& tiles)
{
    TileGrid& act = m_tileGrids.emplace_back(TileGrid{new QGridLayout});
    m_column->addLayout(act.grid);
    for (const Card::Tile& tile : tiles) {
        LevelTile* button = act.tiles.emplace_back(new LevelTile{tile});
        connect(button, &QPushButton::clicked, this, [this, action = tile.action] { perform(action); });
        offerFirstFocus(button, tile.focused);
        act.grid->addWidget(button);
    }
}

void Screen::add(const std::vector<Card::Group>& groups)
{
    QBoxLayout* box = m_groupBoxes.emplace_back(new QHBoxLayout);
    m_column->addLayout(box);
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
    auto* button = new QPushButton{qtText(offer.label)};
    button->setObjectName(offer.small ? "small" : "");
    button->setEnabled(static_cast<bool>(offer.action));
    connect(button, &QPushButton::clicked, this, [this, action = offer.action] { perform(action); });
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

void Screen::fitParts(double scale, int width)
{
    const int gap = qRound(8 * scale);
    const int columns = std::max(1, static_cast<int>((width + gap) / (200 * scale + gap)));
    for (const TileGrid& act : m_tileGrids) {
        act.grid->setSpacing(gap);
        act.grid->setAlignment(Qt::AlignLeft);
        for (LevelTile* tile : act.tiles)
            tile->fit(scale, (width - 2 + gap) / columns - gap);
        // The layout's own items are moved, since each call that names a widget searches all of them.
        std::vector<QLayoutItem*> items(act.tiles.size());
        for (int index = act.grid->count(); index-- > 0;)
            items[static_cast<std::size_t>(index)] = act.grid->takeAt(index);
        for (int index = 0; QLayoutItem * item : items) {
            act.grid->addItem(item, index / columns, index % columns);
            ++index;
        }
    }
    const bool sideBySide = width >= 740 * scale;
    for (QBoxLayout* box : m_groupBoxes) {
        box->setDirection(sideBySide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        box->setSpacing(qRound((sideBySide ? 44 : 16) * scale));
        for (int group = 0; group < box->count(); ++group) {
            box->setStretch(group, sideBySide ? 1 : 0);
            box->itemAt(group)->layout()->setSpacing(gap);
        }
    }
}

} // namespace weaver
