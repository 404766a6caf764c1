#include "editor/ui/StartDialog.h"

#include "editor/tools/Words.h"
#include "editor/ui/look/PieceIcons.h"
#include "shared/sim/Names.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QListWidget>
#include <QPushButton>

namespace weaver {

std::optional<Snapshot> askForStart(QWidget* parent, const Level& level, Point feet, StartChoice& choice)
{
    QDialog dialog{parent};
    dialog.setWindowTitle("Play from Here");
    auto* form = new QFormLayout{&dialog};
    auto* actors = new QComboBox;
    auto* realms = new QComboBox;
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
    keys->setMaximumHeight(90);
    form->addRow("&Active", actors);
    form->addRow("&World", realms);
    form->addRow("&Keys held", keys);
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
    start.collected.assign(choice.keys.begin(), choice.keys.end());
    return start;
}

} // namespace weaver
