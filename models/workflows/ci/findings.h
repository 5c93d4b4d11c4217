#pragma once

#include "workflows/findings.h"
