#include "domain/tr.h"
#include "store/profile/sections.h"

namespace prdesk {
namespace {

QRegularExpression anyPhrase(const ProfileTable &table, const char *key)
{
    QStringList choices;
    for (const QRegularExpression &pattern : table.patterns(key))
        choices << u"(?:"_s + pattern.pattern() + u')';
    return QRegularExpression(choices.isEmpty() ? u"(?!)"_s : choices.join(u'|').replace(u'\'', u'’'),
                              QRegularExpression::CaseInsensitiveOption);
}

ReviewPhrases readReviewPhrases(const ProfileTable &table)
{
    return {
        .clauseBreaks = anyPhrase(table, "clause_breaks"),
        .questions = anyPhrase(table, "questions"),
        .negations = anyPhrase(table, "negations"),
        .fillers = anyPhrase(table, "fillers"),
        .requests = anyPhrase(table, "requests"),
        .pleasantries = anyPhrase(table, "pleasantries"),
        .done = anyPhrase(table, "done"),
        .notDone = anyPhrase(table, "not_done"),
        .unfinished = anyPhrase(table, "unfinished"),
        .later = anyPhrase(table, "later"),
        .notLater = anyPhrase(table, "not_later"),
        .insisting = anyPhrase(table, "insisting"),
        .reservations = anyPhrase(table, "reservations"),
        .acknowledgements = anyPhrase(table, "acknowledgements"),
        .retractions = anyPhrase(table, "retractions"),
        .reviewCalls = anyPhrase(table, "review_calls"),
        .callFillers = anyPhrase(table, "call_fillers"),
        .helpRequests = anyPhrase(table, "help_requests"),
        .ciTrouble = anyPhrase(table, "ci_trouble"),
        .references = anyPhrase(table, "references"),
        .faults = anyPhrase(table, "faults"),
        .reassurances = anyPhrase(table, "reassurances"),
        .praise = anyPhrase(table, "praise"),
        .pointers = anyPhrase(table, "pointers"),
        .approvals = anyPhrase(table, "approvals"),
        .commitApprovals = anyPhrase(table, "commit_approvals"),
        .conditions = anyPhrase(table, "conditions"),
        .concessions = anyPhrase(table, "concessions"),
        .backgrounds = anyPhrase(table, "backgrounds"),
        .promises = anyPhrase(table, "promises"),
        .agreements = anyPhrase(table, "agreements"),
        .yeses = anyPhrase(table, "yeses"),
        .refusals = anyPhrase(table, "refusals"),
        .reasons = anyPhrase(table, "reasons"),
        .doubts = anyPhrase(table, "doubts"),
        .holds = anyPhrase(table, "holds"),
        .goAheads = anyPhrase(table, "go_aheads"),
        .ciSubjects = anyPhrase(table, "ci_subjects"),
    };
}

} // namespace

ReviewSettings readReviewSettings(const ProfileTable &table)
{
    return {
        .bots = table.texts("bots"),
        .reviewerBots = table.texts("reviewer_bots"),
        .generatedFiles = table.texts("generated_files"),
        .ciStaleDays = static_cast<int>(table.number("ci_stale_days", 0, 0, 3650)),
        .phrases = readReviewPhrases(table.table("phrases")),
    };
}

} // namespace prdesk
