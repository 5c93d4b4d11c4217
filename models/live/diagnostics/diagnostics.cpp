#include "live/diagnostics/diagnostics.h"

#include "live/desk.h"
#include "store/folders.h"
#include "store/programlog.h"
#include "workflows/doctor/doctor.h"

namespace prdesk {

QString Diagnostics::logPath()
{
    return programLogPath(Folders::standard());
}

void Diagnostics::check()
{
    m_desk.run(
        Jobs::Lane::Slow, this, &diagnose,
        [this](const Result<QList<Diagnosis>> &found) {
            if (found)
                emit checked(*found);
        },
        [this](const Progress &progress) { emit progressed(progress); });
}

} // namespace prdesk
