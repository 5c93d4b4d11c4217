#include "rules/review/commentfile.h"

#include "domain/json.h"
#include "domain/tr.h"
#include "rules/review/answers.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace prdesk {
namespace {

Error badComments(const QString &message)
{
    return {Error::Kind::BadInput, message};
}

/// Whatever the case of its key, and also as GitHub's REST API spells it: `start_line`. Null if it is absent.
QJsonValue commentField(const QJsonObject &entry, QStringView name)
{
    for (auto field = entry.begin(); field != entry.end(); ++field) {
        if (field.key().remove(u'_').compare(name, Qt::CaseInsensitive) == 0)
            return field.value();
    }
    return {};
}

/// 0 unless it is a whole number above 0, which may be in quotes.
int lineNumberOf(const QJsonValue &value)
{
    return std::max(value.isString() ? value.toString().toInt() : value.toInt(), 0);
}

Result<LineComment> parseCommentEntry(const QJsonObject &entry)
{
    const QJsonValue start = commentField(entry, u"startLine");
    const QJsonValue givenSide = commentField(entry, u"side");
    const QString side = givenSide.isNull() ? u"RIGHT"_s : givenSide.toString().trimmed().toUpper();
    LineSpan at{.path = QDir::cleanPath(commentField(entry, u"path").toString()),
                .line = lineNumberOf(commentField(entry, u"line")),
                .startLine = lineNumberOf(start),
                .onOldSide = side == u"LEFT"};
    const QString body = commentField(entry, u"body").toString();
    if (at.path.isEmpty())
        return badComments(Tr::tr("“path” must name a file of the pull request."));
    if (at.line == 0)
        return badComments(Tr::tr("“line” must be a line's number in the file, from 1."));
    if (!start.isNull() && (at.startLine == 0 || at.startLine > at.line))
        return badComments(Tr::tr("“startLine” must be a number from 1 to “line”, which is the last of the range."));
    if (!at.onOldSide && side != u"RIGHT")
        return badComments(Tr::tr("“side” must be LEFT, for the old text, or RIGHT."));
    if (commentField(entry, u"startSide").toString(side).toUpper() != side)
        return badComments(Tr::tr("A range must start and end on the same side."));
    if (const Result<void> fit = checkCommentText(body); !fit)
        return badComments(Tr::tr("“body”: %1").arg(fit.error().message));
    if (at.startLine == at.line)
        at.startLine = 0;
    return LineComment{at, body};
}

} // namespace

Result<QList<LineComment>> parseCommentFile(const QString &text)
{
    const QByteArray json = text.toUtf8();
    QJsonParseError failure;
    const QJsonDocument document = QJsonDocument::fromJson(json, &failure);
    if (failure.error != QJsonParseError::NoError) {
        return badComments(Tr::tr("It is not JSON: %1, on line %2.")
                               .arg(failure.errorString(), QString::number(json.left(failure.offset).count('\n') + 1)));
    }
    if (!document.isArray())
        return badComments(Tr::tr("It must be a list: [{\"path\": …, \"line\": …, \"body\": …}]."));
    QList<LineComment> comments;
    QStringList problems;
    for (const QJsonValue entry : document.array()) {
        if (const Result<LineComment> comment = parseCommentEntry(entry.toObject()))
            comments << *comment;
        else
            problems << Tr::tr("Comment %1: %2")
                            .arg(QString::number(comments.size() + problems.size() + 1), comment.error().message);
    }
    if (!problems.isEmpty())
        return badComments(problems.join(u'\n'));
    return comments;
}

QJsonArray commentFileJson(const QList<LineComment> &comments)
{
    return jsonArrayOf(comments, [](const LineComment &comment) {
        const LineSpan &at = comment.at;
        return QJsonObject{{u"path"_s, at.path},
                           {u"line"_s, at.line},
                           {u"startLine"_s, at.startLine > 0 ? at.startLine : QJsonValue()},
                           {u"side"_s, at.onOldSide ? u"LEFT"_s : u"RIGHT"_s},
                           {u"body"_s, comment.body}};
    });
}

} // namespace prdesk
