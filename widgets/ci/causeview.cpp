#include "ci/causeview.h"

#include "ci/cilook.h"
#include "ci/disclosure.h"
#include "ci/excerpt.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "rules/ci/blame.h"
#include "rules/ci/wording.h"

#include <algorithm>

namespace prdesk {

namespace {

TestMark markOfCause(const JudgedCause &cause)
{
    if (isExcused(cause))
        return TestMark::FailsElsewhere;
    return cause.verdict == TestVerdict::New ? TestMark::NewFailure : TestMark::Unexplained;
}

Disclosure::Heading causeHeading(const JudgedCheck &judged, const QString &branch)
{
    Disclosure::Heading heading{
        judged.cause ? causeTitle(judged.cause->kind) : Tr::tr("More may have failed"), judged.check.name, {}};
    if (!judged.causes.isEmpty()) {
        const JudgedCause worst = std::ranges::max(judged.causes, {}, markOfCause);
        const bool onlyMachinery = isExcused(worst) && !isSharedFailure(worst.verdict);
        heading.pills << (onlyMachinery ? Pill{.text = Tr::tr("Re-run it"), .tone = Tone::Warning, .icon = u"sync"_s}
                                        : markPill(markOfCause(worst), verdictLabel(worst.verdict, branch)));
    }
    if (!judged.gaps.isEmpty())
        heading.pills << markPill(TestMark::Unexplained, Tr::tr("Unexplained"));
    return heading;
}

} // namespace

CauseView::CauseView(QWidget *parent) : QWidget(parent), m_column(makeColumn(this, 0, Space::S)) {}

void CauseView::setChecks(const QList<JudgedCheck> &checks, const QString &branch)
{
    QList<JudgedCheck> failed = checks;
    failed.removeIf([](const JudgedCheck &judged) { return judged.causes.isEmpty() && judged.gaps.isEmpty(); });
    std::ranges::stable_sort(failed, {}, &JudgedCheck::unrelated);
    setHidden(failed.isEmpty());
    QStringList shown;
    for (const JudgedCheck &judged : std::as_const(failed)) {
        shown << QString::number(judged.check.id) << QString::number(judged.gaps.size());
        for (const JudgedCause &cause : judged.causes)
            shown << cause.evidence;
    }
    if (shown == m_shown)
        return;
    m_shown = shown;
    clearLayout(m_column);
    for (const JudgedCheck &judged : std::as_const(failed)) {
        auto *row = new Disclosure(causeHeading(judged, branch),
                                   [this, judged](QVBoxLayout *body) { fillDetails(body, judged); });
        const qint64 id = judged.check.id;
        row->setOpen(m_toggled.value(id, m_column->count() == 0));
        connect(row->header(), &QAbstractButton::toggled, this, [this, id](bool open) { m_toggled[id] = open; });
        m_column->addWidget(row);
    }
}

void CauseView::fillDetails(QVBoxLayout *body, const JudgedCheck &judged)
{
    // Lines that share a sentence are shown together under it.
    QStringList sentences;
    QHash<QString, QStringList> lines;
    const auto add = [&](const QString &sentence, const QString &line) {
        if (!sentences.contains(sentence))
            sentences << sentence;
        if (!line.isEmpty())
            lines[sentence] << line;
    };
    for (const JudgedCause &cause : judged.causes)
        add(cause.evidence, cause.cause.text);
    for (const Gap &gap : judged.gaps)
        add(gapSentence(gap), gap.text);
    for (const QString &sentence : std::as_const(sentences)) {
        body->addWidget(makeSelectableText(sentence, TextRole::Body));
        if (lines.contains(sentence))
            body->addWidget(makeLogExcerpt(lines.value(sentence).join(u'\n'), Tr::tr("Lines of the log")));
    }
    const qint64 line = judged.causes.isEmpty() ? judged.gaps.first().line : judged.causes.first().cause.line;
    QPushButton *log = makeButton(Tr::tr("Full log"), ButtonLook::Normal, u"log"_s);
    connect(log, &QPushButton::clicked, this, [this, id = judged.check.id, line] { emit logRequested(id, line); });
    body->addWidget(log, 0, Qt::AlignRight);
}

} // namespace prdesk
