// What a mod's author is likely to get wrong, and a part's own reader would word badly or not see.
#ifndef CONTENT_SLIPS_H
#define CONTENT_SLIPS_H

#include "content/ini.h"

// Before `layer` is laid over `below`. Takes out of it what a mod has no say in.
bool slips_check_layer(const char *part, const Ini *below, Ini *layer, Faults *faults);

// Warns of the units, effects and arenas that mods have added to the rules and nothing names.
void slips_check_unused(const Ini *rules, Faults *faults);

#endif
