#include "maintain/mergedialog.h"

#include "domain/prose.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "live/maintain/maintaining.h"
#include "rules/maintain/merging.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QShortcut>

#include <algorithm>

namespace prdesk {

MergeDialog::MergeDialog(Maintaining &maintaining, const MergeOffer &seen, QWidget *parent)
    : QDialog(parent),
      m_maintaining(maintaining),
      m_seenHead(seen.head),
      m_offer(seen),
      m_what(new TextLabel({}, TextRole::Muted, TextLabel::Overflow::Elide)),
      m_status(new Banner),
      m_notes(new Banner),
      m_method(new QComboBox),
      m_headline(new QLineEdit),
      m_body(new QPlainTextEdit),
      m_automatic(new QCheckBox(Tr::tr("Merge when the &rules are met"))),
      m_override(new QCheckBox(Tr::tr("&Override the blockers"))),
      m_cancel(makeButton(Tr::tr("Cancel"))),
      m_merge(makeButton({}, ButtonLook::Primary))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Merge #%1").arg(seen.number));
    resize(620, 380);
    QVBoxLayout *column = makeColumn(this, Space::Xl, Space::M);
    column->addWidget(new TextLabel(seen.title, TextRole::Heading, TextLabel::Overflow::Elide));
    for (QWidget *widget : std::initializer_list<QWidget *>{m_what, m_status, m_notes})
        column->addWidget(widget);
    QHBoxLayout *message = makeRow(nullptr);
    column->addLayout(message);
    message->addWidget(m_method);
    message->addWidget(m_headline, 1);
    column->addWidget(m_body, 1);
    column->addStretch();
    column->addLayout(buildButtons());

    m_method->setAccessibleName(Tr::tr("Method"));
    m_method->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_headline->setPlaceholderText(Tr::tr("The commit's first line, if not GitHub's own"));
    m_headline->setAccessibleName(m_headline->placeholderText());
    m_body->setPlaceholderText(Tr::tr("The rest of its message, if not GitHub's own"));
    m_body->setAccessibleName(m_body->placeholderText());
    m_body->setTabChangesFocus(true);
    connect(m_method, &QComboBox::currentIndexChanged, this, &MergeDialog::showChoice);
    look();
}

QLayout *MergeDialog::buildButtons()
{
    QHBoxLayout *row = makeRow(nullptr);
    for (QCheckBox *box : {m_automatic, m_override}) {
        row->addWidget(box);
        connect(box, &QCheckBox::toggled, this, &MergeDialog::showChoice);
    }
    row->addStretch();
    row->addWidget(m_cancel);
    row->addWidget(m_merge);
    m_cancel->setAutoDefault(false);
    m_merge->setAutoDefault(false);
    m_merge->setToolTip(Tr::tr("Ctrl+Enter"));
    connect(m_cancel, &QPushButton::clicked, this, &MergeDialog::reject);
    connect(m_merge, &QPushButton::clicked, this, &MergeDialog::merge);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        connect(new QShortcut(Qt::CTRL | key, this), &QShortcut::activated, m_merge, &QPushButton::click);
    return row;
}

void MergeDialog::reject()
{
    if (m_stage != Stage::Merging)
        QDialog::reject();
}

void MergeDialog::look()
{
    m_stage = Stage::Looking;
    m_status->showMessage(Tone::Neutral, Tr::tr("Asking GitHub how it stands now…"));
    showChoice();
    m_maintaining.offerMerge(m_offer.number, m_seenHead, this, [this](const Result<MergeOffer> &offer) {
        offer ? showOffer(*offer) : showFailure(offer.error());
    });
}

void MergeDialog::showOffer(const MergeOffer &offer)
{
    const QSignalBlocker shownBelow(m_method);
    const QVariant chosen = m_method->currentData();
    m_method->clear();
    for (const MergeMethod method : offer.methods)
        m_method->addItem(mergeMethodText(method), int(method));
    m_method->setCurrentIndex(std::max(m_method->findData(chosen), 0));
    m_offer = offer;
    m_stage = Stage::Choosing;
    // An override is given for the blockers that were shown with it.
    m_override->setChecked(false);
    if (offer.notes.isEmpty())
        m_notes->hide();
    else
        m_notes->showMessage(Tone::Warning, joinClauses(offer.notes));
    showChoice();
    (m_merge->isEnabled() ? m_merge : m_cancel)->setFocus();
}

