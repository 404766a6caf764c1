#pragma once

#include <QKeyEvent>

namespace weaver {

/// Tells auto-repeat from a real press. X11 often reports a repeat with no flag, as a plain release and a
/// press that have one timestamp.
class RepeatDetector {
public:
    void noteRelease(const QKeyEvent& release)
    {
        m_place = release.nativeScanCode();
        m_stamp = release.timestamp();
    }

    bool isRepeat(const QKeyEvent& press) const
    {
        return press.isAutoRepeat() ||
               (m_place != 0 && press.nativeScanCode() == m_place && press.timestamp() == m_stamp);
    }

private:
    quint32 m_place = 0;
    quint64 m_stamp = 0;
};

} // namespace weaver
