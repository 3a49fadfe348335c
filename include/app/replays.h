// The screens for matches that have been played. Each opener pushes its screen over the present
// one, or tells the player why it cannot.
#ifndef APP_REPLAYS_H
#define APP_REPLAYS_H

#include "app/app.h"
#include "match/match.h"

// The library, and the record of wins and losses.
void replays_open(App *app);
void record_open(App *app);

// A file from the library or the command line, or one dropped on the window. Honours --ticks.
void viewer_open_file(App *app, const char *path);

// These two copy the match's log. `near` is the side that is shown as the player's own.
void viewer_open_match(App *app, const Match *match, Side near);
void statistics_open_match(App *app, const Match *match, Side near);

// Whether the start screen offers Continue, and if so which match that is, in a few words. It reads
// a file, so ask when the screen opens or resumes and not on every frame.
bool continue_is_offered(App *app, char *about, size_t capacity);
void continue_open(App *app);

#endif
