// A network game that a script has started, in either program. It lasts for one match or, in a room
// that is set up for one, for a tournament, and ends with one line of JSON.
#ifndef ONLINE_SCRIPT_H
#define ONLINE_SCRIPT_H

#include <stdio.h>

#include "online/online.h"

#define TOURNAMENT_FORMATS "round_robin, knockout or winner_stays"

// The values of --tournament and --best-of, which are NULL and 0 when they are not given.
bool online_parse_format(const char *tournament, int32_t best_of, RoomFormat *play, Error *error);

bool online_is_for_tournament(const Online *online);

// Whether a tournament that this member played in or watched has ended.
bool online_has_standings(const Online *online);

// True once nothing more is to come, and nobody needs anything more of this program.
bool online_script_is_over(Online *online);

// The latest match, and the standings if it has them. Nothing without either.
void online_print_summary(Online *online, FILE *out);

#endif
