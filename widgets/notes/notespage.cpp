#include "notes/notespage.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "items/classnames.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "live/desk.h"
#include "live/notes/notessession.h"
#include "notes/exporting.h"
#include "notes/foldingbanner.h"
#include "notes/noteseditor.h"
#include "notes/notesfooter.h"
#include "notes/notespreview.h"
#include "notes/outlinepane.h"
#include "notes/rangepicker.h"
#include "notes/releasedialog.h"
#include "notes/sharing.h"
#include "notes/wordingpane.h"
#include "shell/shell.h"

#include <QComboBox>
#include <QGuiApplication>
#include <QScrollBar>
#include <QSplitter>
#include <QStackedWidget>
#include <QWindow>

#include <algorithm>

namespace prdesk {

NotesPage::NotesPage(Shell &shell)
    : m_shell(shell),
      m_session(new NotesSession(shell.desk(), this)),
      m_editor(new NotesEditor(*m_session, this)),
      m_range(new RangePicker(*m_session)),
      m_category(new QComboBox),
      m_language(new SegmentedSwitch({u"English"_s, u"中文"_s})),
      m_progress(new ProgressRow),
      m_caveat(new Banner),
      m_stack(new QStackedWidget),
      m_empty(new EmptyState),
      m_outline(new OutlinePane(*m_editor)),
      m_preview(new NotesPreview),
      m_wording(new WordingPane(*m_editor)),
      m_footer(new NotesFooter),
      m_series(new FoldingBanner(*m_editor, *m_outline))
{
    auto *splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_outline);
    splitter->addWidget(m_preview);
    splitter->setSizes({4500, 5500});
    auto *editing = new QWidget;
    QVBoxLayout *panes = makeColumn(editing, 0, 0);
    panes->addWidget(m_series);
    panes->addWidget(splitter, 1);
    panes->addWidget(makeDivider());
    panes->addWidget(m_wording);
    panes->addWidget(makeDivider());
    panes->addWidget(m_footer);
    m_stack->addWidget(m_empty);
    m_stack->addWidget(editing);
    m_caveat->setFlush(true);
    m_progress->setContentsMargins(Space::Xl, Space::Xs, Space::Xl, Space::Xs);
    QVBoxLayout *column = makeColumn(this, 0, 0);
    column->addLayout(makeHeader());
    column->addWidget(makeDivider());
    column->addWidget(m_caveat);
    column->addWidget(m_stack, 1);
    column->addWidget(m_progress);
    setFocusProxy(m_outline);

    connect(m_editor, &NotesEditor::outlineChanged, this, &NotesPage::followOutline);
    connect(m_outline, &OutlinePane::currentChanged, this, [this] {
        m_preview->showPlace(m_outline->currentPlace(), true);
        m_wording->showPlace(m_outline->currentPlace());
    });
    connect(m_outline, &OutlinePane::writingRequested, this, [this] {
        if (!m_outline->currentPlace().section)
            m_preview->verticalScrollBar()->setValue(0);
        m_wording->startWriting();
    });
    connect(m_wording, &WordingPane::finished, m_outline, qOverload<>(&QWidget::setFocus));
    connect(m_outline, &OutlinePane::pullRequested, this, [this](int number) { m_shell.showPull(number); });
    connect(m_preview, &NotesPreview::placeClicked, m_outline, &OutlinePane::reveal);
    connect(m_footer, &NotesFooter::filterRequested, m_outline, &OutlinePane::showOnly);
    connect(m_footer, &NotesFooter::labelingRequested, this,
            [this](const QString &query) { m_shell.showPage(u"labeling"_s, query); });
    connect(m_progress, &ProgressRow::cancelled, this, [this] {
        m_session->cancelFetching();
        showFailure({Error::Kind::Cancelled, Tr::tr("Fetching the range was cancelled.")});
    });

    m_reread.setSingleShot(true);
    m_reread.setInterval(1000);
    connect(&m_reread, &QTimer::timeout, this, &NotesPage::reread);
    const auto outdate = [this] {
        m_outdated = true;
        if (isVisible())
            m_reread.start();
    };
    connect(&shell.desk(), &Desk::pullsChanged, this, [this, outdate](const QList<int> &numbers) {
        const QSet<int> changed(numbers.begin(), numbers.end());
        const auto hasChanged = [&](const Change &change) { return changed.contains(change.number); };
        if (m_editor->outline() && std::ranges::any_of(m_editor->outline()->release->changes, hasChanged))
            outdate();
    });
    connect(&shell.desk(), &Desk::pullsReloaded, this, outdate);
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, m_editor, &NotesEditor::followStoredEdits);
    followOutline();
    restore();
}

NotesPage::~NotesPage()
{
    // It is yet to lose the focus, by when there is nowhere to store anything.
    m_wording->detach();
}

QLayout *NotesPage::makeHeader()
{
    m_category->setAccessibleName(Tr::tr("Category"));
    m_category->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_category->setMinimumWidth(4 * Space::Xxl);
    m_category->addItem(Tr::tr("All categories"));
    m_language->setAccessibleName(Tr::tr("Language of the notes"));
    QToolButton *refresh = makeIconButton(u"sync"_s, Tr::tr("Look for new commits"));
    connect(refresh, &QToolButton::clicked, this, &NotesPage::fetch);
    connect(m_range, &RangePicker::picked, this, &NotesPage::openRange);
    connect(m_range, &RangePicker::failed, this, &NotesPage::showFailure);
    connect(m_category, &QComboBox::activated, this, &NotesPage::changeView);
    connect(m_language, &SegmentedSwitch::currentChanged, this, &NotesPage::changeView);

    QHBoxLayout *row = makeRow(nullptr);
    row->setContentsMargins(Space::Xl, Space::M, Space::L, Space::M);
    row->addWidget(m_range);
    row->addWidget(refresh);
    row->addStretch();
    row->addWidget(m_category);
    row->addWidget(m_language);
    QPushButton *release = makeButton(Tr::tr("Draft release…"), ButtonLook::Primary);
    connect(release, &QPushButton::clicked, this, [this] { (new ReleaseDialog(m_shell, *m_editor))->open(); });
    m_outputs = {makeShareButton(m_shell, *m_editor), makeExportButton(m_shell, *m_editor), release};
    for (QPushButton *button : std::as_const(m_outputs))
        row->addWidget(button);
    return row;
}

