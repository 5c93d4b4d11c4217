#pragma once

#include "domain/pulldiff.h"
#include "domain/task.h"

namespace prdesk {

class Client;

/// In one query, and one more call for each that the query does not give whole. For a few dozen at a time.
Result<FileTexts> fetchTexts(Client &client, const QList<FileAt> &files, const Task &task);

} // namespace prdesk
