// A match as it is seen and heard, for the battle and the sandbox.
#ifndef APP_BATTLE_DISPLAY_H
#define APP_BATTLE_DISPLAY_H

#include "app/outfit.h"
#include "app/wait.h"
#include "match/match.h"
#include "view/wings.h"

typedef struct {
    App *app;
    Match *match; // not owned
    Outfit *outfit;
    View *view;
    Wings wings;
    Side near;
    Slice slice;
    bool silent;       // while ticks rush by
    int32_t over_ms;   // since the match ended
    Ticks ticks_after; // that the view has been shown since then
} BattleDisplay;

// The screen with the state `screen` then wears the match's art and sounds. Tells the player and
// returns false when memory runs out. Close it either way.
bool display_open(BattleDisplay *display, App *app, const void *screen, Match *match, Side near);
void display_close(BattleDisplay *display);

// Runs an offline match's ticks that are due. When they are slow the match lags, not the window.
void display_advance(BattleDisplay *display);

// A MatchObserver's work. It yields the rest of the frame's ticks once `slice` is spent.
void display_observe(BattleDisplay *display, const EventList *events);

// Once a frame after the end, so that the last tower finishes falling.
void display_linger(BattleDisplay *display);

// Nothing held or selected, between the last two ticks, as the settings ask.
Scene display_scene(const BattleDisplay *display, Layout layout);

// The view and its wings. Under a menu or a dialog the pointer is not `pointing`.
void display_draw(BattleDisplay *display, const Scene *scene, bool pointing, Canvas *canvas);

#endif
