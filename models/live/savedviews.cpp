#include "live/savedviews.h"

#include "domain/tr.h"
#include "live/desk.h"
#include "store/records.h"
#include "workflows/workspace.h"

#include <QJsonObject>

namespace prdesk {
namespace {

constexpr auto savedViewRecords = "saved-view"_L1;

} // namespace

SavedViews::SavedViews(Desk &desk) : m_desk(desk)
{
    load();
}

void SavedViews::save(const QString &title, const QString &query)
{
    m_desk.change([title, record = QJsonObject{{u"query"_s, query.simplified()}}](Workspace &workspace) {
        return Records(workspace.userData()).putJson(savedViewRecords, title, record);
    });
    load();
}

void SavedViews::remove(const QString &title)
{
    m_desk.change(
        [title](Workspace &workspace) { return Records(workspace.userData()).remove(savedViewRecords, title); });
    load();
}

void SavedViews::load()
{
    m_desk.run(
        Jobs::Lane::Ordered, this,
        [](Workspace &workspace, const Task &) { return Records(workspace.userData()).allJson(savedViewRecords); },
        [this](const Result<QMap<QString, QJsonValue>> &records) {
            if (!records) {
                emit m_desk.failed(records.error());
                return;
            }
            m_queries.clear();
            for (auto record = records->begin(); record != records->end(); ++record)
                m_queries.insert(record.key(), record.value()[u"query"].toString());
            emit changed();
        });
}

} // namespace prdesk
