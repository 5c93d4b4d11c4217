#pragma once

#include "rules/notes/commits.h"

#include <QPushButton>

namespace prdesk {

/// Shows one end of a range, and offers tags and branches for it. Any other ref can be typed.
class RefButton : public QPushButton
{
    Q_OBJECT

public:
    explicit RefButton(const QString &name);

    const QString &ref() const { return m_ref; }
    void setRef(const QString &ref);
    void setChoices(const RepoRefs &refs) { m_refs = refs; }

signals:
    void refPicked();

private:
    void offerChoices();

    QString m_ref;
    RepoRefs m_refs;
};

} // namespace prdesk
