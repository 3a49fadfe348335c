// Two bots playing one match after another, to be looked at. Nothing is recorded or heard.
#ifndef APP_SCREENS_BACKDROP_H
#define APP_SCREENS_BACKDROP_H

#include "app/app.h"

// Starts as {0}.
typedef struct {
    Match *match;
    View *view;
    int64_t clock_us; // stands still while nobody is looking
    int32_t over_ms;
    uint64_t matches;
} Backdrop;

void backdrop_update(Backdrop *backdrop, const App *app);
void backdrop_draw(const Backdrop *backdrop, const App *app, Canvas *canvas, Box box);
void backdrop_close(Backdrop *backdrop);

#endif
