#include "files/diffpane.h"

#include "diff/filetree.h"
#include "diff/findbar.h"
#include "diff/patchview.h"
#include "domain/tr.h"
#include "files/linecards.h"
#include "files/threadcard.h"
#include "kit/controls.h"
#include "kit/keymap.h"
#include "live/desk.h"
#include "live/reading/showndiff.h"
#include "review/localkeys.h"
#include "review/pendingcard.h"
#include "review/reviewsession.h"
#include "rules/versions/diffwording.h"
#include "shell/shell.h"

#include <QSplitter>

#include <algorithm>
#include <climits>

namespace prdesk {

DiffPane::DiffPane(ReviewSession &session, ShownDiff &shown, QWidget *parent)
    : QWidget(parent),
      m_session(session),
      m_shown(shown),
      m_cards(new LineCards(session, shown, this)),
      m_tree(new FileTree),
      m_view(new PatchView),
      m_find(new FindBar(m_view))
{
    auto *reading = new QWidget;
    QVBoxLayout *column = makeColumn(reading, 0, 0);
    column->addWidget(m_find);
    column->addWidget(m_view, 1);
    auto *splitter = new QSplitter;
    splitter->addWidget(m_tree);
    splitter->addWidget(reading);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({270, 700});
    makeColumn(this)->addWidget(splitter);
    m_view->setObjectName(u"diff"_s);
    setFocusProxy(m_view);
    addKeys();

    m_view->setCardMaker([this](const QString &key) { return m_cards->make(key); });
    connect(m_cards, &LineCards::finished, m_view, qOverload<>(&QWidget::setFocus));
    connect(m_tree, &FileTree::fileChosen, this, [this](int file) { m_view->goToFile(file); });
    connect(m_find, &FindBar::found, this, &DiffPane::showLine);
    const auto markFile = [this] { m_tree->markFile(m_view->currentFile()); };
    connect(m_view, &PatchView::scrolled, this, markFile);
    connect(m_view, &PatchView::currentChanged, this, markFile);
    connect(m_view, &PatchView::foldToggled, this,
            [this](int file) { setFolded(file, !m_view->files()[file].folded); });
    connect(m_view, &PatchView::viewedToggled, this, &DiffPane::toggleViewed);
    connect(m_view, &PatchView::wholeFileToggled, this, [this](int file) {
        setFolded(file, false);
        m_shown.toggleWholeFile(file);
    });
    connect(m_view, &PatchView::noticeActivated, &shown, &ShownDiff::fetchPatch);
    connect(m_view, &PatchView::linesWanted, &shown, &ShownDiff::reveal);
    connect(m_view, &PatchView::commentWanted, this, &DiffPane::startComment);
    connect(m_view, &PatchView::cardActivated, this, &DiffPane::activateCard);

    connect(&shown, &ShownDiff::replaced, this, [this] {
        m_folded.clear();
        refresh();
    });
    connect(&shown, &ShownDiff::changed, this, &DiffPane::refresh);
    connect(&session.viewed(), &ViewedFiles::changed, this, &DiffPane::refresh);
    connect(&session.pending(), &PendingReviews::changed, this, &DiffPane::refresh);
    connect(&session.desk(), &Desk::outboxChanged, this, &DiffPane::refresh);
}

void DiffPane::addKeys()
{
    const auto onFile = [this](void (PatchView::*request)(int)) {
        return [this, request] {
            if (const int file = m_view->currentFile(); file >= 0)
                emit(m_view->*request)(file);
        };
    };
    const auto thread = [this] { return qobject_cast<ThreadCard *>(m_view->card(m_view->currentCard())); };
    const auto stepChange = [this](int step) {
        if (!m_view->stepChange(step))
            m_session.announce(Tr::tr("There are no more changes that way, except in folded files."));
    };
    const auto activate = [this] { m_view->activate(); };
    claimKeys(m_tree, {{Qt::Key_Return, [this] { m_view->setFocus(); }}});
    claimKeys(m_view, {{Qt::Key_Return, [this] { m_view->hasFocus() ? m_view->activate() : m_view->setFocus(); }},
                       {Qt::SHIFT | Qt::Key_J, [this] { m_view->stepRow(1, true); }},
                       {Qt::SHIFT | Qt::Key_K, [this] { m_view->stepRow(-1, true); }},
                       {Qt::Key_C, activate},
                       {Qt::Key_R, [=] { thread() ? thread()->startReply() : activate(); }},
                       {Qt::Key_X, [=] { thread() ? thread()->toggleResolved() : void(); }}});
    claimKeys(this,
              {{Qt::Key_F, [this] { m_view->stepFile(1); }},
               {Qt::SHIFT | Qt::Key_F, [this] { m_view->stepFile(-1); }},
               {Qt::Key_D, [=, this] { m_session.shell().isFullWindow() ? stepChange(1) : m_session.showDiff(); }},
               {Qt::SHIFT | Qt::Key_D, [=] { stepChange(-1); }},
               {Qt::Key_N, [this] { stepCard(1); }},
               {Qt::SHIFT | Qt::Key_N, [this] { stepCard(-1); }},
               {Qt::Key_G, [this] { m_view->goToEnd(-1); }},
               {Qt::SHIFT | Qt::Key_G, [this] { m_view->goToEnd(1); }},
               {Qt::Key_S, onFile(&PatchView::viewedToggled)},
               {Qt::Key_Z, onFile(&PatchView::foldToggled)},
               {Qt::SHIFT | Qt::Key_E, onFile(&PatchView::wholeFileToggled)}});
}

void DiffPane::setSideBySide(bool sideBySide)
{
    m_view->setSideBySide(sideBySide);
}

void DiffPane::setTreeVisible(bool visible)
{
    if (!visible && m_tree->hasFocus())
        m_view->setFocus();
    m_tree->setVisible(visible);
}

void DiffPane::openFind()
{
    m_find->open();
}

int DiffPane::viewedCount() const
{
    return int(std::ranges::count(m_view->files(), true, &PatchFile::viewed));
}

void DiffPane::refresh()
{
    QList<PatchFile> files;
    if (const std::optional<PullDiff> &diff = m_shown.diff()) {
        const QHash<QString, QList<PatchCard>> cards = m_cards->gather();
        for (int index = 0; index < diff->files.size(); ++index)
            files << patchFileOf(index, cards.value(diff->files[index].path));
    }
    m_tree->setFiles(files);
    m_view->setFiles(files);
    m_find->refresh();
    emit refreshed();
}

PatchFile DiffPane::patchFileOf(int index, const QList<PatchCard> &cards) const
{
    const PullDiff &diff = *m_shown.diff();
    const FileChange &change = diff.files[index];
    const ShownFile &shown = m_shown.files()[index];
    const ViewedState viewed = m_session.viewed().state(change.path);
    PatchFile file{.change = change, .lines = shown.lines, .cards = cards, .viewed = viewed == ViewedState::Viewed};
    const auto open = cards.size() - std::ranges::count(cards, Tone::Neutral, &PatchCard::tone);
    file.folded = m_folded.value(change.path, file.viewed || (shown.generated && open == 0));

    if (change.status == u"added")
        file.pills.append({.text = Tr::tr("New"), .tone = Tone::Good});
    else if (change.status == u"removed")
        file.pills.append({.text = Tr::tr("Deleted"), .tone = Tone::Bad});
    if (shown.generated)
        file.pills.append({.text = Tr::tr("Generated"), .icon = u"bot"_s});
    if (viewed == ViewedState::Changed)
        file.pills.append({.text = Tr::tr("Changed since you viewed it"), .tone = Tone::Warning});
    if (file.folded && open > 0)
        file.pills.append({.text = QString::number(open), .icon = u"comment"_s});
    if (shown.fetching)
        file.pills.append({.text = Tr::tr("Loading…"), .icon = u"sync"_s});

    file.notice = noteText(diff.notes.value(change.path));
    if (lacksPatch(diff, change)) {
        file.notice = Tr::tr("GitHub sent no diff for this file.");
        file.noticeAction = Tr::tr("Work it out from the file");
    } else if (file.notice.isEmpty() && std::ranges::none_of(shown.lines, &ShownLine::isChange)) {
        file.notice = Tr::tr("Only white space changed.");
    }
    return file;
}

void DiffPane::setFolded(int file, bool folded)
{
    if (m_view->files()[file].folded == folded)
        return;
    m_folded.insert(m_view->files()[file].change.path, folded);
    if (folded && m_view->currentFile() == file)
        m_view->goToFile(file, PatchView::Placement::InSight);
    refresh();
}

void DiffPane::showLine(int file, int line)
{
    if (file >= m_view->files().size())
        return;
    setFolded(file, false);
    line < 0 ? m_view->goToFile(file) : m_view->goToLine(file, line);
}

void DiffPane::goToLine(const QString &path, int line)
{
    for (int index = 0; index < m_view->files().size(); ++index) {
        if (const PatchFile file = m_view->files()[index]; file.change.path == path) {
            const auto reaches = [line](const ShownLine &shown) { return shown.newNumber >= line; };
            showLine(index, int(std::ranges::find_if(file.lines, reaches) - file.lines.begin()));
        }
    }
}

void DiffPane::toggleViewed(int file)
{
    const PatchFile toggled = m_view->files()[file];
    const FileChange *whole = m_shown.inWholeDiff(toggled.change.path);
    if (!whole)
        return m_session.announce(Tr::tr("The pull request no longer changes this file, so it needs no mark."));
    m_folded.remove(whole->path);
    m_session.viewed().set(*whole, !toggled.viewed);
    if (toggled.viewed)
        return;
    const QList<PatchFile> &files = m_view->files();
    for (int step = 1; step < files.size(); ++step) {
        if (const int next = (file + step) % int(files.size()); !files[next].viewed)
            return m_view->goToFile(next);
    }
    m_session.announce(
        Tr::tr("You have viewed every file here. %1 finishes the review.").arg(keyText(KeyScope::List, u"V"_s)));
}

void DiffPane::stepCard(int step)
{
    struct Stop
    {
        std::pair<int, uint> place; ///< the file, and the line; a card with no line is at the file's end
        QString key;
    };
    const QString current = m_view->currentCard();
    QList<Stop> stops;
    for (int file = 0; file < m_view->files().size(); ++file) {
        for (const PatchCard &card : m_view->files()[file].cards) {
            if (card.tone != Tone::Neutral || card.key == current)
                stops.append({{file, card.lines.last > 0 ? uint(card.lines.last) : UINT_MAX}, card.key});
        }
    }
    if (stops.isEmpty())
        return m_session.announce(Tr::tr("No open thread or comment stands in this diff."));
    qsizetype index = std::ranges::find(stops, current, &Stop::key) - stops.begin() + step;
    if (current.isEmpty()) {
        const bool inFile = m_view->selectedFile() == m_view->currentFile();
        const ShownLine line = inFile ? m_view->selectedLines().value(0) : ShownLine();
        const std::pair place(m_view->currentFile(), uint(line.newNumber > 0 ? line.newNumber : line.oldNumber));
        index = std::ranges::lower_bound(stops, place, {}, &Stop::place) - stops.begin() + std::min(step, 0);
    }
    const Stop stop = stops[(index + stops.size()) % stops.size()];
    setFolded(stop.place.first, false);
    m_view->goToCard(stop.key);
    m_view->setFocus();
}

void DiffPane::startComment()
{
    const std::optional<CommentedLines> lines = commentedLines(m_view->selectedLines());
    if (!lines)
        return m_session.announce(Tr::tr("GitHub takes a comment only on lines within one hunk of the diff."));
    const PullDiff &diff = *m_shown.diff();
    if (lines->onOldSide && !diff.since.isEmpty())
        return m_session.announce(Tr::tr("To comment on a removed line, switch to all changes."));
    const FileChange &file = diff.files[m_view->selectedFile()];
    const FileChange *whole = diff.head == m_shown.pinned()->pull.headOid ? m_shown.inWholeDiff(file.path) : nullptr;
    const auto [first, last] = lines->range;
    const Result<PendingComment> comment = m_session.pending().begin(
        m_shown.pinned()->pull.number, diff.head, whole && !whole->patch.isEmpty() ? *whole : file,
        {file.path, last, first < last ? first : 0, lines->onOldSide});
    comment ? activateCard(comment->id) : m_session.announce(comment.error().message);
}

void DiffPane::activateCard(const QString &key)
{
    if (auto *pending = qobject_cast<PendingCard *>(m_view->card(key)))
        pending->startEditing();
    else if (auto *thread = qobject_cast<ThreadCard *>(m_view->card(key)))
        thread->activate();
    m_view->goToCard(key);
}

} // namespace prdesk
