
#include "editor/ui/ResizeDialog.h"

#include "editor/tools/Arrange.h"
#include "editor/tools/Words.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/Theme.h"
#include "shared/level/Limits.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace weaver {
namespace {

class ResizeDialog : public QDialog {
public:
    ResizeDialog(Document& document, QWidget* parent) : QDialog(parent), m_document(document)
    {
        setWindowTitle("Resize Level");
        m_side->addItems({"at the right", "at the left"});
        m_end->addItems({"at the top", "at the bottom"});
        m_loss->setObjectName("loss");
        m_loss->setWordWrap(true);
        m_loss->setMinimumSize(340, 70);
        m_loss->setAlignment(Qt::AlignTop);
        m_loss->setStyleSheet("color: " + theme::kWarning.name());
        auto* buttons = new QDialogButtonBox{QDialogButtonBox::Ok | QDialogButtonBox::Cancel};
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* grid = new QGridLayout{this};
        const auto addSize = [&](int line, const QString& label, int tiles, QSpinBox* size) {
            size->setRange(1, kMostTilesPerSide);
            size->setValue(tiles);
            grid->addWidget(plainLabel(label), line, 0);
            grid->addWidget(size, line, 1);
            connect(size, &QSpinBox::valueChanged, this, [this] { describeLoss(); });
        };
        addSize(0, "Width", document.level().properties().width, m_width);
        addSize(1, "Height", document.level().properties().height, m_height);
        for (QComboBox* where : {m_side, m_end}) {
            grid->addWidget(where, where == m_side ? 0 : 1, 2);
            connect(where, &QComboBox::currentIndexChanged, this, [this] { describeLoss(); });
        }
        grid->addWidget(m_loss, 2, 0, 1, 3);
        grid->addWidget(buttons, 3, 0, 1, 3);
        m_width->setFocus();
        m_width->selectAll();
    }

    void accept() override
    {
        m_document.apply("Resize Level", resizedLevel(m_document.level(), area()));
        QDialog::accept();
    }

private:
    QRect area() const
    {
        const LevelProperties& now = m_document.level().properties();
        return {m_side->currentIndex() == 1 ? now.width - m_width->value() : 0,
                m_end->currentIndex() == 0 ? now.height - m_height->value() : 0, m_width->value(),
                m_height->value()};
    }

    void describeLoss()
    {
        constexpr std::size_t kMostNamed = 6;
        const Level& level = m_document.level();
        const LevelEdit edit = resizedLevel(level, area());
        std::vector<std::string> lost;
        for (const Pattern& pattern : level.properties().patterns)
            if (std::ranges::count(edit.properties->patterns, pattern.id, &Pattern::id) == 0)
                lost.push_back(pattern.id);
        lost.insert(lost.end(), edit.remove.begin(), edit.remove.end());
        QStringList names;
        for (const std::string& id : std::span{lost}.first(std::min(lost.size(), kMostNamed)))
            names << captionOfId(level, id);
        if (lost.size() > kMostNamed)
            names << QString{"and %1 more"}.arg(lost.size() - kMostNamed);
        m_loss->setText(lost.empty() ? ""
                                     : "This removes " + counted(lost.size(), "piece") + ": " +
                                           names.join("; ") + '.');
    }

    Document& m_document;
    QSpinBox* m_width = new QSpinBox;
    QSpinBox* m_height = new QSpinBox;
    QComboBox* m_side = new QComboBox;
    QComboBox* m_end = new QComboBox;
    QLabel* m_loss = plainLabel();
};

} // namespace

void askToResize(Document& document, QWidget* parent)
{
    ResizeDialog{document, parent}.exec();
}

} // namespace weaver
