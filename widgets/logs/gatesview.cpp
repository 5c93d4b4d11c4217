#include "logs/gatesview.h"

#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "kit/pills.h"
#include "rules/ci/wording.h"

namespace prdesk {

GatesView::GatesView(QWidget *parent) : QWidget(parent), m_column(makeColumn(this, 0, Space::S)) {}

void GatesView::setGates(const QList<JudgedGate> &gates)
{
    clearLayout(m_column);
    QList<Pill> passed;
    for (const JudgedGate &judged : gates) {
        if (judged.gate.passed)
            passed.append({.text = gateTitle(judged.gate),
                           .tone = Tone::Good,
                           .icon = u"check"_s,
                           .toolTip = judged.gate.detail});
        else
            m_column->addWidget(makeCard(judged));
    }
    if (!passed.isEmpty()) {
        auto *row = new PillRow;
        row->setPills(passed);
        m_column->addWidget(row);
    }
    setHidden(gates.isEmpty());
}

QWidget *GatesView::makeCard(const JudgedGate &judged)
{
    const Gate &gate = judged.gate;
    auto *card = new Card(gateTitle(gate));
    card->body()->setSpacing(Space::Xs);
    card->header()->insertWidget(0, gate.kind == Gate::Kind::Approval ? new IconLabel(u"lock"_s, Tone::Warning)
                                                                      : new IconLabel(u"x-circle"_s, Tone::Bad));
    if (gate.line > 0) {
        QAbstractButton *log = makeIconButton(u"log"_s, Tr::tr("Open the log of %1").arg(judged.job));
        connect(log, &QAbstractButton::clicked, this, [this, judged] { emit logRequested(judged); });
        card->header()->addWidget(log);
    }
    auto *detail = new TextLabel(gateSentence(gate), gate.kind == Gate::Kind::Build ? TextRole::Mono : TextRole::Muted,
                                 TextLabel::Overflow::Wrap);
    detail->setTextInteractionFlags(Qt::TextSelectableByMouse);
    card->body()->addWidget(detail);
    return card;
}

} // namespace prdesk
