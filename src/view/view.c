// A frame: the field, and then all that stands around it.
#include "stage.h"

Scene scene_make(Layout layout) {
    const ScenePlayer idle = {
        .selected = NONE, .hovered = NONE, .aim = {.card = NONE}, .emote_focus = NONE};
    return (Scene){.layout = layout,
                   .between = BETWEEN_WHOLE,
                   .ping_ms = NONE,
                   .players = {idle, idle, idle, idle}};
}

Colour view_seat_colour(const Layout *layout, ViewOptions options, int32_t seat) {
    const bool near = seat_side(seat) == layout->near;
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
    return (Stage){
        .view = view,
        .rules = view->rules,
        .state = state,
        .arena = &view->rules->arenas[state->arena],
        .mode = &view->rules->modes[state->mode],
        .scene = scene,
        .canvas = canvas,
        .layout = scene->layout,
        .now = view_time(view) + clamp_i32(scene->between, 0, BETWEEN_WHOLE) / TICKS_PER_SECOND,
    };
}

void view_draw(View *view, const SimState *state, const Scene *scene, Canvas *canvas) {
    Stage stage = stage_make(view, state, scene, canvas);
    stage.sprites = view->sprites;
    field_draw(&stage);
    if (scene->layout.kind != LAYOUT_WINDOW) {
        const Box clip = canvas_clip(canvas, box_screen());
        hud_draw(&stage);
        canvas_unclip(canvas, clip);
    }
}
