#include "ci/cilook.h"

#include "domain/tr.h"
#include "rules/ci/wording.h"

namespace prdesk {

Pill markPill(TestMark mark, const QString &text)
{
    switch (mark) {
    case TestMark::NewFailure:
        return {.text = text, .tone = Tone::Bad, .icon = u"x-circle"_s};
    case TestMark::Unexplained:
        return {.text = text, .tone = Tone::Bad, .icon = u"help"_s};
    case TestMark::FailsElsewhere:
        return {.text = text, .tone = Tone::Warning, .icon = u"branch"_s};
    case TestMark::Flaky:
        return {.text = text, .tone = Tone::Merged, .icon = u"flaky"_s};
    case TestMark::Passed:
        return {.text = text, .tone = Tone::Good, .icon = u"check"_s};
    default:
        return {.text = text, .icon = u"skip"_s};
    }
}

Pill checkPill(const JudgedCheck &check, const QString &text)
{
    if (check.awaitsApproval || check.awaitsPermission)
        return {.text = text, .tone = Tone::Warning, .icon = u"lock"_s};
    if (check.check.isExpected())
        return {.text = text, .tone = Tone::Warning, .icon = u"hourglass"_s};
    if (check.state == CheckState::Pending)
        return {.text = text, .tone = Tone::Warning, .icon = u"clock"_s};
    if (check.state == CheckState::Failing)
        return {.text = text, .tone = Tone::Bad, .icon = u"x-circle"_s};
    if (check.state == CheckState::Passing && !check.bypassed)
        return {.text = text, .tone = Tone::Good, .icon = u"check-circle"_s};
    return {.text = text, .icon = u"skip"_s};
}

Pill benchmarkPill(BenchmarkVerdict verdict)
{
    const QString text = benchmarkVerdictLabel(verdict);
    switch (verdict) {
    case BenchmarkVerdict::Regressed:
        return {.text = text, .tone = Tone::Bad, .icon = u"trend-down"_s};
    case BenchmarkVerdict::Doubtful:
        return {.text = text, .tone = Tone::Warning, .icon = u"flaky"_s};
    case BenchmarkVerdict::Improved:
        return {.text = text, .tone = Tone::Good, .icon = u"trend-up"_s};
    case BenchmarkVerdict::Unchanged:
        return {.text = text, .icon = u"minus"_s};
    default:
        return {.text = text, .icon = u"unknown"_s};
    }
}

QColor bandColor()
{
    QColor color = Theme::color(ColorRole::TextFaint);
    color.setAlphaF(0.16F);
    return color;
}

} // namespace prdesk
