#pragma once

#include "rules/stats/statistics.h"

#include <QAbstractButton>

namespace prdesk {

/// One large number with its caption.
class FigureTile : public QAbstractButton
{
public:
    FigureTile(const QString &caption, QString icon);

    const Tally &tally() const { return m_tally; }
    void setTally(const Tally &tally);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_icon;
    Tally m_tally;
};

} // namespace prdesk
