// The conversation with the program in a seat.
#ifndef CONSOLE_PROGRAM_H
#define CONSOLE_PROGRAM_H

#include "console/player.h"

bool program_start(const SeatPlayer *player, int32_t seat, SeatProgram *started, Error *error);

#endif
