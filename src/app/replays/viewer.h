// What the viewer's files share.
#ifndef APP_REPLAYS_VIEWER_H
#define APP_REPLAYS_VIEWER_H

#include "app/match_words.h"
#include "app/route.h"
#include "match/clock.h"
#include "view/wings.h"

#define STILL_SECRET "Not until this match has ended"

typedef struct {
    bool open;
    // Who gets each other seat: a BotLevel, or BOT_LEVEL_COUNT for a friend at this machine. Seat n
    // is at n ^ Viewer.seat, so the choices keep their roles when the player picks another seat.
    int32_t others[MAX_SEATS];
} TakeOver;

typedef struct {
    bool under_way;
    bool slow; // it has outlasted a frame
    bool audible;
    Ticks from, to;
} Seek;

typedef struct {
    App *app;
    Replay *replay;
    View *view;
    Wings wings;
    int32_t seat; // as the player's own: its side is at the bottom

    Seek seek;
    TickClock clock;
    int32_t speed; // an index into viewer_speeds
    bool playing;
    bool scrubbing;    // the pointer holds the timeline, and the clock waits
    bool gliding;      // the last tick came from the clock, so drawing is between ticks
    Ticks ticks_after; // that the view has been shown since the end
    Ticks chosen;      // by the statistics screen above, or NONE

    bool scripted; // by --ticks, whose last line names `path`
    OsPath path;
    TakeOver take_over;
} Viewer;

enum {
    VIEWER_SPEED_COUNT = 7
};

typedef struct {
    Percent percent;
    const char *name;
} ViewerSpeed;

extern const ViewerSpeed viewer_speeds[VIEWER_SPEED_COUNT];

static inline Side viewer_near(const Viewer *viewer) {
    return seat_side(viewer->seat);
}

// Goes to the seat across the field.
static inline void viewer_flip(Viewer *viewer) {
    viewer->seat ^= 1;
}

// Runs one tick for the view. False at the end.
bool viewer_step(Viewer *viewer, bool audible);

// Sets out, and viewer_seek_on does a frame's part of the way.
void viewer_seek(Viewer *viewer, Ticks tick);
void viewer_seek_on(Viewer *viewer);
void viewer_seek_dialog(Viewer *viewer, Ui *ui);

// The present tick, or the one that a seek is bound for.
Ticks viewer_position(const Viewer *viewer);

// Pauses, and moves one tick forwards (1) or backwards (-1).
void viewer_nudge(Viewer *viewer, int32_t direction);

// At the end, it starts again.
void viewer_toggle_play(Viewer *viewer);

bool viewer_is_at_end(const Viewer *viewer);

// The Screen's callbacks for input.
bool viewer_event(App *app, void *state, const InputEvent *event);
void viewer_widgets(App *app, void *state, Ui *ui);

// Returns the help line: what is under the pointer, or else how to use the timeline.
Message timeline_run(Viewer *viewer, Ui *ui, Box box);

// Why the match cannot be taken over at this moment, or NULL.
const char *take_over_refusal(const Viewer *viewer);
void take_over_begin(Viewer *viewer);
void take_over_dialog(Viewer *viewer, Ui *ui);

#endif
