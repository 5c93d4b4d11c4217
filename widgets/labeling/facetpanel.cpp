#include "labeling/facetpanel.h"

#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/icons.h"
#include "kit/keymap.h"
#include "kit/labels.h"
#include "kit/pills.h"
#include "kit/shapes.h"
#include "rules/suggest/advice.h"

#include <QPainter>

namespace prdesk {

namespace {

// Someone who holds Enter must not file a pull request under Security on a one-in-six guess.
constexpr double leastTickedConfidence = 0.25;

} // namespace

/// A digit, the class, its confidence, and the evidence beneath.
class GuessButton : public QAbstractButton
{
public:
    explicit GuessButton(int digit) : m_digit(digit)
    {
        setFocusPolicy(Qt::NoFocus);
        setAttribute(Qt::WA_Hover);
        setCheckable(true);
        setFixedHeight(2 * lineHeight + 2 * Space::Xxs);
    }

    void showGuess(const Guess &guess, const Pill &pill)
    {
        m_pill = pill;
        m_guess = guess;
        setAccessibleName(pill.text);
        setAccessibleDescription((QStringList{percentText(guess.confidence)} + guess.evidence).join(u", "));
        setToolTip(plainToolTip(guess.evidence.join(u'\n')));
        update();
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        if (isChecked() || underMouse())
            paintBox(&painter, rect(), Theme::color(isChecked() ? ColorRole::Selection : ColorRole::Hover),
                     Qt::transparent, CornerRadius);
        const QRect key(Space::M, (height() - lineHeight) / 2, lineHeight, lineHeight);
        paintBox(&painter, key, Theme::color(ColorRole::Raised), Theme::color(ColorRole::BorderStrong), Space::Xs);
        paintText(&painter, key, keyText(KeyScope::Labeling, QString::number(m_digit)), TextRole::Caption, {},
                  Qt::AlignHCenter);
        const QRect tick(width() - Space::M - IconSize, 0, IconSize, height());
        if (isChecked())
            paintIcon(&painter, tick, u"check"_s, Theme::color(Tone::Accent));
        const QRect line(QPoint(key.right() + Space::L, Space::Xs),
                         QPoint(tick.left() - Space::M, Space::Xs + lineHeight));
        const int used =
            paintText(&painter, line, percentText(m_guess.confidence), TextRole::Muted, {}, Qt::AlignRight);
        paintPill(&painter, line.adjusted(0, 0, -used - Space::M, 0), m_pill);
        paintText(&painter, line.translated(0, lineHeight - Space::Xxs),
                  m_guess.evidence.isEmpty() ? Tr::tr("Nothing in particular speaks for it")
                                             : m_guess.evidence.join(u" · "),
                  TextRole::Small);
    }

private:
    static constexpr int lineHeight = 22;

    int m_digit;
    Pill m_pill;
    Guess m_guess;
};

FacetPanel::FacetPanel(Facet facet)
    : Card(facet == Facet::Category ? Tr::tr("Category") : Tr::tr("Type")),
      m_facet(facet),
      m_pills(new PillRow),
      m_state(new TextLabel({}, TextRole::Small)),
      m_accuracy(new TextLabel({}, TextRole::Small, TextLabel::Overflow::Wrap))
{
    QPushButton *other = makeButton(Tr::tr("Other…"), ButtonLook::Flat);
    other->setFocusPolicy(Qt::NoFocus);
    connect(other, &QPushButton::clicked, this, &FacetPanel::otherWanted);
    header()->addWidget(m_state);
    header()->addWidget(m_pills);
    header()->addWidget(other);
    body()->setSpacing(Space::Xxs);
    for (int index = 0; index < guessCount; ++index) {
        m_buttons << new GuessButton(1 + guessCount * static_cast<int>(facet) + index);
        connect(m_buttons.last(), &QAbstractButton::clicked, this, [this, index] { toggleGuess(index); });
        body()->addWidget(m_buttons.last());
    }
    body()->addSpacing(Space::Xs);
    body()->addWidget(m_accuracy);
}

void FacetPanel::showGuesses(const QList<Guess> &guesses, const Classes &classes, bool doubted, const QString &accuracy)
{
    m_guesses = guesses;
    m_classes = classes;
    m_doubted = doubted;
    m_accuracy->setText(accuracy);
    for (int index = 0; index < guessCount; ++index) {
        m_buttons[index]->showGuess(guesses.value(index),
                                    classPill(m_taxonomy, m_facet, guesses.value(index).name, true));
        m_buttons[index]->setVisible(index < guesses.size());
    }
    const Guess best = guesses.value(0);
    choose(ofFacet(classes, m_facet).isEmpty() && best.confidence >= leastTickedConfidence ? best.name : QString());
}

void FacetPanel::toggleGuess(int index)
{
    if (index < m_guesses.size())
        choose(m_guesses[index].name == m_choice ? QString() : m_guesses[index].name);
}

void FacetPanel::choose(const QString &name)
{
    m_choice = name;
    for (int index = 0; index < m_guesses.size(); ++index)
        m_buttons[index]->setChecked(m_guesses[index].name == name);
    QList<Pill> pills;
    for (const QString &shown : name.isEmpty() ? ofFacet(m_classes, m_facet) : QStringList{name})
        pills << classPill(m_taxonomy, m_facet, shown, !name.isEmpty());
    m_pills->setPills(pills);

    const bool warns = m_doubted && name.isEmpty();
    m_state->setTone(warns ? std::optional(Tone::Warning) : std::nullopt);
    if (!name.isEmpty())
        m_state->setText(Tr::tr("Will be"));
    else if (pills.isEmpty())
        m_state->setText(Tr::tr("None yet"));
    else if (sourceOf(m_classes, m_facet) == ClassSource::Assigned)
        m_state->setText(Tr::tr("Assigned"));
    else
        m_state->setText(warns ? Tr::tr("Doubtful") : Tr::tr("Declared"));
}

} // namespace prdesk
