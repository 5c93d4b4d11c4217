#pragma once

#include "logs/gatesview.h"
