#include "editor/ui/docks/TypeBox.h"

#include "editor/tools/Words.h"
#include "editor/ui/actions/StructureActions.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/PieceIcons.h"

#include <QComboBox>

namespace weaver {

QWidget* makeTypeBox(Workspace& workspace)
{
    QComboBox* box = makeNarrowCombo("type");
    // The arrow keys would step through the types between, and each would drop the fields that it lacks.
    box->setFocusPolicy(Qt::NoFocus);
    box->setPlaceholderText("mixed");
    for (const TypeSpec& spec : allTypes())
        box->addItem(iconOf(spec.type), qtText(spec.label));
    box->setMaxVisibleItems(box->count());

    const auto show = [box, &workspace] {
        const Document* document = workspace.document();
        if (document == nullptr || document->selection().empty())
            return;
        const EntityType type = document->entity(document->selection().front()).type;
        const bool shared = std::ranges::all_of(document->selection(),
                                                [&](Row row) { return document->entity(row).type == type; });
        box->setCurrentIndex(shared ? static_cast<int>(type) : -1);
    };
    QObject::connect(&workspace, &Workspace::selectionChanged, box, show);
    QObject::connect(&workspace, &Workspace::levelChanged, box, show);
    QObject::connect(box, &QComboBox::activated, box, [&workspace, show](int index) {
        changeTypeOfSelection(workspace, static_cast<EntityType>(index));
        show();
    });
    return box;
}

} // namespace weaver
