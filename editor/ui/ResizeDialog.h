#pragma once

#include "editor/model/Document.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QSpinBox;

namespace weaver {

/// Asks for the level's new size and for the sides that move, names what would be lost, and makes the edit.
class ResizeDialog : public QDialog {
public:
    ResizeDialog(Document& document, QWidget* parent);

    void accept() override;

private:
    QRect area() const;
    void describeLoss();

    Document& m_document;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QComboBox* m_side;
    QComboBox* m_end;
    QLabel* m_loss;
};

} // namespace weaver
