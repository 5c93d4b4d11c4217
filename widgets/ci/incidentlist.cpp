#include "ci/incidentlist.h"

#include "ci/disclosure.h"
#include "ci/excerpt.h"
#include "domain/prose.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "rules/ci/wording.h"

#include <algorithm>

namespace prdesk {

namespace {

QString somePullNumbers(const QList<int> &pulls)
{
    constexpr qsizetype named = 12;
    QStringList words;
    for (const int number : pulls.first(std::min(named, pulls.size())))
        words << u"#%1"_s.arg(number);
    if (pulls.size() > named)
        words << u"…"_s;
    return joinNames(words);
}

Disclosure::Heading incidentHeading(const Incident &incident)
{
    const Pill state = incident.fixed ? Pill{.text = Tr::tr("Mended"), .tone = Tone::Good, .icon = u"check"_s}
                                      : Pill{.text = Tr::tr("Failing"), .tone = Tone::Bad, .icon = u"x-circle"_s};
    const QString began = Tr::tr("began %1").arg(timeAgo(incident.since, QDateTime::currentDateTimeUtc()));
    return {incident.tests.isEmpty() && incident.cause ? causeTitle(incident.cause->kind) : incidentTitle(incident),
            incident.job + u" · "_s + began,
            {Pill{.text = Tr::tr("Blocks %Ln PRs", nullptr, int(incident.pulls.size()))}, state}};
}

} // namespace

IncidentList::IncidentList(QWidget *parent) : QWidget(parent), m_column(makeColumn(this, 0, Space::S)) {}

void IncidentList::setIncidents(const QList<Incident> &incidents)
{
    QStringList shown{QString()};
    for (const Incident &incident : incidents) {
        shown << incidentTitle(incident) << incidentHeading(incident).note << incidentSentence(incident);
        for (const int number : incident.pulls)
            shown << QString::number(number);
        shown << QString::number(incident.reruns.size());
    }
    if (shown == m_shown)
        return;
    m_shown = shown;
    clearLayout(m_column);
    if (incidents.isEmpty()) {
        m_column->addWidget(
            new TextLabel(Tr::tr("No collected failure is shared with a base branch, or by several authors."),
                          TextRole::Muted, TextLabel::Overflow::Wrap));
    }
    for (const Incident &incident : incidents) {
        auto *row = new Disclosure(incidentHeading(incident),
                                   [this, incident](QVBoxLayout *body) { fillDetails(body, incident); });
        const QString key = incident.job + incidentTitle(incident);
        row->setOpen(m_toggled.value(key, m_column->count() == 0));
        connect(row->header(), &QAbstractButton::toggled, this, [this, key](bool open) { m_toggled[key] = open; });
        m_column->addWidget(row);
    }
}

void IncidentList::fillDetails(QVBoxLayout *body, const Incident &incident)
{
    const QString suspects =
        incident.suspects.isEmpty() ? QString() : Tr::tr("Suspected: %1.").arg(somePullNumbers(incident.suspects));
    body->addWidget(makeSelectableText(joinSentences({incidentSentence(incident), suspects}), TextRole::Body));
    body->addWidget(makeSelectableText(Tr::tr("Blocked: %1").arg(somePullNumbers(incident.pulls)), TextRole::Small));
    if (incident.cause || incident.tests.size() > 1) {
        const QStringList lines = (incident.cause ? QStringList{incident.cause->text} : QStringList()) + incident.tests;
        body->addWidget(makeLogExcerpt(lines.join(u'\n'), Tr::tr("What fails")));
    }

    QHBoxLayout *buttons = makeRow(nullptr, 0, Space::S);
    const auto addButton = [&](const QString &text, const QString &icon, bool enabled, const auto &act) {
        QPushButton *button = makeButton(text, ButtonLook::Normal, icon);
        button->setEnabled(enabled);
        connect(button, &QPushButton::clicked, this, act);
        buttons->addWidget(button);
    };
    addButton(Tr::tr("List the blocked"), u"list"_s, true, [this, incident] { emit blockedRequested(incident.pulls); });
    addButton(Tr::tr("List the suspects"), u"commit"_s, !incident.suspects.isEmpty(),
              [this, incident] { emit suspectsRequested(incident.suspects); });
    addButton(Tr::tr("Re-run all that it blocks…"), u"sync"_s, true,
              [this, incident] { emit rerunRequested(incident); });
    buttons->addStretch();
    body->addLayout(buttons);
}

} // namespace prdesk
