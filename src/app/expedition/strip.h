// The run's kit in brief at the foot of a page, which opens the page of the deck and the relics.
#ifndef APP_EXPEDITION_STRIP_H
#define APP_EXPEDITION_STRIP_H

#include "journey.h"

void strip_list(Journey *journey, Ui *ui);

#endif
