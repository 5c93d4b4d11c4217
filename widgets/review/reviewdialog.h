#pragma once

#include "domain/linecomment.h"
#include "domain/pulldetail.h"
#include "domain/pulldiff.h"

#include <QDialog>

#include <functional>

class QScrollArea;
class QVBoxLayout;

namespace prdesk {

class Banner;
class Composer;
class ReviewSession;
class SegmentedSwitch;

/// Sends the pending comments as one review that approves, requests changes or comments, on the commit that the user
/// saw.
class ReviewDialog : public QDialog
{
    Q_OBJECT

public:
    /// A verdict that the user chose earlier wins over the one that is proposed.
    ReviewDialog(ReviewSession &session, const PullDetail &detail, QWidget *parent,
                 std::optional<ReviewState> proposed = {});

private:
    ReviewState verdict() const;
    void offerVerdicts(std::optional<ReviewState> proposed);
    QList<PendingComment> placedComments() const;
    void followComments();
    void showComments();
    void addLostActions(QVBoxLayout *card, const PendingComment &comment);
    void chooseLine(const PendingComment &comment);
    QString whyNotSend() const;
    void showCaveat();
    void aimComposer();
    void send(const QString &text, const std::function<void(bool)> &done);

    ReviewSession &m_session;
    DetailPtr m_detail;
    int m_number;
    QString m_commit;
    std::optional<PullDiff> m_diff; ///< at that commit, once it is had
    bool m_askedForDiff = false;
    bool m_stale = false; ///< the cards were made before the diff came
    QList<PendingComment> m_comments;
    SegmentedSwitch *m_verdict;
    Banner *m_caveat;
    Composer *m_composer;
    QScrollArea *m_scroll = nullptr;
    QVBoxLayout *m_cards = nullptr;
};

} // namespace prdesk
