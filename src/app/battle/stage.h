// A match as it is seen and heard, for the battle and the sandbox.
#ifndef APP_BATTLE_STAGE_H
#define APP_BATTLE_STAGE_H

#include "app/wait.h"
#include "match/match.h"
#include "view/wings.h"

typedef struct {
    App *app;
    Match *match; // not owned
    View *view;
    Wings wings;
    Side near;
    Slice slice;
    bool silent;       // while ticks rush by
    int32_t over_ms;   // since the match ended
    Ticks ticks_after; // that the view has been shown since then
} Stage;

// Tells the player and returns false when memory runs out. Close it either way.
bool stage_open(Stage *stage, App *app, Match *match, Side near);
void stage_close(Stage *stage);

// Runs an offline match's ticks that are due. When they are slow the match lags, not the window.
void stage_advance(Stage *stage);

// A MatchObserver's work.
void stage_observe(Stage *stage, const EventList *events);

// Once a frame after the end, so that the last tower finishes falling.
void stage_linger(Stage *stage);

// Nothing held or selected, between the last two ticks, as the settings ask.
Scene stage_scene(const Stage *stage, Layout layout);

// The view and its wings. Under a menu or a dialog the pointer is not `pointing`.
void stage_draw(Stage *stage, const Scene *scene, bool pointing, Canvas *canvas);

#endif
