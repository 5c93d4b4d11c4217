#include "command.h"
#include "domain/logging.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "domain/version.h"
#include "language.h"
#include "store/folders.h"
#include "store/programlog.h"
#include "terminal.h"
#include "usage.h"
#include "window.h"

#include <QApplication>
#include <QSysInfo>
#include <QThread>

namespace prdesk {
namespace {

int fail(const QString &message)
{
    writeTo(Stream::Err, "prdesk: " + inertText(message).toUtf8() + '\n');
    return int(ExitCode::Failure);
}

int answer(const QString &text)
{
    writeTo(Stream::Out, text.toUtf8());
    return int(ExitCode::Success);
}

/// Whether the window is wanted. It is read before Qt starts, since commands must run with no display.
bool wantsWindow(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.addOptions(commonOptions());
    return parser.parse(arguments) && parser.positionalArguments().isEmpty() && !parser.isSet(u"help"_s)
           && !parser.isSet(u"version"_s);
}

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
           || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

ProgramLog startLog(const QCommandLineParser &parser)
{
    const QString path = programLogPath(Folders::standard());
    if (parser.isSet(u"verbose"_s))
        return ProgramLog(path, [](const QByteArray &line) { writeTo(Stream::Err, line); });
    return ProgramLog(path);
}

int openWindow()
{
    QCommandLineParser parser;
    parser.addOptions(commonOptions());
    parser.parse(QCoreApplication::arguments());
    const Result<RepoId> repo = namedRepository(parser);
    if (!repo)
        return fail(repo.error().message);
    const ProgramLog log = startLog(parser);
    qCInfo(appLog).noquote() << "prdesk" << programVersion() << "opens its window, on Qt" << qVersion() << "and"
                             << QSysInfo::prettyProductName();
    return runWindow({.repo = *repo, .profileFile = parser.value(u"profile"_s), .demo = parser.isSet(u"demo"_s)});
}

/// Commands block, so they get a thread of their own, and this one stays free to notice Ctrl+C.
int execute(const Command &command, const QCommandLineParser &parser)
{
    const ProgramLog log = startLog(parser);
    qCDebug(appLog).noquote() << "prdesk" << programVersion() << "runs" << command.name;
    Invocation invocation(parser);
    Result<ExitCode> outcome = ExitCode::Failure;
    const std::unique_ptr<QThread> worker(QThread::create([&] {
        outcome = command.run(invocation);
        invocation.closeWorkspace();
    }));
    constexpr uint stackBytes = 8 << 20;
    worker->setStackSize(stackBytes);
    QObject::connect(worker.get(), &QThread::finished, QCoreApplication::instance(), &QCoreApplication::quit);
    worker->start();
    QCoreApplication::exec();
    worker->wait();
    if (!outcome) {
        qCWarning(appLog).noquote() << command.name << "failed:" << outcome.error().message;
        return fail(outcome.error().message);
    }
    return flushOutput() ? int(*outcome)
                         : fail(Tr::tr("The output could not be written. Check that the disk has room."));
}

/// A query may begin with a minus, as in `list -label:wip`, which is no option.
QStringList withQueriesLast(const QStringList &arguments, const QList<QCommandLineOption> &options)
{
    static const QRegularExpression negatedTerm(uR"(^-[a-z][a-z-]+:)"_s);
    const auto takesValue = [&options](const QString &argument) {
        return argument.startsWith(u'-')
               && std::any_of(options.begin(), options.end(), [&](const QCommandLineOption &option) {
                      return !option.valueName().isEmpty()
                             && option.names().contains(argument.section(u'-', 0, -1, QString::SectionSkipEmpty));
                  });
    };
    if (arguments.contains(u"--"))
        return arguments;
    QStringList ordered;
    QStringList queries;
    for (const QString &argument : arguments)
        (argument.contains(negatedTerm) && !takesValue(ordered.value(ordered.size() - 1)) ? queries : ordered)
            << argument;
    return queries.isEmpty() ? ordered : ordered << u"--"_s << queries;
}

int runCommandLine()
{
    const QList<Command> commands = allCommands();
    QCommandLineParser parser;
    parser.addOptions(commonOptions());
    const bool understood = parser.parse(QCoreApplication::arguments());
    const QStringList words = parser.positionalArguments();
    if (parser.isSet(u"version"_s))
        return answer(u"prdesk %1\n"_s.arg(programVersion()));
    if (words.isEmpty() && !understood)
        return fail(Tr::tr("%1 Run “prdesk --help” for the options.").arg(parser.errorText()));

    const bool asksHelp = words.value(0) == u"help";
    const QString name = words.value(asksHelp ? 1 : 0);
    if (name.isEmpty())
        return answer(programHelp(commands));
    QStringList names;
    for (const Command &command : commands)
        names << command.name;
    if (!names.contains(name))
        return fail(Tr::tr("There is no command “%1”. Did you mean “%2”?").arg(name, nearest(name, names)));

    const Command &command = commands[names.indexOf(name)];
    parser.addOptions(command.options);
    if (!parser.parse(withQueriesLast(QCoreApplication::arguments(), command.options + commonOptions())))
        return fail(Tr::tr("%1 Run “prdesk %2 --help” for the options.").arg(parser.errorText(), name));
    if (asksHelp || parser.isSet(u"help"_s))
        return answer(commandHelp(command));
    if (command.arguments.isEmpty() && parser.positionalArguments().size() > 1)
        return fail(Tr::tr("“%1” takes options only, not “%2”.").arg(name, parser.positionalArguments()[1]));
    return execute(command, parser);
}

} // namespace
} // namespace prdesk

int main(int argc, char **argv)
{
    using namespace prdesk;
    QStringList arguments;
    for (int index = 0; index < argc; ++index)
        arguments << QString::fromLocal8Bit(argv[index]);
    QCoreApplication::setApplicationName(u"prdesk"_s);
    QCoreApplication::setApplicationVersion(programVersion());

    const bool window = wantsWindow(arguments);
    if (window && hasDisplay()) {
        const QApplication application(argc, argv);
        installLanguage();
        return openWindow();
    }
    const QCoreApplication application(argc, argv);
    installLanguage();
    if (window)
        return fail(
            Tr::tr("There is no display to open the window on. Run “prdesk --help” for the commands that need none."));
    return runCommandLine();
}
