#include "workflows/demo/demo.h"

#include "domain/tr.h"

namespace prdesk {

Result<std::shared_ptr<Workspace>> openDemo(const QString &)
{
    return Error{Error::Kind::NotFound, Tr::tr("This build has no demo.")};
}

} // namespace prdesk
