#include "review/outboxdialog.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "domain/writes/reviews.h"
#include "kit/controls.h"
#include "kit/icons.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "live/desk.h"
#include "review/discussionlook.h"
#include "review/reviewsession.h"

#include <QHeaderView>
#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QTreeWidget>

#include <algorithm>

namespace prdesk {
namespace {

enum OutboxColumn { StateColumn, WriteColumn, QueuedColumn, ProblemColumn };

void fillOutboxItem(QTreeWidgetItem *item, const OutboxEntry &entry)
{
    const Pill pill = outboxPill(entry);
    if (item->text(StateColumn) != pill.text)
        item->setIcon(StateColumn, themedIcon(pill.icon, pill.tone));
    item->setText(StateColumn, pill.text);
    item->setText(WriteColumn, inertLine(entry.write.description()));
    item->setText(QueuedColumn, timeAgo(entry.queuedAt, QDateTime::currentDateTimeUtc()));
    item->setText(ProblemColumn, inertLine(entry.problem));
}

} // namespace

OutboxDialog::OutboxDialog(ReviewSession &session, QWidget *parent)
    : QDialog(parent),
      m_session(session),
      m_stack(new QStackedWidget),
      m_list(new QTreeWidget),
      m_problem(new Banner),
      m_text(new QPlainTextEdit),
      m_sendNow(makeButton(Tr::tr("Send now"), ButtonLook::Normal, u"outbox"_s)),
      m_retry(makeButton(Tr::tr("Retry"), ButtonLook::Normal, u"sync"_s)),
      m_confirm(makeButton(Tr::tr("Send anyway"), ButtonLook::Normal, u"check"_s)),
      m_discard(makeButton(Tr::tr("Discard"), ButtonLook::Danger)),
      m_open(makeButton(Tr::tr("Show pull request")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Outbox"));
    resize(820, 480);
    QVBoxLayout *column = makeColumn(this, Space::Xl, Space::L);
    column->addWidget(m_stack, 1);
    column->addWidget(m_problem);
    column->addWidget(m_text);
    column->addLayout(buildButtons());
    m_stack->addWidget(new EmptyState(u"outbox"_s, Tr::tr("Nothing waits to be sent"),
                                      Tr::tr("Replies, reviews and labels wait here until GitHub has them.")));
    m_stack->addWidget(m_list);

    dressTree(m_list);
    m_list->setAccessibleName(Tr::tr("Outbox"));
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setHeaderLabels({Tr::tr("State"), Tr::tr("Write"), Tr::tr("Queued"), Tr::tr("Problem")});
    m_list->setColumnWidth(StateColumn, 120);
    m_list->setColumnWidth(WriteColumn, 260);
    m_text->setReadOnly(true);
    m_text->setTabChangesFocus(true);
    m_text->setAccessibleName(Tr::tr("Text"));
    m_text->setFixedHeight(3 * RowHeight);

    connect(m_list, &QTreeWidget::itemSelectionChanged, this, &OutboxDialog::showSelection);
    connect(&session.desk(), &Desk::outboxChanged, this, &OutboxDialog::showEntries);
    showEntries();
    if (const auto first = std::ranges::find_if_not(m_entries, &OutboxEntry::isWaiting); !m_entries.isEmpty())
        m_list->setCurrentItem(m_list->topLevelItem(first == m_entries.end() ? 0 : int(first - m_entries.begin())));
    m_list->setFocus();
}

QLayout *OutboxDialog::buildButtons()
{
    QHBoxLayout *row = makeRow(nullptr);
    QPushButton *close = makeButton(Tr::tr("Close"));
    for (QPushButton *button : {m_retry, m_confirm, m_discard, m_open})
        row->addWidget(button);
    row->addStretch();
    row->addWidget(m_sendNow);
    row->addWidget(close);
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_sendNow, &QPushButton::clicked, &m_session.desk(), &Desk::sendNow);
    connect(m_retry, &QPushButton::clicked, this,
            [this] { m_session.reviewing().retry(selected(OutboxEntry::State::Failed)); });
    connect(m_confirm, &QPushButton::clicked, this,
            [this] { m_session.reviewing().retry(selected(OutboxEntry::State::Held)); });
    connect(m_discard, &QPushButton::clicked, this, [this] { m_session.discard(selected()); });
    connect(m_open, &QPushButton::clicked, this, [this] {
        const Write write = selected().first().write;
        accept();
        m_session.showDiscussion({.number = write.number(), .id = write.thread()});
    });
    return row;
}

void OutboxDialog::showEntries()
{
    // Both lists are oldest first. Rows are kept where they can be, so that the selection survives a running batch.
    const QList<OutboxEntry> &entries = m_session.desk().outbox();
    const QSignalBlocker shownBelow(m_list);
    for (int row = 0; row < entries.size() || row < m_entries.size();) {
        if (row < m_entries.size() && (row == entries.size() || m_entries[row].id < entries[row].id)) {
            m_entries.removeAt(row);
            delete m_list->takeTopLevelItem(row);
            continue;
        }
        if (row == m_entries.size() || m_entries[row].id > entries[row].id) {
            m_entries.insert(row, {});
            m_list->insertTopLevelItem(row, new QTreeWidgetItem);
        }
        m_entries[row] = entries[row];
        fillOutboxItem(m_list->topLevelItem(row), entries[row]);
        ++row;
    }
    m_stack->setCurrentIndex(entries.isEmpty() ? 0 : 1);
    m_sendNow->setEnabled(std::ranges::any_of(entries, &OutboxEntry::isWaiting));
    showSelection();
}

void OutboxDialog::showSelection()
{
    const QList<OutboxEntry> chosen = selected();
    const OutboxEntry only = chosen.size() == 1 ? chosen.first() : OutboxEntry();
    m_retry->setEnabled(!selected(OutboxEntry::State::Failed).isEmpty());
    m_confirm->setVisible(!selected(OutboxEntry::State::Held).isEmpty());
    m_discard->setEnabled(!chosen.isEmpty());
    m_discard->setText(only.state == OutboxEntry::State::Sent ? Tr::tr("Dismiss") : Tr::tr("Discard"));
    m_open->setEnabled(only.write.number() > 0);
    const QString text = wholeText(only.write);
    m_text->setVisible(!text.isEmpty());
    if (m_text->toPlainText() != text)
        m_text->setPlainText(text);
    if (only.problem.isEmpty())
        m_problem->hide();
    else
        m_problem->showMessage(only.state == OutboxEntry::State::Failed ? Tone::Bad : Tone::Warning, only.problem);
}

QList<OutboxEntry> OutboxDialog::selected(std::optional<OutboxEntry::State> state) const
{
    QList<OutboxEntry> chosen;
    for (int row = 0; row < m_entries.size(); ++row) {
        if (m_list->topLevelItem(row)->isSelected() && (!state || m_entries[row].state == *state))
            chosen << m_entries[row];
    }
    return chosen;
}

} // namespace prdesk
