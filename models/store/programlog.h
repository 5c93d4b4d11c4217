#pragma once

#include <QThreadPool>

#include <functional>

namespace prdesk {

struct Folders;

QString programLogPath(const Folders &folders);

/// While it lives, Qt's messages go to the log file. Past a megabyte the file becomes PATH.1, and a new one begins.
/// Qt has one message handler, so there is one of these at a time.
class ProgramLog
{
public:
    /// With `echo`, every request is logged too, and each line is also handed to it.
    explicit ProgramLog(QString path, std::function<void(const QByteArray &line)> echo = {});
    ~ProgramLog();
    Q_DISABLE_COPY_MOVE(ProgramLog)

private:
    void record(QtMsgType type, const QMessageLogContext &context, const QString &message);

    QString m_path;
    std::function<void(const QByteArray &)> m_echo;
    QtMessageHandler m_previous = nullptr;
    QThreadPool m_writer; ///< one thread, so that lines keep their order and the window never waits for the disk
};

} // namespace prdesk
