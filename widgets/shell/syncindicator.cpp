#include "shell/syncindicator.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "live/budgets.h"
#include "live/desk.h"

#include <QAction>
#include <QTimer>

namespace prdesk {

SyncIndicator::SyncIndicator(Desk &desk, QAction *sync, Banner *banner, QWidget *parent)
    : QWidget(parent),
      m_desk(desk),
      m_banner(banner),
      m_progress(new ProgressRow),
      m_budget(new TextLabel({}, TextRole::Small)),
      m_age(new TextLabel({}, TextRole::Small)),
      m_button(makeIconButton({}, sync->text()))
{
    m_button->setDefaultAction(sync);
    m_age->setObjectName(u"syncAge"_s);
    // A steady width keeps the search box from jumping with each report.
    m_progress->setFixedWidth(380);
    QHBoxLayout *row = makeRow(this, 0, Space::Xs);
    m_budget->setObjectName(u"syncBudget"_s);
    m_budget->setTone(Tone::Warning);
    m_budget->setContentsMargins(0, 0, Space::M, 0);
    row->addWidget(m_budget);
    row->addWidget(m_progress);
    row->addWidget(m_age);
    row->addWidget(m_button);
    auto *clock = new QTimer(this);
    clock->start(std::chrono::seconds(20));
    connect(clock, &QTimer::timeout, this, &SyncIndicator::refresh);
    connect(&desk, &Desk::syncStatusChanged, this, &SyncIndicator::refresh);
    connect(m_progress, &ProgressRow::cancelled, &desk, &Desk::cancelSync);
    refresh();
}

void SyncIndicator::refresh()
{
    const SyncStatus &status = m_desk.syncStatus();
    showBudgets();
    m_age->setHidden(status.running);
    m_button->setHidden(status.running);
    if (status.running) {
        m_progress->setProgress(status.progress.activity.isEmpty() ? Progress{Tr::tr("Syncing")} : status.progress);
        return;
    }
    m_progress->hide();
    m_age->setText(status.syncedAt.isValid()
                       ? Tr::tr("Synced %1").arg(timeAgo(status.syncedAt, QDateTime::currentDateTimeUtc()))
                       : Tr::tr("Not synced yet"));
    showFailure();
}

/// Always in the tooltip, and in sight once one runs low.
void SyncIndicator::showBudgets()
{
    const SyncStatus &status = m_desk.syncStatus();
    const QDateTime now = QDateTime::currentDateTimeUtc();
    QStringList lines;
    QStringList low;
    const auto describe = [&](const std::optional<RateBudget> &budget, const QString &line, const QString &warning) {
        if (!budget || budget->resetsAt <= now)
            return;
        const QLocale locale;
        lines << line.arg(locale.toString(budget->left), locale.toString(budget->limit),
                          locale.toString(budget->resetsAt.toLocalTime().time(), u"HH:mm"));
        if (isRunningLow(budget, now))
            low << warning;
    };
    const auto &[graphql, rest] = status.budgets;
    describe(graphql, Tr::tr("Syncing: %1 of %2 points left until %3"),
             Tr::tr("%Ln points left", nullptr, graphql ? graphql->left : 0));
    describe(rest, Tr::tr("Logs and diffs: %1 of %2 requests left until %3"),
             Tr::tr("%Ln requests left", nullptr, rest ? rest->left : 0));
    if (!status.historyComplete)
        lines << Tr::tr("Older pull requests have not all been fetched yet.");
    setToolTip(lines.join(u'\n'));
    m_budget->setText(low.join(u" · "_s));
    m_budget->setVisible(!low.isEmpty());
}

void SyncIndicator::showFailure()
{
    using Kind = Error::Kind;
    const std::optional<Error> &error = m_desk.syncStatus().error;
    const QString failure = error && error->kind != Kind::Cancelled ? error->message : QString();
    m_age->setTone(failure.isEmpty() ? std::nullopt : std::optional(Tone::Warning));
    // A banner that was dismissed stays away until something else goes wrong.
    if (std::exchange(m_failure, failure) == failure)
        return;
    if (!error || failure.isEmpty()) {
        m_banner->hide();
        return;
    }
    m_banner->showMessage(error->isTransient() ? Tone::Warning : Tone::Bad, failure);
    if (QList{Kind::NoToken, Kind::BadToken, Kind::Forbidden, Kind::NotFound}.contains(error->kind))
        m_banner->addButton(Tr::tr("Connect…"), [this] { emit connectRequested(); });
    m_banner->addButton(Tr::tr("Try again"), [this] {
        m_failure.clear();
        m_banner->hide();
        m_desk.syncNow();
    });
}

} // namespace prdesk
