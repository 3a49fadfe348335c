// A match as glyphs. A View is shown each tick's state and events, remembers what the state does
// not (last positions, particles, banners, emotes, cards seen), and draws between ticks. It decides
// nothing, and the same ticks and Scene always give the same picture.
//
//     after each sim_step:   view_observe(view, state, events);
//     on each frame:         Scene scene = scene_make(layout);
//                            view_draw(view, state, &scene, canvas);
#ifndef VIEW_VIEW_H
#define VIEW_VIEW_H

#include "content/art.h"
#include "sim/sim.h"
#include "view/ability.h"

enum {
    BETWEEN_WHOLE = 1000,
    MAX_PENDING_MARKS = 8,
};

// All false is the default.
typedef struct {
    bool colour_blind;
    bool reduce_flashing;
    bool reduce_shake;
    bool snap_to_cells;
} ViewOptions;

typedef enum {
    DEBUG_FOOTPRINTS = 1,
    DEBUG_RANGES = 2,
    DEBUG_PATHS = 4,
    DEBUG_TARGETS = 8,
    DEBUG_ALL = 15,
} DebugLayer;

// A card held over the arena.
typedef struct {
    int32_t card;     // NONE when none is held; otherwise its legal area shows
    bool pointing;    // at `cell`: the card's cells and its range or blast show
    Cell cell;        // world
    Refusal refusal;  // white for REFUSAL_NONE; otherwise red, with the reason
    const char *veto; // a lesson's own reason to refuse it, or NULL
    bool anywhere;    // as the put cheat places
    bool cursor;      // brackets in the seat's colour at `cell`, with or without a card
    bool watched;     // a team-mate's elsewhere: only the card, in their colour and with their name
} Aim;

// A play that was given and has not run yet.
typedef struct {
    int32_t card;
    Cell cell;
    bool queued; // it waits for elixir, not for the network
} PendingMark;

// What playing a card of the hand comes to.
typedef struct {
    int32_t card; // that comes down; NONE for an echo with nothing to repeat
    int32_t cost; // whole points
} SlotPlay;

typedef struct {
    const char *name;           // NULL for the seat's own
    const char *keys[MAX_HAND]; // labels; NULL for none
    int32_t selected, hovered;  // slots, or NONE
    uint32_t pending_slots;     // bit n: slot n's card is on its way
    int32_t reserved;           // thousandths of elixir promised to pending plays
    bool has_plays;             // `plays` allows for those; otherwise the state alone decides
    SlotPlay plays[MAX_HAND];
    AbilityLook ability;
    Aim aim;
    int32_t pending_count;
    PendingMark pending[MAX_PENDING_MARKS];
    bool marking; // the next cell that it points out is marked
    bool emote_menu;
    int32_t emote_focus; // or NONE
    bool muted;          // its emotes are not shown
    bool stood_in;       // a bot has the seat until its player returns
    bool departed;       // or for good
    const char *notice;  // a short refusal by its hand, or NULL
} ScenePlayer;

// What the screen knows and the match does not.
typedef struct {
    Layout layout;
    ViewOptions options;
    int32_t between;      // from the tick before the last (0) to the last (BETWEEN_WHOLE)
    int32_t countdown_ms; // above 0, the seconds until the battle starts show large
    int32_t ping_ms;      // or NONE
    bool stalled;
    bool clock_counts_up; // the time played, as a replay's timeline has it
    bool no_decks;        // cards are put down from nowhere, so none are listed as seen
    bool quiet;           // no banners or emotes: for a match behind a menu
    uint32_t debug;       // DebugLayer bits
    ScenePlayer players[MAX_SEATS];
} Scene;

// Nothing held, selected or pending, at the last tick.
Scene scene_make(Layout layout);

typedef struct View View;

// `rules` and `art` must outlive it. NULL when memory runs out. Call view_reset before the rest.
View *view_create(const Rules *rules, const Art *art);
void view_destroy(View *view);

// Starts afresh at this state: at the start of a match, and after a seek or a catch-up.
void view_reset(View *view, const SimState *state);

// Adds to the cards seen. A state does not say which were played before it, so whoever resets the
// view in mid-match tells it them, oldest first.
void view_see_card(View *view, const SimState *state, int32_t seat, int32_t card);

// Call after every step. `events` may be NULL: once the match is over, keep calling it so, 30 times
// a second, and the last tower finishes falling.
void view_observe(View *view, const SimState *state, const EventList *events);

// Draws all that the scene's layout has. `state` is the last one observed. Does not clear the
// canvas.
void view_draw(View *view, const SimState *state, const Scene *scene, Canvas *canvas);

// Tells a seat from its team-mate's. A side's lead has the side's own colour.
Colour view_seat_colour(const Layout *layout, ViewOptions options, int32_t seat);

// A crown as the HUD counts them, in the cell whose top left is `at`.
void view_draw_crown(Canvas *canvas, Point at, Colour colour);

// A headline across the middle of `field`, as the view's own banners are. `detail` may be NULL.
void view_draw_banner(Canvas *canvas, Box field, Colour colour, const char *title,
                      const char *detail);

// As refusal_text, with the mode's own word for elixir.
void view_refusal_text(const Mode *mode, Refusal refusal, char text[ABOUT_SIZE]);

#endif
