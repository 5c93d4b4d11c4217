#include "logs/logviewer.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/keymap.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "live/resultfiles/logpages.h"
#include "logs/logtextview.h"

#include <QGuiApplication>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QStackedWidget>

#include <algorithm>

namespace prdesk {
namespace {

constexpr int typingPauseMs = 200;

/// The index of the line after (or before) `current`, round the end.
qsizetype neighbouringLine(const QList<qint64> &lines, qint64 current, int direction)
{
    const qsizetype index = direction > 0 ? std::upper_bound(lines.begin(), lines.end(), current) - lines.begin()
                                          : std::lower_bound(lines.begin(), lines.end(), current) - lines.begin() - 1;
    return (index + lines.size()) % lines.size();
}

} // namespace

LogViewer::LogViewer(const QString &path, const QString &title, qint64 line, std::shared_ptr<WorkerThreads> threads,
                     QWidget *parent)
    : QWidget(parent),
      m_log(new LogPages(std::move(threads), this)),
      m_tools(new QWidget),
      m_progress(new ProgressRow),
      m_stack(new QStackedWidget),
      m_empty(new EmptyState(u"log"_s, Tr::tr("Opening the log…"))),
      m_view(new LogTextView)
{
    setWindowTitle(inertLine(title));
    m_tools->setLayout(makeToolBar());
    m_tools->setEnabled(false);
    m_stack->addWidget(m_empty);
    m_stack->addWidget(m_view);
    m_progress->setContentsMargins(Space::L, Space::S, Space::L, Space::S);
    QVBoxLayout *column = makeColumn(this, 0, 0);
    column->addWidget(m_tools);
    column->addWidget(makeDivider());
    column->addWidget(m_stack, 1);
    column->addWidget(m_progress);
    addShortcuts();

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(typingPauseMs);
    connect(&m_typingPause, &QTimer::timeout, this, &LogViewer::search);
    connect(m_progress, &ProgressRow::cancelled, this, [this] {
        if (m_log->isOpen())
            m_searchBox->clear();
        else
            close();
    });
    m_log->open(
        path,
        [this, line](const Result<void> &log) {
            m_progress->hide();
            if (!log)
                m_empty->setContent(u"warning"_s, Tr::tr("The log cannot be shown"), log.error().message);
            else if (m_log->lineCount() == 0)
                m_empty->setContent(u"log"_s, Tr::tr("The log is empty"), Tr::tr("The job printed nothing."));
            else
                showLog(line);
        },
        [this](const Progress &progress) { m_progress->setProgress(progress); });
}

QLayout *LogViewer::makeToolBar()
{
    m_searchBox = makeSearchBox(Tr::tr("Search the log"));
    m_searchBox->setObjectName(u"logSearch"_s);
    m_searchBox->setMaximumWidth(360);
    m_previous = makeIconButton(u"chevron-up"_s, Tr::tr("Previous match (Shift+Enter)"));
    m_next = makeIconButton(u"chevron-down"_s, Tr::tr("Next match (Enter)"));
    m_matchCount = new TextLabel({}, TextRole::Small);
    m_matchCount->setObjectName(u"logMatches"_s);
    m_nextError = makeButton(Tr::tr("Next error"), ButtonLook::Normal, u"x-circle"_s);
    m_nextError->setToolTip(Tr::tr("%1 goes to the next error, %2 to the one before")
                                .arg(keyText(KeyScope::Log, u"F8"_s), keyText(KeyScope::Log, u"Shift+F8"_s)));
    m_lineBox = new QLineEdit;
    m_lineBox->setObjectName(u"logLine"_s);
    m_lineBox->setPlaceholderText(Tr::tr("Go to line"));
    m_lineBox->setAccessibleName(m_lineBox->placeholderText());
    m_lineBox->setValidator(new QRegularExpressionValidator(QRegularExpression(uR"([\d,. ]{0,15})"_s), m_lineBox));
    m_lineBox->setMaximumWidth(110);
    m_lineCount = new TextLabel({}, TextRole::Small);
    for (QWidget *button : std::initializer_list<QWidget *>{m_previous, m_next, m_nextError})
        button->setEnabled(false);

    connect(m_searchBox, &QLineEdit::textChanged, &m_typingPause, qOverload<>(&QTimer::start));
    connect(m_searchBox, &QLineEdit::returnPressed, this,
            [this] { stepToMatch(QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ? -1 : 1); });
    connect(m_previous, &QToolButton::clicked, this, [this] { stepToMatch(-1); });
    connect(m_next, &QToolButton::clicked, this, [this] { stepToMatch(1); });
    connect(m_nextError, &QPushButton::clicked, this, [this] { stepToError(1); });
    connect(m_lineBox, &QLineEdit::returnPressed, this, &LogViewer::goToTypedLine);

    QHBoxLayout *row = makeRow(nullptr, Space::M, Space::S);
    row->addWidget(m_searchBox, 2);
    row->addWidget(m_previous);
    row->addWidget(m_next);
    row->addWidget(m_matchCount);
    row->addStretch(1);
    row->addWidget(m_lineCount);
    row->addSpacing(Space::S);
    row->addWidget(m_nextError);
    row->addWidget(m_lineBox);
    return row;
}

void LogViewer::addShortcuts()
{
    const auto bind = [this](const QKeySequence &keys, const std::function<void()> &action) {
        addKey(this, KeyScope::Log, keys, action);
    };
    const auto focus = [](QLineEdit *box) {
        return [box] {
            box->setFocus();
            box->selectAll();
        };
    };
    bind(QKeySequence::Find, focus(m_searchBox));
    bind(Qt::Key_Slash, focus(m_searchBox));
    bind(Qt::CTRL | Qt::Key_L, focus(m_lineBox));
    bind(Qt::Key_F3, [this] { stepToMatch(1); });
    bind(Qt::SHIFT | Qt::Key_F3, [this] { stepToMatch(-1); });
    bind(Qt::Key_F8, [this] { stepToError(1); });
    bind(Qt::SHIFT | Qt::Key_F8, [this] { stepToError(-1); });
    bind(Qt::CTRL | Qt::Key_W, [this] { close(); });
    bind(Qt::Key_Escape, [this] {
        if (m_searchBox->hasFocus() || m_lineBox->hasFocus())
            m_view->setFocus();
        else
            close();
    });
}

void LogViewer::showLog(qint64 line)
{
    m_tools->setEnabled(true);
    m_lineCount->setText(Tr::tr("%Ln lines", nullptr, m_log->lineCount()));
    m_stack->setCurrentWidget(m_view);
    m_view->setLog(m_log);
    m_view->setFocus();
    if (line > 0)
        m_view->goToLine(line);
    m_log->findErrors([this](const QList<qint64> &errors) {
        m_errors = errors;
        m_view->setErrorLines(errors);
        m_nextError->setEnabled(!errors.isEmpty());
        m_lineCount->setText(m_lineCount->text() + u" · "_s + Tr::tr("%Ln errors", nullptr, errors.size()));
        if (m_view->isUnmoved())
            stepToError(1);
    });
}

void LogViewer::search()
{
    const QString text = m_searchBox->text();
    m_typingPause.stop();
    m_search.cancel();
    m_progress->hide();
    m_matches.clear();
    m_view->setHighlight(text);
    m_previous->setEnabled(false);
    m_next->setEnabled(false);
    m_matchCount->setText(text.isEmpty() ? QString() : Tr::tr("Searching…"));
    if (text.isEmpty())
        return;
    m_search = m_log->findText(
        text,
        [this](const QList<qint64> &matches) {
            m_progress->hide();
            m_matches = matches;
            m_previous->setEnabled(!matches.isEmpty());
            m_next->setEnabled(!matches.isEmpty());
            m_matchCount->setText(Tr::tr("No matches"));
            // A line that still matches as the text grows is not left.
            stepToMatch(0);
        },
        [this](const Progress &progress) { m_progress->setProgress(progress); });
}

void LogViewer::stepToMatch(int direction)
{
    if (m_typingPause.isActive())
        search();
    if (m_matches.isEmpty())
        return;
    const qsizetype index = direction == 0 ? neighbouringLine(m_matches, m_view->currentLine() - 1, 1)
                                           : neighbouringLine(m_matches, m_view->currentLine(), direction);
    m_view->goToLine(m_matches.at(index));
    m_matchCount->setText((LogPages::isCutShort(m_matches) ? Tr::tr("%1 of the first %2") : Tr::tr("%1 of %2"))
                              .arg(QLocale().toString(index + 1), QLocale().toString(m_matches.size())));
}

void LogViewer::stepToError(int direction)
{
    if (!m_errors.isEmpty())
        m_view->goToLine(m_errors.at(neighbouringLine(m_errors, m_view->currentLine(), direction)));
}

void LogViewer::goToTypedLine()
{
    static const QRegularExpression separators(uR"(\D)"_s);
    const QString digits = m_lineBox->text().remove(separators);
    if (digits.isEmpty())
        return;
    m_view->goToLine(digits.toLongLong());
    m_lineBox->clear();
    m_view->setFocus();
}

LogViewer *openLogViewer(QWidget *parent, const QString &path, const QString &title, qint64 line,
                         std::shared_ptr<WorkerThreads> threads)
{
    auto *viewer = new LogViewer(path, title, line, std::move(threads), parent);
    viewer->setWindowFlag(Qt::Window);
    viewer->setAttribute(Qt::WA_DeleteOnClose);
    viewer->resize(1100, 660);
    viewer->show();
    return viewer;
}

} // namespace prdesk
