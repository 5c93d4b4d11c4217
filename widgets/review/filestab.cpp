#include "review/filestab.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "kit/controls.h"
#include "kit/icons.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "live/desk.h"
#include "review/composer.h"
#include "review/diffview.h"
#include "review/localkeys.h"
#include "review/reviewsession.h"
#include "review/sidebyside.h"
#include "rules/ci/blame.h"
#include "rules/review/answers.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTreeWidget>
#include <QtConcurrentRun>

#include <algorithm>

namespace prdesk {

FilesTab::FilesTab(ReviewSession &session, QWidget *parent)
    : DetailTab(parent),
      m_session(session),
      m_range(new SegmentedSwitch({Tr::tr("All changes"), Tr::tr("Since my last review")})),
      m_size(new TextLabel({}, TextRole::Muted, TextLabel::Overflow::Elide)),
      m_comment(makeButton(Tr::tr("Comment on line"), ButtonLook::Normal, u"comment"_s)),
      m_caveat(new Banner),
      m_stack(new QStackedWidget),
      m_empty(new EmptyState),
      m_files(new QTreeWidget),
      m_view(new DiffView),
      m_composer(new Composer(session, Composer::Size::Growing))
{
    QVBoxLayout *column = makeColumn(this, 0, 0);
    QHBoxLayout *header = makePaneHeader(column);
    header->addWidget(m_range);
    header->addWidget(m_size, 1);
    header->addWidget(m_comment);
    column->addWidget(m_caveat);
    column->addWidget(m_stack, 1);
    m_caveat->setFlush(true);
    m_stack->addWidget(m_empty);
    m_stack->addWidget(sideBySide(m_files, buildDiffPane()));

    dressTree(m_files);
    m_files->setColumnCount(2);
    m_files->setHeaderHidden(true);
    m_files->setTextElideMode(Qt::ElideLeft);
    m_files->setAccessibleName(Tr::tr("Changed files"));
    m_files->header()->setStretchLastSection(false);
    m_files->header()->setSectionResizeMode(0, QHeaderView::Stretch);

    claimKeys(m_files, {{Qt::Key_Return, [this] { m_view->setFocus(); }}});
    claimKeys(m_view, {{Qt::Key_Return, [this] { actOnRow(); }}, {Qt::Key_R, [this] { actOnRow(); }}});
    connect(&session, &ReviewSession::diffWanted, this, qOverload<>(&QWidget::setFocus));
    setFocusProxy(m_empty);
    connect(m_range, &SegmentedSwitch::currentChanged, this, &FilesTab::load);
    connect(m_comment, &QPushButton::clicked, this, &FilesTab::startThread);
    connect(m_files, &QTreeWidget::currentItemChanged, this,
            [this](QTreeWidgetItem *item) { goToFile(m_files->indexOfTopLevelItem(item)); });
    connect(m_view, &DiffView::doubleClicked, this, &FilesTab::actOnRow);
    connect(m_view->verticalScrollBar(), &QScrollBar::valueChanged, this, &FilesTab::markFileOfRow);
    connect(m_view, &DiffView::currentRowChanged, this, [this] {
        const QString whyNot = whyNotComment();
        m_comment->setEnabled(whyNot.isEmpty());
        m_comment->setToolTip(whyNot.isEmpty() ? Tr::tr("Start a thread on this line (Enter)") : whyNot);
        markFileOfRow(m_view->currentIndex().row());
    });
    connect(&session.desk(), &Desk::outboxChanged, this, &FilesTab::layOut);
    connect(&m_layingOut, &QFutureWatcherBase::finished, this, [this] {
        if (!m_diff)
            return;
        m_view->setRows(m_layingOut.result(), true);
        showPane(m_view);
        if (!m_files->currentItem())
            markFileOfRow(0);
    });
}

QWidget *FilesTab::buildDiffPane()
{
    auto *pane = new QWidget;
    QVBoxLayout *column = makeColumn(pane, 0, 0);
    column->addWidget(m_view, 1);
    column->addWidget(m_composer);
    m_composer->layout()->setContentsMargins(Space::L, Space::M, Space::L, Space::M);
    for (const auto ending : {&Composer::sent, &Composer::left}) {
        connect(m_composer, ending, this, [this] {
            m_view->setFocus();
            m_composer->hide();
        });
    }
    return pane;
}

void FilesTab::showDetail(const DetailPtr &detail)
{
    const DetailPtr before = std::exchange(m_detail, detail);
    const bool samePull = before && before->pull.number == detail->pull.number;
    const bool reviewed = !lastReviewedCommit(detail->pull, m_session.viewer()).isEmpty();
    m_range->segment(1)->setEnabled(reviewed);
    m_range->segment(1)->setToolTip(reviewed ? QString() : Tr::tr("You have not reviewed this pull request yet."));
    if (!reviewed) {
        const QSignalBlocker loadedBelow(m_range);
        m_range->setCurrentIndex(0);
    }
    if (!samePull)
        m_composer->hide();

    const bool sameCode =
        samePull && before->pull.headOid == detail->pull.headOid && before->pull.base == detail->pull.base;
    if (sameCode && m_diff && m_diff->since == wantedSince() && m_diff->problem.isEmpty()) {
        showCaveat();
        listFiles();
        layOut();
    } else {
        load();
    }
}

QString FilesTab::wantedSince() const
{
    return m_range->currentIndex() == 1 ? lastReviewedCommit(m_detail->pull, m_session.viewer()) : QString();
}

void FilesTab::load()
{
    m_session.reviewing().cancelDiff();
    const QString since = wantedSince();
    if (!since.isEmpty() && since == m_detail->pull.headOid)
        return showNothing(u"check-circle"_s, Tr::tr("Nothing was pushed since your last review"));
    showNothing(u"diff"_s, Tr::tr("Loading the diff…"));
    m_session.reviewing().loadDiff(m_detail, since, this, [this](const Result<PullDiff> &diff) { adopt(diff); });
}

void FilesTab::adopt(const Result<PullDiff> &diff)
{
    if (!diff) {
        showNothing(u"warning"_s, Tr::tr("The diff could not be fetched"), diff.error().message);
        m_empty->addButton(Tr::tr("Try again"), [this] { load(); });
        return;
    }
    m_session.noteSeenCommit(m_detail->pull.number, diff->head);
    if (diff->files.isEmpty())
        return showNothing(u"diff"_s, Tr::tr("No files changed"));
    m_diff = *diff;
    showCaveat();
    listFiles();
    layOut();
}

void FilesTab::showNothing(const QString &icon, const QString &title, const QString &hint)
{
    m_diff.reset();
    m_view->setRows({});
    m_files->clear();
    m_size->setText({});
    m_caveat->hide();
    m_empty->setContent(icon, title, hint);
    showPane(m_empty);
}

/// The focus stays in the tab while a diff is loading.
void FilesTab::showPane(QWidget *pane)
{
    const bool hadFocus = m_stack->isAncestorOf(window()->focusWidget());
    if (focusProxy() == pane)
        return;
    m_stack->setCurrentIndex(pane == m_empty ? 0 : 1);
    setFocusProxy(pane);
    if (hadFocus)
        setFocus();
}

void FilesTab::showCaveat()
{
    if (!m_diff->problem.isEmpty()) {
        m_caveat->showMessage(
            Tone::Warning,
            Tr::tr("This is the diff of an earlier commit, %1. %2").arg(shortCommit(m_diff->head), m_diff->problem));
        m_caveat->addButton(Tr::tr("Try again"), [this] { load(); });
    } else if (m_diff->head != m_detail->pull.headOid) {
        m_caveat->showMessage(Tone::Warning,
                              Tr::tr("This diff is newer than the last sync, so threads may sit beside their lines."));
    } else if (m_diff->cutShort) {
        m_caveat->showMessage(Tone::Warning,
                              Tr::tr("GitHub lists only some of the changed files. The rest are missing here."));
    } else if (m_diff->rewritten) {
        m_caveat->showMessage(
            Tone::Warning,
            Tr::tr("The commit that you reviewed was replaced by a force-push, so this shows more than what is new."));
    } else {
        m_caveat->hide();
    }
}

void FilesTab::listFiles()
{
    QSet<QString> withOpenThreads;
    for (const Discussion &discussion : m_detail->discussions) {
        if (discussion.isOpen())
            withOpenThreads << discussion.path;
    }
    const QIcon plain = themedIcon(u"file"_s);
    const QIcon discussed = themedIcon(u"comment"_s, Tone::Warning);
    FileChange sum;
    for (int index = 0; index < m_diff->files.size(); ++index) {
        const FileChange &file = m_diff->files[index];
        if (index == m_files->topLevelItemCount()) {
            auto *item = new QTreeWidgetItem(m_files, {inertLine(file.path), changeSizeText(file)});
            item->setToolTip(0, plainToolTip(file.path));
            item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        }
        m_files->topLevelItem(index)->setIcon(0, withOpenThreads.contains(file.path) ? discussed : plain);
        sum.additions += file.additions;
        sum.deletions += file.deletions;
    }
    m_files->resizeColumnToContents(1);
    m_size->setText(
        Tr::tr("%1, %2, at %3")
            .arg(Tr::tr("%Ln files", nullptr, m_diff->files.size()), changeSizeText(sum), shortCommit(m_diff->head)));
}

void FilesTab::layOut()
{
    if (!m_diff)
        return;
    m_layingOut.setFuture(QtConcurrent::run([diff = *m_diff, detail = m_detail, viewer = m_session.viewer(),
                                             unsent = m_session.reviewing().unsent(m_detail->pull.number)] {
        return layOutDiff(diff.files, *detail, unsent, viewer, !diff.since.isEmpty());
    }));
}

void FilesTab::goToFile(int file)
{
    const QList<DiffRow> &rows = m_view->rows();
    if (const auto heading = std::ranges::find(rows, file, &DiffRow::file); heading != rows.end()) {
        m_view->goToRow(int(heading - rows.begin()), QAbstractItemView::PositionAtTop);
        markFileOfRow(m_view->currentIndex().row());
    }
}

void FilesTab::markFileOfRow(int row)
{
    if (row < 0 || row >= m_view->rows().size())
        return;
    const QSignalBlocker onlyFollows(m_files);
    m_files->setCurrentItem(m_files->topLevelItem(m_view->rows()[row].file));
}

QString FilesTab::whyNotComment() const
{
    const DiffRow *row = m_view->currentRow();
    if (!row || row->kind != DiffRow::Kind::Line || row->line.kind == DiffLine::Kind::Hunk)
        return Tr::tr("Select a line of code first.");
    if (!m_diff->since.isEmpty() && row->line.newNumber == 0)
        return Tr::tr("To comment on a removed line, switch to all changes.");
    return {};
}

void FilesTab::actOnRow()
{
    if (const DiffRow *row = m_view->currentRow(); row && !row->discussion.isEmpty())
        m_session.showDiscussion({.number = m_detail->pull.number, .id = row->discussion});
    else
        startThread();
}

void FilesTab::startThread()
{
    if (const QString whyNot = whyNotComment(); !whyNot.isEmpty())
        return m_session.announce(whyNot);
    const DiffRow &row = *m_view->currentRow();
    const bool removed = row.line.newNumber == 0;
    const StartThread start{.number = m_detail->pull.number,
                            .path = m_diff->files[row.file].path,
                            .line = removed ? row.line.oldNumber : row.line.newNumber,
                            .onOldSide = removed,
                            .commit = m_diff->head};
    const QString line = QString::number(start.line);
    m_composer->setTarget({.place = linePlace(start),
                           .hint = Tr::tr("Start a thread on line %1 of %2").arg(line, inertLine(start.path)),
                           .verb = Tr::tr("Comment on line %1").arg(line),
                           .write = [start](const QString &text) {
                               StartThread write = start;
                               write.text = text;
                               return write;
                           }});
    m_composer->show();
    m_composer->setFocus();
}

} // namespace prdesk
