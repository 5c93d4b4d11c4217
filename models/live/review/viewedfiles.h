#pragma once

#include "domain/pullrequest.h"
#include "domain/viewedmarks.h"
#include "live/jobs.h"

namespace prdesk {

class Desk;

/// Which files of the diff being read are marked as viewed, here or on GitHub's page.
class ViewedFiles : public QObject
{
    Q_OBJECT

public:
    ViewedFiles(Desk &desk, QObject *parent);

    /// Turns to the diff at this head: the stored marks at once, and GitHub's when they come.
    void follow(int number, const QString &head);
    ViewedState state(const QString &path) const;
    /// `file` is as the whole pull request's diff has it.
    void set(const FileChange &file, bool viewed);

signals:
    void changed();

private:
    void adopt(const ViewedMarks &marks);

    Desk &m_desk;
    int m_number = 0;
    QString m_head;
    ViewedMarks m_marks;
    ViewedMarks m_justSet; ///< since `follow`, so newer than anything that it loads
    Job m_loading;
};

} // namespace prdesk
