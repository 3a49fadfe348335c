#ifndef NET_PLAYABLE_H
#define NET_PLAYABLE_H

#include "match/match.h"

// Whether a match whose header came from a packet or a journal is one that a table could have
// dealt.
bool table_can_play(const Match *match, Error *error);

#endif
