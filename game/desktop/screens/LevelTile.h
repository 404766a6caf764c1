#pragma once

#include <QPushButton>

namespace weaver {

enum class LevelStanding : std::uint8_t { Waiting, UpNext, Cleared, Broken };

/// One level of the level select: its name, which wraps, above how it stands.
class LevelTile : public QPushButton {
public:
    /// `time` is empty if there is none.
    LevelTile(const QString& name, LevelStanding standing, const QString& time);

    /// "Cleared", "Up next", and the time.
    const QString& status() const { return m_status; }
    /// Sets its width, and the least height that holds its name.
    void fit(double scale, int width);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    LevelStanding m_standing;
    QString m_status;
    double m_scale = 1;
};

} // namespace weaver
