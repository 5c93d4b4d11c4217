#include "invocation.h"

#include "demo/demo.h"
#include "domain/profile/profile.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "rules/query/timerange.h"
#include "store/codec.h"
#include "store/knownrepositories.h"
#include "store/profile/profiles.h"
#include "terminal.h"

#include <QTextStream>

namespace prdesk {

namespace {

/// JSON may hold C1 controls and direction overrides as they are, which a terminal would obey.
QByteArray withControlsEscaped(const QByteArray &json)
{
    static const QRegularExpression controls(
        uR"([\x{7f}-\x{9f}\x{61c}\x{200e}\x{200f}\x{2028}-\x{202e}\x{2066}-\x{2069}])"_s);
    const QString text = QString::fromUtf8(json);
    QString escaped;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : controls.globalMatch(text)) {
        escaped += QStringView(text).sliced(copied, match.capturedStart() - copied);
        escaped += u"\\u%1"_s.arg(int(text[match.capturedStart()].unicode()), 4, 16, QChar(u'0'));
        copied = match.capturedEnd();
    }
    return copied == 0 ? json : (escaped + text.sliced(copied)).toUtf8();
}

} // namespace

Result<RepoId> namedRepository(const QCommandLineParser &parser)
{
    const QString name = parser.isSet(u"repo"_s) ? parser.value(u"repo"_s) : qEnvironmentVariable("GH_REPO");
    if (name.isEmpty() && !parser.isSet(u"repo"_s))
        return RepoId{};
    return RepoId::parse(name, qEnvironmentVariable("GH_HOST"));
}

QString nothingCachedText(const RepoId &repo)
{
    return Tr::tr("Nothing of %1 is cached yet. Run “prdesk sync” first.").arg(repo.toString());
}

Invocation::Invocation(const QCommandLineParser &parser) : m_parser(parser), m_task{interruptToken(), showProgress} {}

Invocation::~Invocation() = default;

QStringList Invocation::arguments() const
{
    return m_parser.positionalArguments().mid(1);
}

bool Invocation::wantsJson() const
{
    return m_parser.isSet(u"json"_s);
}

bool Invocation::namesRepository() const
{
    return m_parser.isSet(u"repo"_s) || m_parser.isSet(u"demo"_s);
}

Result<QDateTime> Invocation::since() const
{
    const QString text = m_parser.value(u"since"_s);
    const QDateTime start = momentOf(text.trimmed(), QDateTime::currentDateTimeUtc());
    if (!start.isValid() || start.toSecsSinceEpoch() < 0) {
        return Error{Error::Kind::BadInput,
                     Tr::tr("“%1” is not a date. Write it as YYYY-MM-DD, or as an age such as 7d or 2w.").arg(text)};
    }
    return start;
}

Result<RepoId> Invocation::repository() const
{
    Result<RepoId> repo = namedRepository(m_parser);
    PRDESK_TRY(repo);
    if (repo->isNull())
        repo = knownRepositories(Folders::standard()).value(0);
    if (repo->isNull())
        return Error{Error::Kind::BadInput,
                     Tr::tr("No repository is set up. Name one with -R OWNER/REPO, or try --demo.")};
    return repo;
}

Result<std::shared_ptr<Workspace>> Invocation::openWorkspace() const
{
    const QString profileFile = m_parser.value(u"profile"_s);
    if (m_parser.isSet(u"demo"_s))
        return openDemo(profileFile);
    const Result<RepoId> repo = repository();
    PRDESK_TRY(repo);
    return Workspace::open({.repo = *repo, .profileFile = profileFile});
}

Result<Workspace *> Invocation::workspace()
{
    if (!m_workspace) {
        const Result<std::shared_ptr<Workspace>> opened = openWorkspace();
        PRDESK_TRY(opened);
        m_workspace = *opened;
        if (!m_workspace->notice().isEmpty())
            warn(m_workspace->notice());
    }
    return m_workspace.get();
}

void Invocation::closeWorkspace()
{
    m_workspace.reset();
}

Result<Profile> Invocation::profile() const
{
    const Result<RepoId> repo = m_parser.isSet(u"repo"_s) ? namedRepository(m_parser) : RepoId{};
    PRDESK_TRY(repo);
    return profileOf(*repo);
}

Result<Profile> Invocation::profileOf(const RepoId &repo) const
{
    return findProfile(repo, m_parser.value(u"profile"_s), Folders::standard().profiles());
}

void Invocation::printJson(const QJsonValue &value)
{
    writeTo(Stream::Out, withControlsEscaped(toJsonText(value)) + '\n');
}

void Invocation::print(const QString &text)
{
    writeTo(Stream::Out, inertText(text).toUtf8() + '\n');
}

void Invocation::printTable(const QStringList &header, const QList<QStringList> &rows)
{
    QList<QStringList> cells = rows;
    QString plain;
    for (QStringList &row : cells) {
        for (QString &cell : row)
            cell = inertLine(cell);
        plain += row.join(u'\t') + u'\n';
    }
    writeTo(Stream::Out, (isTerminal(Stream::Out) && !rows.isEmpty() ? alignedTable(header, cells) : plain).toUtf8());
}

void Invocation::printBytes(const QByteArray &bytes)
{
    writeTo(Stream::Out, isTerminal(Stream::Out) ? inertText(QString::fromUtf8(bytes)).toUtf8() : bytes);
}

void Invocation::warn(const QString &text)
{
    writeTo(Stream::Err, inertText(text).toUtf8() + '\n');
}

Result<bool> Invocation::confirm(const QString &question)
{
    if (!isTerminal(Stream::In))
        return Error{Error::Kind::BadInput,
                     Tr::tr("There is no terminal to ask on, so nothing was written. Add --yes to go ahead.")};
    writeTo(Stream::Err, inertLine(question).toUtf8() + " [y/N] ");
    const QString answer = QTextStream(stdin).readLine().trimmed().toLower();
    PRDESK_TRY(m_task.proceed());
    return answer == u"y" || answer == u"yes" || answer == u"是";
}

} // namespace prdesk
