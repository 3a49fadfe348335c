// The ways from one replay screen to another.
#ifndef APP_REPLAYS_INTERNAL_H
#define APP_REPLAYS_INTERNAL_H

#include "app/replays.h"
#include "replay/replay.h"
#include "words.h"

// Each gives NULL after telling the player why.
Replay *replay_from_file(App *app, const char *path);
Replay *replay_from_replay(App *app, const Replay *replay);

// Both take the replay, which may be NULL. The viewer starts at the replay's present tick.
void viewer_open(App *app, Replay *replay, Side near);

// From a viewer, choosing a moment in the plots goes back to it with that tick in `*chosen`.
// Otherwise `chosen` is NULL, and it opens a viewer.
void statistics_open(App *app, Replay *replay, Side near, Ticks *chosen);

// Goes on with the unfinished offline match in this file.
void continue_file(App *app, const char *path);

#endif
