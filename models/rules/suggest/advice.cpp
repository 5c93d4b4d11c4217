#include "rules/suggest/advice.h"

#include "domain/tr.h"

#include <QLocale>

#include <algorithm>

namespace prdesk {

bool doubtsPull(const PullSummary &pull, const Suggestion &suggestion, Facet facet)
{
    return sourceOf(pull.classes, facet) != ClassSource::Assigned && suggestion.doubted.contains(facet);
}

QString percentText(double share)
{
    return u"%1\u00A0%"_s.arg(std::min(99, qRound(100 * share)));
}

QString describeAccuracy(const Accuracy &accuracy, Facet facet)
{
    const bool category = facet == Facet::Category;
    if (accuracy.testedOn == 0)
        return category ? Tr::tr("Categories: too little history to measure, so these are rough guesses.")
                        : Tr::tr("Types: too little history to measure, so these are rough guesses.");
    return (category
                ? Tr::tr("Categories: on the newest %1, the first guess was right for %2, and one of three for %3.")
                : Tr::tr("Types: on the newest %1, the first guess was right for %2, and one of three for %3."))
        .arg(QLocale().toString(accuracy.testedOn), percentText(accuracy.top1), percentText(accuracy.top3));
}

} // namespace prdesk
