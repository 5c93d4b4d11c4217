#pragma once

#include "rules/suggest/suggester.h"
#include "workflows/jobs.h"

#include <QTimer>

namespace prdesk {

class Desk;

/// Keeps a desk's model of suggestions current, in the background.
class Advisor : public QObject
{
    Q_OBJECT

public:
    Advisor(Desk &desk, QObject *parent);

    /// Nothing until the stored model is read or the first is trained.
    const std::optional<Suggester> &suggester() const { return m_suggester; }

signals:
    void suggesterChanged();

private:
    void schedule();
    void learn();
    void adopt(const std::optional<Suggester> &suggester);

    Desk &m_desk;
    std::optional<Suggester> m_suggester;
    QTimer m_timer;
    std::chrono::milliseconds m_rest{0};
    bool m_recalled = false;
    bool m_busy = false;
    bool m_wanted = true;
};

} // namespace prdesk
