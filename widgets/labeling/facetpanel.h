#pragma once

#include "domain/profile/taxonomy.h"
#include "kit/panels.h"
#include "rules/suggest/suggestion.h"

namespace prdesk {

class GuessButton;
class PillRow;

/// The guesses for a category or a type, and the class that accepting would assign.
class FacetPanel : public Card
{
    Q_OBJECT

public:
    static constexpr int guessCount = 3;

    explicit FacetPanel(Facet facet);

    void setTaxonomy(const Taxonomy &taxonomy) { m_taxonomy = taxonomy; }
    /// The best guess is chosen only where there is no class yet, and not if it is a long shot.
    void showGuesses(const QList<Guess> &guesses, const Classes &classes, bool doubted, const QString &accuracy);
    /// Choosing the same guess again leaves the facet undecided.
    void toggleGuess(int index);
    void choose(const QString &name);
    /// Empty if accepting changes nothing.
    const QString &choice() const { return m_choice; }
    /// It has no class, and none is chosen.
    bool isUndecided() const { return m_choice.isEmpty() && ofFacet(m_classes, m_facet).isEmpty(); }

signals:
    void otherWanted();

private:
    Taxonomy m_taxonomy;
    Facet m_facet;
    QList<Guess> m_guesses;
    Classes m_classes;
    bool m_doubted = false;
    QString m_choice;
    PillRow *m_pills;
    TextLabel *m_state;
    TextLabel *m_accuracy;
    QList<GuessButton *> m_buttons;
};

} // namespace prdesk
