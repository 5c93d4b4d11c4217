#include "rules/batch/batch.h"

#include "domain/prose.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"

#include <QMap>
#include <QMultiHash>

#include <algorithm>

namespace prdesk {

namespace {

using EntryState = OutboxEntry::State;

void addReverse(const OutboxEntry &entry, PlannedChange &change)
{
    const auto *comment = entry.write.as<PostComment>();
    if (comment && !comment->retractable && (entry.state == EntryState::Sent || entry.state == EntryState::Sending))
        change.note = Tr::tr("Its comment stays");
    for (const Write &inverse : entry.inverse()) {
        if (inverse.as<RemoveLabel>()) {
            change.removed += inverse.labels();
        } else if (inverse.as<AddLabels>()) {
            change.added += inverse.labels();
        } else if (const auto *edit = inverse.as<EditBody>()) {
            if (!change.editsBody())
                change.bodyAfter = edit->text;
            change.bodyBefore = edit->previousText;
        } else {
            change.others.prepend(inverse);
        }
    }
}

void dropReversed(const OutboxEntry &undoEntry, PlannedChange &change)
{
    if (undoEntry.state == EntryState::Discarded)
        return;
    for (const QString &label : undoEntry.write.labels()) {
        change.added.removeAll(label);
        change.removed.removeAll(label);
    }
    change.others.removeAll(undoEntry.write);
    if (undoEntry.write.as<EditBody>())
        change.bodyBefore = change.bodyAfter = QString();
}

} // namespace

QString Batch::undoId() const
{
    return id + u"-undo"_s;
}

WriteTally tallyWrites(const QList<OutboxEntry> &entries)
{
    const auto count = [&entries](EntryState state) {
        return static_cast<int>(
            std::count_if(entries.begin(), entries.end(), [state](const OutboxEntry &e) { return e.state == state; }));
    };
    return {.sent = count(EntryState::Sent),
            .unneeded = count(EntryState::Unneeded),
            .waiting = count(EntryState::Queued) + count(EntryState::Paused) + count(EntryState::Sending),
            .paused = count(EntryState::Paused),
            .failed = count(EntryState::Failed),
            .discarded = count(EntryState::Discarded)};
}

QString describeTally(const WriteTally &tally)
{
    QStringList parts{Tr::tr("%1 written").arg(tally.sent)};
    const auto add = [&parts](int count, const QString &text) {
        if (count > 0)
            parts << text.arg(count);
    };
    add(tally.unneeded, Tr::tr("%1 already so"));
    add(tally.waiting, Tr::tr("%1 to go"));
    add(tally.failed, Tr::tr("%1 failed"));
    add(tally.discarded, Tr::tr("%1 cancelled"));
    return joinClauses(parts);
}

BatchPlan planUndo(const Batch &batch)
{
    BatchPlan plan{.title = Tr::tr("Undo “%1”").arg(batch.title), .undoes = batch.id};
    QMap<int, PlannedChange> changes;
    for (const OutboxEntry &entry : batch.writes) {
        addReverse(entry, changes[entry.write.number()]);
        plan.cancelledWrites += entry.state == EntryState::Queued || entry.state == EntryState::Paused ? 1 : 0;
    }
    for (const OutboxEntry &entry : batch.undoWrites)
        dropReversed(entry, changes[entry.write.number()]);
    for (auto change = changes.end(); change != changes.begin();) {
        --change;
        change->number = change.key();
        change->added.removeDuplicates();
        change->removed.removeDuplicates();
        if (!change->isEmpty() || !change->note.isEmpty())
            plan.add(*change);
    }
    return plan;
}

QList<Write> writesBeyond(const QList<Write> &writes, const QList<OutboxEntry> &entries)
{
    QMultiHash<int, const Write *> taken;
    for (const OutboxEntry &entry : entries) {
        if (entry.state != EntryState::Failed && entry.state != EntryState::Discarded)
            taken.insert(entry.write.number(), &entry.write);
    }
    QList<Write> rest = writes;
    rest.removeIf([&taken](const Write &write) {
        const QList<const Write *> others = taken.values(write.number());
        return std::any_of(others.begin(), others.end(), [&write](const Write *other) {
            return other->storedName() == write.storedName() && other->labels() == write.labels()
                   && other->text() == write.text();
        });
    });
    return rest;
}

} // namespace prdesk