void MergeDialog::showFailure(const Error &error)
{
    m_stage = Stage::Failed;
    m_status->showMessage(Tone::Bad, error.message);
    m_status->addButton(Tr::tr("Try again"), [this] { look(); });
    showChoice();
}

MergeChoice MergeDialog::choice() const
{
    const QVariant method = m_method->currentData();
    return {.method = method.isValid() ? std::optional(MergeMethod(method.toInt())) : std::nullopt,
            .automatic = m_automatic->isChecked() && m_offer.mayWait,
            .overriding = m_override->isChecked(),
            .headline = m_headline->text().trimmed(),
            .body = m_body->toPlainText().trimmed()};
}

void MergeDialog::showChoice()
{
    const MergeChoice chosen = choice();
    const QList<MergeBlocker> blockers = blockersOf(m_offer, chosen);
    const bool choosing = m_stage == Stage::Choosing && !m_offer.merged;
    const bool hopeless = isBlocked(m_offer, {.overriding = true});
    const bool direct = m_offer.way == MergeOffer::Way::Direct;
    m_what->setText(Tr::tr("Commit %1 into %2").arg(m_offer.head.left(7), m_offer.base));
    m_method->setVisible(!m_offer.methods.isEmpty());
    m_method->setEnabled(choosing && !hopeless);
    for (QWidget *part : std::initializer_list<QWidget *>{m_headline, m_body}) {
        part->setVisible(direct);
        part->setEnabled(choosing && !hopeless && chosen.method != MergeMethod::Rebase);
    }
    m_automatic->setVisible(choosing && !hopeless && m_offer.mayWait
                            && std::ranges::count(m_offer.blockers, MergeBlocker::Kind::Awaited, &MergeBlocker::kind)
                                   > 0);
    m_override->setVisible(choosing && !hopeless && !blockers.isEmpty());
    m_cancel->setEnabled(m_stage != Stage::Merging);
    m_merge->setEnabled(choosing && !isBlocked(m_offer, chosen));
    m_merge->setText(direct                                  ? Tr::tr("Merge")
                     : m_offer.way == MergeOffer::Way::Queue ? Tr::tr("Add to the merge queue")
                                                             : Tr::tr("Ask the bot"));
    if (m_stage != Stage::Choosing)
        return;

    QStringList lines;
    for (const MergeBlocker &blocker : blockers)
        lines << inertLine(blocker.text);
    if (m_offer.merged)
        m_status->showMessage(Tone::Good, Tr::tr("#%1 has been merged.").arg(m_offer.number));
    else if (!lines.isEmpty())
        m_status->showMessage(Tone::Bad, lines.join(u'\n'));
    else if (m_offer.way == MergeOffer::Way::Comment)
        m_status->showMessage(Tone::Good, Tr::tr("Nothing blocks it. This posts “%1”.").arg(m_offer.comment));
    else
        m_status->showMessage(Tone::Good, m_offer.blockers.isEmpty()
                                              ? Tr::tr("Nothing blocks it.")
                                              : Tr::tr("GitHub merges it once its rules are met."));
    if (m_offer.head != m_seenHead) {
        m_status->addButton(Tr::tr("Show the diff"), [this] {
            reject();
            emit diffWanted();
        });
    }
}

void MergeDialog::merge()
{
    m_stage = Stage::Merging;
    m_status->showMessage(Tone::Neutral, Tr::tr("Merging…"));
    showChoice();
    m_maintaining.merge(m_offer, choice(), this, [this](const Result<MergeResult> &result) {
        if (!result)
            return showFailure(result.error());
        if (result->outcome == MergeResult::Outcome::Blocked)
            return showOffer(result->offer);
        accept();
        emit merged(*result);
    });
}

} // namespace prdesk
