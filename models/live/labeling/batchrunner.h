#pragma once

#include "live/coalescedjob.h"
#include "rules/batch/batch.h"
#include "rules/batch/labelplan.h"

#include <QSet>

#include <functional>
#include <optional>

namespace prdesk {

class Desk;

/// Plans batches, starts them, and follows the recent ones.
class BatchRunner : public QObject
{
    Q_OBJECT

public:
    static constexpr int recentCount = 8;
    using OnPlan = std::function<void(const Result<BatchPlan> &)>;
    /// The pull requests of a batch; with none, all whose assignments have not yet been sent that way.
    using Targets = std::optional<QList<SummaryPtr>>;

    BatchRunner(Desk &desk, QObject *parent);

    Job planLabels(const Targets &targets, const LabelRequest &request, QObject *context, const OnPlan &done);
    Job planFixes(const Targets &targets, bool comment, QObject *context, const OnPlan &done);
    /// With no id, of the last batch.
    Job planUndo(const QString &batchId, QObject *context, const OnPlan &done);
    /// How much a plan changes, and how long that takes.
    QString summaryOf(const BatchPlan &plan) const;
    void start(const BatchPlan &plan);

    /// Newest first.
    const QList<Batch> &recent() const { return m_recent; }
    /// A line for each write that has failed or is held up.
    static QStringList problemsOf(const Batch &batch);
    void setPaused(const Batch &batch, bool paused);
    void cancel(const Batch &batch);
    void retry(const Batch &batch);

signals:
    void recentChanged();
    /// A batch that was seen running has nothing left to send.
    void ended(const prdesk::Batch &batch);

private:
    Job loadRecent(const std::function<void()> &finish);

    Desk &m_desk;
    QList<Batch> m_recent;
    QSet<QString> m_running;
    CoalescedJob m_loading;
};

} // namespace prdesk
