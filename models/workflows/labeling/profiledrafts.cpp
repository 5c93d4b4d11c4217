#include "workflows/labeling/profiledrafts.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "rules/suggest/suggestion.h"
#include "store/files.h"
#include "store/profile/profiles.h"
#include "store/records.h"
#include "workflows/templatehabits.h"
#include "workflows/workspace.h"

#include <QDir>
#include <QFile>

#include <toml++/toml.h>

#include <sstream>

namespace prdesk {

namespace {

const auto declinedRecord = u"profile-declined"_s;

Result<Profile> loadGeneralProfile()
{
    return loadProfile(u":/profiles/general.toml"_s);
}

QString tomlText(const QString &text)
{
    const toml::value<std::string> value(inertLine(text).toStdString());
    std::ostringstream stream;
    stream << toml::toml_formatter(value, toml::format_flags::allow_unicode_strings);
    return QString::fromStdString(stream.str());
}

QString tomlList(QStringList texts)
{
    for (QString &text : texts)
        text = tomlText(text);
    return u'[' + texts.join(u", ") + u']';
}

} // namespace

bool hasOwnProfile(const Workspace &workspace)
{
    const Result<Profile> general = loadGeneralProfile();
    return !general || general->digest != workspace.profile().digest;
}

Result<ProfileDraft> suggestProfile(Workspace &workspace, const Task &task)
{
    const Result<Profile> general = loadGeneralProfile();
    PRDESK_TRY(general);
    const Result<QList<PullRequest>> pulls = recentPulls(workspace, task);
    PRDESK_TRY(pulls);
    return draftProfile(workspace.repo(), workspace.repository(), *general, *pulls);
}

QByteArray profileText(const ProfileDraft &draft)
{
    QStringList lines{u"# "_s
                          + Tr::tr("Drafted by prdesk from the template, the labels and %Ln merged pull requests.",
                                   nullptr, draft.mergedRead),
                      u"name = "_s + tomlText(draft.repo.name),
                      u"repositories = "_s + tomlList({draft.repo.toString()}), u"include = \"general.toml\""_s};
    for (const Facet facet : allFacets) {
        for (const ClassValue &value : ofFacet(draft.taxonomy, facet)) {
            lines << QString() << (facet == Facet::Category ? u"[[categories]]"_s : u"[[types]]"_s)
                  << u"name = "_s + tomlText(value.name);
            if (!value.aliases.isEmpty())
                lines << u"aliases = "_s + tomlList(value.aliases);
            if (!value.labels.isEmpty())
                lines << u"labels = "_s + tomlList(value.labels);
        }
    }
    lines << QString() << u"[template]"_s;
    if (!draft.sections.isEmpty()) {
        lines << u"# "_s + Tr::tr("Without this list, prdesk goes on learning it from merged pull requests.")
              << u"required_sections = "_s + tomlList(draft.requiredSections());
    }
    if (!draft.ignoredClasses.isEmpty())
        lines << u"ignored_classes = "_s + tomlList(draft.ignoredClasses);
    lines << u"title_classes = "_s + (draft.titleClasses ? u"true"_s : u"false"_s) << QString() << u"[review]"_s;
    if (!draft.markedBots.isEmpty())
        lines << u"# "_s
                     + Tr::tr("GitHub itself marks these as bots: %1.").arg(inertLine(draft.markedBots.join(u", ")));
    lines << u"more_bots = "_s + tomlList(draft.bots) << QString();
    return lines.join(u'\n').toUtf8();
}

Result<QString> saveProfile(Workspace &workspace, const ProfileDraft &draft)
{
    const QString folder = workspace.folders().profiles();
    const QString path =
        u"%1/%2.toml"_s.arg(folder, workspace.repo().toString().replace(u'/', u'.').replace(u':', u'.'));
    if (QFile::exists(path))
        return Error{Error::Kind::BadInput,
                     Tr::tr("%1 is there already. Edit that file, or remove it first.").arg(path)};
    QDir().mkpath(folder);
    PRDESK_TRY(replaceFile(path, profileText(draft)));
    return path;
}

Result<bool> isProfileDeclined(Workspace &workspace)
{
    return Records(workspace.userData()).get<bool>(declinedRecord, {});
}

Result<void> declineProfile(Workspace &workspace)
{
    return Records(workspace.userData()).put(declinedRecord, {}, true);
}

} // namespace prdesk
