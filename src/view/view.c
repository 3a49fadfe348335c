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
