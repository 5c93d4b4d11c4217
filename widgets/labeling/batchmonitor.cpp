#include "labeling/batchmonitor.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "labeling/labelingflow.h"
#include "live/labeling/batchrunner.h"
#include "shell/shell.h"

#include <QDialog>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>

namespace prdesk {

namespace {

constexpr int failuresShown = 10;

QString titleOfBatch(const Batch &batch)
{
    return batch.undoWrites.isEmpty() ? batch.title : Tr::tr("Undo “%1”").arg(batch.title);
}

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

/// The recent batches, each with its progress, its failures and what can be done about it.
QDialog *makeBatchDialog(LabelingFlow &flow)
{
    auto *dialog = new QDialog(&flow.shell());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Batches"));
    dialog->resize(680, 420);
    auto *empty = new EmptyState(u"label"_s, Tr::tr("No batches yet"),
                                 Tr::tr("Select pull requests in a list, then label or mend them."));
    auto *content = new QWidget;
    QVBoxLayout *stack = makeColumn(content, Space::Xl, Space::L);
    stack->addWidget(empty, 1);
    QList<BatchCard *> cards;
    while (cards.size() < BatchRunner::recentCount) {
        cards << new BatchCard(flow);
        stack->addWidget(cards.last());
    }
    stack->addStretch();
    QPushButton *close = makeButton(Tr::tr("Close"));
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::reject);
    QHBoxLayout *buttons = makeRow(nullptr, Space::Xl);
    buttons->addStretch();
    buttons->addWidget(close);
    QVBoxLayout *column = makeColumn(dialog, 0, 0);
    column->addWidget(makeScrollingPane(content));
    column->addLayout(buttons);

    const auto showBatches = [&runner = flow.batches(), empty, cards] {
        const QList<Batch> &batches = runner.recent();
        empty->setVisible(batches.isEmpty());
        for (qsizetype i = 0; i < cards.size(); ++i) {
            cards[i]->setVisible(i < batches.size());
            if (i < batches.size())
                cards[i]->showBatch(batches[i]);
        }
    };
    QObject::connect(&flow.batches(), &BatchRunner::recentChanged, dialog, showBatches);
    showBatches();
    return dialog;
}

} // namespace

BatchMonitor::BatchMonitor(LabelingFlow &flow)
    : QObject(&flow.shell()), m_flow(flow), m_indicator(makeButton({}, ButtonLook::Flat, u"label"_s))
{
    m_indicator->setToolTip(Tr::tr("Show batches"));
    connect(m_indicator, &QPushButton::clicked, this, &BatchMonitor::showDialog);
    connect(&flow.batches(), &BatchRunner::recentChanged, this, &BatchMonitor::showProgress);
    connect(&flow.batches(), &BatchRunner::ended, this, &BatchMonitor::announceEnd);
}

QWidget *BatchMonitor::indicator() const
{
    return m_indicator;
}

void BatchMonitor::showDialog()
{
    if (!m_dialog)
        m_dialog = makeBatchDialog(m_flow);
    m_dialog->show();
    m_dialog->raise();
}

void BatchMonitor::showProgress()
{
    qsizetype total = 0;
    int waiting = 0;
    int paused = 0;
    for (const Batch &batch : m_flow.batches().recent()) {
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
        m_flow.shell().announce(message, Tr::tr("Show"), [this] { showDialog(); });
    else if (!planUndo(batch).isEmpty())
        m_flow.shell().announce(message, Tr::tr("Undo"), [this, id = batch.id] { m_flow.previewUndo(id); });
    else
        m_flow.shell().announce(message);
}

} // namespace prdesk
