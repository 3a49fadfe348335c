// What every layer asks of the frame: its time, and the players' names and colours.
#include "stage.h"

#include <stdio.h>

#include "gfx/viewport.h"
#include "sim/readout.h"

Colour view_seat_colour(const Layout *layout, ViewOptions options, int32_t seat) {
    const bool near = layout_is_near(layout, seat);
    if (layout_is_lead(layout, seat)) {
        return theme_team(near, options.colour_blind).light;
    }
    const Colour far = options.colour_blind ? COLOUR_RGB(0xF5EFA8) : COLOUR_RGB(0xFF9CCB);
    return near ? COLOUR_RGB(0x6FF0C4) : far;
}

static SeatNames names_of(const Stage *stage) {
    SeatNames names = {.count = stage->state->seat_count};
    for (int32_t seat = 0; seat < names.count; seat++) {
        names.names[seat] = stage->scene->players[seat].name;
    }
    return names;
}

PlayerLabel stage_seat_name(const Stage *stage, int32_t seat) {
    const SeatNames names = names_of(stage);
    return seat_label(&names, seat);
}

PlayerLabel stage_side_name(const Stage *stage, Side side) {
    const SeatNames names = names_of(stage);
    return side_label(&names, side);
}

Stage stage_make(const View *view, const SimState *state, const Scene *scene, Canvas *canvas) {
    const int32_t between = clamp_i32(scene->between, 0, BETWEEN_WHOLE);
    return (Stage){
        .view = view,
        .rules = view->rules,
        .state = state,
        .arena = &view->rules->arenas[state->arena],
        .mode = &view->rules->modes[state->mode],
        .scene = scene,
        .canvas = canvas,
        .layout = scene->layout,
        .between = between,
        .now = view_time(view) + between / TICKS_PER_SECOND,
    };
}

Point stage_glide(const Stage *stage, const Track *track, int32_t size) {
    const Point at = point_between(stage_point(stage, track->previous),
                                   stage_point(stage, track->current), stage->between);
    if (!stage->scene->options.snap_to_cells) {
        return at;
    }
    const Point origin = {stage->layout.arena.x + size * DOTS / 2,
                          stage->layout.arena.y + size * DOTS / 2};
    const Point cell =
        dots_to_cell((Point){at.x - origin.x + DOTS / 2, at.y - origin.y + DOTS / 2});
    return (Point){origin.x + cell.x * DOTS, origin.y + cell.y * DOTS};
}

ClockText stage_clock(const Stage *stage, Ticks clock, Ticks left) {
    if (stage->scene->clock_counts_up) {
        return clock_text(clock / TICKS_PER_SECOND);
    }
    // Crumbling ends a match long before its overtime does, so that is not worth counting down.
    const Ticks late = stage->mode->crumble > 0 ? clock - stage->mode->time : -1;
    if (late < 0) {
        return clock_text(whole_seconds(left));
    }
    ClockText past;
    (void)snprintf(past.text, sizeof past.text, "+%.14s", clock_text(late / TICKS_PER_SECOND).text);
    return past;
}
