#pragma once

#include "diff/patchrows.h"

#include <QHash>
#include <QObject>
#include <QPointer>

#include <functional>

namespace prdesk {

class ReviewSession;
class ShownDiff;
struct LineSpan;

/// All that stands at the lines of a diff: threads, the user's unsent comments, and what failed in CI.
class LineCards : public QObject
{
    Q_OBJECT

public:
    LineCards(ReviewSession &session, const ShownDiff &shown, QObject *parent);

    /// The cards of each path, in the order of their lines. Those that are built are brought up to date.
    QHash<QString, QList<PatchCard>> gather();
    QWidget *make(const QString &key);

signals:
    /// A card no longer needs the focus.
    void finished();

private:
    struct Source
    {
        std::function<QWidget *()> make;
        std::function<void(QWidget *)> update;
    };

    void add(const QString &key, const LineSpan &span, Tone tone, const Source &source);
    void addThreads();
    void addBareThread(const ReviewThread &thread);
    void addPending();
    void addUnsent();
    void addCiNotes();

    ReviewSession &m_session;
    const ShownDiff &m_shown;
    QHash<QString, QList<PatchCard>> m_byPath;
    QHash<QString, Source> m_sources;
    QHash<QString, QPointer<QWidget>> m_built;
};

} // namespace prdesk
