#include "editor/ui/replay/RequirementsOffer.h"

#include "editor/refit/Achieved.h"
#include "editor/tools/Words.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/Theme.h"
#include "shared/core/Text.h"
#include "shared/level/PieceNames.h"
#include "shared/sim/RequirementWords.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace weaver {

RequirementsOffer::RequirementsOffer(const QString& name, const World& world, const Replay& replay,
                                     std::function<void(const Requirements&)> accept)
{
    setObjectName("offer");
    setStyleSheet("#offer { background: " + theme::kRaised.name() + "; }");
    QLabel* question = plainLabel("Require of “" + name + "” that it will always:");
    question->setWordWrap(true);
    QBoxLayout* column = makeColumn({{question}}, this);
    column->setSpacing(3);

    const Requirements& stated = replay.requirements;
    const Requirements achieved = achievedBy(world, replay);
    std::vector<std::pair<QCheckBox*, std::function<void(Requirements&)>>> boxes;
    const auto add = [&](const std::string& text, bool ticked, std::function<void(Requirements&)> require) {
        auto* box = new QCheckBox{plainCaption(qtText(text))};
        box->setChecked(ticked);
        box->setToolTip(plainTip(qtText(text)));
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        column->addWidget(box);
        boxes.emplace_back(box, std::move(require));
    };
    // Each row takes the stated value, unless there is none or it names a piece that is gone.
    const auto exists = [&](const std::string& id) { return world.pieceWithId(id) != kNoPiece; };
    const auto pick = [&](bool isStated) -> const Requirements& { return isStated ? stated : achieved; };
    const auto isTicked = [&](const Requirements& from) { return &from == &stated || stated.empty(); };

    if (const Requirements& from = pick(stated.allShards || stated.shards); from.allShards || from.shards)
        add(from.allShards     ? "Take every shard"
            : from.shards == 1 ? "Take a shard"
                               : "Take " + std::to_string(*from.shards) + " shards",
            isTicked(from), [from](Requirements& to) {
                to.allShards = from.allShards;
                to.shards = from.shards;
            });
    if (const Requirements& from = pick(stated.maxHurts.has_value()); from.maxHurts)
        add(from.maxHurts == 0 ? "Never be hurt" : "Be hurt at most " + timesText(*from.maxHurts),
            isTicked(from), [most = from.maxHurts](Requirements& to) { to.maxHurts = most; });
    if (const Requirements& from =
            pick(!stated.touches.empty() && std::ranges::all_of(stated.touches, exists));
        !from.touches.empty()) {
        std::string pieces;
        for (const std::string& id : from.touches)
            pieces += (pieces.empty() ? "Touch " : ", ") + nameOfId(world.level(), id);
        add(pieces, isTicked(from), [ids = from.touches](Requirements& to) { to.touches = ids; });
    }
    if (const Requirements& from = pick(stated.ends && (stated.ends->at.empty() || exists(stated.ends->at)));
        from.ends && replay.expect != Expectation::Win)
        add("End " + describeEnd(world.level(), *from.ends), isTicked(from),
            [end = from.ends](Requirements& to) { to.ends = end; });
    if (const Requirements& from = pick(stated.maxTicks.has_value()); from.maxTicks)
        add("Last at most " + formatTime(*from.maxTicks), &from == &stated,
            [most = from.maxTicks](Requirements& to) { to.maxTicks = most; });

    auto* require = new QPushButton{"Require"};
    auto* dismiss = new QPushButton{"Not Now"};
    column->addLayout(makeRow({{require}, {dismiss}}));
    connect(dismiss, &QPushButton::clicked, this, &QObject::deleteLater);
    connect(require, &QPushButton::clicked, this, [this, boxes, accept = std::move(accept)] {
        Requirements chosen;
        for (const auto& [box, addTo] : boxes)
            if (box->isChecked())
                addTo(chosen);
        deleteLater();
        accept(chosen);
    });
}

} // namespace weaver
