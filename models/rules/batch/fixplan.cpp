#include "rules/batch/fixplan.h"

#include "domain/tr.h"
#include "rules/template/templatebook.h"

#include <algorithm>

namespace prdesk {

PlannedChange planFix(const PullRequest &pull, const std::optional<Assignment> &assignment,
                      const TemplateBook &templates, bool comment)
{
    PlannedChange change{.number = pull.number, .title = pull.title};
    PullRequest mended = pull;
    mended.body = templates.mend(pull, assignment);
    if (mended.body != pull.body) {
        // Only a full fetch says whether the user may edit.
        if (pull.depth == PullRequest::Depth::Full && !pull.canUpdate) {
            change.note = Tr::tr("You may not edit its description");
            return change;
        }
        change.bodyBefore = pull.body;
        change.bodyAfter = mended.body;
    }

    const QString request = templates.requestComment(mended);
    const bool asked = std::any_of(pull.comments.begin(), pull.comments.end(), [&request](const Comment &post) {
        return post.body.simplified() == request.simplified();
    });
    if (request.isEmpty())
        change.note = change.editsBody() ? QString() : Tr::tr("Nothing to mend");
    else if (asked)
        change.note = Tr::tr("The author has been asked already");
    else if (comment && pull.state == PullState::Open)
        change.comment = request;
    else
        change.note = change.editsBody() ? Tr::tr("The author must supply the rest") : Tr::tr("No fix is certain");
    return change;
}

} // namespace prdesk
