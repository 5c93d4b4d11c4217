#pragma once

#include "domain/profile/taxonomy.h"
#include "domain/profile/templatesettings.h"
#include "rules/template/bodytext.h"

namespace prdesk {

/// One thing that an author wrote under a heading.
struct Answer
{
    QString written;
    qsizetype lineStart = 0;
    QString value;     ///< the legal value that it stands for, if any
    QString className; ///< the category or type that it stands for, if any

    bool isKnown() const { return !value.isEmpty() || !className.isEmpty(); }
};

/// Every way to write the values of one section.
class Vocabulary
{
public:
    Vocabulary() = default;
    Vocabulary(const TemplateSection &section, const QList<ClassValue> &classes);

    Answer lookUp(QStringView written) const;
    /// Reads a span of `text`, a layer of `body`. Unticked tasks, struck words and exposed hints are no answers.
    QList<Answer> read(const BodyText &body, const QString &text, TextSpan span) const;

private:
    void learn(const QString &spelling, const Answer &meaning);
    void readPiece(QStringView piece, qsizetype level, QList<Answer> &answers) const;
    QList<Answer> readWords(QStringView piece) const;

    QHash<QString, Answer> m_meanings;
};

/// The class that has this name, Chinese name or alias, however it is spelt.
const ClassValue *classCalled(const QList<ClassValue> &classes, QStringView name);

/// The values of a hint such as "One of [ A | B ]".
QStringList hintedValues(const QString &hint);

} // namespace prdesk
