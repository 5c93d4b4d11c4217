#pragma once

#include "domain/diagnosis.h"
#include "domain/task.h"

#include <QList>

namespace prdesk {

class Client;

/// The proxy, the token and the budgets, by one request that GitHub does not count.
QList<Diagnosis> diagnoseConnection(Client &client, const Task &task);

/// A check that passed with these words, or failed with the error's.
Diagnosis diagnosisOf(const QString &check, const QString &title, const Result<QString> &outcome);

} // namespace prdesk
