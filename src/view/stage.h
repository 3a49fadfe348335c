// One frame being drawn, and its layers. field.c has their order.
#ifndef VIEW_STAGE_H
#define VIEW_STAGE_H

#include "base/text.h"
#include "memory.h"
#include "view/names.h"
#include "view/signs.h"

#define TAUNT_COLOUR COLOUR_RGB(0xFFB03D)
#define DOOM_COLOUR COLOUR_RGB(0xFF5CF0)
#define SOUL_COLOUR COLOUR_RGB(0x9CFFD9)
#define EARTH COLOUR_RGB(0x9A7444)

typedef struct {
    const View *view;
    const Rules *rules;
    const SimState *state;
    const Arena *arena;
    const Mode *mode;
    const Scene *scene;
    Canvas *canvas;
    Layout layout; // the scene's; through the lens it is shaken, and its cells are DOTS across
    Point jolt;
    int32_t between; // the scene's, within its range
    Millis now;
    Sprite *sprites; // from the top of the screen down
    int32_t sprite_count;
    CellGrid territory[MAX_SEATS]; // of the card that each holds, in world cells
    CellGrid closed[SIDE_COUNT];   // where a card that one of the side holds may not go
    Colour light[MAX_ARENA_HEIGHT][MAX_ARENA_WIDTH]; // by the screen's cells of the arena
} Stage;

static inline Box stage_cell_box(const Stage *stage, Cell cell) {
    return layout_cells_box(&stage->layout, (CellRect){cell.x, cell.y, 1, 1});
}

// With no sprites yet.
Stage stage_make(const View *view, const SimState *state, const Scene *scene, Canvas *canvas);

PlayerLabel stage_seat_name(const Stage *stage, int32_t seat);
PlayerLabel stage_side_name(const Stage *stage, Side side);

static inline Colour stage_seat_colour(const Stage *stage, int32_t seat) {
    return view_seat_colour(&stage->layout, stage->scene->options, seat);
}

static inline Point stage_point(const Stage *stage, Vec world) {
    return layout_to_screen(&stage->layout, world);
}

// From a side's own frame.
static inline Point stage_own_point(const Stage *stage, Side side, Vec own) {
    return stage_point(stage, arena_to_world(stage->arena, side, own));
}

static inline Zone stage_zone(const Stage *stage, Vec centre, Extent extent) {
    const Vec half = stage->layout.turned ? (Vec){extent.half.y, extent.half.x} : extent.half;
    return (Zone){stage_point(stage, centre),
                  {distance_dots(half.x), distance_dots(half.y)},
                  distance_dots(extent.radius)};
}

// What the clock above the field reads at that time, with so much left.
ClockText stage_clock(const Stage *stage, Ticks clock, Ticks left);

static inline TeamColours stage_team(const Stage *stage, Side side) {
    return theme_team(side == stage->layout.near, stage->scene->options.colour_blind);
}

static inline Brush stage_brush(const Stage *stage, Side side) {
    return (Brush){.team = stage_team(stage, side),
                   .hostile = side != stage->layout.near,
                   .now = stage->now,
                   .steady = stage->scene->options.reduce_flashing};
}

// 0 to FULL while something that began at `start` lasts; FULL from then on.
static inline int32_t stage_age(const Stage *stage, Millis start, int32_t life_ms) {
    const Millis age = stage->now - start;
    return age >= life_ms ? FULL : max_i32((int32_t)age, 0) * FULL / life_ms;
}

typedef enum {
    OVER_UNITS,
    BENEATH_UNITS,
} Depth;

// However crowded the battle, decoration leaves room on the canvas for what is drawn after it: the
// units if it goes beneath them, and in any case the HUD.
static inline bool stage_has_room(const Stage *stage, Depth depth) {
    return stage->canvas->count < (depth == BENEATH_UNITS ? MAX_MARKS / 3 : MAX_MARKS * 3 / 4);
}

// Where it seems to stand, once a crowd has made room.
static inline Point sprite_place(const Sprite *sprite) {
    return point_moved(sprite->ground, sprite->eased);
}

// How far through its wind-up a unit is.
static inline Percent sprite_wind_up(const Sprite *sprite) {
    if (sprite->unit->special_swing > 0) {
        return min_i32(sprite->unit->special_swing / max_i32(sprite->kind->special_wind_up, 1),
                       WHOLE);
    }
    return min_i32(sprite->unit->swing / max_i32(sprite->kind->wind_up, 1), WHOLE);
}

static inline int32_t sprite_full_health(const Sprite *sprite) {
    return unit_full_health(sprite->unit, sprite->kind);
}

