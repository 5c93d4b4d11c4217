#include "labeling/queueview.h"

#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/keymap.h"
#include "kit/labels.h"
#include "kit/markdownview.h"
#include "labeling/facetpanel.h"
#include "labeling/labelingflow.h"
#include "labeling/similarpanel.h"
#include "live/desk.h"
#include "live/labeling/advisor.h"
#include "live/labeling/assigner.h"
#include "rules/suggest/advice.h"
#include "rules/suggest/examples.h"
#include "shell/shell.h"

#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QSet>

#include <algorithm>

namespace prdesk {

QueueView::QueueView(LabelingFlow &flow, const Advisor &advisor)
    : m_flow(flow),
      m_advisor(advisor),
      m_place(new TextLabel({}, TextRole::Muted, TextLabel::Overflow::Elide)),
      m_title(new TextLabel({}, TextRole::Title, TextLabel::Overflow::Wrap)),
      m_files(new TextLabel({}, TextRole::Mono, TextLabel::Overflow::Wrap)),
      m_body(new MarkdownView),
      m_similar(new SimilarPanel),
      m_panels{new FacetPanel(Facet::Category), new FacetPanel(Facet::Type)},
      m_empty(new EmptyState)
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(Tr::tr("One at a time"));
    addWidget(m_empty);
    addWidget(buildCard());
    // Guesses never change under a finger that is about to accept them.
    connect(&advisor, &Advisor::suggesterChanged, this, [this] {
        if (m_shown && !m_guessed)
            showGuesses(*m_shown);
    });
    connect(&flow.assigner(), &Assigner::undone, this, [this](const QList<int> &numbers) {
        if (isVisible() && numbers.size() == 1 && m_queue.contains(numbers.first()))
            moveTo(m_queue.indexOf(numbers.first()));
    });
}

QWidget *QueueView::buildCard()
{
    // The description brings its own margin.
    QVBoxLayout *heading = makeColumn(nullptr);
    heading->setContentsMargins(Space::Xl, Space::Xl, Space::Xl, Space::L);
    for (QWidget *widget : {m_place, m_title, m_files})
        heading->addWidget(widget);
    QVBoxLayout *reading = makeColumn(nullptr, 0, 0);
    reading->addLayout(heading);
    reading->addWidget(makeDivider());
    reading->addWidget(m_body, 1);
    reading->addWidget(m_similar);
    auto *keys =
        new TextLabel(Tr::tr("1–6 choose · letters find any class · Enter accepts · → skips · Ctrl+Z takes back"),
                      TextRole::Small, TextLabel::Overflow::Wrap);
    keys->setContentsMargins(Space::Xl, Space::M, Space::Xl, Space::M);
    reading->addWidget(makeDivider());
    reading->addWidget(keys);
    m_body->setFocusPolicy(Qt::NoFocus);
    m_body->setAccessibleName(Tr::tr("Description"));
    m_body->setRepositoryUrl(m_flow.shell().desk().repo().webUrl());
    m_body->loadImagesThrough(m_flow.shell().desk());

    auto *card = new QWidget;
    QHBoxLayout *row = makeRow(card, 0, 0);
    row->addLayout(reading, 1);
    row->addWidget(makeDivider(Qt::Vertical));
    row->addWidget(buildChoices());
    return card;
}

QWidget *QueueView::buildChoices()
{
    constexpr int choicesWidth = 480;
    auto *choices = new QWidget;
    QVBoxLayout *column = makeColumn(choices, Space::Xl, Space::L);
    for (const Facet facet : allFacets) {
        FacetPanel *panel = m_panels[static_cast<size_t>(facet)];
        column->addWidget(panel);
        connect(panel, &FacetPanel::otherWanted, this, [this, facet] { pickOther({facet}, {}); });
    }

    QHBoxLayout *buttons = makeRow(nullptr);
    const auto addButton = [this, buttons](const QString &text, ButtonLook look, const std::function<void()> &act) {
        QPushButton *button = makeButton(text, look);
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QPushButton::clicked, this, act);
        buttons->addWidget(button);
        return button;
    };
    m_back = addButton(Tr::tr("Back"), ButtonLook::Normal, [this] { moveTo(m_index - 1); });
    buttons->addStretch();
    addButton(Tr::tr("Skip"), ButtonLook::Normal, [this] { moveTo(m_index + 1); });
    addButton(Tr::tr("Accept"), ButtonLook::Primary, [this] { acceptChoices(); });
    column->addLayout(buttons);
    column->addStretch(1);

    // A short window scrolls the choices rather than squeezing them.
    QScrollArea *scroll = makeScrollingPane(choices);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setFixedWidth(choicesWidth);
    return scroll;
}

void QueueView::setPulls(const QList<SummaryPtr> &pulls, bool afresh)
{
    if (afresh)
        m_index = m_passed = 0;
    const int upNext = afresh ? 0 : m_queue.value(m_passed);
    m_queue.resize(m_passed);
    const QSet<int> passed(m_queue.cbegin(), m_queue.cend());
    for (const SummaryPtr &pull : pulls) {
        if (!passed.contains(pull->number))
            m_queue.insert(pull->number == upNext ? m_passed : m_queue.size(), pull->number);
    }
    showCurrent();
}

void QueueView::moveTo(qsizetype index)
{
    m_index = std::clamp<qsizetype>(index, 0, m_queue.size());
    m_passed = std::max(m_passed, m_index);
    showCurrent();
    setFocus();
}

