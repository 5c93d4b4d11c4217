#pragma once

#include "domain/summary.h"
#include "live/jobs.h"
#include "rules/suggest/suggester.h"

#include <QTimer>

#include <chrono>
#include <functional>
#include <memory>

namespace prdesk {

class Desk;
struct KeptModel;

/// Keeps a desk's model of suggestions current, in the background.
class Advisor : public QObject
{
    Q_OBJECT

public:
    struct Proposal
    {
        SummaryPtr pull;
        Guess guess;
    };
    static constexpr qsizetype mostProposals = 1000;

    Advisor(Desk &desk, QObject *parent);

    /// Nothing until the stored model is read or the first is trained.
    std::optional<Suggester> suggester() const;
    /// The best guess for each of the first pull requests that lack this facet, surest first. Needs a suggester.
    Job propose(const QList<SummaryPtr> &pulls, Facet facet, QObject *context,
                const std::function<void(const QList<Proposal> &)> &done) const;

signals:
    void suggesterChanged();

private:
    void schedule();
    void learn();
    void adopt(const std::optional<KeptModel> &model);

    Desk &m_desk;
    std::shared_ptr<const KeptModel> m_model;
    QTimer m_timer;
    std::chrono::milliseconds m_rest{0};
    bool m_recalled = false;
    bool m_busy = false;
    bool m_wanted = true;
};

} // namespace prdesk
