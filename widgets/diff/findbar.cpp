#include "diff/findbar.h"

#include "diff/patchview.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QStringMatcher>
#include <QtConcurrentRun>

#include <algorithm>
#include <utility>

namespace prdesk {

FindBar::FindBar(PatchView *view, QWidget *parent)
    : QWidget(parent),
      m_view(view),
      m_box(makeSearchBox(Tr::tr("Find in the diff"))),
      m_count(new TextLabel({}, TextRole::Small))
{
    QToolButton *previous = makeIconButton(u"chevron-up"_s, Tr::tr("Previous match (Shift+Enter)"));
    QToolButton *next = makeIconButton(u"chevron-down"_s, Tr::tr("Next match (Enter)"));
    QToolButton *close = makeIconButton(u"x"_s, Tr::tr("Close"));
    m_box->setMaximumWidth(360);
    QVBoxLayout *column = makeColumn(this, 0, 0);
    QHBoxLayout *row = makeRow(nullptr, Space::S, Space::Xs);
    column->addLayout(row);
    column->addWidget(makeDivider());
    row->addWidget(m_box, 10);
    row->addWidget(previous);
    row->addWidget(next);
    row->addWidget(m_count);
    row->addStretch(1);
    row->addWidget(close);
    hide();

    connect(m_box, &QLineEdit::textChanged, this, [this] {
        m_goesToFirst = true;
        refresh();
    });
    connect(previous, &QToolButton::clicked, this, [this] { step(-1); });
    connect(next, &QToolButton::clicked, this, [this] { step(1); });
    connect(close, &QToolButton::clicked, this, &FindBar::leave);
    connect(&m_searching, &QFutureWatcherBase::finished, this, &FindBar::adoptMatches);
}

void FindBar::open()
{
    show();
    m_box->setFocus();
    m_box->selectAll();
    refresh();
}

void FindBar::leave()
{
    m_view->setFocus();
    m_view->setSought({});
    hide();
}

void FindBar::refresh()
{
    if (isHidden())
        return;
    m_view->setSought(m_box->text());
    m_searching.setFuture(QtConcurrent::run([files = m_view->files(), sought = m_box->text()] {
        const QStringMatcher matcher(sought, Qt::CaseInsensitive);
        QList<Match> matches;
        for (int file = 0; file < files.size() && !sought.isEmpty(); ++file) {
            if (matcher.indexIn(files[file].change.path) >= 0)
                matches.append({file, -1});
            for (int index = 0; const ShownLine &line : files[file].lines) {
                if (line.kind != DiffLine::Kind::Hunk && matcher.indexIn(line.text) >= 0)
                    matches.append({file, index});
                ++index;
            }
        }
        return matches;
    }));
}

void FindBar::adoptMatches()
{
    m_matches = m_searching.result();
    if (std::exchange(m_goesToFirst, false)) {
        m_current = std::ranges::lower_bound(m_matches, Match(m_view->currentFile(), -1)) - m_matches.begin();
        step(0);
    }
    showCount();
}

void FindBar::step(int step)
{
    if (m_matches.isEmpty())
        return;
    m_current = (m_current + step + m_matches.size()) % m_matches.size();
    showCount();
    emit found(m_matches[m_current].first, m_matches[m_current].second);
}

void FindBar::showCount()
{
    m_count->setText(m_box->text().isEmpty() ? QString()
                     : m_matches.isEmpty()
                         ? Tr::tr("No matches")
                         : Tr::tr("%L1 of %L2").arg(std::min(m_current + 1, m_matches.size())).arg(m_matches.size()));
}

void FindBar::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        leave();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        step(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    else
        event->ignore();
}

} // namespace prdesk
