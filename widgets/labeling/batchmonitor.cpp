#include "labeling/batchmonitor.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "labeling/labelingflow.h"
#include "live/labeling/batchrunner.h"
#include "shell/shell.h"

#include <QProgressBar>
#include <QScrollArea>

namespace prdesk {

namespace {

constexpr int failuresShown = 10;

QString titleOfBatch(const Batch &batch)
{
    return batch.undoWrites.isEmpty() ? batch.title : Tr::tr("Undo “%1”").arg(batch.title);
}

} // namespace

class BatchCard : public Card
{
public:
    explicit BatchCard(LabelingFlow &flow)
    {
        BatchRunner &runner = flow.batches();
        QHBoxLayout *top = makeRow(nullptr);
        body()->addLayout(top);
        top->addWidget(m_title, 1);
        for (QPushButton *button : {m_pause, m_cancel, m_retry, m_undo}) {
            button->setAutoDefault(false);
            top->addWidget(button);
        }
        m_bar->setTextVisible(false);
        m_problems->setTone(Tone::Bad);
        for (QWidget *widget : std::initializer_list<QWidget *>{m_bar, m_status, m_problems})
            body()->addWidget(widget);

        connect(m_pause, &QPushButton::clicked, this,
                [this, &runner] { runner.setPaused(m_batch, m_tally.paused == 0); });
        connect(m_cancel, &QPushButton::clicked, this, [this, &runner] { runner.cancel(m_batch); });
        connect(m_retry, &QPushButton::clicked, this, [this, &runner] { runner.retry(m_batch); });
        connect(m_undo, &QPushButton::clicked, this, [this, &flow] { flow.previewUndo(m_batch.id); });
    }

    void showBatch(const Batch &batch)
    {
        m_batch = batch;
        m_tally = tallyWrites(batch.currentWrites());
        const auto total = static_cast<int>(batch.currentWrites().size());
        m_title->setText(titleOfBatch(batch));
        m_bar->setRange(0, total);
        m_bar->setValue(total - m_tally.waiting);
        m_status->setText(u"%1 · %2"_s.arg(
            m_tally.paused > 0 ? Tr::tr("Paused") : timeAgo(batch.startedAt, QDateTime::currentDateTimeUtc()),
            describeTally(m_tally)));
        m_pause->setText(m_tally.paused > 0 ? Tr::tr("Resume") : Tr::tr("Pause"));
        for (QWidget *widget : std::initializer_list<QWidget *>{m_bar, m_pause, m_cancel})
            widget->setVisible(m_tally.waiting > 0);
        m_retry->setVisible(m_tally.failed > 0);
        m_undo->setEnabled(!planUndo(batch).isEmpty());

        const QStringList problems = BatchRunner::problemsOf(batch).mid(0, failuresShown);
        m_problems->setText(problems.join(u'\n'));
        m_problems->setVisible(!problems.isEmpty());
    }

private:
    Batch m_batch;
    WriteTally m_tally;
    TextLabel *m_title = new TextLabel({}, TextRole::Strong, TextLabel::Overflow::Elide);
    TextLabel *m_status = new TextLabel({}, TextRole::Muted, TextLabel::Overflow::Elide);
    TextLabel *m_problems = new TextLabel({}, TextRole::Small, TextLabel::Overflow::Wrap);
    QProgressBar *m_bar = new QProgressBar;
    QPushButton *m_pause = makeButton(Tr::tr("Pause"));
    QPushButton *m_cancel = makeButton(Tr::tr("Cancel the rest"));
    QPushButton *m_retry = makeButton(Tr::tr("Retry"));
    QPushButton *m_undo = makeButton(Tr::tr("Undo…"), ButtonLook::Normal, u"undo"_s);
};

BatchMonitor::BatchMonitor(LabelingFlow &flow)
    : QDialog(&flow.shell()),
      m_flow(flow),
      m_indicator(makeButton({}, ButtonLook::Flat, u"label"_s)),
      m_empty(new EmptyState(u"label"_s, Tr::tr("No batches yet"),
                             Tr::tr("Select pull requests in a list, then label or mend them.")))
{
    setWindowTitle(Tr::tr("Batches"));
    resize(680, 420);
    auto *content = new QWidget;
    QVBoxLayout *cards = makeColumn(content, Space::Xl, Space::L);
    cards->addWidget(m_empty, 1);
    while (m_cards.size() < BatchRunner::recentCount) {
        m_cards << new BatchCard(flow);
        cards->addWidget(m_cards.last());
        m_cards.last()->hide();
    }
    cards->addStretch();
    QPushButton *close = makeButton(Tr::tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    QHBoxLayout *buttons = makeRow(nullptr, Space::Xl);
    buttons->addStretch();
    buttons->addWidget(close);
    QVBoxLayout *column = makeColumn(this, 0, 0);
    column->addWidget(makeScrollingPane(content));
    column->addLayout(buttons);

    m_indicator->setToolTip(Tr::tr("Show batches"));
    connect(m_indicator, &QPushButton::clicked, this, &QWidget::show);
    connect(&flow.batches(), &BatchRunner::recentChanged, this, &BatchMonitor::showBatches);
    connect(&flow.batches(), &BatchRunner::ended, this, &BatchMonitor::announceEnd);
}

QWidget *BatchMonitor::indicator() const
{
    return m_indicator;
}

void BatchMonitor::showBatches()
{
    const QList<Batch> &batches = m_flow.batches().recent();
    m_empty->setVisible(batches.isEmpty());
    for (qsizetype i = 0; i < m_cards.size(); ++i)
        m_cards[i]->setVisible(i < batches.size());
    qsizetype total = 0;
    int waiting = 0;
    int paused = 0;
    for (qsizetype i = 0; i < batches.size(); ++i) {
        const Batch &batch = batches[i];
        m_cards[i]->showBatch(batch);
        if (const WriteTally tally = tallyWrites(batch.currentWrites()); tally.waiting > 0) {
            total += batch.currentWrites().size();
            waiting += tally.waiting;
            paused += tally.paused;
        }
    }
    m_indicator->setText(
        (paused == waiting ? Tr::tr("Paused at %1 of %2") : Tr::tr("Batch: %1 of %2")).arg(total - waiting).arg(total));
    m_indicator->setVisible(waiting > 0);
}

void BatchMonitor::announceEnd(const Batch &batch)
{
    const WriteTally tally = tallyWrites(batch.currentWrites());
    const QString message = Tr::tr("%1: %2.").arg(titleOfBatch(batch), describeTally(tally));
    if (tally.failed > 0)
        m_flow.shell().announce(message, Tr::tr("Show"), [this] { show(); });
    else if (!planUndo(batch).isEmpty())
        m_flow.shell().announce(message, Tr::tr("Undo"), [this, id = batch.id] { m_flow.previewUndo(id); });
    else
        m_flow.shell().announce(message);
}

} // namespace prdesk
