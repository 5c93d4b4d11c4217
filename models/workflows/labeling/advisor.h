#pragma once

#include "live/jobs.h"
#include "workflows/labeling/suggestions.h"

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
    std::optional<Suggester> suggester() const { return m_model ? std::optional(m_model->suggester) : std::nullopt; }

signals:
    void suggesterChanged();

private:
    void schedule();
    void learn();
    void adopt(const std::optional<KeptModel> &model);

    Desk &m_desk;
    std::optional<KeptModel> m_model;
    QTimer m_timer;
    std::chrono::milliseconds m_rest{0};
    bool m_recalled = false;
    bool m_busy = false;
    bool m_wanted = true;
};

} // namespace prdesk
