#include "domain/tr.h"
#include "files/diffpane.h"
#include "files/filestab.h"
#include "kit/controls.h"
#include "kit/keymap.h"
#include "kit/labels.h"
#include "live/reading/showndiff.h"
#include "review/reviewsession.h"

#include <QSettings>

namespace prdesk {

QWidget *FilesTab::buildTitleBar()
{
    QToolButton *back = makeIconButton(u"chevron-left"_s, Tr::tr("Back to the list (Esc)"));
    m_title = new TextLabel({}, TextRole::Heading, TextLabel::Overflow::Elide);
    m_review = makeButton({}, ButtonLook::Primary);
    m_review->setToolTip(keyText(KeyScope::List, u"V"_s));
    auto *bar = new QWidget;
    QHBoxLayout *row = makeRow(bar, 0, Space::S);
    row->setContentsMargins(Space::S, Space::M, Space::M, 0);
    row->addWidget(back);
    row->addWidget(m_title, 1);
    row->addWidget(m_review);
    connect(back, &QToolButton::clicked, this, [this] { m_session.shell().setFullWindow(false); });
    connect(m_review, &QPushButton::clicked, this, [this] { m_session.openReviewDialog(); });
    return bar;
}

void FilesTab::buildToolBar(QHBoxLayout *row)
{
    m_pages = new SegmentedSwitch({Tr::tr("All changes"), Tr::tr("Since my last review"), Tr::tr("Second round")});
    m_size = new TextLabel({}, TextRole::Muted, TextLabel::Overflow::Elide);
    row->setContentsMargins(Space::S, 0, Space::M, 0);
    row->setSpacing(Space::Xs);
    m_showTree = addTool(row, u"panes"_s, Tr::tr("Show the file tree"), Qt::Key_T);
    row->addWidget(m_pages);
    m_commits = addTool(row, u"commit"_s, Tr::tr("Choose commits…"), Qt::Key_4);
    row->addWidget(m_size, 1);
    QToolButton *find = addTool(row, u"search"_s, Tr::tr("Find in the diff"), Qt::CTRL | Qt::Key_F);
    QToolButton *space = addTool(row, u"pilcrow"_s, Tr::tr("Ignore white space"), Qt::Key_W);
    QToolButton *beside = addTool(row, u"side-by-side"_s, Tr::tr("Side by side"), Qt::Key_B);
    m_enlarge =
        makeIconButton(u"expand"_s, Tr::tr("Review in the whole window (%1)").arg(keyText(KeyScope::List, u"D"_s)));
    row->addWidget(m_enlarge);
    m_diffTools = {m_showTree, find, space, beside};

    for (int page = 0; page < 3; ++page) {
        QAbstractButton *segment = m_pages->segment(page);
        m_keys.append({Qt::Key(Qt::Key_1 + page), [segment] { segment->click(); }});
        connect(segment, &QAbstractButton::clicked, this, [this, page] { choosePage(page); });
    }
    connect(m_commits, &QToolButton::clicked, this, &FilesTab::chooseCommits);
    connect(find, &QToolButton::clicked, m_diff, &DiffPane::openFind);
    connect(m_enlarge, &QToolButton::clicked, &m_session, &ReviewSession::showDiff);
    connect(m_showTree, &QToolButton::toggled, this, &FilesTab::fitToWindow);
    connect(beside, &QToolButton::toggled, m_diff, &DiffPane::setSideBySide);
    // Not remembered: in Python or YAML, a forgotten switch would hide changes of meaning.
    space->setCheckable(true);
    connect(space, &QToolButton::toggled, this,
            [this](bool ignored) { m_shown->setWhiteSpace(ignored ? WhiteSpace::Ignore : WhiteSpace::Show); });
    remember(m_showTree, u"diff/tree"_s, true);
    remember(beside, u"diff/sideBySide"_s, false);
}

QToolButton *FilesTab::addTool(QHBoxLayout *row, const QString &icon, const QString &name, QKeyCombination key)
{
    QToolButton *button = makeIconButton(icon, name);
    button->setToolTip(u"%1 (%2)"_s.arg(name, keyText(KeyScope::Review, key)));
    button->setFocusPolicy(Qt::NoFocus);
    row->addWidget(button);
    m_keys.append({key, [button] { button->click(); }});
    return button;
}

void FilesTab::remember(QToolButton *button, const QString &setting, bool standard)
{
    button->setCheckable(true);
    button->setChecked(m_session.shell().settings().value(setting, standard).toBool());
    connect(button, &QToolButton::toggled, this,
            [this, setting](bool on) { m_session.shell().settings().setValue(setting, on); });
}

void FilesTab::fitToWindow()
{
    constexpr int narrowestWithTree = 720;
    const bool full = m_session.shell().isFullWindow();
    m_titleBar->setVisible(full);
    m_enlarge->setVisible(!full);
    m_showTree->setVisible(width() >= narrowestWithTree);
    m_diff->setTreeVisible(width() >= narrowestWithTree && m_showTree->isChecked());
}

void FilesTab::resizeEvent(QResizeEvent *)
{
    fitToWindow();
}

} // namespace prdesk
