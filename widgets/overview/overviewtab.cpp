#include "overview/overviewtab.h"

#include "domain/profile/profile.h"
#include "domain/prose.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "items/overview/authorstext.h"
#include "items/overview/timeline.h"
#include "kit/controls.h"
#include "kit/desktop.h"
#include "kit/labels.h"
#include "kit/markdownview.h"
#include "list/statusmarks.h"
#include "live/desk.h"
#include "rules/review/turns.h"

#include <QBoxLayout>
#include <QLocale>
#include <QPushButton>
#include <QScrollArea>

#include <algorithm>

namespace prdesk {
namespace {

constexpr int ShortTimeline = 8;
constexpr int LongestTimeline = 100;
constexpr int MostNews = 4;
constexpr int MostRelatedItems = 12;

QString fixText(const QString &body, const TextEdit &fix)
{
    const auto brief = [](const QString &text) {
        constexpr int Longest = 100;
        const QString line = text.simplified();
        return line.size() > Longest ? line.left(Longest) + u'…' : line;
    };
    const QString before = brief(body.mid(fix.start, fix.length));
    const QString after = brief(fix.replacement);
    if (before == after)
        return Tr::tr("Fix: correct the spacing.");
    if (before.isEmpty())
        return Tr::tr("Fix: add “%1”.").arg(after);
    return after.isEmpty() ? Tr::tr("Fix: remove “%1”.").arg(before)
                           : Tr::tr("Fix: change “%1” to “%2”.").arg(before, after);
}

QList<MarginNote> notesOn(const PullDetail &detail)
{
    QList<MarginNote> notes;
    for (const Violation &violation : detail.violations) {
        const QString title =
            violation.severity == Severity::Error ? Tr::tr("Error, line %1") : Tr::tr("Warning, line %1");
        notes.append({violation.line, violation.severity, title.arg(violation.line), violation.message,
                      violation.fix ? fixText(detail.pull.body, *violation.fix) : QString()});
    }
    return notes;
}

StatusMark momentMark(Moment::Kind kind)
{
    static const QList<StatusMark> marks{
        {u"pull-open"_s},
        {u"commit"_s},
        {u"check-circle"_s, Tone::Good},
        {u"check"_s},
        {u"diff"_s, Tone::Bad},
        {u"comment"_s},
        {u"eye"_s},
        {u"undo"_s, Tone::Warning},
        {u"pull-closed"_s, Tone::Bad},
        {u"pull-merged"_s, Tone::Merged},
    };
    return marks.at(int(kind));
}

QHBoxLayout *factRow(const StatusMark &mark, const QString &text, const QDateTime &time = {},
                     TextLabel::Overflow overflow = TextLabel::Overflow::Wrap)
{
    QHBoxLayout *row = makeRow(nullptr);
    const Qt::Alignment top = overflow == TextLabel::Overflow::Wrap ? Qt::AlignTop : Qt::Alignment();
    row->addWidget(new IconLabel(mark.icon, mark.tone), 0, top);
    row->addWidget(new TextLabel(text, TextRole::Body, overflow), 1);
    if (time.isValid()) {
        auto *age = new TextLabel(shortSpan(time.secsTo(QDateTime::currentDateTimeUtc())), TextRole::Small);
        age->setToolTip(QLocale().toString(time.toLocalTime(), QLocale::ShortFormat));
        row->addWidget(age, 0, top);
    }
    return row;
}

} // namespace

OverviewTab::OverviewTab(Desk &desk, QWidget *parent)
    : DetailTab(parent),
      m_desk(desk),
      m_news(new QWidget),
      m_newsRows(makeColumn(m_news, Space::Xl, Space::S)),
      m_body(new MarkdownView),
      m_showAsWritten(makeButton({}, ButtonLook::Flat, u"template"_s)),
      m_side(makeScrollingPane(new QWidget))
{
    m_news->setObjectName(u"overviewNews"_s);
    m_showAsWritten->setObjectName(u"showAsWritten"_s);
    m_body->setAccessibleName(Tr::tr("Description"));
    m_body->setRepositoryUrl(desk.repo().webUrl());
    m_body->loadImagesThrough(desk);
    m_side->setAccessibleName(Tr::tr("Status and timeline"));
    m_facts = makeColumn(m_side->widget(), Space::Xl);

    QVBoxLayout *main = makeColumn(nullptr, 0, 0);
    main->addWidget(m_news);
    main->addWidget(m_body, 1);
    main->addWidget(m_showAsWritten, 0, Qt::AlignRight);
    QHBoxLayout *row = makeRow(this, 0, 0);
    row->addLayout(main, 1);
    row->addWidget(makeDivider(Qt::Vertical));
    row->addWidget(m_side);
    setFocusProxy(m_body);

    connect(m_showAsWritten, &QPushButton::clicked, this, [this] {
        m_asWritten = !m_asWritten;
        fillBody();
    });
    // A visit may begin on another tab.
    connect(&desk, &Desk::detailChanged, this, &OverviewTab::noteVisit);
}

void OverviewTab::noteVisit()
{
    if (const DetailPtr &detail = m_desk.detail(); detail && detail->pull.number != m_visited) {
        m_visited = detail->pull.number;
        m_seenBefore = detail->marks.seenAt;
        m_wholeTimeline = false;
        m_asWritten = false;
    }
}

void OverviewTab::showDetail(const DetailPtr &detail)
{
    noteVisit();
    m_detail = detail;
    fillNews();
    fillBody();
    fillFacts();
}

void OverviewTab::fillNews()
{
    const News news = newsOf(m_detail->pull, m_desk.profile().review, m_desk.repository().viewer, m_seenBefore);
    clearLayout(m_newsRows);
    m_news->setVisible(!news.moments.isEmpty());
    if (news.moments.isEmpty())
        return;
    m_newsRows->setContentsMargins(Space::Xl, Space::Xl, Space::Xl, 0);
    m_newsRows->addWidget(new TextLabel(Tr::tr("Since you last looked"), TextRole::Caption));
    for (const Moment &moment : news.moments.mid(0, MostNews))
        m_newsRows->addLayout(factRow(momentMark(moment.kind), moment.text, moment.at, TextLabel::Overflow::Elide));
    if (const int more = int(news.moments.size()) - MostNews; more > 0)
        m_newsRows->addWidget(new TextLabel(Tr::tr("and %Ln earlier changes", nullptr, more), TextRole::Small));
    m_newsRows->addSpacing(Space::M);
    m_newsRows->addWidget(makeDivider(Qt::Horizontal));
}

void OverviewTab::fillBody()
{
    const QString &body = m_detail->pull.body;
    const AuthorsText own =
        authorsTextOf(body, m_desk.repository().pullTemplate, m_desk.profile().templates, m_detail->violations);
    m_showAsWritten->setVisible(own.markdown != body);
    m_showAsWritten->setText(m_asWritten ? Tr::tr("Leave out the template") : Tr::tr("Show as written"));
    QList<MarginNote> notes = notesOn(*m_detail);
    for (qsizetype index = 0; index < notes.size() && !m_asWritten; ++index)
        notes[index].line = own.violationLines[index];
    const QString &text = m_asWritten ? body : own.markdown;
    m_body->showMarkdown(text.trimmed().isEmpty() ? u"*%1*"_s.arg(Tr::tr("No description.")) : text, notes);
}

void OverviewTab::resizeEvent(QResizeEvent *event)
{
    m_side->setFixedWidth(std::clamp(width() * 3 / 10, 220, 400));
    DetailTab::resizeEvent(event);
}

void OverviewTab::addHeading(const QString &title)
{
    if (m_facts->count() > 0)
        m_facts->addSpacing(Space::M);
    m_facts->addWidget(new TextLabel(title, TextRole::Caption));
}

void OverviewTab::fillFacts()
{
    clearLayout(m_facts);
    if (m_detail->pull.state == PullState::Open) {
        addHeading(Tr::tr("Before it can merge"));
        for (const Turn &turn : m_detail->turns)
            m_facts->addLayout(factRow(turnMark(turn), turnSentence(turn), turn.since));
    }

    if (const QStringList &assignees = m_detail->pull.assignees; !assignees.isEmpty()) {
        addHeading(Tr::tr("Assigned to"));
        m_facts->addLayout(factRow({u"person"_s}, joinNames(assignees)));
    }

    const QList<RelatedItem> related = relatedItemsOf(m_detail->pull);
    if (!related.isEmpty())
        addHeading(Tr::tr("Linked"));
    for (const RelatedItem &item : related.mid(0, MostRelatedItems)) {
        const QString text = (item.closes ? Tr::tr("Closes #%1: %2") : Tr::tr("Mentioned in #%1: %2"))
                                 .arg(QString::number(item.number), item.title);
        QHBoxLayout *row = factRow({item.closes ? u"issue"_s : u"link"_s}, text, {}, TextLabel::Overflow::Elide);
        QAbstractButton *open = makeIconButton(u"external"_s, Tr::tr("Open #%1 in the browser").arg(item.number));
        connect(open, &QAbstractButton::clicked, this, [url = item.url] { openLink(url); });
        row->addWidget(open);
        m_facts->addLayout(row);
    }

    addHeading(Tr::tr("Timeline"));
    const QList<Moment> timeline = timelineOf(m_detail->pull, m_desk.profile().review, m_desk.repository().viewer);
    for (const Moment &moment : timeline.mid(0, m_wholeTimeline ? LongestTimeline : ShortTimeline))
        m_facts->addLayout(factRow(momentMark(moment.kind), moment.text, moment.at));
    if (!m_wholeTimeline && timeline.size() > ShortTimeline) {
        QPushButton *more = makeButton(Tr::tr("Show earlier"), ButtonLook::Flat, u"chevron-down"_s);
        connect(more, &QPushButton::clicked, this, [this] {
            m_wholeTimeline = true;
            fillFacts();
        });
        m_facts->addWidget(more, 0, Qt::AlignLeft);
    }
    m_facts->addStretch();
}

} // namespace prdesk
