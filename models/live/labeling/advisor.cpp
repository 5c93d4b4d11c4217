#include "live/labeling/advisor.h"

#include "live/desk.h"
#include "rules/suggest/examples.h"
#include "workflows/labeling/suggestions.h"
#include "workflows/workspace.h"

#include <QElapsedTimer>

#include <algorithm>

namespace prdesk {

Advisor::Advisor(Desk &desk, QObject *parent) : QObject(parent), m_desk(desk)
{
    m_timer.setSingleShot(true);
    m_timer.callOnTimeout(this, &Advisor::learn);
    const auto noteChange = [this] {
        m_wanted = true;
        schedule();
    };
    connect(&desk, &Desk::pullsChanged, this, noteChange);
    connect(&desk, &Desk::repositoryChanged, this, noteChange);
    // Our own tags reload the rows too, so a reload counts only if it brought other rows.
    connect(&desk, &Desk::pullsReloaded, this, [this, noteChange, seen = QList<SummaryPtr>()]() mutable {
        if (std::exchange(seen, m_desk.pulls()) != m_desk.pulls())
            noteChange();
        else
            schedule();
    });
    schedule();
}

std::optional<Suggester> Advisor::suggester() const
{
    return m_model ? std::optional(m_model->suggester) : std::nullopt;
}

Job Advisor::propose(const QList<SummaryPtr> &pulls, Facet facet, QObject *context,
                     const std::function<void(const QList<Proposal> &)> &done) const
{
    const auto work = [model = m_model, pulls, facet](Workspace &, const Task &task) {
        QList<Proposal> proposals;
        for (const SummaryPtr &pull : pulls) {
            if (!task.proceed() || proposals.size() == mostProposals)
                break;
            if (!ofFacet(pull->classes, facet).isEmpty())
                continue;
            const Suggestion suggestion = model->suggester.suggest(exampleOf(*pull));
            if (!ofFacet(suggestion, facet).isEmpty())
                proposals.append({pull, ofFacet(suggestion, facet).first()});
        }
        std::stable_sort(proposals.begin(), proposals.end(),
                         [](const Proposal &a, const Proposal &b) { return a.guess.confidence > b.guess.confidence; });
        return proposals;
    };
    return m_desk.run(Jobs::Lane::Quick, context, work, done);
}

// Even reading the stored model waits for history, so that it takes nothing from the start of the window.
void Advisor::schedule()
{
    if (!m_wanted || m_busy || m_timer.isActive() || !m_desk.isHistoryLoaded())
        return;
    if (std::exchange(m_recalled, true)) {
        m_timer.start(m_rest);
        return;
    }
    m_busy = true;
    m_desk.run(
        Jobs::Lane::Quick, this, [](Workspace &workspace, const Task &) { return storedModel(workspace); },
        [this](const std::optional<KeptModel> &stored) { adopt(stored); });
}

void Advisor::learn()
{
    m_busy = true;
    m_wanted = false;
    QElapsedTimer clock;
    clock.start();
    const auto work = [pulls = m_desk.pulls(), held = m_model](Workspace &workspace,
                                                               const Task &task) -> Result<KeptModel> {
        Result<KeptModel> model = currentModel(workspace, pulls, task, held ? std::optional(*held) : std::nullopt);
        PRDESK_TRY(model);
        PRDESK_TRY(tagSuggestions(workspace, model->suggester, pulls, task));
        return model;
    };
    m_desk.run(Jobs::Lane::Slow, this, work, [this, clock](const Result<KeptModel> &model) {
        // Learning takes a tenth of the time at most, however fast the rows change.
        m_rest = std::chrono::milliseconds(1000 + 9 * clock.elapsed());
        if (!model)
            emit m_desk.failed(model.error());
        adopt(model ? std::optional(*model) : std::nullopt);
    });
}

void Advisor::adopt(const std::optional<KeptModel> &model)
{
    m_busy = false;
    if (model) {
        m_model = std::make_shared<const KeptModel>(*model);
        emit suggesterChanged();
    }
    schedule();
}

} // namespace prdesk
