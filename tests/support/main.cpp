#include "support/registry.h"

#include <QApplication>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QTranslator>

#include <cstdio>
#include <map>

namespace {

std::map<QString, QObject *(*)()> &testsByFile()
{
    static std::map<QString, QObject *(*)()> tests;
    return tests;
}

/// No test may see the user's files, tokens, keychain or display, or reach a real GitHub.
void isolate(const QTemporaryDir &home)
{
    for (const char *name : {"GH_TOKEN", "GITHUB_TOKEN", "GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN", "GH_HOST",
                             "GH_REPO", "DISPLAY", "WAYLAND_DISPLAY", "LANGUAGE", "https_proxy", "HTTPS_PROXY",
                             "http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY", "no_proxy", "NO_PROXY"})
        qunsetenv(name);
    const QByteArray root = home.path().toUtf8();
    qputenv("XDG_CACHE_HOME", root + "/cache");
    qputenv("XDG_CONFIG_HOME", root + "/config");
    qputenv("XDG_DATA_HOME", root + "/data");
    qputenv("XDG_RUNTIME_DIR", root);
    qputenv("GH_CONFIG_DIR", root + "/gh");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + root + "/no-bus");
    // Nothing listens on port 0, so a test that starts no stand-in is simply offline.
    qputenv("GITHUB_API_URL", "http://127.0.0.1:0");
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    // QtTest would stop a function after five minutes, all its rows together. CTest sets the limit instead.
    qputenv("QTEST_FUNCTION_TIMEOUT", "7200000");
}

} // namespace

prdesk::TestRegistration::TestRegistration(const char *file, QObject *(*make)()) noexcept
{
    testsByFile()[QFileInfo(QString::fromUtf8(file)).baseName()] = make;
}

int main(int argc, char **argv)
{
    const QTemporaryDir home;
    isolate(home);
    const QApplication application(argc, argv);
    QTranslator singulars;
    if (!singulars.load(QStringLiteral(":/translations/prdesk_en")) || !QApplication::installTranslator(&singulars))
        return 2;

    QStringList arguments = QApplication::arguments();
    const auto test = testsByFile().find(arguments.value(1));
    if (test == testsByFile().end()) {
        std::fputs("Usage: prdesk_tests FILE [QtTest options and functions], where FILE is one of:\n", stderr);
        for (const auto &[name, make] : testsByFile())
            std::fprintf(stderr, "  %s\n", qPrintable(name));
        return 2;
    }
    arguments.removeAt(1);
    const std::unique_ptr<QObject> object(test->second());
    return QTest::qExec(object.get(), arguments);
}
