#pragma once

#include "domain/summary.h"

#include <QWidget>

namespace prdesk {

class PillRow;
class TextLabel;
struct Taxonomy;

/// The classes that the most similar pull requests were given. It hides while there are none.
class SimilarPanel : public QWidget
{
    Q_OBJECT

public:
    static constexpr int rowCount = 3;

    SimilarPanel();

    void showPulls(const QList<SummaryPtr> &pulls, const Taxonomy &taxonomy);

private:
    QList<std::pair<TextLabel *, PillRow *>> m_rows;
};

} // namespace prdesk
