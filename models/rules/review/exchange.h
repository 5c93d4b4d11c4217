#pragma once

#include "domain/discussion.h"
#include "rules/review/remark.h"

namespace prdesk {

/// Follows one conversation remark by remark, by who spoke to whom. It knows nothing of pushes and approvals.
/// The remarks must outlive it.
class Exchange
{
public:
    enum class Stage {
        Note,     ///< nobody but the author has spoken
        Owed,     ///< the author has a point to answer
        Promised, ///< and has accepted it
        Done,
        Answered,
        Asked, ///< of those in asked()
        Unclear,
        Held, ///< the author asked to wait
        Withdrawn,
        Agreed,
        Explained,
    };

    /// Whom a reviewer's opening remark is for, where its words do not say.
    enum class Audience { Anyone, Author, AuthorAlone };

    Exchange(const QString &author, Audience audience) : m_author(author), m_audience(audience) {}

    void add(const Remark &remark);

    Stage stage() const { return m_stage; }
    bool isClosed() const;
    bool awaitsAuthor() const { return m_stage == Stage::Owed || m_stage == Stage::Promised; }
    bool awaitsOpener() const { return m_stage == Stage::Done || m_stage == Stage::Answered; }
    /// The remark that led to the stage.
    const Remark &cause() const { return *m_cause; }
    /// The newest remark in which a reviewer raised something; null if none has.
    const Remark *point() const { return m_point; }
    /// The newest of those that opens, asks or objects, rather than explains.
    const Remark *objection() const { return m_objection; }
    /// The reviewer whose conversation it is; empty if there is none.
    QString opener() const { return m_opening ? m_opening->comment().author : QString(); }
    const QStringList &asked() const { return m_asked; }
    bool isAskedOf(const QString &login) const;
    /// When the side that must act got its turn.
    const QDateTime &since() const { return m_since; }

private:
    void addAuthors(const Remark &remark);
    Stage answerOf(const Remark &remark) const;
    void addReviewers(const Remark &remark);
    void open(const Remark &remark);
    void hearAnswer(const Remark &remark);
    bool hearAgreement(const Remark &remark);
    void hearStatement(const Remark &remark);
    bool isForReviewers(const Remark &remark) const;
    QStringList thirdPartiesOf(const Remark &remark) const;
    void ask(const QStringList &names, const Remark &remark);
    void raise(Stage stage, const Remark &remark);
    void moveTo(Stage stage, const Remark &remark);

    QString m_author;
    Audience m_audience;
    Stage m_stage = Stage::Note;
    Stage m_beforeAsking = Stage::Note;
    const Remark *m_opening = nullptr;
    const Remark *m_point = nullptr;
    const Remark *m_objection = nullptr;
    const Remark *m_cause = nullptr;
    const Remark *m_previous = nullptr;
    QStringList m_speakers;
    QStringList m_asked;
    QDateTime m_since;
};

} // namespace prdesk
