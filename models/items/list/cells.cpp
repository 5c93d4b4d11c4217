#include "items/list/cells.h"

#include "domain/tr.h"

namespace prdesk {

QString pullStateText(const PullSummary &pull)
{
    if (pull.state == PullState::Open)
        return pull.draft ? Tr::tr("Draft") : Tr::tr("Open", "state of a pull request");
    return pull.state == PullState::Merged ? Tr::tr("Merged") : Tr::tr("Closed");
}

QString problemText(const PullSummary &pull)
{
    return pull.problem.isEmpty() ? QString() : Tr::tr("Partly set aside, and tried again later: %1").arg(pull.problem);
}

QString classSourceText(ClassSource source, bool contested)
{
    switch (source) {
    case ClassSource::Assigned:
        return contested ? Tr::tr("Assigned by you, but the author has since declared something else.")
                         : Tr::tr("Assigned by you.");
    case ClassSource::Body:
        return Tr::tr("Declared in the description.");
    case ClassSource::Labels:
        return Tr::tr("Taken from its labels.");
    case ClassSource::CherryPick:
        return Tr::tr("Taken from the pull request that it cherry-picks.");
    case ClassSource::Title:
        return Tr::tr("Declared in the title.");
    case ClassSource::None:
        break;
    }
    return Tr::tr("Unclassified");
}

} // namespace prdesk
