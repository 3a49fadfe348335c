// Works out each effect's EffectSummary.
#ifndef SIM_SUMMARY_H
#define SIM_SUMMARY_H

#include "sim/rules.h"

void summaries_prepare(Rules *rules);

#endif
