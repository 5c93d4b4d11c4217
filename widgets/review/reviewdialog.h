#pragma once

#include "domain/pulldetail.h"

#include <QDialog>

namespace prdesk {

class Composer;
class ReviewSession;
class SegmentedSwitch;

/// Approves, requests changes or comments, on the commit that the user saw.
class ReviewDialog : public QDialog
{
    Q_OBJECT

public:
    ReviewDialog(ReviewSession &session, const PullDetail &detail, QWidget *parent);

private:
    void aimComposer();

    int m_number;
    QString m_commit;
    SegmentedSwitch *m_verdict;
    Composer *m_composer;
};

} // namespace prdesk
