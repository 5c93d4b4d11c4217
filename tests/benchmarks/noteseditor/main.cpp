// Times what the user of the notes editor waits for, on a cached range of the repository in GH_REPO.
// Prints the median CPU milliseconds of each action, its repaint included, as JSON.

#include "benchmarks/measuring.h"
#include "domain/tr.h"
#include "kit/theme.h"
#include "live/desk.h"
#include "live/notes/notessession.h"
#include "notes/noteseditor.h"
#include "notes/notespreview.h"
#include "notes/outlinepane.h"
#include "rules/notes/folding.h"
#include "workflows/notes/notes.h"
#include "workflows/workspace.h"

#include <QApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QScrollBar>
#include <QSplitter>
#include <QTextStream>
#include <QTreeView>

#include <algorithm>

using namespace prdesk;

namespace {

constexpr int rounds = 21;

double medianMilliseconds(const std::function<void(int round)> &action)
{
    QList<double> times;
    for (int round = 0; round < rounds; ++round) {
        const double start = threadMilliseconds();
        action(round);
        // The second pass paints what the first laid out.
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        times.append(threadMilliseconds() - start);
    }
    std::ranges::sort(times);
    return times[rounds / 2];
}

Result<QJsonObject> timeEditor(const QString &from, const QString &to)
{
    const Result<RepoId> repo = RepoId::parse(qEnvironmentVariable("GH_REPO"));
    PRDESK_TRY(repo);
    const Result<std::shared_ptr<Workspace>> workspace = Workspace::open({.repo = *repo});
    PRDESK_TRY(workspace);
    Result<NotesDraft> draft = loadDraft(**workspace, from, to, Freshness::Cached, {});
    PRDESK_TRY(draft);
    draft->proposals = proposeSeries(*draft->release, draft->settings);

    Desk desk(*workspace);
    NotesSession session(desk, nullptr);
    NotesEditor editor(session, nullptr);
    QSplitter window;
    auto *outline = new OutlinePane(editor);
    auto *preview = new NotesPreview;
    window.addWidget(outline);
    window.addWidget(preview);
    QObject::connect(&editor, &NotesEditor::outlineChanged, preview, [&] { preview->setOutline(editor.outline()); });
    editor.setDraft(*draft);
    outline->findChild<QTreeView *>()->expandAll();
    window.resize(1200, 800);
    window.show();

    const double edit = medianMilliseconds([&](int round) {
        const Bullet &bullet = *editor.outline()->listed().at(round);
        editor.reword(bullet, bullet.text + u"!"_s);
    });
    const double scroll = medianMilliseconds([&](int round) {
        preview->verticalScrollBar()->setValue(round * preview->verticalScrollBar()->maximum() / rounds);
    });
    const double filter = medianMilliseconds(
        [&](int round) { outline->findChild<QLineEdit *>()->setText(round % 2 == 0 ? u"in"_s : u"fix"_s); });
    return QJsonObject{{u"edit"_s, edit}, {u"scroll"_s, scroll}, {u"filter"_s, filter}};
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    Theme::apply(ThemeMode::Light);
    const Result<QJsonObject> times =
        timeEditor(QApplication::arguments().value(1), QApplication::arguments().value(2));
    if (!times) {
        QTextStream(stderr) << times.error().message << '\n';
        return 2;
    }
    QTextStream(stdout) << QJsonDocument(*times).toJson();
    return 0;
}