void QueueView::showCurrent()
{
    const Desk &desk = m_flow.shell().desk();
    const SummaryPtr before = std::exchange(m_shown, desk.pull(m_queue.value(m_index)));
    setCurrentIndex(m_shown ? 1 : 0);
    if (!m_shown) {
        m_empty->setContent(
            u"check-circle"_s,
            m_queue.isEmpty() ? Tr::tr("Nothing matches the query") : Tr::tr("That was the last one"),
            Tr::tr(
                "Assignments stay on this computer until you send them. The search box decides what is queued here."));
        if (!m_queue.isEmpty())
            m_empty->addButton(Tr::tr("Back"), [this] { moveTo(m_index - 1); });
        return;
    }

    constexpr qsizetype filesShown = 5;
    const PullSummary &pull = *m_shown;
    QStringList files = pull.files.mid(0, filesShown);
    if (pull.files.size() > filesShown)
        files.last() = Tr::tr("%1 and %2 more").arg(files.last(), QString::number(pull.files.size() - filesShown));
    m_place->setText(Tr::tr("%1 of %2 · #%3 by %4")
                         .arg(QString::number(m_index + 1), QString::number(m_queue.size()),
                              QString::number(pull.number), pull.author));
    m_back->setEnabled(m_index > 0);
    m_title->setText(pull.title);
    m_files->setText(files.join(u'\n'));
    const bool another = !before || before->number != pull.number;
    if (another || before->classes.categories != pull.classes.categories || before->classes.types != pull.classes.types)
        showGuesses(pull);
    if (!another)
        return;
    m_body->showMarkdown({});
    m_reading.cancel();
    m_reading = m_flow.assigner().readDescription(pull.number, this,
                                                  [this](const QString &text) { m_body->showMarkdown(text); });
}

void QueueView::showGuesses(const PullSummary &pull)
{
    const std::optional<Suggester> suggester = m_advisor.suggester();
    const Suggestion suggestion = suggester ? suggester->suggest(exampleOf(pull)) : Suggestion();
    m_categoryPicked = !pull.classes.categories.isEmpty();
    m_guessed = !suggestion.categories.isEmpty() || !suggestion.types.isEmpty();
    const Desk &desk = m_flow.shell().desk();
    for (const Facet facet : allFacets) {
        FacetPanel *panel = m_panels[static_cast<size_t>(facet)];
        panel->setTaxonomy(desk.taxonomy());
        panel->showGuesses(ofFacet(suggestion, facet), pull.classes, doubtsPull(pull, suggestion, facet),
                           suggester ? describeAccuracy(suggester->accuracy(facet, !pull.files.isEmpty()), facet)
                                     : Tr::tr("Learning from history"));
    }
    QList<SummaryPtr> similar;
    for (const int number : suggester ? suggester->similarTo(exampleOf(pull), SimilarPanel::rowCount) : QList<int>())
        similar << desk.pull(number);
    similar.removeAll(nullptr);
    m_similar->showPulls(similar, desk.taxonomy());
}

void QueueView::acceptChoices()
{
    if (!m_shown)
        return;
    ClassChoice choice{.number = m_shown->number};
    for (const Facet facet : allFacets) {
        if (const QString &name = m_panels[static_cast<size_t>(facet)]->choice(); !name.isEmpty())
            ofFacet(choice, facet) = QStringList{name};
    }
    if (choice.categories || choice.types)
        m_flow.assign({choice}, false);
    moveTo(m_index + 1);
}

void QueueView::pickOther(const QList<Facet> &facets, const QString &typed)
{
    m_flow.pickClass(facets, false, typed, [this](Facet facet, const QString &name) {
        m_guessed = true;
        m_categoryPicked = facet == Facet::Category;
        m_panels[static_cast<size_t>(facet)]->choose(name);
    });
}

// "perf" may start a category or a type, so the one that is still wanted comes first.
QList<Facet> QueueView::facetsToPick() const
{
    const bool categoryIsSettled = !m_panels[0]->isUndecided() && (m_panels[1]->isUndecided() || m_categoryPicked);
    return categoryIsSettled ? QList{Facet::Type, Facet::Category} : QList{Facet::Category, Facet::Type};
}

void QueueView::keyPressEvent(QKeyEvent *event)
{
    const QKeyCombination standard = standardKey(KeyScope::Labeling, *event);
    const int key = standard.key();
    const int digit = key - Qt::Key_1;
    const bool plain = !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (key == Qt::Key_Left || key == Qt::Key_Backspace)
        moveTo(m_index - 1);
    else if (key == Qt::Key_Right || key == Qt::Key_Space)
        moveTo(m_index + 1);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        acceptChoices();
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        m_body->verticalScrollBar()->triggerAction(key == Qt::Key_Up ? QScrollBar::SliderPageStepSub
                                                                     : QScrollBar::SliderPageStepAdd);
    else if (m_shown && !standard.keyboardModifiers() && digit >= 0 && digit < 2 * FacetPanel::guessCount)
        m_panels[digit / FacetPanel::guessCount]->toggleGuess(digit % FacetPanel::guessCount);
    else if (m_shown && plain && !event->text().isEmpty() && event->text().front().isLetter())
        pickOther(facetsToPick(), event->text());
    else
        QStackedWidget::keyPressEvent(event);
}

} // namespace prdesk
