#include "usage.h"

#include "domain/tr.h"
#include "terminal.h"

namespace prdesk {

namespace {

using HelpLines = QList<std::pair<QString, QString>>;

QString helpSection(const QString &title, const HelpLines &lines)
{
    qsizetype width = 0;
    for (const auto &[term, meaning] : lines)
        width = std::max(width, displayWidth(term));
    QString text = u'\n' + title + u'\n';
    for (const auto &[term, meaning] : lines)
        text += u"  "_s + term + QString(width - displayWidth(term) + 2, u' ') + meaning + u'\n';
    return text;
}

QString optionsSection(const QList<QCommandLineOption> &options)
{
    HelpLines lines;
    for (const QCommandLineOption &option : options) {
        QStringList names;
        for (const QString &name : option.names())
            names << (name.size() == 1 ? u"-"_s : u"--"_s) + name;
        lines.append({(names.join(u", ") + u' ' + option.valueName()).trimmed(), option.description()});
    }
    return helpSection(Tr::tr("Options:"), lines);
}

} // namespace

QList<QCommandLineOption> commonOptions()
{
    return {{{u"R"_s, u"repo"_s},
             Tr::tr("The repository; by default GH_REPO, or the one used last."),
             u"[HOST/]OWNER/REPO"_s},
            {u"profile"_s, Tr::tr("Use this profile in place of the repository's own."), u"FILE"_s},
            {u"demo"_s, Tr::tr("Use the built-in sample repository.")},
            {u"json"_s, Tr::tr("Print data as JSON.")},
            {u"verbose"_s, Tr::tr("Print the log, with every request, on standard error.")},
            {{u"h"_s, u"help"_s}, Tr::tr("Show this help.")},
            {u"version"_s, Tr::tr("Show the version.")}};
}

QString programHelp(const QList<Command> &commands)
{
    HelpLines lines;
    for (const Command &command : commands)
        lines.append({command.name, command.summary.section(u'\n', 0, 0)});
    return Tr::tr("Usage: %1").arg(u"prdesk [COMMAND] [OPTIONS]\n\n"_s)
           + Tr::tr("A desk for the pull requests of a busy GitHub repository. With no command it opens the window.")
           + u'\n' + helpSection(Tr::tr("Commands:"), lines) + optionsSection(commonOptions()) + u'\n'
           + Tr::tr(
               "Run “prdesk COMMAND --help” for a command's own options. Exit status: 0 success, 1 a finding, 2 a failure.")
           + u'\n';
}

QString commandHelp(const Command &command)
{
    const QString usage = u"prdesk %1 %2 [OPTIONS]"_s.arg(command.name, command.arguments).simplified();
    return Tr::tr("Usage: %1").arg(usage) + u"\n\n"_s + command.summary + u'\n'
           + optionsSection(command.options + commonOptions());
}

} // namespace prdesk