void NotesPage::showEvent(QShowEvent *)
{
    if (m_outdated)
        reread();
    m_editor->followStoredEdits();
}

void NotesPage::restore()
{
    m_empty->setContent(u"notes"_s, Tr::tr("Looking for releases…"));
    m_session->restore([this](const NotesBookmark &bookmark, const RepoRefs &refs) {
        const bool startsInChinese = bookmark.from.isEmpty() && QLocale().language() == QLocale::Chinese;
        const NotesLanguage language = startsInChinese ? NotesLanguage::Chinese : bookmark.language;
        m_language->setCurrentIndex(static_cast<int>(language));
        m_editor->setView({language, {}});
        m_range->restore(bookmark, refs);
    });
}

void NotesPage::openRange()
{
    m_session->cancelReading();
    m_caveat->hide();
    m_series->offerAgain();
    m_editor->clear();
    if (!m_range->isComplete()) {
        m_empty->setContent(u"notes"_s, Tr::tr("Choose a range"),
                            Tr::tr("Pick the last release and the new one above: two tags, branches or commits."));
        return;
    }
    saveBookmark();
    reread();
    fetch();
}

/// Shows what the cache has, at once. Whether that is still right is for fetch() to say.
void NotesPage::reread()
{
    m_outdated = false;
    m_session->read(m_range->from(), m_range->to(), [this](NotesDraft draft) { showDraft(std::move(draft)); });
}

void NotesPage::fetch()
{
    if (!m_range->isComplete()) {
        m_range->fetchRefs();
        return;
    }
    m_empty->setContent(u"notes"_s, Tr::tr("Fetching the range…"),
                        Tr::tr("This is needed once. Afterwards the range opens at once, even offline."));
    m_progress->setProgress({Tr::tr("Looking for new commits")});
    m_session->fetch(
        m_range->from(), m_range->to(),
        [this](Result<NotesDraft> draft) {
            if (!draft) {
                showFailure(draft.error());
                return;
            }
            m_progress->hide();
            showCaveat(*draft->release);
            showDraft(*std::move(draft));
        },
        [this](const Progress &progress) { m_progress->setProgress(progress); });
}

void NotesPage::showDraft(NotesDraft draft)
{
    for (const ClassValue &category : std::as_const(draft.taxonomy.categories)) {
        if (m_category->findData(category.name) < 0)
            m_category->addItem(inertLine(shownClass(category)), category.name);
    }
    m_editor->setDraft(std::move(draft));
}

void NotesPage::showFailure(const Error &error)
{
    m_progress->hide();
    const bool wrongRange = error.kind == Error::Kind::BadInput && m_range->from() != m_range->to();
    m_empty->setContent(u"warning"_s, Tr::tr("No notes for this range"), error.message);
    if (wrongRange)
        m_empty->addButton(Tr::tr("Swap"), [this] { m_range->swapEnds(); });
    else
        m_empty->addButton(Tr::tr("Try again"), [this] { fetch(); });
    if (m_editor->outline())
        showStale(m_editor->outline()->release->staleSince, error.message);
}

void NotesPage::showCaveat(const Release &release)
{
    m_caveat->hide();
    if (release.looksReversed) {
        m_caveat->showMessage(Tone::Warning,
                              Tr::tr("The range looks reversed: %2 is older than %1.").arg(release.from, release.to));
        m_caveat->addButton(Tr::tr("Swap"), [this] { m_range->swapEnds(); });
    } else if (release.staleSince.isValid()) {
        showStale(release.staleSince, Tr::tr("GitHub is out of reach."));
    }
}

void NotesPage::showStale(const QDateTime &since, const QString &cause)
{
    const QString age = since.isValid() ? timeAgo(since, QDateTime::currentDateTimeUtc()) : Tr::tr("earlier");
    m_caveat->showMessage(Tone::Warning, Tr::tr("%1 This is the range as it was fetched %2.").arg(cause, age));
    m_caveat->addButton(Tr::tr("Try again"), [this] { fetch(); });
}

void NotesPage::changeView()
{
    m_editor->setView({static_cast<NotesLanguage>(m_language->currentIndex()), m_category->currentData().toString(),
                       m_editor->view().proposals});
    saveBookmark();
}

void NotesPage::followOutline()
{
    const std::shared_ptr<const NotesOutline> &outline = m_editor->outline();
    m_preview->setOutline(outline);
    m_preview->showPlace(m_outline->currentPlace(), false);
    const bool appears = outline && m_empty->isVisible();
    m_stack->setCurrentIndex(outline ? 1 : 0);
    if (appears)
        m_outline->setFocus();
    m_wording->showPlace(m_outline->currentPlace());
    for (QPushButton *button : std::as_const(m_outputs))
        button->setEnabled(outline != nullptr);
    m_category->setEnabled(outline && m_category->count() > 1);
    if (outline)
        m_footer->setOutline(*outline, m_editor->draft().taxonomy);
    m_series->follow();
}

void NotesPage::saveBookmark()
{
    m_session->saveBookmark({m_range->from(), m_range->to(), m_editor->view().language});
}

} // namespace prdesk
