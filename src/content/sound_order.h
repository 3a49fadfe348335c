// A section of data/sound/ can only name earlier ones, and one that a mod changes keeps its place.
#ifndef CONTENT_SOUND_ORDER_H
#define CONTENT_SOUND_ORDER_H

#include "content/ini.h"

// Moves the sounds and phrases that a layer's sections name ahead of them. What it cannot settle,
// such as a circle, is left for the reader to fault.
void sounds_put_in_order(Ini *ini);

#endif
