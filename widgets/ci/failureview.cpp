#include "ci/failureview.h"

#include "ci/cilook.h"
#include "ci/disclosure.h"
#include "ci/excerpt.h"
#include "ci/tolerancechart.h"
#include "domain/prose.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/desktop.h"
#include "kit/labels.h"
#include "rules/ci/jobresults.h"
#include "rules/ci/operators.h"
#include "rules/ci/wording.h"

#include <algorithm>

namespace prdesk {

namespace {

constexpr qsizetype FailuresPerStep = 30;

QString failureId(const JudgedTest &test)
{
    return QString::number(test.jobId) + u' ' + testKey(test.result);
}

QString casesSentence(const QStringList &cases)
{
    constexpr qsizetype named = 6;
    const QString names = joinNames(cases.first(std::min(named, cases.size())));
    if (cases.size() > named)
        return Tr::tr("Failing cases: %1, and %2 more").arg(names, QLocale().toString(cases.size() - named));
    return (cases.size() == 1 ? Tr::tr("Failing case: %1") : Tr::tr("Failing cases: %1")).arg(names);
}

} // namespace

FailureView::FailureView(CiSettings settings, QWidget *parent)
    : QWidget(parent), m_settings(std::move(settings)), m_column(makeColumn(nullptr, 0, Space::S))
{
    QPushButton *more = makeButton(Tr::tr("Show more failures"), ButtonLook::Flat, u"chevron-down"_s);
    connect(more, &QPushButton::clicked, this, [this] { addRows(m_rows.size() + FailuresPerStep); });
    m_more = more;
    QVBoxLayout *column = makeColumn(this, 0, Space::S);
    column->addLayout(m_column);
    column->addWidget(m_more, 0, Qt::AlignLeft);
    m_more->hide();
}

void FailureView::setTests(const QList<JudgedTest> &tests, const QString &branch)
{
    m_branch = branch;
    m_tests.clear();
    std::ranges::copy_if(tests, std::back_inserter(m_tests),
                         [](const JudgedTest &test) { return isFailedOrFlaky(test.result); });
    std::ranges::stable_sort(m_tests, std::greater(), markOf);

    QStringList shown;
    QSet<QString> ids;
    for (const JudgedTest &test : std::as_const(m_tests)) {
        ids.insert(failureId(test));
        shown << failureId(test) << test.evidence << test.result.excerpt;
    }
    if (shown == m_shown)
        return;
    m_shown = shown;
    m_open &= ids;
    if (m_open.isEmpty() && !m_tests.isEmpty())
        m_open.insert(failureId(m_tests.first()));
    m_rows.clear();
    clearLayout(m_column);
    addRows(FailuresPerStep);
}

QWidget *FailureView::reveal(const QStringList &operators, const QString &backend, const QString &dtype)
{
    const auto found = std::ranges::find_if(std::as_const(m_tests), [&](const JudgedTest &test) {
        return operators.contains(test.operatorName) && test.backend == backend
               && (dtype.isEmpty() || test.result.dtype == dtype);
    });
    if (found == m_tests.cend())
        return nullptr;
    const qsizetype index = found - m_tests.cbegin();
    addRows(index + 1);
    m_rows.at(index)->setOpen(true);
    m_rows.at(index)->header()->setFocus();
    return m_rows.at(index);
}

void FailureView::addRows(qsizetype upTo)
{
    while (m_rows.size() < std::min(upTo, m_tests.size())) {
        const JudgedTest test = m_tests.at(m_rows.size());
        QStringList where{test.backend, test.result.dtype, test.job};
        where.removeAll(QString());
        auto *row = new Disclosure(
            {testTitle(test.result), where.join(u" · "), {markPill(markOf(test), failureLabel(test, m_branch))}},
            [this, test](QVBoxLayout *body) { fillDetails(body, test); });
        const QString id = failureId(test);
        row->setOpen(m_open.contains(id));
        connect(row->header(), &QAbstractButton::toggled, this, [this, id](bool open) {
            if (open)
                m_open.insert(id);
            else
                m_open.remove(id);
        });
        m_column->addWidget(row);
        m_rows.append(row);
    }
    m_more->setVisible(m_rows.size() < m_tests.size());
}

void FailureView::fillDetails(QVBoxLayout *body, const JudgedTest &test)
{
    const TestResult &result = test.result;
    if (!test.evidence.isEmpty())
        body->addWidget(makeSelectableText(test.evidence, TextRole::Body));
    if (!result.failedCases.isEmpty())
        body->addWidget(makeSelectableText(casesSentence(result.failedCases), TextRole::Small));
    if (result.mismatch)
        body->addWidget(new ToleranceChart(*result.mismatch));
    if (!result.message.isEmpty() || !result.excerpt.isEmpty()) {
        const bool repeats = result.excerpt.contains(result.message) || result.mismatch;
        body->addWidget(makeLogExcerpt(repeats && !result.excerpt.isEmpty() ? result.excerpt
                                                                            : result.message + u'\n' + result.excerpt,
                                       Tr::tr("Output of the test")));
    }

    QHBoxLayout *actions = makeRow(nullptr, 0, Space::S);
    if (const QString command = localCommand(result, m_settings); !command.isEmpty()) {
        QAbstractButton *copy = makeIconButton(u"copy"_s, Tr::tr("Copy the command that runs it locally"));
        connect(copy, &QAbstractButton::clicked, this, [command] { copyToClipboard(command); });
        actions->addWidget(copy);
        actions->addWidget(new TextLabel(command, TextRole::Mono, TextLabel::Overflow::Elide), 1);
    }
    if (test.jobId > 0 || result.line > 0) {
        QPushButton *log = makeButton(Tr::tr("Full log"), ButtonLook::Normal, u"log"_s);
        connect(log, &QPushButton::clicked, this, [this, test] { emit logRequested(test); });
        actions->addWidget(log, 0, Qt::AlignRight);
    }
    body->addLayout(actions);
}

} // namespace prdesk
