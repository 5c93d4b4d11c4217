#include "resultfiles/resultfilespage.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "logs/logviewer.h"
#include "resultfiles/resultfileview.h"

#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QStackedWidget>

#include <algorithm>

namespace prdesk {
namespace {

constexpr qsizetype mostListedProblems = 3;

/// Two runs often leave files of one name, so the folder is shown too.
QString fileChoiceText(const QString &path)
{
    const QFileInfo info(path);
    return inertLine(info.dir().dirName() + u'/' + info.fileName());
}

bool isNamedLikeBase(const QString &path)
{
    static const QRegularExpression words(
        u"(?<![a-z])(?:base|baseline|before|old|main|master|develop|trunk)(?![a-z])"_s,
        QRegularExpression::CaseInsensitiveOption);
    return fileChoiceText(path).contains(words);
}

QComboBox *makeFileChoice(const QString &objectName, const QString &accessibleName)
{
    auto *choice = new QComboBox;
    choice->setObjectName(objectName);
    choice->setAccessibleName(accessibleName);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    choice->setMinimumWidth(120);
    choice->setMaximumWidth(340);
    return choice;
}

} // namespace

ResultFilesPage::ResultFilesPage(Profile profile, std::shared_ptr<WorkerThreads> threads, QWidget *parent)
    : QWidget(parent),
      m_reader(std::move(profile), std::move(threads)),
      m_choices(new QWidget),
      m_fileChoice(makeFileChoice(u"resultFile"_s, Tr::tr("File"))),
      m_baseRow(new QWidget),
      m_baseChoice(makeFileChoice(u"resultBase"_s, Tr::tr("Base to compare with"))),
      m_problems(new Banner),
      m_progress(new ProgressRow),
      m_views(new QStackedWidget)
{
    auto *empty = new EmptyState(
        u"file"_s, Tr::tr("Drop result files on this window"),
        Tr::tr(
            "Job logs, test reports, benchmark output and archives of them all open here. Drop two files of benchmarks to compare them."));
    setFocusProxy(empty->addButton(Tr::tr("Open result file…"), [this] { chooseFiles(); }));
    m_views->addWidget(empty);
    m_problems->setObjectName(u"resultProblems"_s);
    m_problems->setClosable(true);
    m_problems->setFlush(true);
    m_progress->setContentsMargins(Space::Xl, Space::M, Space::Xl, Space::M);

    QVBoxLayout *column = makeColumn(this, 0, 0);
    QVBoxLayout *header = makeColumn(m_choices, 0, 0);
    header->addLayout(makeHeader());
    header->addWidget(makeDivider());
    column->addWidget(m_choices);
    column->addWidget(m_problems);
    column->addWidget(m_progress);
    column->addWidget(m_views, 1);

    connect(m_fileChoice, &QComboBox::activated, this, &ResultFilesPage::showCurrentFile);
    connect(m_baseChoice, &QComboBox::activated, this, [this] { compareWith(m_baseChoice->currentData().toString()); });
    connect(m_progress, &ProgressRow::cancelled, this, [this] {
        m_reader.cancelReading();
        m_progress->hide();
    });
    showCurrentFile();
}

QLayout *ResultFilesPage::makeHeader()
{
    QHBoxLayout *base = makeRow(m_baseRow);
    base->addWidget(new TextLabel(Tr::tr("compared with"), TextRole::Muted));
    base->addWidget(m_baseChoice);

    QToolButton *close = makeIconButton(u"x"_s, Tr::tr("Close this file"));
    close->setObjectName(u"closeResultFile"_s);
    connect(close, &QToolButton::clicked, this, [this] {
        closeFile(m_fileChoice->currentIndex());
        showCurrentFile();
    });
    QPushButton *open = makeButton(Tr::tr("Open…"), ButtonLook::Normal, u"folder"_s);
    connect(open, &QPushButton::clicked, this, &ResultFilesPage::chooseFiles);
    QHBoxLayout *choices = makeRow(nullptr);
    choices->setContentsMargins(Space::Xl, Space::M, Space::Xl, Space::M);
    choices->addWidget(m_fileChoice);
    choices->addWidget(close);
    choices->addWidget(m_baseRow);
    choices->addStretch();
    choices->addWidget(open);
    return choices;
}

void ResultFilesPage::chooseFiles()
{
    auto *dialog = new QFileDialog(this, Tr::tr("Open result files"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (!m_files.isEmpty())
        dialog->setDirectory(QFileInfo(m_files.last().file.path).path());
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, &ResultFilesPage::openFiles);
    dialog->open();
}

void ResultFilesPage::openFiles(const QStringList &paths)
{
    m_problems->hide();
    m_progress->setProgress({Tr::tr("Reading results")});
    m_reader.read(
        paths, [this, paths](const QList<Result<ResultFile>> &read) { addFiles(paths, read); },
        [this](const Progress &progress) { m_progress->setProgress(progress); });
}

void ResultFilesPage::addFiles(const QStringList &paths, const QList<Result<ResultFile>> &read)
{
    m_progress->hide();
    QStringList problems;
    QStringList measured;
    for (const Result<ResultFile> &file : read) {
        if (!file) {
            problems << file.error().message;
            continue;
        }
        // A file that is opened again may have changed.
        if (const qsizetype known = indexOf(file->path); known >= 0)
            closeFile(known);
        m_files.append({*file, new ResultFileView(*file, m_reader.profile().ci)});
        connect(m_files.last().view, &ResultFileView::logRequested, this,
                [this, path = file->path](qint64 line) { openLog(path, line); });
        m_views->addWidget(m_files.last().view);
        m_fileChoice->addItem(fileChoiceText(file->path));
        m_fileChoice->setCurrentIndex(m_fileChoice->count() - 1);
        if (!file->benchmarks.isEmpty() && !measured.contains(file->path))
            measured << file->path;
    }
    if (measured.size() == 2) {
        if (isNamedLikeBase(measured[1]) && !isNamedLikeBase(measured[0]))
            measured.swapItemsAt(0, 1);
        m_fileChoice->setCurrentIndex(int(indexOf(measured[1])));
        m_files[indexOf(measured[1])].basePath = measured[0];
    }
    showCurrentFile();

    if (problems.isEmpty())
        return;
    if (const qsizetype more = problems.size() - mostListedProblems; more > 0)
        problems = problems.first(mostListedProblems) << Tr::tr("%Ln more files could not be read.", nullptr, more);
    m_problems->showMessage(Tone::Bad, problems.join(u'\n'));
    if (paths.size() == 1)
        m_problems->addButton(Tr::tr("Open as text"), [this, path = paths.first()] { openLog(path, 0); });
}

qsizetype ResultFilesPage::indexOf(const QString &path) const
{
    const auto found =
        std::find_if(m_files.begin(), m_files.end(), [&path](const OpenFile &open) { return open.file.path == path; });
    return found == m_files.end() ? -1 : found - m_files.begin();
}

void ResultFilesPage::openLog(const QString &path, qint64 line)
{
    openLogViewer(window(), path, QFileInfo(path).fileName(), line, m_reader.threads());
}

void ResultFilesPage::closeFile(qsizetype index)
{
    delete m_files.takeAt(index).view;
    m_fileChoice->removeItem(int(index));
}

void ResultFilesPage::showCurrentFile()
{
    m_choices->setVisible(!m_files.isEmpty());
    if (m_files.isEmpty())
        return;
    const OpenFile &current = m_files.at(m_fileChoice->currentIndex());
    m_views->setCurrentWidget(current.view);
    m_fileChoice->setToolTip(plainToolTip(current.file.path));

    m_baseChoice->clear();
    m_baseChoice->addItem(Tr::tr("No other file"), QString());
    for (const OpenFile &other : std::as_const(m_files)) {
        if (&other != &current && !other.file.benchmarks.isEmpty())
            m_baseChoice->addItem(fileChoiceText(other.file.path), other.file.path);
    }
    m_baseChoice->setCurrentIndex(std::max(0, m_baseChoice->findData(current.basePath)));
    m_baseRow->setVisible(!current.file.benchmarks.isEmpty() && m_baseChoice->count() > 1);
    if (!current.file.benchmarks.isEmpty())
        compareWith(m_baseChoice->currentData().toString());
}

void ResultFilesPage::compareWith(const QString &basePath)
{
    OpenFile &head = m_files[m_fileChoice->currentIndex()];
    head.basePath = basePath;
    m_comparing.cancel();
    if (basePath.isEmpty()) {
        head.view->setComparisons(head.file.benchmarks);
        return;
    }
    m_comparing = m_reader.compare(
        m_files.at(indexOf(basePath)).file, head.file, head.view,
        [view = head.view](const QList<Comparison> &comparisons) { view->setComparisons(comparisons); });
}

} // namespace prdesk
