#pragma once

#include <QLineEdit>

#include <functional>
#include <optional>

namespace weaver {

/// A field for a number, whatever the locale. Up and Down step it by one. Text that is no number in its range
/// turns it red and changes nothing.
class NumberEdit : public QLineEdit {
public:
    NumberEdit(double least, double most, std::function<void(double)> onEntered);

    /// None shows that the selection has several values.
    void showValue(std::optional<double> value);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<double> typed() const;
    void enter();
    void markWrong(bool wrong);

    double m_least;
    double m_most;
    std::function<void(double)> m_onEntered;
};

} // namespace weaver
