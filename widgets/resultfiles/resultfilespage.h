#pragma once

#include "live/resultfiles/resultfilereader.h"

#include <QWidget>

class QComboBox;
class QStackedWidget;

namespace prdesk {

class Banner;
class ProgressRow;
class ResultFileView;

/// Logs, reports and archives from the user's disk. Any file of benchmarks can be the base of another.
class ResultFilesPage : public QWidget
{
    Q_OBJECT

public:
    explicit ResultFilesPage(Profile profile, std::shared_ptr<WorkerThreads> threads = {}, QWidget *parent = nullptr);

    /// Two files of benchmarks that arrive together are compared at once.
    void openFiles(const QStringList &paths);
    void chooseFiles();

private:
    struct OpenFile
    {
        ResultFile file;
        ResultFileView *view;
        QString basePath;
    };

    QLayout *makeHeader();
    void addFiles(const QStringList &paths, const QList<Result<ResultFile>> &read);
    qsizetype indexOf(const QString &path) const;
    void openLog(const QString &path, qint64 line);
    void closeFile(qsizetype index);
    void showCurrentFile();
    void compareWith(const QString &basePath);

    ResultFileReader m_reader;
    Job m_comparing;
    QList<OpenFile> m_files; ///< in the order of `m_fileChoice`

    QWidget *m_choices;
    QComboBox *m_fileChoice;
    QWidget *m_baseRow;
    QComboBox *m_baseChoice;
    Banner *m_problems;
    ProgressRow *m_progress;
    QStackedWidget *m_views;
};

} // namespace prdesk