// Where a track is between its last two ticks, for something `size` cells across.
Point stage_glide(const Stage *stage, const Track *track, int32_t size);

// field.c
void field_draw(Stage *stage);

// lens.c: all that is drawn in the arena's own scale goes between these two.
typedef struct {
    int32_t first; // mark
    Box clip;
} Lens;

Lens lens_open(Stage *stage);
void lens_close(Stage *stage, Lens lens);
Point lens_to_screen(const Stage *stage, Point point);

// sprites.c
void sprites_gather(Stage *stage);
const Sprite *sprites_find(const Stage *stage, Side side, EntityId id);

// snap.c
void snap_apart(Stage *stage);

// light.c
void light_gather(Stage *stage);
Colour light_at(const Stage *stage, Point point);

// ground.c
void ground_draw(const Stage *stage);

// ice.c
void ice_draw(const Stage *stage);
void ice_draw_preview(const Stage *stage, const Step *ford, Vec centre);

// specials.c
void specials_draw(const Stage *stage);
void specials_draw_line(const Stage *stage, const EffectArt *art, Side side, Point from, Point to);
void specials_draw_ghosts(const Stage *stage, int32_t kind, Side side, Point from, Point to,
                          int32_t opacity);

// units.c
Token units_token(const Stage *stage, Side side, int32_t kind); // whole, and without a status
void units_draw_shadows(const Stage *stage);
void units_draw(const Stage *stage, Body body);

// statuses.c
void statuses_show(Token *token, Sign sign);
void statuses_show_all(const Stage *stage, const Sprite *sprite, Token *token);
void statuses_draw_under(const Stage *stage, const Sprite *sprite);
void statuses_draw_wake(Canvas *canvas, Box body, Point facing, Sign sign, Millis now);
void statuses_draw_sleep(Canvas *canvas, Box body, Millis now);

// kills.c. A spell that rolls covers the whole of its way, so `centre` moves to the middle of that.
Extent spell_extent(const Stage *stage, Side side, int32_t cast, Vec *centre);
void kills_draw(const Stage *stage, Side side, int32_t cast, Vec centre);
void kills_draw_mark(Canvas *canvas, Box unit);

// bars.c: a bar that would cover a unit is drawn beneath it, and flashes above it.
void bars_draw(const Stage *stage, Depth depth);
void bars_draw_figures(const Stage *stage); // of the towers

// particles.c
void particles_draw_beneath_buildings(const Stage *stage);
void particles_draw_over_buildings(const Stage *stage);

// strikes.c
void strikes_draw(const Stage *stage);

// shots.c
void shots_draw_plots(const Stage *stage);
void shots_draw_marks(const Stage *stage);
void shots_draw(const Stage *stage);
Point shot_place(const Stage *stage, Side side, int32_t index);

// aim.c
void aim_gather(Stage *stage);
void aim_draw_territory(const Stage *stage, int32_t seat);
Point aim_draw(const Stage *stage, int32_t seat);      // returns the place for its note
void aim_draw_marks(const Stage *stage, int32_t seat); // the cursor, and whom a spell would kill
void aim_draw_note(const Stage *stage, int32_t seat, Point at); // a refusal, or whose aim it is

// debug.c
void debug_draw(const Stage *stage);

// banners.c
void banners_draw(const Stage *stage);

// emotes.c
void emotes_draw_said(const Stage *stage, int32_t seat);
void emotes_draw_menu(const Stage *stage, int32_t seat);

// teams.c: the first three draw nothing in a match of two.
void teams_draw_field(const Stage *stage); // marks, champions' owners and votes to surrender
void teams_draw_pennant(const Stage *stage, int32_t seat, Point tip);

// A seat's name and then `doing` on a dark plate, centred on `at` and kept inside the field.
void teams_draw_name_tag(const Stage *stage, int32_t seat, const char *doing, Point at);

void teams_draw_name(const Stage *stage, int32_t seat, Box box); // as large as fits

// Both of a side's names on one line, each in its own colour. Returns the width that they took.
int32_t teams_draw_names(const Stage *stage, Side side, Box box, Align align);

// hud.c and hand.c
void hud_draw(const Stage *stage);
void hand_draw(const Stage *stage, int32_t seat);
void hand_draw_seen(const Stage *stage, int32_t seat, Box strip);

// mode_words.c
// How many times the plainest rate of this mode's cards elixir flows in a phase.
int32_t elixir_multiple(const Rules *rules, const Mode *mode, int32_t phase);

#endif
