#include "labeling/similarpanel.h"

#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/pills.h"

namespace prdesk {

SimilarPanel::SimilarPanel()
{
    QVBoxLayout *rows = makeColumn(nullptr, 0, Space::S);
    rows->setContentsMargins(Space::Xl, Space::L, Space::Xl, Space::L);
    rows->addWidget(new TextLabel(Tr::tr("Similar pull requests"), TextRole::Strong));
    while (m_rows.size() < rowCount) {
        m_rows.append({new TextLabel({}, TextRole::Muted, TextLabel::Overflow::Elide), new PillRow});
        QHBoxLayout *row = makeRow(nullptr);
        row->addWidget(m_rows.last().first, 1);
        row->addWidget(m_rows.last().second);
        rows->addLayout(row);
    }
    QVBoxLayout *column = makeColumn(this, 0, 0);
    column->addWidget(makeDivider());
    column->addLayout(rows);
    hide();
}

void SimilarPanel::showPulls(const QList<SummaryPtr> &pulls, const Taxonomy &taxonomy)
{
    for (qsizetype i = 0; i < m_rows.size(); ++i) {
        const auto [title, classes] = m_rows[i];
        const SummaryPtr pull = pulls.value(i);
        title->setVisible(pull != nullptr);
        classes->setVisible(pull != nullptr);
        if (!pull)
            continue;
        QList<Pill> pills;
        for (const Facet facet : allFacets) {
            for (const QString &name : ofFacet(pull->classes, facet))
                pills << classPill(taxonomy, facet, name);
        }
        title->setText(u"#%1  %2"_s.arg(QString::number(pull->number), pull->title));
        classes->setPills(pills);
    }
    setVisible(!pulls.isEmpty());
}

} // namespace prdesk
