#pragma once

#include "logs/logviewer.h"
