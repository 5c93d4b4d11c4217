#include "resultfiles/accountview.h"

#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "rules/ci/wording.h"
#include "rules/resultfiles/resultfilewording.h"

#include <QLocale>
#include <QToolButton>

namespace prdesk {

AccountView::AccountView(const Report &report, QWidget *parent) : QWidget(parent)
{
    constexpr qsizetype mostShownGaps = 20;
    QVBoxLayout *column = makeColumn(this, 0, Space::S);
    const auto addCard = [column](const QString &title, const QString &icon, Tone tone) {
        auto *card = new Card(title);
        card->body()->setSpacing(Space::Xs);
        card->header()->insertWidget(0, new IconLabel(icon, tone));
        column->addWidget(card);
        return card;
    };
    if (const std::optional<Cause> cause = shownCause(report)) {
        Card *card = addCard(causeTitle(cause->kind), u"x-circle"_s, Tone::Bad);
        card->setObjectName(u"fileCause"_s);
        addQuote(card->body(), cause->line, cause->text);
    }
    if (const QList<Gap> gaps = shownGaps(report); !gaps.isEmpty()) {
        QVBoxLayout *body = addCard(Tr::tr("Not accounted for"), u"warning"_s, Tone::Warning)->body();
        for (const Gap &gap : gaps.mid(0, mostShownGaps)) {
            body->addWidget(new TextLabel(gapSentence(gap), TextRole::Muted, TextLabel::Overflow::Wrap));
            if (!gap.text.isEmpty())
                addQuote(body, gap.line, gap.text);
        }
        if (gaps.size() > mostShownGaps)
            body->addWidget(
                new TextLabel(Tr::tr("%Ln more like these", nullptr, gaps.size() - mostShownGaps), TextRole::Muted));
    }
    setHidden(column->count() == 0);
}

void AccountView::addQuote(QVBoxLayout *body, qint64 line, const QString &text)
{
    auto *quote = new TextLabel(text, TextRole::Mono, TextLabel::Overflow::Wrap);
    quote->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QHBoxLayout *row = makeRow(nullptr);
    row->addWidget(quote, 1);
    if (line > 0) {
        QToolButton *log = makeIconButton(u"log"_s, Tr::tr("Open the log at line %1").arg(QLocale().toString(line)));
        connect(log, &QToolButton::clicked, this, [this, line] { emit logRequested(line); });
        row->addWidget(log);
    }
    body->addLayout(row);
}

} // namespace prdesk
