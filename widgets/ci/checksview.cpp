#include "ci/checksview.h"

#include "ci/cilook.h"
#include "ci/disclosure.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/desktop.h"
#include "kit/labels.h"
#include "rules/ci/checks.h"
#include "rules/ci/wording.h"

#include <algorithm>

namespace prdesk {

namespace {

/// The order of rows and groups.
enum class Standing { Failed, Waiting, Running, Skipped, Passed };

Standing standingOf(const JudgedCheck &check)
{
    if (check.state == CheckState::Failing)
        return Standing::Failed;
    if (check.state == CheckState::Pending)
        return check.awaitsApproval || check.awaitsPermission || check.check.isExpected() ? Standing::Waiting
                                                                                          : Standing::Running;
    return check.state == CheckState::Passing && !check.bypassed ? Standing::Passed : Standing::Skipped;
}

/// For checks in order.
QList<Pill> standingPills(const QList<JudgedCheck> &checks)
{
    const QStringList forms{Tr::tr("%1 failed"), Tr::tr("%1 waiting"), Tr::tr("%1 unfinished"), Tr::tr("%1 skipped"),
                            Tr::tr("%1 passed")};
    QList<Pill> pills;
    for (auto first = checks.begin(); first != checks.end();) {
        const Standing standing = standingOf(*first);
        const qsizetype count = std::ranges::count(checks, standing, standingOf);
        pills.append(checkPill(*first, forms.at(static_cast<int>(standing)).arg(count)));
        first += count;
    }
    return pills;
}

} // namespace

ChecksView::ChecksView(QWidget *parent) : QWidget(parent), m_column(makeColumn(this, 0, Space::S)) {}

void ChecksView::setChecks(const QList<JudgedCheck> &checks)
{
    const bool hasRules =
        std::ranges::any_of(checks, [](const JudgedCheck &one) { return !one.counts || one.check.required; });
    QStringList shown;
    QList<JudgedCheck> required;
    QList<JudgedCheck> optional;
    for (const JudgedCheck &judged : checks) {
        shown << checkTitle(judged) << judged.check.url << checkSentence(judged);
        (judged.check.required || (judged.counts && hasRules) ? required : optional).append(judged);
    }
    if (shown == m_shown)
        return;
    m_shown = shown;
    clearLayout(m_column);
    addSection(Tr::tr("Required checks"), required);
    addSection(required.isEmpty() ? Tr::tr("Checks") : Tr::tr("Optional checks"), optional);
}

void ChecksView::addSection(const QString &title, const QList<JudgedCheck> &checks)
{
    if (checks.isEmpty())
        return;
    if (m_column->count() > 0)
        m_column->addSpacing(Space::M);
    m_column->addWidget(new TextLabel(title, TextRole::Caption));

    QMap<QString, QList<JudgedCheck>> byBackend;
    for (const JudgedCheck &judged : checks)
        byBackend[judged.backend].append(judged);
    QList<QList<JudgedCheck>> groups = byBackend.values();
    for (QList<JudgedCheck> &group : groups)
        std::ranges::stable_sort(group, {}, standingOf);
    std::ranges::stable_sort(groups, {}, [](const QList<JudgedCheck> &group) {
        return std::pair(standingOf(group.first()), group.first().backend.isEmpty());
    });

    for (const QList<JudgedCheck> &group : std::as_const(groups)) {
        const QString backend = group.first().backend;
        auto *row = new Disclosure({backend.isEmpty() ? Tr::tr("General") : backend, {}, standingPills(group)},
                                   [this, group](QVBoxLayout *body) { addRows(body, group); });
        const QString key = std::ranges::min(group, {}, [](const JudgedCheck &one) { return one.check.url; }).check.url;
        row->setOpen(m_toggled.value(key, standingOf(group.first()) <= Standing::Waiting));
        connect(row->header(), &QAbstractButton::toggled, this, [this, key](bool open) { m_toggled[key] = open; });
        m_column->addWidget(row);
    }
}

void ChecksView::addRows(QVBoxLayout *body, const QList<JudgedCheck> &checks)
{
    constexpr qsizetype atOnce = 12;
    body->setSpacing(Space::S);
    for (const JudgedCheck &judged : checks.first(std::min(atOnce, checks.size())))
        body->addWidget(makeCheckRow(judged));
    if (checks.size() <= atOnce)
        return;
    QPushButton *more = makeButton(Tr::tr("Show %1 more").arg(checks.size() - atOnce), ButtonLook::Flat);
    connect(more, &QPushButton::clicked, this, [this, body, more, rest = checks.sliced(atOnce)] {
        for (const JudgedCheck &judged : rest)
            body->addWidget(makeCheckRow(judged));
        more->hide();
    });
    body->addWidget(more, 0, Qt::AlignLeft);
}

QWidget *ChecksView::makeCheckRow(const JudgedCheck &judged)
{
    const Check check = judged.check;
    QVBoxLayout *words = makeColumn(nullptr, 0, 0);
    words->addWidget(new TextLabel(checkTitle(judged), TextRole::Body, TextLabel::Overflow::Elide));
    words->addWidget(new TextLabel(checkSentence(judged), TextRole::Small, TextLabel::Overflow::Wrap));

    QAbstractButton *log = makeIconButton(u"log"_s, Tr::tr("Open the log of %1").arg(check.name));
    log->setEnabled(hasLog(check));
    connect(log, &QAbstractButton::clicked, this, [this, check] { emit logRequested(check); });
    QAbstractButton *link = makeIconButton(u"external"_s, Tr::tr("Open %1 in the browser").arg(check.name));
    link->setEnabled(!check.url.isEmpty());
    connect(link, &QAbstractButton::clicked, this, [check] { openLink(check.url); });

    auto *widget = new QWidget;
    const Pill look = checkPill(judged, {});
    QHBoxLayout *row = makeRow(widget, 0, 0);
    row->addWidget(new IconLabel(look.icon, look.tone));
    row->addSpacing(Space::M);
    row->addLayout(words, 1);
    row->addWidget(log);
    row->addWidget(link);
    return widget;
}

} // namespace prdesk
