#include "editor/ui/ResizeDialog.h"

#include "editor/tools/Structure.h"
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
        m_loss->setMinimumSize(380, 110);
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
        grid->addWidget(plainLabel("Walls move with their edge, and floors stretch.", "dim"), 2, 0, 1, 3);
        grid->addWidget(m_loss, 3, 0, 1, 3);
        grid->addWidget(buttons, 4, 0, 1, 3);
        m_width->setFocus();
        m_width->selectAll();
    }

    void accept() override
    {
        Result<Reshaping> made = reshaping();
        if (!made)
            return;
        applyReshaping(m_document, "Resize Level", std::move(*made));
        QDialog::accept();
    }

private:
    Result<Reshaping> reshaping() const
    {
        const LevelProperties& now = m_document.level().properties();
        Reshaper reshaper{m_document.level()};
        for (const auto& [edge, by] : {std::pair{LevelEdge{CutAxis::Columns, m_side->currentIndex() == 0},
                                                 m_width->value() - now.width},
                                       std::pair{LevelEdge{CutAxis::Rows, m_end->currentIndex() == 1},
                                                 m_height->value() - now.height}})
            if (Result<> made = reshaper.moveEdge(edge, by); !made)
                return fail(made.error());
        return reshaper.finish();
    }

    void describeLoss()
    {
        const Result<Reshaping> made = reshaping();
        if (!made)
            m_loss->setText("It cannot be resized: " + qtText(made.error().message) + '.');
        else if (const QString notice = noticeOf(m_document.level(), *made); !notice.isEmpty())
            m_loss->setText("If you press OK:\n" + notice);
        else
            m_loss->clear();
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
