#include "editor/tools/Words.h"
#include "editor/ui/ResizeDialog.h"
#include "editor/ui/docks/Docks.h"
#include "editor/ui/intent/IntentEdits.h"
#include "editor/ui/look/Parts.h"
#include "shared/level/Limits.h"
#include "shared/scene/Palettes.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

namespace weaver {
namespace {

/// A scrap of the palette's ground under its sky.
QIcon swatchOf(Palette palette)
{
    const PaletteColours& colours = coloursOf(palette);
    QPixmap swatch{32, 32};
    swatch.fill(QColor{colours.horizon});
    QPainter painter{&swatch};
    painter.fillRect(0, 14, 32, 18, QColor{colours.rock});
    painter.fillRect(0, 14, 32, 4, QColor{colours.rim});
    painter.end();
    return swatch;
}

/// The inspector's page for the level's own properties.
class LevelPage : public QWidget {
public:
    explicit LevelPage(Workspace& workspace) : m_workspace(workspace)
    {
        m_name->setObjectName("level name");
        m_hints->setObjectName("level hints");
        m_hints->setToolTip("Whether players may ask for hints in this level, if its pack allows them too");
        m_size->setToolTip("Resize the level");
        m_hearts->setObjectName("level hearts");
        m_hearts->setRange(0, kMostHearts);
        m_hearts->setSpecialValueText("not counted");
        m_hearts->setKeyboardTracking(false);
        m_palette->setObjectName("level palette");
        m_palette->setToolTip("The colours of the sky and the rock. Play does not depend on them");
        for (const Palette one : kAllPalettes) {
            const QString name = qtText(nameOf(one));
            m_palette->addItem(swatchOf(one), name.left(1).toUpper() + name.mid(1));
        }
        auto* form = new QFormLayout{this};
        form->setContentsMargins({});
        form->setVerticalSpacing(5);
        form->addRow(plainLabel("Name", "dim"), m_name);
        form->addRow(plainLabel("Size", "dim"), m_size);
        form->addRow(plainLabel("Palette", "dim"), m_palette);
        form->addRow(plainLabel("Hearts", "dim"), m_hearts);
        form->addRow(plainLabel("Rules", "dim"), m_mirror);
        form->addRow(plainLabel("Help", "dim"), m_hints);

        connect(m_name, &QLineEdit::textEdited, this, [this](const QString& name) {
            edit("Rename Level", [&](LevelProperties& level) { level.name = name.toStdString(); });
        });
        connect(m_size, &QPushButton::clicked, this, [this] { askToResize(*m_workspace.document(), this); });
        connect(m_palette, &QComboBox::activated, this, [this](int index) {
            edit("Set Palette", [&](LevelProperties& level) {
                level.palette = static_cast<Palette>(index);
                std::erase_if(level.unknown, [](const UnknownField& kept) { return kept.name == "palette"; });
            });
        });
        connect(m_hearts, &QSpinBox::valueChanged, this, [this](int hearts) {
            edit("Set Hearts", [&](LevelProperties& level) {
                level.rules.hearts = hearts > 0 ? std::optional{hearts} : std::nullopt;
            });
            // The document takes no edit from a box that is hidden by a change.
            refresh();
        });
        connect(m_mirror, &QCheckBox::clicked, this, [this](bool on) {
            edit("Set Mirror World", [&](LevelProperties& level) { level.rules.mirrorWorld = on; });
        });
        connect(m_hints, &QCheckBox::clicked, this,
                [this](bool on) { edit("Set Hints", [&](LevelProperties& level) { level.hints = on; }); });
        connect(&workspace, &Workspace::levelChanged, this, [this](const Change& change) {
            if (change.properties)
                refresh();
        });
        refresh();
    }

private:
    void edit(const QString& label, const std::function<void(LevelProperties&)>& change)
    {
        editProperties(m_workspace, label, change, label);
    }

    void refresh()
    {
        const Document* document = m_workspace.document();
        setEnabled(document != nullptr);
        if (document == nullptr)
            return;
        const LevelProperties& level = document->level().properties();
        if (m_name->text() != qtText(level.name)) {
            m_name->setText(qtText(level.name));
            m_name->setCursorPosition(0);
        }
        m_size->setText(numberPair(level.width, level.height, " × ") + " tiles…");
        m_palette->setCurrentIndex(static_cast<int>(level.palette));
        const QSignalBlocker quiet{m_hearts};
        m_hearts->setValue(level.rules.hearts.value_or(0));
        m_mirror->setChecked(level.rules.mirrorWorld);
        m_hints->setChecked(level.hints);
    }

    Workspace& m_workspace;
    QLineEdit* m_name = new QLineEdit;
    QPushButton* m_size = new QPushButton;
    QComboBox* m_palette = new QComboBox;
    QSpinBox* m_hearts = new QSpinBox;
    QCheckBox* m_mirror = new QCheckBox{"Mirror World"};
    QCheckBox* m_hints = new QCheckBox{"Hints"};
};

} // namespace

QWidget* makeLevelPage(Workspace& workspace)
{
    return new LevelPage{workspace};
}

} // namespace weaver
