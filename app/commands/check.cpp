#include "command.h"
#include "domain/json.h"
#include "domain/names.h"
#include "domain/profile/profile.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "output/violationjson.h"
#include "rules/template/templatebook.h"
#include "store/files.h"

#include <QJsonArray>

namespace prdesk {

namespace {

constexpr qint64 largestBodyBytes = 4 << 20;

Result<QString> readBody(const QString &path)
{
    const Result<QByteArray> bytes =
        path == u"-" ? readWholeInput(largestBodyBytes) : readWholeFile(path, largestBodyBytes);
    PRDESK_TRY(bytes);
    return decodeText(*bytes);
}

/// A month stands for its last day.
Result<QDate> readTemplateDay(const QString &text)
{
    if (const QDate month = QDate::fromString(text, u"yyyy-M"_s); month.isValid())
        return month.addMonths(1).addDays(-1);
    if (const QDate day = QDate::fromString(text.section(u'T', 0, 0), u"yyyy-M-d"_s); day.isValid())
        return day;
    return Error{Error::Kind::BadInput,
                 Tr::tr("“%1” is not a date. Write a day as 2025-06-30, or a month as 2025-06.").arg(text)};
}

Result<TemplateBook> templatesToCheckBy(Invocation &invocation)
{
    if (invocation.namesRepository()) {
        const Result<Workspace *> workspace = invocation.workspace();
        PRDESK_TRY(workspace);
        if ((*workspace)->repository().nodeId.isEmpty() && (*workspace)->profile().templates.generations.isEmpty())
            invocation.warn(Tr::tr("This repository's template is not known yet. Run “prdesk sync” first."));
        return (*workspace)->templates();
    }
    const Result<Profile> profile = invocation.profile();
    PRDESK_TRY(profile);
    return TemplateBook(*profile, {});
}

void printVerdict(Invocation &invocation, const QString &source, const Classes &classes,
                  const QList<Violation> &violations)
{
    const auto listed = [](const QStringList &names) { return names.isEmpty() ? Tr::tr("none") : names.join(u", "); };
    invocation.print(Tr::tr("Category: %1").arg(listed(classes.categories)));
    invocation.print(Tr::tr("Type: %1").arg(listed(classes.types)));
    for (const Violation &violation : violations) {
        invocation.print(u"%1:%2: %3: %4 [%5]"_s.arg(source, QString::number(violation.line),
                                                     nameOf(violation.severity), violation.message, violation.rule));
    }
    if (violations.isEmpty())
        invocation.print(Tr::tr("No template problems."));
}

Result<ExitCode> runCheck(Invocation &invocation)
{
    if (invocation.arguments().size() > 1)
        return Error{Error::Kind::BadInput, Tr::tr("“check” takes one file.")};
    const QCommandLineParser &options = invocation.options();
    const Result<QDate> day = options.isSet(u"date"_s) ? readTemplateDay(options.value(u"date"_s)) : QDate();
    PRDESK_TRY(day);
    const Result<TemplateBook> book = templatesToCheckBy(invocation);
    PRDESK_TRY(book);
    const QString path = invocation.arguments().value(0, u"-"_s);
    const Result<QString> body = readBody(path);
    PRDESK_TRY(body);
    if (body->contains(QChar::Null))
        return Error{Error::Kind::BadInput, Tr::tr("The input is not text. Give the body as UTF-8 or UTF-16.")};

    const PullRequest pull{.title = options.value(u"title"_s), .body = *body, .base = options.value(u"base"_s)};
    const Classes classes = book->classify(pull, {}, {});
    const QList<Violation> violations = day->isValid() ? book->checkOn(pull, *day) : book->check(pull);
    if (invocation.wantsJson()) {
        invocation.printJson(QJsonObject{{u"categories"_s, QJsonArray::fromStringList(classes.categories)},
                                         {u"types"_s, QJsonArray::fromStringList(classes.types)},
                                         {u"violations"_s, jsonArrayOf(violations, violationJson)}});
    } else {
        printVerdict(invocation, path == u"-" ? u"stdin"_s : path, classes, violations);
    }
    return std::ranges::count(violations, Severity::Error, &Violation::severity) > 0 ? ExitCode::Finding
                                                                                     : ExitCode::Success;
}

Command checkCommand()
{
    return {.name = u"check"_s,
            .order = 20,
            .arguments = u"[FILE|-]"_s,
            .summary = Tr::tr("Check a pull request's body against the template."),
            .options = {{u"date"_s, Tr::tr("Use the template of this day or month, not the current one."), u"DAY"_s},
                        {u"base"_s, Tr::tr("The branch that it goes into, if not the trunk."), u"BRANCH"_s},
                        {u"title"_s, Tr::tr("Its title, which may declare a class."), u"TEXT"_s}},
            .run = runCheck};
}

const CommandRegistration checkRegistration(checkCommand);

} // namespace

} // namespace prdesk
