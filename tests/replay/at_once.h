// In one call, what the game does a tick at a time or through an observer.
#ifndef TESTS_REPLAY_AT_ONCE_H
#define TESTS_REPLAY_AT_ONCE_H

#include "match/match.h"
#include "replay/replay.h"

Replay *replay_open(const uint8_t *bytes, size_t size, Error *error);

// `tick` is held to the replay's length.
void replay_seek(Replay *replay, Ticks tick);

Match *match_take_over(const uint8_t *bytes, size_t size, Ticks tick, const LogPlayer *players,
                       int64_t date, Error *error);

// Of the last tick.
const EventList *match_events(const Match *match);

#endif
