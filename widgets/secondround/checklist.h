#pragma once

#include "review/threadlist.h"
#include "rules/versions/secondround.h"

namespace prdesk {

/// One second round: the things asked, then the other files that changed, then the verdict.
class Checklist
{
public:
    enum class Kind { Ask, File, Verdict };
    enum class Decision { None, Accepted, Reopened };
    struct Item
    {
        Kind kind = Kind::Verdict;
        QString id; ///< of the discussion, or the file's path

        bool operator==(const Item &) const = default;
    };

    /// Whether this is another pull request, or a later round of the same.
    bool isPast(const PullDetail &detail, const QString &viewer) const;
    /// What has been listed stays, so that the list does not move under the user's hands. A new answer has to be
    /// decided again.
    void setDetail(const DetailPtr &detail, const QString &viewer);
    /// What was decided on other code has to be decided again.
    void setRound(const Round &round);
    void decide(const Item &item, Decision decision) { m_decisions.insert(item.id, decision); }

    const DetailPtr &detail() const { return m_detail; }
    const std::optional<Round> &round() const { return m_round; }
    const QStringList &asks() const { return m_asks; }
    QList<Item> items() const;
    QList<ThreadRow> rows() const;
    Decision decisionOn(const Item &item) const { return m_decisions.value(item.id); }
    /// What the decisions come to. An approval needs all of it checked.
    ReviewState verdict() const;
    /// The next that is undecided, wrapping around; else the verdict.
    int nextRow(int row) const;

    AskedCode codeOf(const Item &ask) const;
    const FileChange &fileOf(const Item &file) const;
    /// What happened to its lines; its tooltip says it in a sentence.
    Pill fatePill(const Item &ask) const;
    /// "3 accepted, 1 reopened".
    QString tally() const;

private:
    int count(Kind kind, Decision decision) const;
    ThreadRow rowOf(const Item &item) const;

    DetailPtr m_detail;
    QString m_viewer;
    QString m_review; ///< the id of the one that this round follows
    QStringList m_asks;
    std::optional<Round> m_round;
    QHash<QString, Decision> m_decisions;
};

} // namespace prdesk
