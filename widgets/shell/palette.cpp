#include "shell/palette.h"

#include "domain/tr.h"
#include "kit/picker.h"
#include "list/statusmarks.h"
#include "live/desk.h"
#include "rules/query/needle.h"
#include "rules/query/pulllink.h"
#include "shell/actionregistry.h"

namespace prdesk {
namespace {

constexpr int MostPalettePulls = 20;

bool isOnDesk(const PullLink &link, const Desk &desk)
{
    return link.repo == desk.repo()
           || link.repo == RepoId::parse(desk.repository().fullName, desk.repo().host).value_or({});
}

/// Their data is the negated number, or the link to another repository, which tells them from the other items.
QList<PickerItem> pullItems(const Desk &desk, const QString &typed)
{
    QList<PickerItem> items;
    const auto add = [&](const PullSummary &pull) {
        items.append({.text = pull.title,
                      .detail = u"#%1"_s.arg(pull.number),
                      .icon = stateMark(pull).icon,
                      .data = -pull.number});
    };
    const std::optional<PullLink> link = parsePullLink(typed.trimmed());
    if (link && !isOnDesk(*link, desk)) {
        return {{.text = Tr::tr("Open #%1 in %2").arg(QString::number(link->number), link->repo.toString()),
                 .icon = u"repository"_s,
                 .data = typed.trimmed()}};
    }
    const int number = link ? link->number : (typed.startsWith(u'#') ? typed.mid(1) : typed).toInt();
    if (const SummaryPtr pull = desk.pull(number))
        add(*pull);
    else if (number > 0)
        items.append({.text = Tr::tr("Fetch #%1 from GitHub").arg(number), .icon = u"download"_s, .data = -number});

    std::vector<Needle> words;
    for (const QString &word : typed.split(u' ', Qt::SkipEmptyParts))
        words.emplace_back(word);
    for (const bool open : {true, false}) {
        for (const SummaryPtr &pull : open ? desk.openPulls() : desk.pulls()) {
            if (words.empty() || items.size() >= MostPalettePulls)
                return items;
            const auto holds = [&](const Needle &word) { return word.isIn(pull->title); };
            if ((pull->state == PullState::Open) == open && std::all_of(words.begin(), words.end(), holds))
                add(*pull);
        }
    }
    return items;
}

} // namespace

void showPalette(Shell &shell, const QList<QAction *> &actions, const QList<PageEntry> &pages,
                 const QList<ListView> &views, const std::function<void(const RepoId &, int)> &showElsewhere)
{
    QList<PickerItem> items;
    QList<std::function<void()>> effects;
    const auto add = [&](PickerItem item, const std::function<void()> &effect) {
        item.data = int(effects.size());
        items.append(item);
        effects.append(effect);
    };
    for (QAction *action : actions) {
        if (action->isEnabled() && action->isVisible()) {
            add({.text = action->text().remove(u'&'),
                 .detail = shortcutText(action),
                 .icon = action->icon().isNull() ? u"chevron-right"_s : action->icon().name()},
                [action] { action->trigger(); });
        }
    }
    for (const PageEntry &page : pages)
        add({.text = page.title, .detail = Tr::tr("Page"), .icon = page.icon},
            [&shell, id = page.id] { shell.showPage(id); });
    for (const ListView &view : views) {
        add({.text = view.title,
             .detail = Tr::tr("View"),
             .keywords = view.className,
             .icon = view.icon.isEmpty() ? u"filter"_s : view.icon},
            [&shell, query = view.query] { shell.showQuery(query); });
    }

    auto *picker = new Picker(Tr::tr("Find an action, a view or a pull request"), items, &shell);
    picker->setExtraItems([&shell](const QString &typed) { return pullItems(shell.desk(), typed); });
    QObject::connect(picker, &Picker::picked, &shell, [&shell, effects, showElsewhere](const PickerItem &item) {
        if (const std::optional<PullLink> link = parsePullLink(item.data.toString()))
            showElsewhere(link->repo, link->number);
        else if (const int place = item.data.toInt(); place < 0)
            shell.showPull(-place);
        else
            effects.at(place)();
    });
    picker->popupCentered();
}

} // namespace prdesk
