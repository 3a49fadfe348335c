// The ways from one replay screen to another.
#ifndef APP_REPLAYS_INTERNAL_H
#define APP_REPLAYS_INTERNAL_H

#include "app/replays.h"
#include "match/loader.h"
#include "replay/replay.h"
#include "words.h"

typedef struct {
    bool statistics; // in place of the viewer
    bool outside;    // named on the command line or dropped, so that `near` has to be guessed
    Side near;
} ReplayRequest;

void replay_show_file(App *app, const char *path, ReplayRequest request);

// Both hold the replay. `path` is for the last line of --ticks, or NULL to pay that no heed.
void viewer_open(App *app, Replay *replay, Side near, Ticks tick, const char *path);

// From a viewer, choosing a moment in the plots goes back to it with that tick in `*chosen`.
// Otherwise `chosen` is NULL, and it opens a viewer.
void statistics_open(App *app, Replay *replay, Side near, Ticks *chosen);

// Goes on with the unfinished offline match in this file.
void continue_file(App *app, const char *path);

// Takes the loader, and opens the battle once it has caught up. `path` is as for battle_open.
void play_on(App *app, MatchLoader *loader, const char *path);

#endif
