#include "editor/ui/StartDialog.h"

#include "editor/tools/Words.h"
#include "editor/ui/look/PieceIcons.h"
#include "shared/level/PieceNames.h"
#include "shared/sim/Names.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QListWidget>
#include <QPushButton>

namespace weaver {
namespace {

/// Offers the start and each checkpoint. A room of the light's is tried again and again, so there the nearest
/// waystone that is not ahead of `feet` is chosen.
void listRespawnPoints(QComboBox& points, const Level& level, Point feet)
{
    const bool waystones = std::ranges::count(level.entities(), EntityType::Light, &Entity::type) > 0;
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    points.addItem("The start", QString{});
    for (const Entity& entity : level.entities()) {
        if (entity.type != EntityType::Checkpoint)
            continue;
        points.addItem((waystones ? "Waystone " : "Checkpoint ") + qtText(nameOrPlaceOf(entity)),
                       qtText(entity.id));
        const Box box = entity.rect.box();
        if (const std::int64_t away = lengthSquared(box.feet() - feet);
            waystones && box.left <= feet.x && away < least) {
            least = away;
            points.setCurrentIndex(points.count() - 1);
        }
    }
}

} // namespace

std::optional<Snapshot> askForStart(QWidget* parent, const Level& level, Point feet, StartChoice& choice)
{
    QDialog dialog{parent};
    dialog.setWindowTitle("Play from Here");
    auto* form = new QFormLayout{&dialog};
    auto* actors = new QComboBox;
    auto* realms = new QComboBox;
    auto* points = new QComboBox;
    auto* keys = new QListWidget;
    auto* buttons = new QDialogButtonBox{QDialogButtonBox::Ok | QDialogButtonBox::Cancel};
    buttons->button(QDialogButtonBox::Ok)->setText("Play");
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    Snapshot start;
    for (const Entity& entity : level.entities()) {
        if (const auto actor = actorOf(entity.type)) {
            start.actors[entity.id] = {.feet = feet};
            actors->addItem(iconOf(entity.type), captionOf(entity), static_cast<int>(*actor));
        } else if (entity.type == EntityType::Key) {
            auto* item = new QListWidgetItem{
                captionOf(entity) + " at " + numberPair(entity.rect.x, entity.rect.y), keys};
            item->setData(Qt::UserRole, qtText(entity.id));
            item->setCheckState(choice.keys.contains(entity.id) ? Qt::Checked : Qt::Unchecked);
        }
    }
    actors->setCurrentIndex(std::max(actors->findData(static_cast<int>(choice.actor)), 0));
    realms->addItems({"Normal", "Mirror"});
    realms->setEnabled(level.properties().rules.mirrorWorld);
    realms->setCurrentIndex(realms->isEnabled() && choice.realm == Realm::Mirror ? 1 : 0);
    listRespawnPoints(*points, level, feet);
    keys->setMaximumHeight(90);
    form->addRow("&Active", actors);
    form->addRow("&World", realms);
    form->addRow("&Respawn at", points);
    form->addRow("&Keys held", keys);
    form->setRowVisible(realms, realms->isEnabled());
    form->setRowVisible(points, points->count() > 1);
    form->setRowVisible(keys, keys->count() > 0);
    form->addRow(buttons);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;

    choice = {static_cast<Actor>(actors->currentData().toInt()), static_cast<Realm>(realms->currentIndex())};
    for (int line = 0; line < keys->count(); ++line)
        if (keys->item(line)->checkState() == Qt::Checked)
            choice.keys.insert(keys->item(line)->data(Qt::UserRole).toString().toStdString());
    start.active = choice.actor;
    start.realm = choice.realm;
    start.checkpoint = points->currentData().toString().toStdString();
    start.collected.assign(choice.keys.begin(), choice.keys.end());
    return start;
}

} // namespace weaver
